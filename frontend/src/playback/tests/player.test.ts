import { expect, test } from "vitest";
import { chunk, playerWith, state } from "./log";

test("the playhead moves at the chosen speed, and not while paused", () => {
  const player = playerWith(59, chunk(0, 59));
  player.set({ speed: 3 });
  player.advance(1000);
  expect(player.playhead).toBe(3);
  player.set({ paused: true });
  player.advance(2000);
  expect(player.playhead).toBe(3);
});

test("it waits at the engine's head, says so, and goes on when more arrives", () => {
  const player = playerWith(4, chunk(0, 4));
  player.set({ speed: 10 });
  player.advance(1000);
  player.publish();
  expect(player.view).toMatchObject({ tick: 4, starved: true });
  player.receive(chunk(5, 59));
  player.advance(2000);
  player.publish();
  expect(player.view).toMatchObject({ tick: 14, starved: false });
});

test("a jump asks for the log again only when it leaves what is held", () => {
  const player = playerWith(500, chunk(0, 59));
  const { epoch } = player;
  player.seek(30);
  expect([player.epoch, player.view.loaded]).toEqual([epoch, true]);
  player.seek(Infinity);
  expect([player.epoch, player.view.loaded, player.view.tick]).toEqual([epoch + 1, false, 500]);
});

test("the night is hurried only once everyone is in bed", () => {
  const asleep = [
    state(10, "Ava", { kind: "sleep" }),
    state(10, "Ben", { kind: "sleep", walking: true }),
    state(20, "Ben", { kind: "sleep" }),
  ];
  const player = playerWith(59, chunk(0, 59, { states: asleep }));
  player.seek(15);
  expect(player.pace).toBe(1);
  player.seek(25);
  expect(player.pace).toBe(60);
});

test("old log is dropped, but what still stands is kept", () => {
  const player = playerWith(6000, chunk(0, 59, { weather: [{ tick: 5, value: "rain" }] }));
  for (let first = 60; first < 6000; first += 60) {
    player.playhead = first;
    player.receive(chunk(first, first + 59, { states: [state(first, "Ava", { x: first })] }));
  }
  expect(player.log.holds(5000)).toBe(false);
  expect(player.log.states.at("Ava", 5000)).toBeUndefined();
  expect(player.log.states.at("Ben", 5990)?.x).toBe(1);
  expect(player.view.weather).toBe("rain");
});

import { expect, test } from "vitest";
import { addressOf, parseAddress, placeOf } from "../address";
import { spotlight } from "../spotlight";
import { chunk, playerWith, state } from "./log";

const judged = (tick: number, claim: string) => ({
  tick,
  resident: "Ava",
  claim,
  belief: 0.9,
  believes: true,
});

function twoRumours() {
  const beliefs = [judged(5, "first"), judged(10, "second"), judged(15, "first"), judged(20, "second")];
  return playerWith(59, chunk(0, 59, { beliefs, rumours: beliefs.slice(0, 2) }));
}

function claimsAt(player: ReturnType<typeof playerWith>, ticks: number[]) {
  return ticks.map((tick) => {
    player.seek(tick);
    return player.view.claim;
  });
}

test("of two rumours, one stays on show, and a chosen one only once it has begun", () => {
  const player = twoRumours();
  expect(claimsAt(player, [2, 7, 12, 17, 22])).toEqual([null, "first", "first", "first", "first"]);
  player.trackClaim("second");
  expect(claimsAt(player, [22, 7, 2])).toEqual(["second", null, null]);
});

test("links keep the way back, and moving the clock by hand forgets it", () => {
  const player = twoRumours();
  player.seek(50);
  player.visit(10, "Ben");
  player.visit(30);
  expect(player.view).toMatchObject({ tick: 30, returnTo: 50, selected: 1 });
  player.seek(20);
  expect(player.view.returnTo).toBeNull();
});

test("only the list that held a link keeps its later rows", () => {
  const player = twoRumours();
  player.seek(50);
  player.follow(10, "Ben");
  player.step(-1);
  expect(player.view).toMatchObject({ tick: 9, heldAt: 50 });
  player.show("Feed");
  expect(player.view).toMatchObject({ heldAt: null, returnTo: 50 });
});

test("Back undoes a link or a change of panel, and not the clock or each letter", () => {
  const player = twoRumours();
  const isStep = (change: () => void) => {
    const before = placeOf(player.view);
    change();
    return placeOf(player.view) !== before;
  };
  const type = (search: string) => () => player.set({ search });
  const changes = [
    () => player.seek(9),
    () => player.visit(3),
    () => player.show("Feed"),
    type("c"),
    type("ca"),
  ];
  expect(changes.map(isStep)).toEqual([false, true, true, true, false]);
});

test("an address brings back what was on screen, and waits if it is for another run", () => {
  const [sender, receiver] = [twoRumours(), twoRumours()];
  sender.seek(42);
  sender.select(1);
  sender.show("People", "Day");
  sender.set({
    story: "claim A & B = #1",
    rumour: "second",
    day: "1",
    search: "café",
    why: { table: "turns", id: 3 },
  });
  receiver.goTo(parseAddress(addressOf(sender.view)));
  expect(addressOf(receiver.view)).toBe(addressOf(sender.view));
  receiver.goTo(parseAddress("#run=other&tick=3&panel=nonsense"));
  expect(receiver.view).toMatchObject({ tick: 42, wanted: { run: "other", tick: 3, panel: undefined } });
});

test("a turn with no words is drawn as its move, and the camera goes to it", () => {
  const utterances = [
    { tick: 8, resident: "Ben", listener: "Ava", conversation: "1", act: "insult", text: "", source: null },
  ];
  const { log } = playerWith(59, chunk(0, 59, { utterances, states: [state(30, "Ben", { kind: "sleep" })] }));
  expect(log.lineAt("Ben", 9)?.bubble).toMatchObject({ kind: "move", text: "(insults)" });
  const watched = (tick: number, current: number) => spotlight(log, ["Ava", "Ben"], tick, current);
  expect([watched(2, 0), watched(9, 0), watched(20, 1), watched(31, 1)]).toEqual([0, 1, 1, 0]);
});

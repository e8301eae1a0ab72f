import { expect, test } from "vitest";
import type { Chunk } from "../../net/types";
import { chunk, playerWith, state } from "./log";

function figuresAt(tick: number, rows: Partial<Chunk>) {
  const player = playerWith(59, chunk(0, 59, rows));
  player.set({ paused: true });
  player.seek(tick);
  return player.frame().figures;
}

test("a walk is interpolated along its path, and ends where the path does", () => {
  const path: [number, number][] = [
    [0, 0],
    [1, 0],
    [2, 0],
    [2, 1],
  ];
  const rows = {
    moves: [{ tick: 10, resident: "Ava", path }],
    states: [state(10, "Ava", { walking: true })],
  };
  expect(figuresAt(10.125, rows)[0]).toMatchObject({ x: 0.5, y: 0, facing: "right", moving: true });
  expect(figuresAt(10.625, rows)[0]).toMatchObject({ x: 2, y: 0.5, facing: "down" });
  expect(figuresAt(30, rows)[0]).toMatchObject({ x: 2, y: 1, moving: false });
});

test("a conversation shows one turn at a time, and the two face each other", () => {
  const utterances = [
    {
      tick: 8,
      resident: "Ava",
      listener: "Ben",
      conversation: "1",
      act: "greet",
      text: "Hello",
      source: "model",
    },
    {
      tick: 12,
      resident: "Ben",
      listener: "Ava",
      conversation: "1",
      act: "greet",
      text: "Morning",
      source: "model",
    },
  ];
  const words = (tick: number) => figuresAt(tick, { utterances }).map(({ bubble }) => bubble?.text);
  expect([7, 9, 12.5, 30].map(words)).toEqual([
    [undefined, undefined],
    ["Hello", undefined],
    [undefined, "Morning"],
    [undefined, undefined],
  ]);
  expect(figuresAt(9, { utterances }).map(({ facing }) => facing)).toEqual(["right", "left"]);
});

test("a slow decision is shown for a while, and a fast one is not", () => {
  const decisions = [
    { tick: 10, resident: "Ava", deliberated: "have tea" },
    { tick: 10, resident: "Ben", deliberated: null },
  ];
  expect(figuresAt(11, { decisions }).map(({ bubble }) => bubble?.text)).toEqual(["have tea", undefined]);
  expect(figuresAt(20, { decisions })[0].bubble).toBeNull();
});

test("belief marks follow each change of mind", () => {
  const judged = (tick: number, believes: boolean) => ({
    tick,
    resident: "Ava",
    claim: "It snows",
    belief: 0.5,
    believes,
  });
  const beliefs = [judged(5, true), judged(20, false)];
  expect([2, 10, 25].map((tick) => figuresAt(tick, { beliefs, rumours: [beliefs[0]] })[0].belief)).toEqual([
    null,
    "believes",
    "doubts",
  ]);
});

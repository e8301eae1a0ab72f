import { expect, test } from "vitest";
import { frameOf, lookOf, sheet, sleepingFrame } from "../looks";
import { marksOf } from "../marks";
import { posture } from "../posture";
import type { Spot } from "../town";
import { figure } from "./figures";

const BED: Spot = { facing: "down", pose: "lie", uses: "sleep" };
const CHAIR: Spot = { facing: "left", pose: "sit", uses: "eat" };

test("the bundled residents keep their own looks, and strangers get spare ones", () => {
  expect(sheet.names.map((name) => lookOf(` ${name.toUpperCase()}`))).toEqual([...sheet.names.keys()]);
  for (const name of ["", "Zoë", "李明", "constructor", "<img src=x>"]) {
    expect(lookOf(name)).toBeGreaterThanOrEqual(sheet.names.length);
    expect(sleepingFrame(lookOf(name))).toBeLessThan(sheet.columns * sheet.rows);
  }
});

test("a walker steps with each foot in turn", () => {
  const frames = [0, 0.5, 1, 1.5].map(
    (x) => posture(figure({ x, moving: true, facing: "right" }), 2, CHAIR, 0).frame,
  );
  const poses = ["stand", "left foot", "stand", "right foot"] as const;
  expect(frames).toEqual(poses.map((pose) => frameOf(2, "right", pose)));
});

test("people take the pose of the object that they use, and turn to talk", () => {
  expect(posture(figure({ kind: "sleep" }), 0, BED, 0).frame).toBe(sleepingFrame(0));
  expect(posture(figure({ kind: "sleep" }), 0, undefined, 0).stance).toBe("on the floor");
  expect(posture(figure({ kind: "chat" }), 0, BED, 0).stance).toBe("upright");
  expect(posture(figure(), 0, CHAIR, 0).frame).toBe(frameOf(0, "left", "sit"));
  expect(posture(figure({ facing: "up" }), 0, CHAIR, 0).frame).toBe(frameOf(0, "up", "sit"));
});

test("people on one tile stand apart, and only one has the chair", () => {
  const three = [0, 1, 2].map((others) => posture(figure(), 0, CHAIR, others));
  expect(three.map(({ stance }) => stance)).toEqual(["seated", "upright", "upright"]);
  expect(new Set(three.map(({ x }) => x)).size).toBe(3);
});

test("marks show belief, mood and a recent choice, and a slow choice for longer", () => {
  expect(marksOf(figure(), true)).toEqual([]);
  const busy = figure({ belief: "doubts", mood: "angry", sinceDecision: 1 });
  expect(marksOf(busy, false)).toEqual(["doubts", "angry", "fast"]);
  expect(marksOf({ ...busy, kind: "sleep" }, false)).toEqual(["doubts", "asleep"]);
  expect(marksOf(figure({ sinceDecision: 10 }), false)).toEqual([]);
  expect(marksOf(figure({ sinceDecision: 10, system: 2 }), false)).toEqual(["slow"]);
});

test("a speaker whose bubble found no room is marked instead", () => {
  const speaking = figure({ bubble: { id: "1", kind: "speech", text: "Hello", to: null } });
  expect([marksOf(speaking, true), marksOf(speaking, false)]).toEqual([["speech"], []]);
});

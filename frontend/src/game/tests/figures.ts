import type { Figure } from "../../stage";

export const figure = (keys: Partial<Figure> = {}): Figure => ({
  index: 0,
  name: "Ava",
  x: 3,
  y: 4,
  facing: "down",
  moving: false,
  kind: "leisure",
  mood: "calm",
  activity: "read",
  system: 1,
  sinceDecision: Infinity,
  belief: null,
  bubble: null,
  ...keys,
});

/** Turns the log into what the scene draws for each resident at a fractional tick. */

import type { MoveRow, StateRow } from "../net/types";
import type { Facing, Figure } from "../stage";
import type { LogWindow } from "./window";

export function newFigure(name: string, index: number): Figure {
  return {
    index,
    name,
    x: 0,
    y: 0,
    facing: "down",
    moving: false,
    kind: "rest",
    mood: "",
    activity: "",
    system: 1,
    sinceDecision: Infinity,
    belief: null,
    bubble: null,
  };
}

function towards(dx: number, dy: number): Facing {
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? "right" : "left";
  return dy < 0 ? "up" : "down";
}

function locate(
  figure: Figure,
  state: StateRow,
  move: MoveRow | undefined,
  tick: number,
  pace: number,
): void {
  figure.moving = false;
  figure.facing = "down";
  if (!move || (state.tick > move.tick && !state.walking)) {
    figure.x = state.x;
    figure.y = state.y;
    return;
  }
  const steps = move.path.length - 1;
  const walked = Math.min((tick - move.tick) * pace, steps);
  const step = Math.floor(walked);
  const [x, y] = move.path[step];
  const [nextX, nextY] = move.path[Math.min(step + 1, steps)];
  figure.x = x + (nextX - x) * (walked - step);
  figure.y = y + (nextY - y) * (walked - step);
  figure.moving = walked < steps;
  if (figure.moving) figure.facing = towards(nextX - x, nextY - y);
}

export function fillFigures(
  figures: Figure[],
  log: LogWindow,
  tick: number,
  tilesPerTick: number,
  claim: string | null,
): void {
  const beliefs = log.claims.beliefsIn(claim);
  for (const figure of figures) {
    const state = log.states.at(figure.name, tick);
    if (!state) continue;
    locate(figure, state, log.moves.at(figure.name, tick), tick, tilesPerTick);
    figure.kind = state.kind;
    figure.mood = state.mood;
    figure.activity = state.activity;
    figure.system = state.system === 2 ? 2 : 1;
    figure.sinceDecision = tick - (log.decisions.at(figure.name, tick)?.tick ?? -Infinity);
    const belief = beliefs?.at(figure.name, tick);
    figure.belief = belief ? (belief.believes ? "believes" : "doubts") : null;
    figure.bubble = null;
  }
  // A second pass, because people who talk face each other wherever each has got to.
  for (const figure of figures) {
    const line = log.lineAt(figure.name, tick);
    if (!line) continue;
    figure.bubble = line.bubble;
    const listener = figures.find((other) => other.name === line.bubble.to);
    if (!listener) continue;
    if (!figure.moving) figure.facing = towards(listener.x - figure.x, listener.y - figure.y);
    if (!listener.moving) listener.facing = towards(figure.x - listener.x, figure.y - listener.y);
  }
}

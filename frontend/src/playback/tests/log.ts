import type { Chunk, RunInfo, StateRow, Status } from "../../net/types";
import { Player } from "../player";

export const state = (tick: number, resident: string, rest: Partial<StateRow> = {}): StateRow => ({
  tick,
  resident,
  x: 0,
  y: 0,
  activity: "read",
  kind: "leisure",
  walking: false,
  system: 1,
  mood: "calm",
  ...rest,
});

export const chunk = (first: number, last: number, rest: Partial<Chunk> = {}): Chunk => ({
  opening: first === 0,
  first,
  last,
  states: [],
  moves: [],
  decisions: [],
  utterances: [],
  thoughts: [],
  beliefs: [],
  rumours: [],
  news: [],
  gatherings: [],
  weather: [],
  ...rest,
});

/** Ava and Ben's town, with its log written up to `head` and this first chunk received. */
export function playerWith(head: number, first: Chunk): Player {
  const player = new Player();
  player.set({ status: { head } as Status });
  player.open(
    {
      start: 420,
      acts: { insult: { words: "insults", charged: true } },
      tilesPerTick: 4,
      personas: [{ name: "Ava" }, { name: "Ben" }],
    } as unknown as RunInfo,
    0,
  );
  player.receive({ ...first, states: [state(0, "Ava"), state(0, "Ben", { x: 1 }), ...first.states] });
  return player;
}

/** The stretch of the run's log that the browser holds: a little before the playhead, a little after. */

import type { BeliefRow, Chunk, MoveRow, StateRow, UtteranceRow } from "../net/types";
import type { Bubble } from "../stage";
import { Track, Tracks } from "./track";

const TICKS_KEPT = 120;
const BUBBLE_TICKS = 5;
const TICKS_BETWEEN_TURNS = 2;

export interface Line {
  tick: number;
  until: number;
  bubble: Bubble;
  listener: string | null;
}

export class LogWindow {
  first = 0;
  last = -1;
  readonly states = new Tracks<StateRow>();
  readonly moves = new Tracks<MoveRow>();
  readonly decisions = new Tracks<{ tick: number }>();
  readonly speech = new Tracks<Line>();
  readonly thoughts = new Tracks<Line>();
  readonly beliefs = new Map<string, Tracks<BeliefRow>>();
  readonly weather = new Track<{ tick: number; value: string }>();
  /** The claim judged most recently at each moment. */
  readonly claims = new Track<BeliefRow>();
  private readonly lastTurns = new Map<string, Line>();

  add(chunk: Chunk): void {
    if (chunk.opening) this.first = chunk.first;
    this.last = chunk.last;
    for (const row of chunk.states) this.states.add(row.resident, row);
    for (const row of chunk.moves) this.moves.add(row.resident, row);
    for (const row of chunk.decisions) this.decisions.add(row.resident, row);
    for (const row of chunk.utterances) this.addTurn(row);
    for (const { tick, resident, text } of chunk.thoughts) {
      const bubble: Bubble = { id: `thought ${tick} ${resident}`, kind: "thought", text, to: null };
      this.thoughts.add(resident, { tick, until: tick + BUBBLE_TICKS, bubble, listener: null });
    }
    for (const row of chunk.beliefs) {
      if (!this.beliefs.has(row.claim)) this.beliefs.set(row.claim, new Tracks());
      this.beliefs.get(row.claim)!.add(row.resident, row);
      this.claims.rows.push(row);
    }
    this.weather.rows.push(...chunk.weather);
  }

  /** A conversation shows one turn at a time, and turns logged close together wait to be read. */
  private addTurn(row: UtteranceRow): void {
    const previous = this.lastTurns.get(row.conversation);
    const tick = previous ? Math.max(row.tick, previous.tick + TICKS_BETWEEN_TURNS) : row.tick;
    if (previous) previous.until = Math.min(previous.until, tick);
    const bubble: Bubble = {
      id: `${row.conversation} ${tick}`,
      kind: "speech",
      text: row.text || "…",
      to: row.listener,
    };
    const line = { tick, until: tick + BUBBLE_TICKS, bubble, listener: row.listener };
    this.lastTurns.set(row.conversation, line);
    this.speech.add(row.resident, line);
  }

  holds(tick: number): boolean {
    return tick >= this.first && tick < this.last + 1;
  }

  lineAt(resident: string, tick: number): Line | null {
    const spoken = this.speech.at(resident, tick);
    if (spoken && tick < spoken.until) return spoken;
    const thought = this.thoughts.at(resident, tick);
    return thought && tick < thought.until ? thought : null;
  }

  /** Keeps memory bounded however long the town is watched. */
  trim(playhead: number): void {
    const edge = Math.floor(playhead) - TICKS_KEPT;
    if (edge <= this.first) return;
    this.first = edge;
    const { states, moves, decisions, speech, thoughts, weather, claims } = this;
    for (const rows of [
      states,
      moves,
      decisions,
      speech,
      thoughts,
      weather,
      claims,
      ...this.beliefs.values(),
    ]) {
      rows.forgetBefore(edge);
    }
    for (const [id, line] of this.lastTurns) if (line.until < edge) this.lastTurns.delete(id);
  }
}

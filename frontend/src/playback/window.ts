/** The stretch of the run's log that the browser holds: a little before the playhead, a little after. */

import type { Chunk, Gathering, MoveRow, StateRow, UtteranceRow } from "../net/types";
import type { Bubble } from "../stage";
import { Claims } from "./claims";
import { isCharged, actInWords } from "./acts";
import { Track, Tracks } from "./track";

const TICKS_KEPT = 120;
const BUBBLE_TICKS = 5;
const TICKS_BETWEEN_TURNS = 2;

export interface Line {
  tick: number;
  until: number;
  bubble: Bubble;
  /** More than small talk. */
  charged?: boolean;
}

function innerLine(kind: "thought" | "decision", tick: number, text: string, phrasebook = false): Line {
  return {
    tick,
    until: tick + BUBBLE_TICKS,
    bubble: { id: `${kind} ${tick} ${text}`, kind, text, to: null, phrasebook },
  };
}

export class LogWindow {
  first = 0;
  last = -1;
  readonly states = new Tracks<StateRow>();
  readonly moves = new Tracks<MoveRow>();
  readonly decisions = new Tracks<{ tick: number }>();
  readonly speech = new Tracks<Line>();
  readonly thoughts = new Tracks<Line>();
  readonly resolves = new Tracks<Line>();
  /** When something notable last happened to each resident. */
  readonly news = new Tracks<{ tick: number }>();
  readonly weather = new Track<{ tick: number; value: string }>();
  readonly claims = new Claims();
  private gatherings: Gathering[] = [];
  private readonly lastTurns = new Map<string, Line>();

  add(chunk: Chunk): void {
    if (chunk.opening) this.first = chunk.first;
    this.last = chunk.last;
    for (const row of chunk.states) this.states.add(row.resident, row);
    for (const row of chunk.moves) this.moves.add(row.resident, row);
    for (const { tick, resident, deliberated } of chunk.decisions) {
      this.decisions.add(resident, { tick });
      if (deliberated) this.resolves.add(resident, innerLine("decision", tick, deliberated));
    }
    for (const row of chunk.utterances) this.addTurn(row);
    for (const { tick, resident, text, source } of chunk.thoughts) {
      this.thoughts.add(resident, innerLine("thought", tick, text, source === "phrasebook"));
    }
    for (const row of chunk.news) this.news.add(row.resident, row);
    this.claims.add(chunk);
    this.gatherings.push(...chunk.gatherings.map(({ data }) => data));
    this.weather.rows.push(...chunk.weather);
  }

  /** A conversation shows one turn at a time, and turns logged close together wait to be read. */
  private addTurn(row: UtteranceRow): void {
    const previous = this.lastTurns.get(row.conversation);
    const tick = previous ? Math.max(row.tick, previous.tick + TICKS_BETWEEN_TURNS) : row.tick;
    if (previous) previous.until = Math.min(previous.until, tick);
    const bubble: Bubble = {
      id: `${row.conversation} ${tick}`,
      kind: row.text ? "speech" : "move",
      text: row.text || `(${actInWords(row.act)})`,
      to: row.listener,
      phrasebook: Boolean(row.text) && row.source === "phrasebook",
    };
    const line = { tick, until: tick + BUBBLE_TICKS, bubble, charged: isCharged(row.act) };
    this.lastTurns.set(row.conversation, line);
    this.speech.add(row.resident, line);
  }

  holds(tick: number): boolean {
    return tick >= this.first && tick < this.last + 1;
  }

  gatheringsAt(tick: number): Gathering[] {
    return this.gatherings.filter(({ starts, minutes }) => tick >= starts && tick < starts + minutes);
  }

  lineAt(resident: string, tick: number): Line | null {
    for (const lines of [this.speech, this.thoughts, this.resolves]) {
      const line = lines.at(resident, tick);
      if (line && tick < line.until) return line;
    }
    return null;
  }

  /** Keeps memory bounded however long the town is watched. */
  trim(playhead: number): void {
    const edge = Math.floor(playhead) - TICKS_KEPT;
    if (edge <= this.first) return;
    this.first = edge;
    const { states, moves, decisions, speech, thoughts, resolves, weather, claims, news } = this;
    const tracks = [states, moves, decisions, speech, thoughts, resolves, weather, claims, news];
    for (const track of tracks) track.forgetBefore(edge);
    this.gatherings = this.gatherings.filter(({ starts, minutes }) => starts + minutes > edge);
    for (const [id, line] of this.lastTurns) if (line.until < edge) this.lastTurns.delete(id);
  }
}

/** The claims going round, and the one that the map marks when the visitor has chosen none. */

import type { BeliefRow, Chunk } from "../net/types";
import { MINUTES_A_DAY } from "./time";
import { Track, Tracks } from "./track";

// The town's own gossip is marked once this many have judged it.
const HEARERS_TO_SHOW = 3;

class Claim {
  readonly beliefs = new Tracks<BeliefRow>();
  readonly judgements = new Track<BeliefRow>();
  /** A scenario or a visitor started it. */
  planted = false;

  constructor(public began: number) {}
}

export class Claims {
  private readonly byText = new Map<string, Claim>();

  private entry(text: string, tick: number): Claim {
    if (!this.byText.has(text)) this.byText.set(text, new Claim(tick));
    return this.byText.get(text)!;
  }

  add({ origins = [], beliefs, rumours }: Chunk): void {
    for (const { claim, tick } of origins) this.entry(claim, tick);
    for (const row of beliefs) {
      const claim = this.entry(row.claim, row.tick);
      claim.beliefs.add(row.resident, row);
      claim.judgements.rows.push(row);
    }
    for (const { claim, tick } of rumours) {
      const entry = this.entry(claim, tick);
      entry.planted = true;
      entry.began = Math.min(entry.began, tick);
    }
  }

  beliefsIn(text: string | null): Tracks<BeliefRow> | undefined {
    return text === null ? undefined : this.byText.get(text)?.beliefs;
  }

  /** The chosen claim once it has begun. With none chosen, the oldest that is still fresh, so that one stays on show. */
  shownAt(tick: number, chosen: string | null): string | null {
    if (chosen !== null) return (this.byText.get(chosen)?.began ?? Infinity) <= tick ? chosen : null;
    const fresh = [...this.byText].filter(
      ([, { judgements, planted, beliefs }]) =>
        tick - (judgements.at(tick)?.tick ?? -Infinity) < MINUTES_A_DAY &&
        (planted || beliefs.countAt(tick) >= HEARERS_TO_SHOW),
    );
    fresh.sort(([, a], [, b]) => Number(b.planted) - Number(a.planted) || a.began - b.began);
    return fresh[0]?.[0] ?? null;
  }

  forgetBefore(tick: number): void {
    for (const { beliefs, judgements } of this.byText.values()) {
      beliefs.forgetBefore(tick);
      judgements.forgetBefore(tick);
    }
  }
}

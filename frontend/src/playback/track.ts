/** Rows in the order of their ticks, for looking up what held at a given moment. */
export class Track<Row extends { tick: number }> {
  readonly rows: Row[] = [];

  /** The position of the last row at or before the tick, or -1. */
  private position(tick: number): number {
    let low = 0;
    let high = this.rows.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.rows[middle].tick <= tick) low = middle + 1;
      else high = middle;
    }
    return low - 1;
  }

  at(tick: number): Row | undefined {
    return this.rows[this.position(tick)];
  }

  /** Drops the rows that no longer matter from this tick on. */
  forgetBefore(tick: number): void {
    this.rows.splice(0, Math.max(this.position(tick), 0));
  }
}

/** One track for each key, made on first use. */
export class Tracks<Row extends { tick: number }> {
  private readonly byKey = new Map<string, Track<Row>>();

  add(key: string, row: Row): void {
    if (!this.byKey.has(key)) this.byKey.set(key, new Track());
    this.byKey.get(key)!.rows.push(row);
  }

  at(key: string, tick: number): Row | undefined {
    return this.byKey.get(key)?.at(tick);
  }

  /** How many keys have a row by then. */
  countAt(tick: number): number {
    return [...this.byKey.values()].filter((track) => track.at(tick)).length;
  }

  forgetBefore(tick: number): void {
    for (const track of this.byKey.values()) track.forgetBefore(tick);
  }
}

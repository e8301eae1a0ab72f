/**
 * This visitor's playback: their own playhead, speed and selection. Nothing here can change a run.
 *
 * The scene pulls `frame()` as it draws. React subscribes to `view`, which changes a few times a second.
 */

import type { Chunk, RunInfo, Status } from "../net/types";
import type { Figure, Frame, Heatmap } from "../stage";
import { fillFigures, newFigure } from "./figures";
import { minuteOfDay } from "./time";
import { LogWindow } from "./window";

/** Simulated minutes a second. */
export const SPEEDS = [0.5, 1, 3, 10, 60];
const NIGHT_SPEED = 60;
// The playhead stops just short of the first tick that has not arrived.
const ALMOST_ONE = 0.999;
const LONGEST_STEP_MS = 1500;
const STARVED_AFTER_MS = 700;

export type Overlay = "none" | "presence" | "interaction" | "mood";

export interface View {
  connection: "connecting" | "connected" | "reconnecting";
  canControl: boolean;
  status: Status | null;
  run: RunInfo | null;
  /** Why the run's description could not be fetched. */
  problem: string | null;
  /** About the scenario that this visitor has just started. */
  warnings: string[];
  tick: number;
  paused: boolean;
  speed: number;
  /** The playhead has caught up with the engine. */
  starved: boolean;
  skippingNight: boolean;
  /** The log around the playhead has arrived. */
  loaded: boolean;
  weather: string;
  selected: number | null;
  follow: boolean;
  /** Counts the requests to see inside the selected resident, each of which opens their panel. */
  inspections: number;
  overlay: Overlay;
  /** The claim whose believers are marked on the map. */
  claim: string | null;
}

export class Player {
  view: View = {
    connection: "connecting",
    canControl: false,
    status: null,
    run: null,
    problem: null,
    warnings: [],
    tick: 0,
    paused: false,
    speed: 1,
    starved: false,
    skippingNight: false,
    loaded: false,
    weather: "clear",
    selected: null,
    follow: false,
    inspections: 0,
    overlay: "none",
    claim: null,
  };
  log = new LogWindow();
  playhead = 0;
  heatmap: Heatmap | null = null;
  /** Counts the jumps, so that log sent for an earlier position is ignored. */
  epoch = 0;
  onJump = () => {};
  /** Time waits while the map is first drawn, so that nothing is missed. */
  held = false;
  private chosenClaim: string | null = null;
  private advancedAt = 0;
  private starvedAt = -Infinity;
  private readonly listeners = new Set<() => void>();
  private figures: Figure[] = [];
  private readonly drawn: Frame = {
    minuteOfDay: 0,
    paused: false,
    weather: "clear",
    figures: [],
    selected: null,
    follow: false,
    heatmap: null,
  };

  subscribe = (listener: () => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  set(change: Partial<View>): void {
    const keys = Object.keys(change) as (keyof View)[];
    if (keys.every((key) => change[key] === this.view[key])) return;
    this.view = { ...this.view, ...change };
    for (const listener of this.listeners) listener();
  }

  open(run: RunInfo, tick: number): void {
    this.drawn.figures = [];
    this.figures = run.personas.map(({ name }, index) => newFigure(name, index));
    this.log = new LogWindow();
    this.playhead = tick;
    this.heatmap = this.chosenClaim = null;
    this.set({ run, tick, problem: null, selected: null, follow: false, claim: null, loaded: false });
    this.reload();
  }

  /** Asks the server for the log around the playhead afresh. */
  reload(): void {
    this.epoch += 1;
    this.onJump();
  }

  receive(chunk: Chunk): void {
    if (chunk.opening) this.log = new LogWindow();
    this.log.add(chunk);
    this.log.trim(this.playhead);
    this.publish();
  }

  seek(tick: number): void {
    this.playhead = Math.max(0, Math.min(tick, this.view.status?.head ?? 0));
    this.starvedAt = -Infinity;
    if (!this.log.holds(this.playhead)) this.reload();
    this.publish();
  }

  step(ticks: number): void {
    this.set({ paused: true });
    this.seek(Math.floor(this.playhead) + ticks);
  }

  select(selected: number | null): void {
    this.set({ selected, follow: selected !== null });
  }

  inspect(index: number | null): void {
    this.select(index);
    if (index !== null) this.set({ inspections: this.view.inspections + 1 });
  }

  indexOf(name: string | null): number | null {
    const index = this.view.run?.personas.findIndex((persona) => persona.name === name) ?? -1;
    return index < 0 ? null : index;
  }

  trackClaim(claim: string): void {
    this.chosenClaim = claim;
    this.publish();
  }

  get pace(): number {
    return this.view.skippingNight ? NIGHT_SPEED : this.view.speed;
  }

  advance(now: number): void {
    const elapsed = Math.min(Math.max(now - this.advancedAt, 0), LONGEST_STEP_MS);
    this.advancedAt = now;
    if (this.view.paused || this.held || !this.log.holds(this.playhead)) return;
    const wanted = this.playhead + (elapsed / 1000) * this.pace;
    this.playhead = Math.min(wanted, Math.max(this.log.last + ALMOST_ONE, this.playhead));
    if (this.playhead < wanted && this.log.last >= (this.view.status?.head ?? 0)) this.starvedAt = now;
  }

  /** Tells React what has changed. It is called on a timer, so that rendering stays out of the frame. */
  publish(): void {
    const { log, playhead, view } = this;
    const loaded = log.holds(playhead);
    const tick = Math.floor(playhead);
    if (!loaded) return this.set({ loaded, tick });
    const asleep = ({ name }: { name: string }) => {
      const state = log.states.at(name, playhead);
      return state?.kind === "sleep" && !state.walking;
    };
    this.set({
      loaded,
      tick,
      starved: !view.paused && this.advancedAt - this.starvedAt < STARVED_AFTER_MS,
      skippingNight: this.figures.every(asleep),
      weather: log.weather.at(playhead)?.value ?? "clear",
      claim: this.chosenClaim ?? log.claims.at(playhead)?.claim ?? null,
    });
  }

  frame = (): Frame => {
    this.advance(performance.now());
    const { drawn, view, playhead } = this;
    drawn.paused = view.paused || view.starved;
    drawn.selected = view.selected;
    drawn.follow = view.follow;
    drawn.heatmap = this.heatmap;
    // After a jump the old picture stands until the new log arrives.
    if (view.run && this.log.holds(playhead)) {
      drawn.figures = this.figures;
      drawn.minuteOfDay = minuteOfDay(view.run.start, playhead);
      drawn.weather = view.weather;
      fillFigures(drawn.figures, this.log, playhead, view.run.tilesPerTick, view.claim);
    }
    return drawn;
  };
}

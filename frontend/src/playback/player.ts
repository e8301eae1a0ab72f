/**
 * This visitor's playback: their own playhead, speed and selection. Nothing here can change a run.
 *
 * The scene pulls `frame()` as it draws. React subscribes to `view`, which changes a few times a second.
 */

import type { Chunk, DecisionKey, RunInfo, Status } from "../net/types";
import type { Figure, Frame, Heatmap } from "../stage";
import type { Address } from "./address";
import { knowActs } from "./acts";
import { fillFigures, newFigure } from "./figures";
import { listOf, PANELS, textsOf, type Overlay, type Panel, type Screen } from "./screen";
import { SHORTEST_SHOT_MS, spotlight } from "./spotlight";
import { minuteOfDay } from "./time";
import { LogWindow } from "./window";

/** Simulated minutes a second. */
export const SPEEDS = [0.5, 1, 3, 10, 60];
const NIGHT_SPEED = 60;
// The playhead stops just short of the first tick that has not arrived.
const ALMOST_ONE = 0.999;
const LONGEST_STEP_MS = 1500;
const STARVED_AFTER_MS = 700;
const PRESENT_TICKS = 5;

export interface View extends Screen {
  connection: "connecting" | "connected" | "reconnecting";
  canControl: boolean;
  status: Status | null;
  run: RunInfo | null;
  /** Why the run's description could not be fetched. */
  problem: string | null;
  /** They are shown only with the run that they are about. */
  warnings: { run?: string; texts: string[] };
  tick: number;
  paused: boolean;
  speed: number;
  /** The playhead has caught up with the engine. */
  starved: boolean;
  skippingNight: boolean;
  /** The log around the playhead has arrived. */
  loaded: boolean;
  weather: string;
  follow: boolean;
  /** The camera goes wherever something is happening. */
  roving: boolean;
  /** On a phone, the panel covers the map. */
  enlarged: boolean;
  why: DecisionKey | null;
  /** The tick that the visitor left by a link to an earlier moment. Moving the clock by hand forgets it. */
  returnTo: number | null;
  /** The list that held that link is still read at this tick. Every other list follows the clock. */
  heldAt: number | null;
  /** Counts the links that have moved the clock, each of which Back undoes. */
  jumps: number;
  /** An address that waits for its run to be shown. */
  wanted: Address | null;
  overlay: Overlay;
  /** The claim whose believers are marked on the map: `rumour`, if the visitor has chosen one. */
  claim: string | null;
}

export class Player {
  view: View = {
    connection: "connecting",
    canControl: false,
    status: null,
    run: null,
    problem: null,
    warnings: { texts: [] },
    tick: 0,
    paused: false,
    speed: 1,
    starved: false,
    skippingNight: false,
    loaded: false,
    weather: "clear",
    selected: null,
    follow: false,
    roving: false,
    panel: PANELS[0],
    pages: {},
    enlarged: false,
    ...textsOf(),
    why: null,
    returnTo: null,
    heldAt: null,
    jumps: 0,
    wanted: null,
    overlay: "none",
    claim: null,
  };
  log = new LogWindow();
  playhead = 0;
  heatmap: Heatmap | null = null;
  /** Counts the jumps, so that log sent for an earlier position is ignored. */
  epoch = 0;
  onJump = () => {};
  /** Asks the server for control with this token, and says whether it was given. */
  tryToken: (token: string) => Promise<boolean> = async () => false;
  /** Time waits while the map is first drawn, so that nothing is missed. */
  held = false;
  private openedRun: string | null = null;
  private spotlit: number | null = null;
  private spotlitAt = -Infinity;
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
    followed: null,
    heatmap: null,
  };

  subscribe = (listener: () => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };

  set(change: Partial<View>): void {
    const keys = Object.keys(change) as (keyof View)[];
    if (keys.every((key) => change[key] === this.view[key])) return;
    const before = this.view;
    this.view = { ...before, ...change };
    if (before.heldAt !== null && !("heldAt" in change) && listOf(before) !== listOf(this.view)) {
      this.view.heldAt = null;
    }
    for (const listener of this.listeners) listener();
  }

  warn(texts: string[], run = this.view.run?.id): void {
    this.set({ warnings: { run, texts } });
  }

  open(run: RunInfo, tick: number): void {
    knowActs(run.acts);
    this.drawn.figures = [];
    this.figures = run.personas.map(({ name }, index) => newFigure(name, index));
    this.log = new LogWindow();
    this.playhead = tick;
    this.heatmap = this.spotlit = null;
    // A server that is started again shows no run for a while, and then the same one.
    if (run.id !== this.openedRun) this.set({ selected: null, follow: false });
    this.openedRun = run.id;
    this.set({ run, tick, problem: null, claim: null, loaded: false });
    this.set({ ...textsOf(), why: null, returnTo: null, heldAt: null });
    if (this.view.wanted) this.goTo(this.view.wanted);
    this.reload();
  }

  goTo(address: Address): void {
    const { run, status } = this.view;
    if (!run || (address.run && address.run !== run.id)) return this.set({ wanted: address });
    const panel = address.panel ?? (address.resident ? "People" : this.view.panel);
    const pages = { ...this.view.pages, [panel]: address.page };
    this.set({ ...textsOf(address), wanted: null, panel, pages, why: address.why ?? null });
    this.set({ overlay: address.overlay ?? "none" });
    this.select(this.indexOf(address.resident ?? null));
    this.set({ heldAt: address.from ?? null });
    if (address.tick === undefined) return this.publish();
    // The same moment stays on screen, unless it is the present of a living town.
    this.set({ paused: !status?.live || address.tick < status.clock - PRESENT_TICKS });
    this.seek(address.tick, address.from ?? null);
    this.set({ heldAt: this.view.returnTo, jumps: this.view.jumps + 1 });
  }

  show(panel: Panel, page?: string): void {
    this.set({ panel, pages: page ? { ...this.view.pages, [panel]: page } : this.view.pages });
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

  /** Jumps to a moment and to whom it concerns, and keeps the way back. */
  visit(tick: number, resident: string | null = null): void {
    const from = this.view.returnTo ?? this.view.tick;
    this.seek(tick, from > tick ? from : null);
    if (this.indexOf(resident) !== null) this.select(this.indexOf(resident));
    this.set({ enlarged: false, jumps: this.view.jumps + 1 });
  }

  /** Visits a row of the open list, which keeps its later rows, so that the next can be followed. */
  follow(tick: number, resident: string | null = null): void {
    const read = this.view.heldAt ?? this.view.tick;
    this.visit(tick, resident);
    this.set({ heldAt: read > tick ? read : null });
  }

  seek(tick: number, returnTo: number | null = null): void {
    this.playhead = Math.max(0, Math.min(tick, this.view.status?.head ?? 0));
    this.set({ returnTo, heldAt: null, tick: Math.floor(this.playhead) });
    this.starvedAt = this.spotlitAt = -Infinity;
    if (!this.log.holds(this.playhead)) this.reload();
    this.publish();
  }

  step(ticks: number): void {
    const { returnTo, heldAt } = this.view;
    this.seek(Math.floor(this.playhead) + ticks, returnTo);
    this.set({ paused: true, heldAt: heldAt !== null && heldAt > this.view.tick ? heldAt : null });
  }

  select(selected: number | null): void {
    this.set({ selected, follow: selected !== null, roving: this.view.roving && selected === null });
  }

  inspect(index: number | null): void {
    this.select(index);
    if (index !== null) this.show("People");
  }

  indexOf(name: string | null): number | null {
    const index = this.view.run?.personas.findIndex((persona) => persona.name === name) ?? -1;
    return index < 0 ? null : index;
  }

  trackClaim(rumour: string | null): void {
    this.set({ rumour });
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
    if (view.returnTo !== null && tick >= view.returnTo) this.set({ returnTo: null });
    if (view.heldAt !== null && tick >= view.heldAt) this.set({ heldAt: null });
    if (!loaded) return this.set({ loaded, tick, claim: null });
    if (view.roving) this.rove();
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
      claim: log.claims.shownAt(playhead, view.rumour),
    });
  }

  private rove(): void {
    if (this.advancedAt - this.spotlitAt < SHORTEST_SHOT_MS) return;
    const names = this.figures.map(({ name }) => name);
    const next = spotlight(this.log, names, this.playhead, this.spotlit);
    if (next !== this.spotlit) [this.spotlit, this.spotlitAt] = [next, this.advancedAt];
  }

  frame = (): Frame => {
    this.advance(performance.now());
    const { drawn, view, playhead } = this;
    drawn.paused = view.paused || view.starved;
    drawn.selected = view.selected;
    drawn.followed = view.roving ? this.spotlit : view.follow ? view.selected : null;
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

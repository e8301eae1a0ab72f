/**
 * The contract between the interface (React) and the scene (Phaser, in ./game).
 *
 * The scene knows nothing of the server or the log. It pulls a Frame each time it draws, and reports
 * what the visitor does. Positions are in tiles: (3, 4) is the centre of column 3, row 4.
 */

import type { Place } from "./net/types";

export type Facing = "up" | "down" | "left" | "right";

/** Where a resident stands on the claim that the visitor is tracking. */
export type BeliefMark = "believes" | "doubts";

export interface Bubble {
  /** Changes when the text does, so that the scene can skip laying it out again. */
  id: string;
  /** A decision is the option that slow thinking chose, drawn as a thought. A move is a turn with no words. */
  kind: "speech" | "move" | "thought" | "decision";
  /** Untrusted: draw it as text, never as markup. */
  text: string;
  /** The name of whoever is spoken to. Untrusted too. */
  to: string | null;
  /** Its words are a fixed line, and not a model's. */
  phrasebook?: boolean;
}

export interface Figure {
  /** The resident's place in the cast. It is stable for a run, and picks the sprite. */
  index: number;
  /** Untrusted: draw it as text, never as markup. */
  name: string;
  x: number;
  y: number;
  facing: Facing;
  moving: boolean;
  /** sleep, eat, work, goal, leisure, rest, care, chat, think, walk or event. */
  kind: string;
  /** What they are doing, in words. Untrusted. */
  activity: string;
  /** The emotions in one word. */
  mood: string;
  /** 1: the activity was chosen fast. 2: it was deliberated. */
  system: 1 | 2;
  /** Simulated minutes since the activity was chosen, for marks that fade. */
  sinceDecision: number;
  belief: BeliefMark | null;
  bubble: Bubble | null;
}

export interface Heatmap {
  /** Changes when the cells do. */
  id: string;
  /** "amount" runs from 0 to 1. "signed" runs from -1 (bad, blue) to 1 (good, amber). */
  scale: "amount" | "signed";
  /** [x, y, value] of each tile that has a value. */
  cells: [number, number, number][];
}

/** The same object is refilled for every frame: read it, never keep it. */
export interface Frame {
  /** From 0 to 1440, with a fraction. */
  minuteOfDay: number;
  /** Time is standing still. */
  paused: boolean;
  /** clear, rain, or any other word that a scenario gives. */
  weather: string;
  /** Empty until the log has arrived. */
  figures: Figure[];
  /** The index of the resident being inspected. */
  selected: number | null;
  /** The index of the resident to keep in the middle of the view. */
  followed: number | null;
  heatmap: Heatmap | null;
}

export type StagePlace = Place;

export interface StageOptions {
  /** The scene fills this element, and follows its size. */
  parent: HTMLElement;
  /** The run's map, as self-contained Tiled JSON. */
  map: Record<string, unknown>;
  places: StagePlace[];
  frame(): Frame;
  /** A click on a resident, or (null) on nobody. */
  onSelect(index: number | null): void;
  /** The visitor dragged the view, which ends following. */
  onPan(): void;
  onReady(): void;
  onError(message: string): void;
}

/** The interface owns the keyboard and the buttons; the scene owns drag, wheel and pinch. */
export interface Stage {
  zoomBy(factor: number): void;
  /** In screen pixels. */
  panBy(dx: number, dy: number): void;
  showWholeTown(): void;
  destroy(): void;
}

/** ./game/index.ts exports this as `mountStage`. */
export type MountStage = (options: StageOptions) => Stage;

/** ./game/portraits.ts, which must not import Phaser, exports this as `portrait`: a sprite's face. */
export type Portrait = (index: number, name: string, size: number) => Record<string, string>;

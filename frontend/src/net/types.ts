/** What the server sends. Rows keep the names of the run log's columns. */

import type { StagePlace } from "../stage";
import type { Talk } from "./story";

export type Phase = "loading" | "running" | "finished" | "stopped";

export interface LoggedInput {
  tick: number;
  text: string;
}

export interface Status {
  /** Changes when the server turns to another run. Null until there is one. */
  run: string | null;
  phase: Phase;
  message: string;
  /** The engine is still writing this run, so it takes inputs. */
  live: boolean;
  /** Another process is still writing this recording. */
  growing: boolean;
  /** This recording is unfinished, and can live on in its own folder. */
  resumable: boolean;
  /** This is the recorded day, which plays while the first town loads. */
  preview: boolean;
  /** The last tick in the log, or -1. */
  head: number;
  /** Where a new visitor starts watching. */
  clock: number;
  /** The engine has been busy with one step or job for a noticeable time. */
  busy: boolean;
  /** Inputs that the engine has taken and playback has not reached. */
  inputs: LoggedInput[];
}

export const NEEDS = ["fullness", "energy", "social", "fun", "health"] as const;
export const EMOTIONS = ["happiness", "sadness", "anger", "fear", "surprise", "disgust"] as const;
export const TRAITS = [
  "openness",
  "conscientiousness",
  "extraversion",
  "agreeableness",
  "neuroticism",
] as const;
export type Traits = Record<(typeof TRAITS)[number], number>;

interface Row {
  tick: number;
  resident: string;
}

export interface StateRow extends Row {
  x: number;
  y: number;
  activity: string;
  kind: string;
  walking: boolean;
  system: number;
  mood: string;
}

export type FullState = StateRow & { place: string | null } & Record<
    (typeof NEEDS)[number] | (typeof EMOTIONS)[number] | "stress" | "money",
    number
  >;

export interface MoveRow extends Row {
  path: [number, number][];
}

export interface UtteranceRow extends Row {
  listener: string;
  conversation: string;
  act: string;
  text: string | null;
}

export interface BeliefRow extends Row {
  claim: string;
  belief: number;
  believes: boolean;
}

export interface FullBelief extends BeliefRow {
  told_by: string | null;
  first_told_by: string | null;
  channel: string;
  affirmers: number;
  deniers: number;
  told_affirms: boolean;
  judged_by: string;
  /** The chance above which this resident believes it. Older runs have neither of these. */
  threshold?: number | null;
  terms?: Record<string, number> | null;
  steered: Record<string, number> | null;
}

export interface Gathering {
  name: string;
  host: string;
  place: string;
  /** A tick. */
  starts: number;
  minutes: number;
}

/** A stretch of the log. An opening one also holds what stood before it. */
export interface Chunk {
  opening: boolean;
  first: number;
  last: number;
  states: StateRow[];
  moves: MoveRow[];
  /** `deliberated` is what slow thinking chose, and null for a fast choice. */
  decisions: (Row & { deliberated: string | null })[];
  utterances: UtteranceRow[];
  thoughts: (Row & { text: string })[];
  beliefs: BeliefRow[];
  /** When each claim was first judged; in an opening chunk only. */
  origins?: { tick: number; claim: string }[];
  /** The claims that a scenario or a visitor started. */
  rumours: { tick: number; claim: string }[];
  gatherings: { data: Gathering }[];
  /** Notable events, for the camera. */
  news: Row[];
  weather: { tick: number; value: string }[];
}

export interface Update {
  status: Status;
  epoch: number;
  /** JSON, encoded once for all the viewers who need it. */
  chunk: string | null;
}

export interface Persona {
  name: string;
  age: number | null;
  job: string;
  home: string | null;
  workplace: string | null;
  description: string;
  voice: string;
  traits: Traits;
  routine: Record<string, string | null>;
  tasks: string[];
  goals: { text: string }[];
  attributes?: Record<string, string>;
  memories: string[];
  relationships: Record<string, { relation: string; closeness: number | null; liking: number | null }>;
  biases: BiasValues;
}

/** By bias. One that is null or missing is off. */
export type BiasValues = Record<string, number | null>;

export interface Bias {
  name: string;
  mechanism: "steered" | "formula";
  unit: string;
  low: number;
  high: number;
  typical: number;
  acts_on: string;
  description: string;
}

export interface RunInfo {
  id: string;
  /** What the list of runs calls it. */
  name: string;
  folder: string;
  model: string;
  /** No language model drives this run. */
  baseline: boolean;
  seed: number;
  /** The minute of the day at tick 0. */
  start: number;
  /** Of day 1, with Monday as 0. */
  weekday: number;
  tilesPerTick: number;
  personas: Persona[];
  places: StagePlace[];
  map: Record<string, unknown>;
  biases: Bias[];
  forkedAt: number | null;
}

export interface PlanBlock {
  start: number;
  end: number;
  label: string;
  kind: string;
  place: string;
  source: string;
}

export interface Deed {
  table: "decisions" | "choices" | "turns" | "plays";
  id: number;
  tick: number;
  system: number;
  chosen: string;
  kind: string;
  situation?: string;
  planned?: string | null;
  contradicts_plan?: boolean;
}

export type DecisionKey = Pick<Deed, "table" | "id">;

export interface Candidate {
  label: string;
  type: string;
  probability: number;
  parts: Record<string, number>;
}

export interface Decision extends Deed {
  resident: string;
  reason: string;
  situation: string;
  recalled?: { text: string; recency?: number; importance?: number; relevance?: number }[] | null;
  candidates: Candidate[] | null;
  bias_contributions: Record<string, number[]> | null;
  steered: Record<string, number> | null;
  fallback: boolean;
  router?: Record<string, number> | null;
  terms?: Record<string, unknown> | null;
  outcome?: Record<string, unknown> | null;
}

export interface Relationship {
  other: string;
  relation: string | null;
  closeness: number;
  liking: number;
  trust: number | null;
  cause: string | null;
}

export interface Commitment {
  id: string;
  to: string;
  what: string;
  place: string;
  due: number;
  status: "made" | "kept" | "broken" | "withdrawn";
  reason: string;
  story: string | null;
}

export interface Contents {
  groups: Record<string, string[]>;
  tables: string[];
}

export interface Mind {
  commitments: Commitment[];
  intentions: { id: string; tick: number; text: string; story: string | null }[];
  goals: { goal: string; progress: number; status: "open" | "met" | "given_up" }[];
  attitudes: { attitude: string; statement: string; value: number; other: string }[];
  state: FullState | null;
  plan: { blocks: PlanBlock[]; source: string } | null;
  deeds: Deed[];
  talk: Talk | null;
  beliefs: FullBelief[];
  relationships: Relationship[];
  traits: (Traits & { tick: number; cause: unknown })[];
  biases: Record<string, number>;
}

export interface Memory {
  id: number;
  tick: number;
  term: string;
  kind: string;
  text: string;
  impact: number;
  /** For an insight, the memories that it was drawn from. */
  cited: string[];
  source: string;
}

export interface Tie {
  a: string;
  b: string;
  closeness: number;
  liking: number;
  turns: number;
}

export interface Rumour {
  claim: string;
  truth: boolean | null;
  /** Each resident who has heard it, in the order they did, with their latest judgement. */
  hearers: (FullBelief & { heard_at: number; heard_by: string; heard_affirmed: boolean })[];
  series: { tick: number; heard: number; believers: number }[];
}

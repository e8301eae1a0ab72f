/** What the server sends for the forms, the saved runs and the laboratory. */

import type { Persona, RunInfo } from "../../net/types";
import { useRun } from "../hooks";

/** By bias. One that is null or missing is off, and a dial may be "human". */
export type Settings = Record<string, number | string | null>;

export interface TownEvent {
  kind: string;
  /** Empty for everyone. */
  to: string[];
  at?: string | null;
  day?: number | null;
  repeat?: number | null;
  [field: string]: unknown;
}

export interface FormField {
  name: string;
  type: string;
  choices: string[] | null;
  default: unknown;
  required: boolean;
  low: number | null;
  high: number | null;
  longest: number | null;
  label: string;
  help: string;
  hidden: boolean;
  example?: string;
  /** It is folded away at first. */
  more?: boolean;
  input?: "resident" | "place" | "attitude" | "sentence" | "lines" | "records" | "which";
  /** For each of `choices`. */
  words?: Record<string, string>;
  /** It applies only while another field has one of these values, or (with none) any value. */
  when?: [field: string, ...values: string[]];
  /** Of each record. */
  fields?: FormField[];
  one?: string;
}

export interface EventWords {
  title: string;
  meaning: string;
  /** The label of "to", or null for a kind that concerns the whole town. */
  to: string | null;
  startsWithOne: boolean;
}

export interface Forms {
  /** Each attitude's statement. */
  attitudes: Record<string, string>;
  eventKinds: Record<string, FormField[]>;
  eventWords: Record<string, EventWords>;
  /** The targets that each dial was measured to reach on this model. */
  reach: Record<string, [number, number] | null>;
}

export const useForms = () => useRun() as Omit<RunInfo, keyof Forms> & Forms;

/** As in a scenario file. The keys that no form edits ride along unchanged. */
export interface Scenario {
  personas: Persona[];
  residents: number | null;
  start: string | null;
  weekday: string;
  hours: number | null;
  seed: number | null;
  speech: boolean;
  population: "people" | null;
  biases: Settings;
  people: Record<string, { preset?: string | null; biases?: Settings }>;
  groups?: Record<string, { members: string[] }>;
  network?: { hub: string | null; edges: string[][] } | null;
  events: TownEvent[];
}

export interface SavedRun {
  id: string;
  name: string;
  folder: string;
  /** Why it cannot be read. It then has none of the rest. */
  problem?: string;
  model: string;
  residents: number;
  start: number;
  /** How many ticks it has lived. */
  head: number;
  finished: boolean;
  inUse: boolean;
  forkedAt: number | null;
  parent: string | null;
}

export interface Launch {
  key: string;
  /** An experiment's name, or "study". */
  name: string;
  title: string | null;
  quick: boolean;
  folder: string;
  state: "running" | "done" | "stopped" | "failed";
  message: string;
  hasReport: boolean;
  report: string;
  resumable: boolean;
}

export interface Laboratory {
  known: Record<string, string>;
  unavailable: Record<string, string>;
  launches: Launch[];
}

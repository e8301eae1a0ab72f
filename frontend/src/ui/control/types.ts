/** What the forms edit. */

import type { Resident, RunInfo } from "../../net/types";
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

export type { FormField } from "../../net/types";

export type Forms = Pick<RunInfo, "attitudes" | "eventKinds" | "eventWords" | "reach">;

export const useForms = useRun;

export interface Persona extends Resident {
  home: string | null;
  workplace: string | null;
  voice: string;
  routine: Record<string, string | null>;
  tasks: string[];
  memories: string[];
  debts?: { to: string }[];
  relationships: Record<string, { relation: string; closeness: number | null; liking: number | null }>;
  biases: Record<string, number | null>;
}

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

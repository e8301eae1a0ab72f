import type { RunInfo } from "../net/types";
import type { StagePlace } from "../stage";

export const TRAITS = [
  "openness",
  "conscientiousness",
  "extraversion",
  "agreeableness",
  "neuroticism",
] as const;

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** loss_aversion as "Loss aversion". */
export const titled = (name: string) => capitalised(name.replace(/[_-]/g, " "));

export function percent(share: number): string {
  if (share > 0 && share < 0.005) return "<1%";
  return share < 1 && share >= 0.995 ? ">99%" : `${Math.round(share * 100)}%`;
}

export function signed(value: number, digits = 2): string {
  const size = Math.abs(value).toFixed(digits);
  return Number(size) === 0 ? size : `${value < 0 ? "−" : "+"}${size}`;
}

export const plain = (value: number) => String(Number(value.toPrecision(3)));

export const counted = (count: number, one: string, many = `${one}s`) =>
  `${count} ${count === 1 ? one : many}`;

const LIST = new Intl.ListFormat("en-GB");

export const listed = (names: string[]) => LIST.format(names);

export function placeLabel(run: RunInfo, name: string | null): string {
  if (!name) return "the street";
  return run.places.find((place) => place.name === name)?.label ?? name;
}

export const placeChoices = (places: StagePlace[]) =>
  places.map(({ name, label }) => [name, capitalised(label)] as const);

/** Any value from the log's free-form columns, in a line. */
export function inWords(value: unknown): string {
  if (value === null || value === undefined) return "none";
  if (typeof value === "number") return String(Number(value.toFixed(3)));
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (Array.isArray(value)) return value.map(inWords).join(", ");
  if (typeof value !== "object") return String(value);
  return Object.entries(value)
    .map(([key, inner]) => `${key.replace(/_/g, " ")}: ${inWords(inner)}`)
    .join("; ");
}

/** Events as their forms hold them. */

import type { FormField, Forms, TownEvent } from "./types";

export function blankRecord(fields: FormField[], resident: string | null): Record<string, unknown> {
  function first(field: FormField): unknown {
    if (field.input === "records") return field.default ?? [blankRecord(field.fields!, resident)];
    if (field.default !== null || !field.required) return field.default;
    if (field.input === "resident") return field.when ? null : resident;
    return field.choices?.at(field.input === "which" ? 0 : -1) ?? null;
  }
  return Object.fromEntries(fields.map((field) => [field.name, first(field)]));
}

/** A rumour that everyone hears at once has nowhere to spread, so it begins with one resident. */
export const newEvent = (kind: string, forms: Forms, resident: string): TownEvent => ({
  ...blankRecord(forms.eventKinds[kind], resident),
  kind,
  to: forms.eventWords[kind].startsWithOne ? [resident] : [],
});

/** A stored intention does not say which aim it has, but only that aim has a value. */
export function withChoices<T extends Record<string, unknown>>(record: T, fields: FormField[]): T {
  const unsaid = fields.filter(({ input, name }) => input === "which" && !record[name]);
  const found = unsaid.map(({ name, choices }) => [name, choices!.find((choice) => record[choice])]);
  return { ...record, ...Object.fromEntries(found) };
}

export function applies({ when }: FormField, record: Record<string, unknown>): boolean {
  if (!when) return true;
  const [other, ...values] = when;
  return values.length > 0 ? values.includes(record[other] as string) : Boolean(record[other]);
}

/** What to send: the server fills in what was left empty, and never sees a field that does not apply. */
export function filledIn<T extends Record<string, unknown>>(given: T, fields: FormField[] = []): T {
  const record = withChoices(given, fields);
  const entries = Object.entries(record).flatMap(([name, value]) => {
    const field = fields.find((one) => one.name === name);
    const picksAField = field?.choices?.every((choice) => fields.some((one) => one.name === choice));
    if (value === null || picksAField || (field && !applies(field, record))) return [];
    const records = field?.input === "records" && (value as T[]).map((one) => filledIn(one, field.fields));
    return [[name, records || value]];
  });
  return Object.fromEntries(entries);
}

export const subjectOf = (event: TownEvent) =>
  String(
    ["claim", "text", "proposal", "question", "host", "stand_for", "game", "item", "name", "value"]
      .map((name) => event[name])
      .find(Boolean) ?? "",
  );

/** The kinds by their titles, in the alphabet's order. */
export const kindChoices = ({ eventWords }: Forms) =>
  Object.entries(eventWords)
    .map(([kind, { title }]) => [kind, title] as const)
    .sort(([, a], [, b]) => a.localeCompare(b));

/** Edits to a scenario that reach beyond one field. Each returns a new draft. */

import { filledIn } from "../control/events";
import type { Forms, Persona, Scenario, Settings, TownEvent } from "../control/types";

export function withBias(values: Settings, bias: string, value: number | null): Settings {
  const others = Object.entries(values).filter(([name]) => name !== bias);
  return Object.fromEntries(value === null ? others : [...others, [bias, value]]);
}

export const withPersona = (draft: Scenario, index: number, change: Partial<Persona>): Scenario => ({
  ...draft,
  personas: draft.personas.with(index, { ...draft.personas[index], ...change }),
});

function rekeyed<T>(entries: Record<string, T>, from: string, to: string | null): Record<string, T> {
  return Object.fromEntries(
    Object.entries(entries).flatMap(([name, value]) =>
      name !== from ? [[name, value]] : to === null ? [] : [[to, value]],
    ),
  );
}

type Kinds = Forms["eventKinds"];

/** An event that cannot do without this resident goes with them: an empty `to` would mean everyone. */
function retargeted(event: TownEvent, from: string, to: string | null, kinds: Kinds): TownEvent[] {
  const names = swapped(event.to, from, to);
  const mentions = (kinds[event.kind] ?? []).filter(
    ({ input, name }) => input === "resident" && event[name] === from,
  );
  if (to === null && (mentions.length > 0 || (names.length === 0 && event.to.length > 0))) return [];
  const facts = event.facts && { facts: rekeyed(event.facts as Record<string, unknown>, from, to) };
  return [
    {
      ...event,
      ...(facts as object),
      to: names,
      ...Object.fromEntries(mentions.map(({ name }) => [name, to])),
    },
  ];
}

const swapped = (names: string[], from: string, to: string | null) =>
  names.flatMap((name) => (name !== from ? name : (to ?? [])));

/** Carries a new name into every mention of the old one. A null name removes the resident. */
function replaced(draft: Scenario, from: string, to: string | null, kinds: Kinds): Scenario {
  const { groups, network } = draft;
  const personas = draft.personas.flatMap((persona) => {
    const name = persona.name === from ? to : persona.name;
    if (name === null) return [];
    const debts = persona.debts?.flatMap((debt) =>
      swapped([debt.to], from, to).map((to) => ({ ...debt, to })),
    );
    return { ...persona, name, debts, relationships: rekeyed(persona.relationships, from, to) };
  });
  const regrouped = Object.entries(groups ?? {}).map(([name, group]) => [
    name,
    { ...group, members: swapped(group.members, from, to) },
  ]);
  return {
    ...draft,
    personas,
    people: rekeyed(draft.people, from, to),
    events: draft.events.flatMap((event) => retargeted(event, from, to, kinds)),
    ...(groups && { groups: Object.fromEntries(regrouped) }),
    ...(network && {
      network: {
        ...network,
        hub: network.hub === from ? to : network.hub,
        edges: network.edges.map((edge) => swapped(edge, from, to)).filter((edge) => edge.length === 2),
      },
    }),
  };
}

/** Those of the cast who live in the town. */
export const inhabitants = ({ personas, residents }: Scenario) =>
  personas.slice(0, Math.max(residents ?? personas.length, 1)).map(({ name }) => name);

/** Every text within a value, put through `change`. */
function reworded<T>(value: T, change: (text: string) => string): T {
  if (typeof value === "string") return change(value) as T;
  if (Array.isArray(value)) return value.map((one) => reworded(one, change)) as T;
  if (value === null || typeof value !== "object") return value;
  return Object.fromEntries(Object.entries(value).map(([key, one]) => [key, reworded(one, change)])) as T;
}

/** Descriptions, memories, secrets and events speak of them by name too, or by a first name that is theirs alone. */
export function renamed(draft: Scenario, index: number, name: string, kinds: Kinds): Scenario {
  const old = draft.personas[index].name;
  const first = (whole: string) => whole.split(" ")[0];
  const others = draft.personas.flatMap((one) => (one.name === old ? [] : one.name));
  const forms = new Map([...others, name].map((one) => [one, one]));
  if (!others.map(first).includes(first(old))) forms.set(first(old), first(name));
  forms.set(old, name);
  const escaped = [...forms.keys()]
    .sort((a, b) => b.length - a.length)
    .map((one) => one.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  const mention = new RegExp(`(?<![\\p{L}\\p{N}])(?:${escaped.join("|")})(?![\\p{L}\\p{N}])`, "gu");
  const change = (text: string) => text.replace(mention, (found) => forms.get(found)!);
  const moved = replaced(draft, old, name, kinds);
  return { ...moved, personas: reworded(moved.personas, change), events: reworded(moved.events, change) };
}

export const eventsLostWith = (draft: Scenario, index: number, kinds: Kinds) =>
  draft.events.filter((event) => retargeted(event, draft.personas[index].name, null, kinds).length === 0);

export function withoutResident(draft: Scenario, index: number, kinds: Kinds): Scenario {
  const smaller = replaced(draft, draft.personas[index].name, null, kinds);
  return { ...smaller, residents: Math.max(1, (draft.residents ?? draft.personas.length) - 1) };
}

export const sendable = (draft: Scenario, { eventKinds }: Forms): Scenario => ({
  ...draft,
  events: draft.events.map((event) => filledIn(event, eventKinds[event.kind])),
});

export function withNewcomer(draft: Scenario): Scenario {
  let name = "Newcomer";
  for (let count = 2; draft.personas.some((persona) => persona.name === name); count++)
    name = `Newcomer ${count}`;
  const newcomer: Persona = {
    name,
    age: 35,
    job: "resident",
    home: null,
    workplace: null,
    description: "",
    voice: "plain",
    traits: { openness: 5, conscientiousness: 5, extraversion: 5, agreeableness: 5, neuroticism: 5 },
    routine: { wake: "07:00", sleep: "22:30", work_start: "09:00", work_end: "17:00" },
    tasks: [],
    goals: [],
    memories: [],
    relationships: {},
    biases: {},
  };
  // A small town takes the first of its cast, so no lower count leaves out someone who was added by hand.
  const personas = [newcomer, ...draft.personas];
  return { ...draft, personas, residents: (draft.residents ?? draft.personas.length) + 1 };
}

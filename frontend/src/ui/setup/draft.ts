/** Edits to a scenario that reach beyond one field. Each returns a new draft. */

import type { Persona } from "../../net/types";
import { filledIn } from "../control/events";
import type { Forms, Scenario, Settings, TownEvent } from "../control/types";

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
  return [{ ...event, to: names, ...Object.fromEntries(mentions.map(({ name }) => [name, to])) }];
}

const swapped = (names: string[], from: string, to: string | null) =>
  names.flatMap((name) => (name !== from ? name : (to ?? [])));

/** Carries a new name into every mention of the old one. A null name removes the resident. */
function replaced(draft: Scenario, from: string, to: string | null, kinds: Kinds): Scenario {
  const { groups, network } = draft;
  const personas = draft.personas.flatMap((persona) => {
    const name = persona.name === from ? to : persona.name;
    return name === null ? [] : { ...persona, name, relationships: rekeyed(persona.relationships, from, to) };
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

export const renamed = (draft: Scenario, index: number, name: string, kinds: Kinds) =>
  replaced(draft, draft.personas[index].name, name, kinds);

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
  // A small town takes the first of its cast, so the newcomer goes in after those who live there.
  const personas = draft.personas.toSpliced(inhabitants(draft).length, 0, newcomer);
  return { ...draft, personas, residents: (draft.residents ?? draft.personas.length) + 1 };
}

/** Edits to a scenario that reach beyond one field. Each returns a new draft. */

import type { BiasValues, Persona, Scenario, TownEvent } from "../../net/types";

export function withBias(values: BiasValues, bias: string, value: number | null): BiasValues {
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

/** An event that was for this resident alone goes with them: an empty `to` would mean everyone. */
function retargeted(event: TownEvent, from: string, to: string | null): TownEvent[] {
  const names = event.to.flatMap((name) => (name !== from ? name : (to ?? [])));
  if (to === null && (event.host === from || (names.length === 0 && event.to.length > 0))) return [];
  return [{ ...event, to: names, ...(event.host === from && { host: to }) }];
}

/** Carries a new name into every mention of the old one. A null name removes the resident. */
function replaced(draft: Scenario, from: string, to: string | null): Scenario {
  const personas = draft.personas.flatMap((persona) => {
    const name = persona.name === from ? to : persona.name;
    return name === null ? [] : { ...persona, name, relationships: rekeyed(persona.relationships, from, to) };
  });
  return {
    ...draft,
    personas,
    people: rekeyed(draft.people, from, to),
    events: draft.events.flatMap((event) => retargeted(event, from, to)),
  };
}

export const renamed = (draft: Scenario, index: number, name: string) =>
  replaced(draft, draft.personas[index].name, name);

export function withoutResident(draft: Scenario, index: number): Scenario {
  const smaller = replaced(draft, draft.personas[index].name, null);
  return { ...smaller, residents: Math.max(1, (draft.residents ?? draft.personas.length) - 1) };
}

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
  const personas = [...draft.personas, newcomer];
  return { ...draft, personas, residents: Math.max(personas.length, draft.residents ?? 0) };
}

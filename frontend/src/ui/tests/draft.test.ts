import { expect, test } from "vitest";
import type { Forms, Scenario } from "../control/types";
import {
  eventsLostWith,
  inhabitants,
  renamed,
  withBias,
  withNewcomer,
  withoutResident,
} from "../setup/draft";

const kinds = { invitation: [{ name: "host", input: "resident" }] } as unknown as Forms["eventKinds"];
const draft = {
  residents: 2,
  personas: [
    { name: "Ava", description: "Ava’s café is Ava’s pride.", relationships: {} },
    { name: "Ben", debts: [{ to: "Ava" }], relationships: { Ava: { relation: "sister" } } },
  ],
  people: { Ava: { preset: "anxious" } },
  groups: { herd: { members: ["Ava", "Ben"] } },
  network: { hub: "Ava", edges: [["Ava", "Ben"]] },
  events: [
    { kind: "rumour", to: ["Ava"] },
    { kind: "care", to: ["Ava", "Ben"] },
    { kind: "invitation", to: [], host: "Ava" },
    { kind: "weather", to: [] },
  ],
} as unknown as Scenario;

test("a new name reaches every mention of the old one", () => {
  expect(renamed(draft, 0, "Eve", kinds)).toEqual(JSON.parse(JSON.stringify(draft).replaceAll("Ava", "Eve")));
});

test("a name inside another word, or another's name, is left alone", () => {
  const personas = [{ name: "Ava" }, { name: "Ava Lee", description: "Ava Lee took Ava to Avalon." }];
  const town = { ...draft, personas: personas.map((one) => ({ ...one, relationships: {} })) } as Scenario;
  expect(renamed(town, 0, "Eve Ray", kinds).personas[1].description).toBe("Ava Lee took Eve Ray to Avalon.");
});

test("a removed resident's own events go too, rather than falling on everyone", () => {
  const smaller = withoutResident(draft, 0, kinds);
  expect(eventsLostWith(draft, 0, kinds).map(({ kind }) => kind)).toEqual(["rumour", "invitation"]);
  expect(smaller.events).toEqual([
    { kind: "care", to: ["Ben"] },
    { kind: "weather", to: [] },
  ]);
  expect(JSON.stringify(smaller)).not.toContain("Ava");
  expect(smaller.residents).toBe(1);
});

test("newcomers have names of their own, and live in the town", () => {
  const larger = withNewcomer(withNewcomer(draft));
  expect(new Set(larger.personas.map(({ name }) => name)).size).toBe(4);
  expect(larger.residents).toBe(4);
  expect(inhabitants(withNewcomer({ ...draft, residents: 1 }))).toEqual(["Newcomer", "Ava"]);
});

test("a bias that is turned off leaves the scenario, so that residents keep their own", () => {
  expect(withBias({ framing: 3, authority: 1 }, "framing", null)).toEqual({ authority: 1 });
});

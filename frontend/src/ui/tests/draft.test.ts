import { expect, test } from "vitest";
import type { Scenario } from "../../net/types";
import { renamed, withBias, withNewcomer, withoutResident } from "../setup/draft";

const draft = {
  residents: 2,
  personas: [
    { name: "Ava", relationships: {} },
    { name: "Ben", relationships: { Ava: { relation: "sister" } } },
  ],
  people: { Ava: { preset: "anxious" } },
  events: [
    { kind: "rumour", to: ["Ava"] },
    { kind: "care", to: ["Ava", "Ben"] },
    { kind: "invitation", to: [], host: "Ava" },
    { kind: "weather", to: [] },
  ],
} as unknown as Scenario;

test("a new name reaches every mention of the old one", () => {
  expect(renamed(draft, 0, "Eve")).toEqual(JSON.parse(JSON.stringify(draft).replaceAll("Ava", "Eve")));
});

test("a removed resident's own events go too, rather than falling on everyone", () => {
  const smaller = withoutResident(draft, 0);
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
});

test("a bias that is turned off leaves the scenario, so that residents keep their own", () => {
  expect(withBias({ framing: 3, authority: 1 }, "framing", null)).toEqual({ authority: 1 });
});

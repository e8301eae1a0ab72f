/** The words on the event forms. A kind or field that is missing here still gets a form, under its own name. */

import type { EventField, TownEvent } from "../../net/types";
import { titled } from "../words";

const KINDS: Record<string, [title: string, meaning: string]> = {
  rumour: ["Rumour", "A claim that residents judge for themselves and pass on."],
  correction: ["Denial", "The denial of a claim, which spreads in the same way."],
  weather: ["Weather", "Rain sends people indoors, until the weather changes again."],
  sale: ["Sale", "A bargain, worded as a gain or as a loss. The terms are the same either way."],
  party: ["Party", "Residents weigh it against their plans, and may come."],
  announcement: ["Announcement", "News that lifts or lowers the mood."],
  stressor: ["Pressure", "Stress that builds for some hours, and crowds out slow thought."],
  care: ["Care", "Support arrives at once. Rest and the clinic are only urged."],
  memory: ["Planted memory", "A memory, in the first person, that can be recalled like any other."],
  bias: ["Change of biases", "Turns dials and formulas from that moment on."],
  seed: ["New seed", "Chance takes another path, with nothing else changed."],
  gamble: ["Gamble", "A bet to take or leave. Amounts left empty are drawn for each resident."],
  reward: ["Sooner or later", "A smaller sum sooner, or a larger one later. Empty amounts are drawn."],
  insurance: ["Insurance", "Cover against a mishap."],
  contest: ["Contest", "Entry costs a fee, and each entrant guesses their own chance."],
  discount: ["Discount", "Cuts a place’s prices for some hours."],
  bid: ["Bid", "A price for an item, put to its owner or to someone who could have one."],
  antique: ["Antique", "A find that looks genuine, as few are."],
  ticket: ["Ticket", "Residents hold a ticket, and later choose whether to use it."],
  appointment: ["Appointment", "A set time to be somewhere, which can be forgotten."],
  invitation: ["Invitation", "Guests accept or decline, and then keep it or not."],
  advice: ["Advice", "An authority recommends something, for good or ill."],
  vote: ["Vote", "Each resident votes and forecasts the result."],
  everyday_offers: ["Everyday offers", "How many offers come each resident’s way in a day."],
};

const FIELDS: Record<string, string> = {
  "rumour.to": "Who hears it first",
  "correction.to": "Who hears it first",
  "rumour.place": "Only those who pass",
  "correction.place": "Only those who pass",
  "rumour.authority": "On the word of",
  "correction.authority": "On the word of",
  "weather.value": "Weather",
  "care.value": "Kind of care",
  "seed.value": "Seed",
  "advice.text": "What to do",
  "party.name": "Occasion",
  to: "For whom",
  truth: "Is it true?",
  valence: "Bad (−1) to good (1)",
  frame: "Worded as",
  percent_off: "Per cent off",
  appeal: "Appeal (log-odds)",
};

const EXAMPLES: Record<string, string> = {
  claim: "The bakery closes next week",
  authority: "the mayor",
  proposal: "build a bandstand in the park",
  "advice.text": "take a cold bath daily",
  "announcement.text": "The fair is coming to town.",
  "memory.text": "I once fell into the pond.",
};

/** Fields that only restate the kind. */
export const HIDDEN_FIELDS = ["affirms"];
/** Kinds that concern the whole town. */
export const FOR_EVERYONE = ["weather", "seed", "everyday_offers"];

export const kindTitle = (kind: string) => KINDS[kind]?.[0] ?? titled(kind);
export const kindMeaning = (kind: string) => KINDS[kind]?.[1];
export const fieldLabel = (kind: string, name: string) =>
  FIELDS[`${kind}.${name}`] ?? FIELDS[name] ?? titled(name);

export function fieldExample(kind: string, name: string): string | undefined {
  const example = EXAMPLES[`${kind}.${name}`] ?? EXAMPLES[name];
  return example && `e.g. ${example}`;
}

/** A rumour that everyone hears at once has nowhere to spread, so it begins with one resident. */
export function newEvent(kind: string, fields: EventField[], firstHearer: string): TownEvent {
  const values = fields.map(({ name, required, choices, default: usual }) => [
    name,
    usual ?? (required ? choices?.at(-1) : null) ?? null,
  ]);
  return {
    ...Object.fromEntries(values),
    kind,
    to: ["rumour", "correction"].includes(kind) ? [firstHearer] : [],
  };
}

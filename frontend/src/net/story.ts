/** What the server tells of the town's life: the feed, the stories and the conversations. */

import type { DecisionKey } from "./types";

export interface Moment {
  id: number;
  tick: number;
  resident: string | null;
  kind: string;
  place: string | null;
  text: string;
  /** A conversation’s opening words, or the line that a search found. */
  quote: string | null;
  /** The conversation in which it happened, where there is one. */
  talk: string | null;
  /** The choice that led to it, where there is one. */
  why: DecisionKey | null;
  /** How an offer has been taken up so far. */
  tally: string | null;
}

export interface Headline {
  id: string;
  kind: string;
  title: string;
  summary: string;
  /** When its latest link happened. */
  tick: number;
  /** When its first did. */
  began: number;
  people: string[];
}

export interface Digest {
  day: number;
  stories: (Headline & { minor: boolean })[];
  talks: number;
}

export interface Link extends Moment {
  /** The link that led to this one, where the log names it. */
  because: number | null;
  /** Shown before the visitor asks for every step. */
  main: boolean;
}

export interface Story extends Headline {
  links: Link[];
  /** The claim that a rumour's story is about. */
  claim: string | null;
}

export interface Mark {
  tick: number;
  kind: string;
  story: string;
  resident: string | null;
  text: string;
  weight: number;
}

export interface Turn {
  tick: number;
  resident: string;
  listener: string;
  act: string;
  /** Empty when no words were spoken. */
  text: string;
  /** What the move was about. */
  facts: Record<string, string>;
  why: DecisionKey | null;
  overheard_by: string[];
}

export interface Talk {
  id: number;
  talk: string;
  tick: number;
  place: string;
  company: string[];
  turns: Turn[];
}

/** The parts of what is on screen that the address keeps. */

export const PANELS = ["Story", "Feed", "People", "Society", "Control", "Lab"] as const;
export type Panel = (typeof PANELS)[number];

export const OVERLAYS = ["none", "presence", "interaction", "mood"] as const;
export type Overlay = (typeof OVERLAYS)[number];

/** The searches of the Feed, of a resident's memories and of the cast. */
export const TYPED = ["search", "recall", "find"] as const;
/**
 * With them: the open story, conversation and comparison, the chosen rumour, the day in Story,
 * and the Feed's topic, resident and day.
 */
export const TEXTS = ["story", "talk", "compare", "rumour", "day", "topic", "about", "on", ...TYPED] as const;
export type Texts = Record<(typeof TEXTS)[number], string | null>;

export const textsOf = (given: Partial<Texts> = {}) =>
  Object.fromEntries(TEXTS.map((key) => [key, given[key] ?? null])) as Texts;

export interface Screen extends Texts {
  panel: Panel;
  /** The page last open in each panel that has several. */
  pages: Partial<Record<Panel, string>>;
  selected: number | null;
}

/** Tells one list in the panel from another. Each keeps its own scroll. */
export function listOf({ panel, pages, selected, ...texts }: Screen): string {
  const own = {
    Story: [texts.story, texts.story ? null : texts.day],
    Feed: [texts.search, texts.topic, texts.about, texts.on],
    People: [selected],
    Society: [texts.rumour],
  }[panel as string];
  return JSON.stringify([panel, pages[panel], own]);
}

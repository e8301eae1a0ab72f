/** Whom the camera watches when it follows the action. */

import type { LogWindow } from "./window";

const NEWS_TICKS = 8;
const INTEREST = { news: 3, chargedTalk: 3, talk: 2, thought: 0.5, gathering: 2.5, walking: 0.2, awake: 0.1 };
// Another resident must be this much more interesting, or the camera would dart about.
const LOYALTY = 1;
export const SHORTEST_SHOT_MS = 4000;

function interestOf(log: LogWindow, name: string, tick: number): number {
  const state = log.states.at(name, tick);
  if (!state || (state.kind === "sleep" && !state.walking)) return 0;
  const line = log.lineAt(name, tick);
  let interest = state.walking ? INTEREST.walking : INTEREST.awake;
  if (state.kind === "event" && !state.walking) interest += INTEREST.gathering;
  if (tick - (log.news.at(name, tick)?.tick ?? -Infinity) < NEWS_TICKS) interest += INTEREST.news;
  if (line?.charged) return interest + INTEREST.chargedTalk;
  return interest + (!line ? 0 : line.bubble.to === null ? INTEREST.thought : INTEREST.talk);
}

export function spotlight(
  log: LogWindow,
  names: string[],
  tick: number,
  current: number | null,
): number | null {
  const interests = names.map((name) => interestOf(log, name, tick));
  const most = Math.max(...interests);
  if (current !== null && interests[current] > 0 && interests[current] + LOYALTY > most) return current;
  return most > 0 ? interests.indexOf(most) : current;
}

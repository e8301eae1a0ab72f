/** The small pictures beside a name: mood, fast or slow thinking, sleep and speech. */

import type { Figure } from "../stage";

/** Simulated minutes for which a choice stays marked. Deliberation is rarer, and worth a longer look. */
const SHOWN_FOR = { 1: 5, 2: 20 };

const disc = (fill: string, strokes: string, ink = "#3a2a2a") =>
  `<circle cx="8" cy="8" r="8" fill="${fill}"/>` +
  `<path d="${strokes}" fill="none" stroke="${ink}" stroke-width="1.5" stroke-linecap="round" stroke-linejoin="round"/>`;
const EYES = "M5.5 5.5v1.2M10.5 5.5v1.2";
const FROWN = "M5.2 11.8q2.8-3 5.6 0";

const DRAWINGS = {
  happy: disc("#ffd43b", `${EYES}M4.6 9.6q3.4 4.2 6.8 0`),
  sad: disc("#91c4f5", EYES + FROWN),
  angry: disc("#ff7b6b", `M4 5l2.6 1.8M12 5L9.4 6.8${FROWN}`),
  anxious: disc("#d0bfff", "M4 6.6L6.4 5M12 6.6L9.6 5M4.4 11.4l1.8-1.3L8 11.4l1.8-1.3 1.8 1.3"),
  stressed: disc("#ffa94d", "M4 4.6L6.4 6 4 7.4M12 4.6L9.6 6 12 7.4M5 11h6"),
  surprised: disc("#99e9f2", `${EYES}M8 9.2a1.7 1.9 0 1 0 .01 0`),
  disgusted: disc("#a9e34b", "M4.2 6h2.4M10.5 5.2v1.4M5 11.6q2-2.6 6-.8"),
  tired: disc("#dee2e6", "M4 7h2.6M9.4 7H12M6.6 11h2.8"),
  asleep: disc("#364c94", "M3.6 7.6h4l-4 4.4h4M9.4 4h3l-3 3.4h3", "#fff"),
  speech: disc("#fff", "M4.4 8h.2M7.9 8h.2M11.4 8h.2"),
  thought: disc("#e5dbff", "M4.4 8h.2M7.9 8h.2M11.4 8h.2", "#5f3dc4"),
  fast: `${disc("#f59f00", "")}<path d="M9.4 2L4 9h3.4l-.8 5L12 7H8.6z" fill="#fff"/>`,
  slow: disc(
    "#7048e8",
    "M8 4.6v7M8 4.6C6.6 2.6 4 4 4.6 6 2.6 7 3 9.6 4.6 10c0 2.6 2.6 3 3.4 1.6.8 1.4 3.4 1 3.4-1.6C13 9.6 13.4 7 11.4 6 12 4 9.4 2.6 8 4.6",
    "#fff",
  ),
  believes: disc("#d9480f", "M4.4 8.4L7 11l4.6-5.6", "#fff"),
  doubts: disc("#1c7ed6", "M5.2 5.2l5.6 5.6M10.8 5.2l-5.6 5.6", "#fff"),
};
export type Mark = keyof typeof DRAWINGS;

const MOODS = new Set(["happy", "sad", "angry", "anxious", "stressed", "surprised", "disgusted", "tired"]);

export function markUrl(mark: Mark): string {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16">${DRAWINGS[mark]}</svg>`;
  return `url("data:image/svg+xml,${encodeURIComponent(svg)}")`;
}

/** A calm resident who chose long ago has none. `unheard` says that their bubble found no room. */
export function marksOf(figure: Figure, unheard: boolean): Mark[] {
  const marks: Mark[] = figure.belief ? [figure.belief] : [];
  if (figure.kind === "sleep") return [...marks, "asleep"];
  if (MOODS.has(figure.mood)) marks.push(figure.mood as Mark);
  if (figure.sinceDecision < SHOWN_FOR[figure.system]) marks.push(figure.system === 2 ? "slow" : "fast");
  const kind = figure.bubble?.kind;
  if (unheard && kind && kind !== "decision") marks.push(kind === "move" ? "speech" : kind);
  return marks;
}

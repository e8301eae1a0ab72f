/** Places speech bubbles so that none covers another, or a speaker. Everything is in screen pixels. */

import type { Box } from "./town";

export interface Speaker {
  /** The speaker's body. */
  body: Box;
  /** The bubble's size. */
  width: number;
  height: number;
  /** The slot that the bubble had in the last frame. It is tried first, so that bubbles do not jump about. */
  slot?: number;
}

export interface Placed extends Box {
  slot: number;
  below: boolean;
}

const TAIL = 10;
const GAP = 4;
/** Each slot is a sideways shift, in half widths, and a number of storeys up (or, if negative, down). */
const SLOTS = [
  [0, 1],
  [-1, 1],
  [1, 1],
  [0, -1],
  [-1, -1],
  [1, -1],
  [-1.8, 1],
  [1.8, 1],
  [-1, 2],
  [1, 2],
];
/** Bubbles may cover this share of the view. */
const MAX_COVER = 0.2;

export function overlap(a: Box, b: Box, gap = 0): boolean {
  return (
    a.x < b.x + b.width + gap &&
    b.x < a.x + a.width + gap &&
    a.y < b.y + b.height + gap &&
    b.y < a.y + a.height + gap
  );
}

function inSlot({ body, width, height }: Speaker, slot: number, viewWidth: number): Placed {
  const [shift, storey] = SLOTS[slot];
  const centred = body.x + body.width / 2 - width / 2 + shift * (width / 2 - TAIL);
  const x = Math.max(GAP, Math.min(centred, viewWidth - width - GAP));
  const y = storey < 0 ? body.y + body.height + TAIL : body.y - storey * (height + TAIL);
  return { x, y, width, height, slot, below: storey < 0 };
}

/** Earlier speakers come first. One whose bubble fits nowhere gets null. */
export function placeBubbles(speakers: Speaker[], viewWidth: number, viewHeight: number): (Placed | null)[] {
  const taken: Placed[] = [];
  let room = MAX_COVER * viewWidth * viewHeight;
  return speakers.map((speaker) => {
    if (taken.length && speaker.width * speaker.height > room) return null;
    const boxes = [speaker.slot ?? 0, ...SLOTS.keys()]
      .map((slot) => inSlot(speaker, slot, viewWidth))
      .filter((box) => box.y >= 0 && box.y + box.height <= viewHeight)
      .filter((box) => !taken.some((other) => overlap(box, other, GAP)));
    // In a crush, the first speaker is heard even at the cost of covering someone.
    const box =
      boxes.find((each) => !speakers.some(({ body }) => overlap(each, body))) ??
      (taken.length ? null : boxes[0]);
    if (!box) return null;
    taken.push(box);
    room -= box.width * box.height;
    return box;
  });
}

/** The first of `choices` that is clear of everything taken, which it then joins. */
export function claim(choices: Box[], taken: Box[]): Box | null {
  const box = choices.find((each) => !taken.some((other) => overlap(each, other)));
  if (box) taken.push(box);
  return box ?? null;
}

/** Places speech bubbles and tags so that none covers another, or anyone who talks. Everything is in screen pixels. */

import type { Box } from "./town";

export interface Speaker {
  /** The speaker's body. */
  body: Box;
  listener?: Box;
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
  [-1.8, -1],
  [1.8, -1],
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

const covers = (box: Box, others: Box[]) => others.some((other) => overlap(box, other));

/** Earlier speakers come first. One whose bubble fits nowhere gets null. Bystanders are spared if possible. */
export function placeBubbles(
  speakers: Speaker[],
  bystanders: Box[],
  viewWidth: number,
  viewHeight: number,
): (Placed | null)[] {
  const taken: Placed[] = [];
  const talkers = speakers.flatMap(({ body, listener }) => (listener ? [body, listener] : [body]));
  let room = MAX_COVER * viewWidth * viewHeight;
  return speakers.map((speaker) => {
    if (taken.length && speaker.width * speaker.height > room) return null;
    const boxes = [speaker.slot ?? 0, ...SLOTS.keys()]
      .map((slot) => inSlot(speaker, slot, viewWidth))
      .filter((box) => box.y >= 0 && box.y + box.height <= viewHeight)
      .filter((box) => !taken.some((other) => overlap(box, other, GAP)));
    const clear = boxes.filter((each) => !covers(each, talkers));
    // A bubble that is being read does not dodge passers-by. In a crush, the first speaker is still heard.
    const box =
      clear.find((each) => each.slot === speaker.slot || !covers(each, bystanders)) ??
      clear[0] ??
      (taken.length ? null : boxes[0]);
    if (!box) return null;
    taken.push(box);
    room -= box.width * box.height;
    return box;
  });
}

/** Where a tag may go, best first: over the head, leaning to either side, and then under the feet. */
export function tagSlots(body: Box, width: number, height: number): Box[] {
  const lean = Math.max(0, (width - body.width) / 2);
  return [body.y - height - 1, body.y + body.height + 2].flatMap((y) =>
    [0, -lean, lean].map((shift) => ({ x: body.x + (body.width - width) / 2 + shift, y, width, height })),
  );
}

/** The first of `choices` that is clear of everything taken, which it then joins, and of all that is `spared`. */
export function claim(choices: Box[], taken: Box[], spared: Box[] = []): Box | null {
  const box = choices.find((each) => !covers(each, taken) && !covers(each, spared));
  if (box) taken.push(box);
  return box ?? null;
}

/** Places speech bubbles and tags so that none covers another, or a speaker. Everything is in screen pixels. */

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

/** The side of the speaker on which a bubble is. */
type Side = "above" | "below" | "left" | "right";

export interface Placed extends Box {
  slot: number;
  side: Side;
}

const TAIL = 10;
const TAIL_HALF_WIDTH = 6;
/** A tail keeps this far from the bubble's round corners. */
const CORNER = 16;
const GAP = 4;
/** Each slot is a side and a shift along it. All touch the speaker, as a long tail would cross other labels. */
const SLOTS = (["above", "below", "right", "left"] as const).flatMap((side) =>
  [0, -1, 1].map((shift) => ({ side, shift })),
);
/** Bubbles may cover this share of the view. */
const MAX_COVER = 0.2;
/** Hiding the listener is as bad as hiding this many bystanders, but better than going unheard. */
const LISTENER_WORTH = 10;

export function overlap(a: Box, b: Box, gap = 0): boolean {
  return (
    a.x < b.x + b.width + gap &&
    b.x < a.x + a.width + gap &&
    a.y < b.y + b.height + gap &&
    b.y < a.y + a.height + gap
  );
}

const clamp = (value: number, low: number, high: number) => Math.max(low, Math.min(value, high));

function inSlot({ body, width, height }: Speaker, slot: number, viewWidth: number): Placed {
  const { side, shift } = SLOTS[slot];
  if (side === "left" || side === "right") {
    const x = side === "left" ? body.x - width - TAIL : body.x + body.width + TAIL;
    return { x, y: mouth(body) - height / 2 + shift * (height / 2 - CORNER), width, height, slot, side };
  }
  const x = body.x + body.width / 2 - width / 2 + shift * (width / 2 - CORNER);
  const y = side === "below" ? body.y + body.height + TAIL : body.y - height - TAIL;
  return { x: clamp(x, GAP, viewWidth - width - GAP), y, width, height, slot, side };
}

const mouth = (body: Box) => body.y + body.height / 2;

/** A tail's corners, from the bubble's own corner. The middle one is its tip, on the speaker. */
export function tailOf(box: Placed, body: Box): [number, number][] {
  const ends = [-TAIL_HALF_WIDTH, TAIL_HALF_WIDTH];
  if (box.side === "left" || box.side === "right") {
    const y = mouth(body) - box.y;
    const [edge, tip] = box.side === "left" ? [box.width - 1, box.width + TAIL] : [1, -TAIL];
    return ends.map((end): [number, number] => [edge, y + end]).toSpliced(1, 0, [tip, y]);
  }
  const x = body.x + body.width / 2 - box.x;
  const [edge, tip] = box.side === "above" ? [box.height - 1, box.height + TAIL] : [1, -TAIL];
  const base = clamp(x, CORNER, box.width - CORNER);
  return ends.map((end): [number, number] => [base + end, edge]).toSpliced(1, 0, [x, tip]);
}

/** The room that a bubble's tail takes, on the screen. */
export function tailRoom(box: Placed, body: Box): Box {
  const [x, y] = tailOf(box, body)[1];
  const [dx, dy] = { above: [-0.5, -1], below: [-0.5, 0], left: [-1, -0.5], right: [0, -0.5] }[box.side];
  return { x: box.x + x + dx * TAIL, y: box.y + y + dy * TAIL, width: TAIL, height: TAIL };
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
  const talkers = speakers.map(({ body }) => body);
  let room = MAX_COVER * viewWidth * viewHeight;
  return speakers.map((speaker) => {
    if (taken.length && speaker.width * speaker.height > room) return null;
    const boxes = [...SLOTS.keys()]
      .map((slot) => inSlot(speaker, slot, viewWidth))
      .filter(
        ({ x, y, width, height }) => Math.min(x, y, viewWidth - x - width, viewHeight - y - height) >= 0,
      )
      .filter((box) => !taken.some((other) => overlap(box, other, GAP)));
    const clear = boxes.filter((each) => !covers(each, talkers));
    const hidesListener = (box: Box) => !!speaker.listener && overlap(box, speaker.listener);
    const hidden = (box: Box) =>
      bystanders.filter((other) => overlap(box, other)).length + (hidesListener(box) ? LISTENER_WORTH : 0);
    // A bubble that is being read does not dodge bystanders. In a crush, the first speaker is still heard.
    const box =
      clear.find((each) => each.slot === speaker.slot && !hidesListener(each)) ??
      clear.sort((a, b) => hidden(a) - hidden(b))[0] ??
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

/** Signs, name tags, captions and bubbles. They are page elements, so that text is crisp at any zoom. */

import type { Figure, Frame, StagePlace } from "../stage";
import type { Camera } from "./camera";
import { Balloon, Caption, child, Pin, Tag } from "./elements";
import "./labels.css";
import { claim, overlap, placeBubbles, tagSlots, tailRoom } from "./layout";
import { marksOf } from "./marks";
import type { Posture } from "./posture";
import { Signs } from "./signs";
import type { Box } from "./town";

/** The zooms from which each kind of label is worth its room. */
const FROM_ZOOM = { names: 0.55, sleepersNames: 1.3, captions: 1.9 };
const MAX_TAGS = 120;
const MAX_BUBBLES = 12;
const REACH_PIXELS = 16;

interface Seen {
  figure: Figure;
  body: Box;
}

export class Labels {
  private readonly root: HTMLElement;
  private readonly signs: Signs;
  private readonly tags = new Map<number, Tag>();
  private readonly balloons = new Map<number, Balloon>();
  private readonly captions = new Map<number, Caption>();
  private readonly pins = new Map<number, Pin>();
  private seen: Seen[] = [];
  private described = "";

  constructor(
    parent: HTMLElement,
    places: StagePlace[],
    private readonly camera: Camera,
  ) {
    this.root = child(parent, "town-labels");
    this.signs = new Signs(this.root, places);
  }

  /** Forgets every size, after a change of font or of the view's width. */
  reset(): void {
    for (const labels of [this.tags, this.balloons, this.captions]) {
      for (const label of labels.values()) label.element.remove();
      labels.clear();
    }
    this.signs.forgetSizes();
    this.described = "";
  }

  update(frame: Frame, postures: Posture[], hovered: number | null, moved: boolean): void {
    const states = frame.figures.map((each) => `${marksOf(each, false)}${each.bubble?.id}${each.activity}`);
    const described = `${frame.selected} ${hovered} ${states}`;
    if (!moved && described === this.described) return;
    this.described = described;
    const chosen = (figure: Figure) => figure.index === frame.selected || figure.index === hovered;
    // Passers-by come last, so that they do not push aside the tags of those who stay.
    const rank = ({ figure }: Seen) => 2 * Number(figure.index === frame.selected) + Number(!figure.moving);
    this.seen = this.inView(frame, postures).sort((a, b) => rank(b) - rank(a));
    // A tag may clip a neighbour's feet or hair, but not their face.
    const faces = this.seen.flatMap(({ figure, body }) =>
      figure.moving ? [] : [{ ...body, y: body.y + 0.2 * body.height, height: 0.45 * body.height }],
    );
    const taken = this.showBubbles(chosen, faces);
    this.showTags(frame, chosen, taken, faces);
    this.showCaptions(frame, chosen, taken, faces);
    this.showPins();
    this.signs.update(this.camera, !this.far);
  }

  /** The resident whose bubble, tag or body is at a screen position. */
  residentAt(x: number, y: number): number | null {
    const point = { x, y, width: 0, height: 0 };
    for (const [index, { box }] of [...this.balloons, ...this.tags])
      if (box && overlap(point, box)) return index;
    let [nearest, least]: [number | null, number] = [null, Infinity];
    for (const { figure, body } of this.seen) {
      const distance = Math.hypot(body.x + body.width / 2 - x, body.y + body.height / 2 - y);
      if (distance < least && (distance < REACH_PIXELS || overlap(point, body)))
        [nearest, least] = [figure.index, distance];
    }
    return nearest;
  }

  private get far(): boolean {
    return this.camera.zoom < FROM_ZOOM.names;
  }

  private inView(frame: Frame, postures: Posture[]): Seen[] {
    const { camera } = this;
    const view = { x: 0, y: 0, width: camera.width, height: camera.height };
    return frame.figures.flatMap((figure) => {
      const { x: middle, y: soles, top } = postures[figure.index];
      const [x, y] = camera.toScreen(middle - 7, top);
      const body = { x, y, width: 14 * camera.zoom, height: (soles - top) * camera.zoom };
      return overlap(body, view) ? [{ figure, body }] : [];
    });
  }

  private showBubbles(chosen: (figure: Figure) => boolean, faces: Box[]): Box[] {
    // A bubble that is being read keeps its place ahead of new ones, and speech goes ahead of thought.
    const rank = ({ figure }: Seen) =>
      4 * Number(chosen(figure)) +
      2 * Number(!!this.balloons.get(figure.index)?.box) +
      Number(figure.bubble!.kind === "speech");
    const talking = this.seen
      .filter(({ figure }) => figure.bubble && (!this.far || chosen(figure)))
      .sort((a, b) => rank(b) - rank(a))
      .slice(0, MAX_BUBBLES);
    for (const [index, balloon] of this.balloons) {
      if (talking.some(({ figure }) => figure.index === index && figure.bubble!.id === balloon.id)) continue;
      balloon.element.remove();
      this.balloons.delete(index);
    }
    const balloons = talking.map(({ figure }) => {
      const balloon =
        this.balloons.get(figure.index) ??
        new Balloon(this.root, figure.name, figure.bubble!, marksOf(figure, false));
      this.balloons.set(figure.index, balloon);
      return balloon;
    });
    for (const balloon of balloons) balloon.measure();
    const speakers = balloons.map(({ width, height, slot }, at) => ({
      body: talking[at].body,
      listener: this.seen.find(({ figure }) => figure.name === talking[at].figure.bubble!.to)?.body,
      width,
      height,
      slot,
    }));
    const placed = placeBubbles(speakers, faces, this.camera.width, this.camera.height);
    balloons.forEach((balloon, at) => balloon.point(placed[at], talking[at].body));
    return placed.flatMap((box, at) => (box ? [box, tailRoom(box, talking[at].body)] : []));
  }

  private showTags(frame: Frame, chosen: (figure: Figure) => boolean, taken: Box[], faces: Box[]): void {
    const tagged = this.seen.filter(({ figure }) => !this.balloons.get(figure.index)?.box).slice(0, MAX_TAGS);
    for (const { figure } of tagged) {
      if (!this.tags.has(figure.index)) this.tags.set(figure.index, new Tag(this.root, figure.name));
    }
    for (const { figure } of tagged) this.tags.get(figure.index)!.measure();
    const shown = new Set<number>();
    for (const { figure, body } of tagged) {
      const tag = this.tags.get(figure.index)!;
      const roomy = this.camera.zoom >= (figure.kind === "sleep" ? FROM_ZOOM.sleepersNames : FROM_ZOOM.names);
      const marks = marksOf(figure, true);
      // The colour behind a name already shows its owner's belief.
      const besideName = marks.filter((mark) => mark !== figure.belief);
      const slots = tagSlots(body, tag.widthWith(true, besideName), Tag.HEIGHT);
      // A walker's tag stays over their head, where it cannot flit from side to side.
      const [choices, spared] = figure.moving ? [slots.slice(0, 1), []] : [slots, faces];
      const withName =
        (roomy && claim(choices, taken, spared)) ||
        (figure.index === frame.selected && claim(slots, taken)) ||
        (chosen(figure) && slots[0]);
      const worthMarks = marks.length > 0 && !this.far;
      const overHead = tagSlots(body, tag.widthWith(false, marks), Tag.HEIGHT).slice(0, 1);
      const box = withName || (worthMarks ? claim(overHead, taken, spared) : null);
      if (!box) continue;
      tag.dress(figure, !!withName, withName ? besideName : marks, figure.index === frame.selected);
      tag.show(box);
      shown.add(figure.index);
    }
    for (const [index, tag] of this.tags) if (!shown.has(index)) tag.show(null);
  }

  private showPins(): void {
    const pinned = new Map(
      this.far ? this.seen.slice(0, MAX_TAGS).map((each) => [each.figure.index, each]) : [],
    );
    for (const [index, pin] of this.pins) if (!pinned.has(index)) pin.show(null);
    for (const [index, { figure, body }] of pinned) {
      const pin = this.pins.get(index) ?? new Pin(this.root, figure);
      this.pins.set(index, pin);
      const [x, y] = [body.x + (body.width - Pin.SIZE) / 2, body.y + (body.height - Pin.SIZE) / 2];
      pin.dress(figure);
      pin.show({ x, y, width: Pin.SIZE, height: Pin.SIZE });
    }
  }

  /** What people are doing, in words: for the chosen one, and at close range for everyone with room. */
  private showCaptions(frame: Frame, chosen: (figure: Figure) => boolean, taken: Box[], faces: Box[]): void {
    const near = this.camera.zoom >= FROM_ZOOM.captions;
    const busy = this.seen.filter(
      ({ figure }) =>
        figure.activity &&
        figure.kind !== "sleep" &&
        !figure.bubble &&
        (chosen(figure) || (near && !figure.moving)),
    );
    const wanted = new Map(busy.map(({ figure }) => [figure.index, figure.activity]));
    for (const [index, caption] of this.captions) {
      if (wanted.get(index) === caption.activity) continue;
      caption.element.remove();
      this.captions.delete(index);
    }
    for (const [index, activity] of wanted) {
      if (!this.captions.has(index)) this.captions.set(index, new Caption(this.root, activity));
    }
    for (const caption of this.captions.values()) caption.measure();
    for (const { figure, body } of busy) {
      const caption = this.captions.get(figure.index)!;
      const tag = this.tags.get(figure.index)?.box;
      const height = Math.max(body.height, tag ? tag.y + tag.height - body.y : 0);
      const below = tagSlots({ ...body, height }, caption.width, caption.height).filter(
        ({ y }) => y > body.y,
      );
      const pointedAt = chosen(figure) && figure.index !== frame.selected;
      caption.show(claim(below, taken, faces) ?? (pointedAt ? below[0] : null));
    }
  }
}

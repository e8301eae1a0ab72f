/** Place signs, name tags and bubbles. They are page elements, so that their text is crisp at any zoom. */

import type { Figure, Frame, StagePlace } from "../stage";
import type { Camera } from "./camera";
import { Balloon, child, Floating, Tag } from "./elements";
import "./labels.css";
import { claim, overlap, placeBubbles } from "./layout";
import { marksOf } from "./marks";
import type { Posture } from "./posture";
import { TILE, type Box } from "./town";

/** The zooms from which each kind of label is worth its room. */
const FROM_ZOOM = { names: 0.55, sleepersNames: 1.3, homeSigns: 1.2 };
const MAX_TAGS = 120;
const MAX_BUBBLES = 12;
const REACH_PIXELS = 16;

interface Seen {
  figure: Figure;
  body: Box;
}

const signText = (label: string) => label.replace(/^the /, "").replace(/^./u, (first) => first.toUpperCase());

export class Labels {
  private readonly root: HTMLElement;
  private readonly signs: { place: StagePlace; sign: Floating }[];
  private readonly tags = new Map<number, Tag>();
  private readonly balloons = new Map<number, Balloon>();
  private seen: Seen[] = [];
  private described = "";

  constructor(
    parent: HTMLElement,
    places: StagePlace[],
    private readonly camera: Camera,
  ) {
    this.root = child(parent, "town-labels");
    this.signs = places.map((place) => {
      const className = place.kind === "home" ? "town-sign home" : "town-sign";
      return { place, sign: new Floating(this.root, className, signText(place.label)) };
    });
  }

  /** Forgets every size, after a change of font or of the view's width. */
  reset(): void {
    for (const labels of [this.tags, this.balloons]) {
      for (const label of labels.values()) label.element.remove();
      labels.clear();
    }
    for (const { sign } of this.signs) sign.width = 0;
    this.described = "";
  }

  update(frame: Frame, postures: Posture[], hovered: number | null, moved: boolean): void {
    const described = frame.figures.map((figure) => `${marksOf(figure, false)}${figure.bubble?.id}`).join();
    if (!moved && this.described === `${frame.selected} ${hovered} ${described}`) return;
    this.described = `${frame.selected} ${hovered} ${described}`;
    const chosen = (figure: Figure) => figure.index === frame.selected || figure.index === hovered;
    this.seen = this.inView(frame, postures).sort(
      (a, b) => Number(chosen(b.figure)) - Number(chosen(a.figure)),
    );
    const taken = this.showBubbles(chosen);
    this.showTags(frame, chosen, taken);
    this.showSigns(taken);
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

  private showBubbles(chosen: (figure: Figure) => boolean): Box[] {
    // A bubble that is being read keeps its place ahead of new ones, and speech goes ahead of thought.
    const rank = ({ figure }: Seen) =>
      4 * Number(chosen(figure)) +
      2 * Number(!!this.balloons.get(figure.index)?.box) +
      Number(figure.bubble!.kind === "speech");
    const talking = this.seen
      .filter(({ figure }) => figure.bubble)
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
      width,
      height,
      slot,
    }));
    const placed = placeBubbles(speakers, this.camera.width, this.camera.height);
    balloons.forEach((balloon, at) => balloon.point(placed[at], talking[at].body));
    // The room of a bubble's tail is taken too.
    return placed.flatMap((box) =>
      box ? [{ ...box, y: box.y - (box.below ? 8 : 0), height: box.height + 8 }] : [],
    );
  }

  private showTags(frame: Frame, chosen: (figure: Figure) => boolean, taken: Box[]): void {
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
      const at = (named: boolean, y: number) => {
        const width = tag.widthWith(named, marks);
        return { x: body.x + body.width / 2 - width / 2, y, width, height: Tag.HEIGHT };
      };
      const [above, below] = [body.y - Tag.HEIGHT - 1, body.y + body.height + 2];
      const withName = roomy || chosen(figure) ? claim([at(true, above), at(true, below)], taken) : null;
      const worthMarks = marks.length > 0 && (this.camera.zoom >= FROM_ZOOM.names || figure.belief);
      const box = withName ?? (worthMarks ? claim([at(false, above)], taken) : null);
      if (!box) continue;
      tag.dress(figure, !!withName, marks, figure.index === frame.selected);
      tag.show(box);
      shown.add(figure.index);
    }
    for (const [index, tag] of this.tags) if (!shown.has(index)) tag.show(null);
  }

  private showSigns(taken: Box[]): void {
    const { camera } = this;
    const view = { x: 0, y: 0, width: camera.width, height: camera.height };
    const signs: Box[] = [];
    for (const { sign } of this.signs) sign.measure();
    for (const { place, sign } of this.signs) {
      const [x, y] = camera.toScreen(
        (place.x + place.width / 2) * TILE,
        (place.y - (place.outdoors ? 1.4 : 1.9)) * TILE,
      );
      const { width, height } = sign;
      const [, mapTop] = camera.toScreen(0, 0);
      const box = { x: x - width / 2, y: Math.max(y - height / 2, mapTop), width, height };
      const wanted = overlap(box, view) && (place.kind !== "home" || camera.zoom >= FROM_ZOOM.homeSigns);
      sign.show(wanted ? claim([box], signs) : null);
      if (sign.box)
        sign.element.classList.toggle(
          "behind",
          taken.some((other) => overlap(box, other)),
        );
    }
  }
}

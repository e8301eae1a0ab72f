/** The page elements that float over the map. Words reach them only through `textContent`. */

import type { Bubble, Figure } from "../stage";
import { tailOf, type Placed } from "./layout";
import { markUrl, type Mark } from "./marks";
import { portrait } from "./portraits";
import type { Box } from "./town";

const MAX_CHARACTERS = 220;
const VERBS = { speech: "", move: "", thought: "thinks", decision: "decides to" };
const SVG = "http://www.w3.org/2000/svg";

export function child(parent: Element, className: string, text = ""): HTMLElement {
  const element = parent.appendChild(document.createElement("div"));
  element.className = className;
  element.textContent = text;
  return element;
}

export const capitalised = (text: string) => text.replace(/^./u, (first) => first.toUpperCase());

/** It touches the page only when something about it changes. */
export class Floating {
  readonly element: HTMLElement;
  /** Where it is, or null while it is hidden. */
  box: Box | null = null;
  width = 0;
  height = 0;
  private transform = "";

  constructor(parent: Element, className: string, text = "") {
    this.element = child(parent, `town-floating ${className}`, text);
  }

  /** Reading a size makes the browser lay the page out, so callers write everything first. */
  measure(): void {
    if (this.width) return;
    this.width = this.element.offsetWidth;
    this.height = this.element.offsetHeight;
  }

  show(box: Box | null): void {
    if (!box !== !this.box) this.element.style.visibility = box ? "visible" : "hidden";
    this.box = box;
    if (!box) return;
    const [x, y] = [box.x, box.y].map((value) => Math.round(value * devicePixelRatio) / devicePixelRatio);
    const transform = `translate(${x}px, ${y}px)`;
    if (transform !== this.transform) this.element.style.transform = this.transform = transform;
  }
}

function setMarks(holder: HTMLElement, marks: Mark[]): void {
  holder.replaceChildren();
  for (const mark of marks) child(holder, "town-mark").style.backgroundImage = markUrl(mark);
}

const MARK_WIDTH = 15;

export class Tag extends Floating {
  static readonly HEIGHT = 17;
  private readonly name: Floating;
  private readonly marks: HTMLElement;
  private state = "";

  constructor(parent: Element, name: string) {
    super(parent, "town-tag");
    this.name = new Floating(this.element, "town-name", name);
    this.marks = child(this.element, "town-marks");
  }

  override measure(): void {
    this.name.measure();
  }

  /** Worked out and not measured, because marks come and go all the time. */
  widthWith(named: boolean, marks: Mark[]): number {
    return (named ? this.name.width : 0) + marks.length * MARK_WIDTH + 2;
  }

  dress(figure: Figure, named: boolean, marks: Mark[], selected: boolean): void {
    const classes = [named ? "named" : "", selected ? "selected" : "", figure.belief ?? ""].join(" ");
    const state = `${classes} ${marks}`;
    if (state === this.state) return;
    this.state = state;
    this.element.className = `town-floating town-tag ${classes}`;
    setMarks(this.marks, marks);
  }
}

/** From far away, a resident is shown by their face. */
export class Pin extends Floating {
  static readonly SIZE = 18;

  constructor(parent: Element, { index, name }: Figure) {
    super(parent, "town-pin");
    const side = `${Pin.SIZE}px`;
    Object.assign(this.element.style, portrait(index, name, Pin.SIZE), { width: side, height: side });
  }

  dress({ belief }: Figure): void {
    const className = `town-floating town-pin ${belief ?? ""}`;
    if (className !== this.element.className) this.element.className = className;
  }
}

export class Caption extends Floating {
  constructor(
    parent: Element,
    readonly activity: string,
  ) {
    super(parent, "town-caption", capitalised(activity));
  }
}

export class Balloon extends Floating {
  readonly id: string;
  slot: number | undefined;
  private readonly tail = document.createElementNS(SVG, "polyline");
  private readonly thought: boolean;
  private readonly heading: HTMLElement;
  private readonly words: HTMLElement;
  private points = "";

  constructor(parent: Element, name: string, bubble: Bubble, marks: Mark[]) {
    super(parent, `town-bubble ${bubble.kind === "decision" ? "thought" : bubble.kind}`);
    this.id = bubble.id;
    this.thought = bubble.kind === "thought" || bubble.kind === "decision";
    const heading = (this.heading = child(this.element, "town-speaker"));
    child(heading, "town-speaker-name", name);
    setMarks(child(heading, "town-marks"), marks);
    child(heading, "town-listener", bubble.to ? `to ${bubble.to}` : VERBS[bubble.kind]);
    const letters = [...bubble.text];
    const text =
      letters.length > MAX_CHARACTERS ? `${letters.slice(0, MAX_CHARACTERS).join("")}…` : bubble.text;
    this.words = child(this.element, "town-words", text);
    this.words.dir = "auto";
    if (bubble.phrasebook) child(this.words, "town-source", " phrasebook");
    this.element.appendChild(document.createElementNS(SVG, "svg")).appendChild(this.tail);
  }

  /** A browser leaves wrapped text in a box of the greatest width, so this shrinks it to the longest line. */
  override measure(): void {
    if (this.width) return;
    super.measure();
    const lines = document.createRange();
    lines.selectNodeContents(this.words);
    const needed = Math.ceil(Math.max(lines.getBoundingClientRect().width, this.heading.offsetWidth)) + 1;
    this.width -= Math.max(0, this.words.offsetWidth - needed);
    this.element.style.width = `${this.width + 0.5}px`;
  }

  /** Shows it, with its tail on the speaker. */
  point(box: Placed | null, body: Box): void {
    this.show(box);
    if (!box) return;
    this.slot = box.slot;
    const [from, tip, to] = tailOf(box, body).map((corner) => corner.map(Math.round));
    const middle = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
    const points = (this.thought ? [tip, middle] : [from, tip, to]).join(" ");
    if (points !== this.points) this.tail.setAttribute("points", (this.points = points));
  }
}

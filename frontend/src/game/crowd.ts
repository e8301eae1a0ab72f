/** The residents' sprites, with their shadows and the rings that mark belief and selection. */

import type Phaser from "phaser";
import type { Frame } from "../stage";
import { addTexture, DEPTH, newContext } from "./canvas";
import { daylight } from "./daylight";
import { lookOf, sheet } from "./looks";
import { posture, type Posture } from "./posture";
import type { Town } from "./town";

const RINGS = { believes: 0xd9480f, doubts: 0x1c7ed6, selected: 0xffffff };
/** The row of a frame on which the soles stand. */
const SOLES = 26;

const MOONLIGHT = 0.6;

interface Body {
  look: number;
  sprite: Phaser.GameObjects.Image;
  /** A faint copy above the darkness, so that someone out at night can still be recognised. */
  moonlit: Phaser.GameObjects.Image;
  shadow: Phaser.GameObjects.Image;
  bedroll: Phaser.GameObjects.Image;
  ring: Phaser.GameObjects.Image;
  tint?: number;
}

function addOval(
  scene: Phaser.Scene,
  key: string,
  width: number,
  height: number,
  fill: string,
  rim?: string,
): void {
  const context = newContext(4 * width + 8, 4 * height + 8);
  context.ellipse(2 * width + 4, 2 * height + 4, 2 * width, 2 * height, 0, 0, 2 * Math.PI);
  context.fillStyle = fill;
  context.fill();
  context.strokeStyle = rim ?? "transparent";
  context.lineWidth = 5;
  context.stroke();
  addTexture(scene, key, context, true);
}

/** For whoever sleeps without a bed. */
function addBedroll(scene: Phaser.Scene): void {
  const context = newContext(16, 24);
  const parts = [
    ["#2a1f36", 0, 2, 16, 22],
    ["#f5e9cf", 1, 3, 14, 9],
    ["#4c74c0", 1, 12, 14, 11],
    ["#7fa3e0", 1, 12, 14, 2],
    ["#364c94", 1, 21, 14, 2],
  ] as const;
  for (const [colour, x, y, width, height] of parts) {
    context.fillStyle = colour;
    context.fillRect(x, y, width, height);
  }
  addTexture(scene, "bedroll", context);
}

export class Crowd {
  /** By index in the cast. */
  readonly postures: Posture[] = [];
  private readonly bodies: Body[] = [];
  private readonly standing = new Map<number, number>();

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly town: Town,
    picture: HTMLImageElement,
  ) {
    scene.textures.addSpriteSheet("residents", picture, sheet);
    addBedroll(scene);
    addOval(scene, "shadow", 13, 5, "#22244848");
    addOval(scene, "ring", 17, 9, "#ffffff70", "#ffffff");
  }

  /** Returns whether anything changed. */
  update(frame: Frame): boolean {
    let changed = false;
    this.standing.clear();
    const moonlight = MOONLIGHT * daylight(frame.minuteOfDay, frame.weather).lamps;
    for (const figure of frame.figures) {
      const body = (this.bodies[figure.index] ??= this.newBody(figure.name));
      const cell = this.town.cell(figure.x, figure.y);
      const others = figure.moving ? 0 : (this.standing.get(cell) ?? 0);
      if (!figure.moving) this.standing.set(cell, others + 1);
      const now = posture(figure, body.look, this.town.spots.get(cell), others);
      const was = this.postures[figure.index];
      const mark = figure.index === frame.selected ? "selected" : figure.belief;
      body.moonlit.setAlpha(this.town.roomAt(figure.x, figure.y) < 0 ? moonlight : 0);
      const tint = mark ? RINGS[mark] : undefined;
      const still =
        was?.x === now.x && was.y === now.y && was.frame === now.frame && was.stance === now.stance;
      if (still && tint === body.tint) continue;
      this.postures[figure.index] = now;
      body.tint = tint;
      pose(body, now);
      changed = true;
    }
    return changed;
  }

  private newBody(name: string): Body {
    const { add } = this.scene;
    const sprite = () => add.image(0, 0, "residents", 0).setOrigin(0.5, SOLES / sheet.frameHeight);
    return {
      look: lookOf(name),
      sprite: sprite(),
      moonlit: sprite().setDepth(DEPTH.night + 1),
      shadow: add.image(0, 0, "shadow").setScale(0.25).setDepth(DEPTH.shadows),
      bedroll: add
        .image(0, 0, "bedroll")
        .setOrigin(0.5, 21 / 24)
        .setDepth(DEPTH.shadows),
      ring: add.image(0, 0, "ring").setScale(0.25).setDepth(DEPTH.rings),
    };
  }
}

function pose(
  { sprite, moonlit, shadow, bedroll, ring, tint }: Body,
  { x, y, frame, stance }: Posture,
): void {
  const lying = stance === "on the floor";
  for (const image of [sprite, moonlit]) image.setFrame(frame, false, false).setPosition(x, y);
  // A change of depth makes Phaser sort the whole scene.
  if (sprite.depth !== DEPTH.residents + Math.round(y)) sprite.setDepth(DEPTH.residents + Math.round(y));
  shadow.setPosition(x, y).setVisible(stance === "upright");
  bedroll.setPosition(x, y).setVisible(lying);
  ring
    .setPosition(x, y - 1)
    .setVisible(tint !== undefined && stance !== "in bed" && !lying)
    .setTint(tint);
}

/** Dusk, darkness and lamplight. A room is lit while someone in it is awake. */

import Phaser from "phaser";
import type { Frame } from "../stage";
import { addTexture, DEPTH, newContext, type Context } from "./canvas";
import { daylight, type Daylight } from "./daylight";
import { TILE, type Light, type Town } from "./town";

const LAMPLIGHT = "255, 232, 184";
/** Redder than indoors, or grass under a lamp would turn lime. */
const STREETLIGHT = "255, 204, 150";
const GLOW_PIXELS = 64;
const WINDOW_REACH = 1.5;
/** How far a room's light climbs its back wall, in tiles. */
const WALL_HEIGHT = 1.6;
const NOON = daylight(720, "clear");

function glow(colour: string, core: number): Context {
  const context = newContext(GLOW_PIXELS, GLOW_PIXELS);
  const middle = GLOW_PIXELS / 2;
  const gradient = context.createRadialGradient(middle, middle, 0, middle, middle, middle);
  for (let step = 0; step <= 8; step++) {
    gradient.addColorStop(core + ((1 - core) * step) / 8, `rgba(${colour}, ${(1 - step / 8) ** 1.7})`);
  }
  context.fillStyle = gradient;
  context.fillRect(0, 0, GLOW_PIXELS, GLOW_PIXELS);
  return context;
}

export class Night {
  private readonly context: Context;
  private readonly texture: Phaser.Textures.Texture;
  private readonly shade: Phaser.GameObjects.Image;
  private readonly pool = glow(STREETLIGHT, 0.2).canvas;
  private readonly bulbs: { light: Light; image: Phaser.GameObjects.Image }[];
  private readonly lit: Uint8Array;
  private readonly scale: number;
  private painted = "";

  constructor(
    scene: Phaser.Scene,
    private readonly town: Town,
  ) {
    this.scale = Math.max(town.width, town.height) > 160 ? 2 : 5;
    this.context = newContext(town.width * this.scale, town.height * this.scale);
    this.texture = addTexture(scene, "night", this.context, true);
    this.shade = scene.add
      .image(0, 0, "night")
      .setOrigin(0)
      .setScale(TILE / this.scale);
    this.shade.setDepth(DEPTH.night).setBlendMode(Phaser.BlendModes.MULTIPLY);
    this.lit = new Uint8Array(town.rooms.length);
    addTexture(scene, "halo", glow("255, 190, 90", 0.05), true);
    this.bulbs = town.lights.map((light) => {
      const image = scene.add.image(
        (light.x + light.width / 2) * TILE,
        (light.y + light.height / 2) * TILE,
        "halo",
      );
      if (light.kind === "window") {
        image.setTexture("__WHITE").setTint(0xffd25e).setDepth(DEPTH.panes);
        image.setDisplaySize(light.width * TILE, light.height * TILE);
      } else {
        image
          .setDisplaySize(2 * TILE, 2 * TILE)
          .setDepth(DEPTH.sky)
          .setBlendMode(Phaser.BlendModes.ADD);
      }
      return { light, image };
    });
  }

  /** Returns whether anything changed. */
  update(frame: Frame): boolean {
    // Darkness would change a heatmap's colours.
    const light = frame.heatmap ? NOON : daylight(frame.minuteOfDay, frame.weather);
    const bright = light.sky.every((channel) => channel === 255);
    this.lit.fill(0);
    for (const figure of bright ? [] : frame.figures) {
      const room = this.town.roomAt(figure.x, figure.y);
      if (room >= 0 && figure.kind !== "sleep") this.lit[room] = 1;
    }
    const wanted = `${light.sky} ${light.lamps} ${this.lit.join("")}`;
    if (wanted === this.painted) return false;
    this.painted = wanted;
    this.shade.setVisible(!bright);
    for (const bulb of this.bulbs) {
      const strength = bulb.light.kind === "window" ? 0.85 : 0.6;
      bulb.image.setVisible(light.lamps > 0 && this.isOn(bulb.light)).setAlpha(strength * light.lamps);
    }
    if (!bright) this.paint(light);
    return true;
  }

  private isOn(light: Light): boolean {
    return light.room < 0 || this.lit[light.room] === 1;
  }

  private paint({ sky, lamps }: Daylight): void {
    const { context, town } = this;
    context.setTransform(this.scale, 0, 0, this.scale, 0, 0);
    context.globalAlpha = 1;
    context.globalCompositeOperation = "source-over";
    context.fillStyle = `rgb(${sky})`;
    context.fillRect(0, 0, town.width, town.height);
    context.globalCompositeOperation = "lighten";
    context.fillStyle = `rgb(${LAMPLIGHT})`;
    town.rooms.forEach((room, index) => {
      context.globalAlpha = this.lit[index] ? 1 : 0.16 * lamps;
      context.fillRect(room.x, room.y - WALL_HEIGHT, room.width, room.height + WALL_HEIGHT - 0.2);
    });
    context.globalCompositeOperation = "source-over";
    context.globalAlpha = 0.92 * lamps;
    for (const light of lamps > 0 ? town.lights : []) {
      if (!this.isOn(light)) continue;
      const spread = light.kind === "window" ? WINDOW_REACH : 0;
      // Light falls on the ground, below its source.
      const [x, y] = [light.x - spread, light.y - spread + (light.kind === "lamp" ? 0.8 : 0.3)];
      context.drawImage(this.pool, x, y, light.width + 2 * spread, light.height + 2 * spread);
    }
    this.texture.source[0].update();
  }
}

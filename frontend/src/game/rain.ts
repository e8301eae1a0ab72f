/** Rain falls on whatever is in view, except indoors. */

import type Phaser from "phaser";
import type { Camera } from "./camera";
import { addTexture, DEPTH, newContext } from "./canvas";
import { TILE, type Town } from "./town";

const MAX_DROPS = 420;
const SCREEN_PIXELS_PER_DROP = 2400;
const LIFE_MILLISECONDS = 620;
const FRAME_MILLISECONDS = 33;
/** The share of a drop's life that it spends in the air. */
const FALLING = 0.72;

function scatter(drop: number, salt: number): number {
  const mixed = Math.imul(Math.imul(drop + 1, 374761393) ^ Math.imul(salt + 1, 668265263), 1274126177);
  return (Math.imul(mixed ^ (mixed >>> 15), 2246822519) >>> 0) / 2 ** 32;
}

export class Rain {
  private readonly drops: Phaser.GameObjects.Image[] = [];
  private shown = -1;

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly town: Town,
  ) {
    const context = newContext(18, 12);
    context.fillStyle = context.strokeStyle = "#e4f1ff";
    for (let step = 0; step < 3; step++) context.fillRect(4 - step, 1 + 3 * step, 1, 3);
    context.beginPath();
    context.ellipse(12.5, 8.5, 3, 1.5, 0, 0, 2 * Math.PI);
    context.stroke();
    const texture = addTexture(scene, "rain", context);
    texture.add("drop", 0, 0, 0, 7, 12);
    texture.add("splash", 0, 8, 0, 10, 12);
  }

  /** Returns whether anything changed. */
  update(raining: boolean, milliseconds: number, camera: Camera, cameraMoved: boolean): boolean {
    const moment = raining ? Math.floor(milliseconds / FRAME_MILLISECONDS) : -1;
    if (moment === this.shown && !(raining && cameraMoved)) return false;
    this.shown = moment;
    const count = raining ? Math.min(MAX_DROPS, (camera.width * camera.height) / SCREEN_PIXELS_PER_DROP) : 0;
    while (this.drops.length < count)
      this.drops.push(this.scene.add.image(0, 0, "rain").setDepth(DEPTH.sky + 1));
    const [left, top] = camera.toWorld(0, 0);
    const [width, height] = [camera.width / camera.zoom, camera.height / camera.zoom];
    const scale = Math.max(1, 1.1 / camera.zoom);
    this.drops.forEach((drop, index) => {
      const lives = milliseconds / LIFE_MILLISECONDS + scatter(index, 0);
      const [life, age] = [Math.floor(lives), lives % 1];
      // Wrapping keeps a drop on its patch of ground while the view moves.
      const x = left + ((((scatter(index, 2 * life + 1) * width - left) % width) + width) % width);
      const y = top + ((((scatter(index, 2 * life + 2) * height - top) % height) + height) % height);
      const rise = Math.max(0, 1 - age / FALLING) * 60 * scale;
      drop.setVisible(index < count && this.isOpenSky(x + rise / 3, y - rise) && this.isOpenSky(x, y));
      drop.setPosition(x + rise / 3, y - rise).setScale(scale);
      drop.setFrame(rise ? "drop" : "splash").setAlpha(rise ? 0.7 : (0.7 * (1 - age)) / (1 - FALLING));
    });
    return true;
  }

  private isOpenSky(x: number, y: number): boolean {
    const [column, row] = [x / TILE - 0.5, y / TILE - 0.5];
    const onMap = x >= 0 && y >= 0 && x < this.town.width * TILE && y < this.town.height * TILE;
    return onMap && this.town.roomAt(column, row) < 0 && this.town.roomAt(column, row + 1.6) < 0;
  }
}

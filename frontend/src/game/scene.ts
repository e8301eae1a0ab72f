/** The Phaser scene: it turns each frame of the log into a picture, and says whether the picture changed. */

import Phaser from "phaser";
import type { Frame } from "../stage";
import type { Camera } from "./camera";
import { Crowd } from "./crowd";
import { isWet } from "./daylight";
import { Ground } from "./ground";
import { Night } from "./night";
import { HeatOverlay } from "./overlay";
import { Rain } from "./rain";
import type { Tiles } from "./tiles";
import type { Town } from "./town";

export class TownScene extends Phaser.Scene {
  crowd!: Crowd;
  private ground!: Ground;
  private night!: Night;
  private rain!: Rain;
  private heat!: HeatOverlay;

  build(town: Town, tiles: Tiles, residents: HTMLImageElement): void {
    this.ground = new Ground(this, town, tiles);
    this.crowd = new Crowd(this, town, residents);
    this.night = new Night(this, town);
    this.rain = new Rain(this, town);
    this.heat = new HeatOverlay(this, town, (dim) => this.ground.dimTops(dim));
  }

  /** Everything but the residents. `milliseconds` drives water and rain. Returns whether anything changed. */
  showSurroundings(frame: Frame, milliseconds: number, camera: Camera, cameraMoved: boolean): boolean {
    if (cameraMoved) {
      const density = this.scale.width / camera.width;
      this.cameras.main.setZoom(camera.zoom * density).centerOn(camera.x, camera.y);
    }
    return [
      cameraMoved,
      this.ground.update(milliseconds),
      this.night.update(frame),
      this.heat.update(frame.heatmap),
      this.rain.update(isWet(frame.weather), milliseconds, camera, cameraMoved),
    ].includes(true);
  }
}

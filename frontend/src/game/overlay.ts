/** Lays a heatmap on the ground, under the residents. */

import type Phaser from "phaser";
import type { Heatmap } from "../stage";
import { addTexture, DEPTH, newContext, type Context } from "./canvas";
import { heatPixels } from "./heat";
import { TILE, type Town } from "./town";

export class HeatOverlay {
  private readonly context: Context;
  private readonly image: Phaser.GameObjects.Image;
  private readonly detail: number;
  private shown: string | undefined;

  constructor(
    scene: Phaser.Scene,
    private readonly town: Town,
    private readonly dimTops: (dim: boolean) => void,
  ) {
    this.detail = Math.max(town.width, town.height) > 160 ? 1 : 3;
    this.context = newContext(town.width * this.detail, town.height * this.detail);
    addTexture(scene, "heat", this.context, true);
    this.image = scene.add
      .image(0, 0, "heat")
      .setOrigin(0)
      .setScale(TILE / this.detail);
    this.image.setDepth(DEPTH.heat).setVisible(false);
  }

  /** Returns whether anything changed. */
  update(heatmap: Heatmap | null): boolean {
    if (heatmap?.id === this.shown) return false;
    this.shown = heatmap?.id;
    this.image.setVisible(!!heatmap);
    this.dimTops(!!heatmap);
    if (heatmap) {
      const pixels = heatPixels(heatmap, this.town.width, this.town.height, this.detail);
      this.context.putImageData(new ImageData(pixels, this.context.canvas.width), 0, 0);
      this.image.texture.source[0].update();
    }
    return true;
  }
}

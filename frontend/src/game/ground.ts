/** The map, painted once into a few large textures: one set under the residents and one over them. */

import type Phaser from "phaser";
import { addTexture, DEPTH, newContext } from "./canvas";
import { paintSchematic } from "./schematic";
import type { Tiles } from "./tiles";
import { property, TILE, type Box, type TiledLayer, type Town } from "./town";

const CHUNK_PIXELS = 512;
/** Each chunk also holds a little of its neighbours, so that no seam shows between them. */
const BLEED = 2;
const PHASES = 4;
/** A larger map is painted with less detail, and past half of this it stands still. */
const MAX_PIXELS = 16e6;

interface Chunk {
  image: Phaser.GameObjects.Image;
  keys: string[];
}

export class Ground {
  private readonly animated: Chunk[] = [];
  private readonly tops: Phaser.GameObjects.Image[] = [];
  private readonly tilePixels: number;
  private readonly phases: number;
  private readonly art: { any: boolean; missing: boolean };
  private phase = 0;

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly town: Town,
    private readonly tiles: Tiles,
  ) {
    const { map, width, height } = town;
    this.art = tiles.survey();
    const wanted = this.art.any ? Math.max(map.tilewidth, map.tileheight) : TILE;
    this.tilePixels = Math.min(wanted, Math.floor(Math.sqrt(MAX_PIXELS / (width * height))));
    this.phases = width * height * this.tilePixels ** 2 > MAX_PIXELS / 2 ? 1 : PHASES;
    const side = Math.floor(CHUNK_PIXELS / this.tilePixels);
    for (const above of [false, true]) {
      const layers = map.layers.filter((layer) => layer.visible && !!property(layer, "above") === above);
      for (let y = 0; y < height; y += side) {
        for (let x = 0; x < width; x += side) {
          this.addChunk(
            { x, y, width: Math.min(side, width - x), height: Math.min(side, height - y) },
            layers,
            above,
          );
        }
      }
    }
  }

  /** Returns whether anything changed. */
  update(milliseconds: number): boolean {
    if (!this.animated.length) return false;
    const phase = Math.floor((milliseconds / Math.max(this.tiles.cycleMilliseconds, 400)) * PHASES) % PHASES;
    if (phase === this.phase) return false;
    this.phase = phase;
    for (const { image, keys } of this.animated) image.setTexture(keys[phase], "inside");
    return true;
  }

  /** A heatmap veils the ground. What stands above the ground is dimmed to match. */
  dimTops(dim: boolean): void {
    for (const image of this.tops) image.setTint(dim ? 0x8a8c9c : 0xffffff);
  }

  private addChunk(area: Box, layers: TiledLayer[], above: boolean): void {
    const keys: string[] = [];
    for (let phase = 0; phase < this.phases; phase++) {
      const { context, drew, animated } = this.paint(area, layers, above, phase / PHASES);
      if (above && !drew) return;
      const key = `ground ${above} ${area.x} ${area.y} ${phase}`;
      const size = [area.width * this.tilePixels, area.height * this.tilePixels] as const;
      addTexture(this.scene, key, context).add("inside", 0, BLEED, BLEED, ...size);
      keys.push(key);
      if (!animated) break;
    }
    const image = this.scene.add.image(area.x * TILE, area.y * TILE, keys[0], "inside");
    image
      .setOrigin(0)
      .setScale(TILE / this.tilePixels)
      .setDepth(above ? DEPTH.tops : DEPTH.ground);
    if (above) this.tops.push(image);
    if (keys.length === PHASES) this.animated.push({ image, keys });
  }

  private paint(inside: Box, layers: TiledLayer[], above: boolean, phase: number) {
    const { tilePixels, art } = this;
    const { tilewidth, tileheight } = this.town.map;
    const context = newContext(inside.width * tilePixels + 2 * BLEED, inside.height * tilePixels + 2 * BLEED);
    context.imageSmoothingEnabled = false;
    context.setTransform(
      tilePixels,
      0,
      0,
      tilePixels,
      BLEED - inside.x * tilePixels,
      BLEED - inside.y * tilePixels,
    );
    const area = { x: inside.x - 1, y: inside.y - 1, width: inside.width + 2, height: inside.height + 2 };
    const inPixels = {
      x: area.x * tilewidth,
      y: area.y * tileheight,
      width: area.width * tilewidth,
      height: area.height * tileheight,
    };
    // The plan lies under the art, where it shows through any gaps.
    if (!above) paintSchematic(context, this.town, area, false);
    context.save();
    context.scale(1 / tilewidth, 1 / tileheight);
    const results = layers.map((layer) => this.tiles.paint(context, layer, inPixels, phase));
    context.restore();
    if (!above && art.any && art.missing) paintSchematic(context, this.town, area, true);
    return {
      context,
      drew: results.some((each) => each.drew),
      animated: results.some((each) => each.animated),
    };
  }
}

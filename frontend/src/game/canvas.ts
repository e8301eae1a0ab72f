import type Phaser from "phaser";

export type Context = CanvasRenderingContext2D;

export function newContext(width: number, height: number): Context {
  const canvas = document.createElement("canvas");
  canvas.width = width;
  canvas.height = height;
  // These are painted from many small pieces and then handed to the GPU, which is quickest from main memory.
  return canvas.getContext("2d", { willReadFrequently: true })!;
}

/** A `soft` texture is blurred when enlarged, where pixel art would keep its edges. */
export function addTexture(scene: Phaser.Scene, key: string, context: Context, soft = false) {
  const texture = scene.textures.create(key, context.canvas as unknown as HTMLImageElement)!;
  texture.add("__BASE", 0, 0, 0, context.canvas.width, context.canvas.height);
  if (soft) texture.setSmoothPixelArt(false);
  return texture;
}

/** The order in which things are drawn. Residents add their distance down the map to `residents`. */
export const DEPTH = {
  ground: 0,
  panes: 1,
  heat: 2,
  shadows: 3,
  rings: 4,
  residents: 10,
  tops: 1e5,
  night: 2e5,
  sky: 3e5,
};

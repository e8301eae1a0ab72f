/** Turns a heatmap's cells into soft-edged pixels, in the colours of the legend. */

import type { Heatmap } from "../stage";

const RAMPS = {
  amount: [
    [255, 230, 128],
    [240, 140, 0],
    [194, 37, 92],
  ],
  signed: [
    [28, 126, 214],
    [241, 243, 245],
    [245, 159, 0],
  ],
};
/** The rest of the town is dimmed, so that the colours stand out from its own. */
const VEIL = [30, 32, 52, 140];
const REACH_TILES = 1.3;

export function heatColour(scale: Heatmap["scale"], value: number): number[] {
  const along = Math.min(2, Math.max(0, scale === "signed" ? value + 1 : value * 2));
  const stop = Math.min(1, Math.floor(along));
  const [from, to] = RAMPS[scale].slice(stop);
  return from.map((channel, index) => channel + (to[index] - channel) * (along - stop));
}

/** RGBA rows for a map of `width` by `height` tiles, with `detail` pixels to a tile's side. */
export function heatPixels(heatmap: Heatmap, width: number, height: number, detail: number) {
  const [across, down] = [width * detail, height * detail];
  const [sums, weights, cover] = [0, 1, 2].map(() => new Float32Array(across * down));
  const reach = REACH_TILES * detail;
  for (const [column, row, value] of heatmap.cells) {
    const [middleX, middleY] = [(column + 0.5) * detail - 0.5, (row + 0.5) * detail - 0.5];
    const strength = heatmap.scale === "signed" ? 1 : 0.55 + 0.45 * Math.min(1, 2 * value);
    for (let y = Math.max(0, Math.ceil(middleY - reach)); y < Math.min(down, middleY + reach); y++) {
      for (let x = Math.max(0, Math.ceil(middleX - reach)); x < Math.min(across, middleX + reach); x++) {
        const nearness = Math.max(0, 1 - ((x - middleX) ** 2 + (y - middleY) ** 2) / reach ** 2) ** 2;
        const weight = nearness ** 2 * (0.2 + Math.abs(value));
        sums[y * across + x] += weight * value;
        weights[y * across + x] += weight;
        cover[y * across + x] = Math.max(cover[y * across + x], Math.min(1, 1.5 * nearness) * strength);
      }
    }
  }
  const pixels = new Uint8ClampedArray(4 * across * down);
  for (let at = 0; at < cover.length; at++) {
    const colour = weights[at] ? [...heatColour(heatmap.scale, sums[at] / weights[at]), 235] : VEIL;
    for (let channel = 0; channel < 4; channel++) {
      pixels[4 * at + channel] = VEIL[channel] + (colour[channel] - VEIL[channel]) * cover[at];
    }
  }
  return pixels;
}

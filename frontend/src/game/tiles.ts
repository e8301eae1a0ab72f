/** Loads a map's pictures, and paints its layers as Tiled would. */

import { newContext, type Context } from "./canvas";
import type { Box, TiledLayer, TiledMap, TiledTileset } from "./town";

const GID_MASK = 0x0fffffff;
const [FLIP_ACROSS, FLIP_DOWN, FLIP_DIAGONAL] = [0x80000000, 0x40000000, 0x20000000];

type Picture = HTMLImageElement | HTMLCanvasElement;
interface Piece extends Box {
  picture: Picture;
}

/** A picture that the browser cannot decode counts as missing. */
export async function loadPicture(url: string): Promise<HTMLImageElement | null> {
  const image = new Image();
  return new Promise((resolve) => {
    image.onload = () => resolve(image);
    image.onerror = () => resolve(null);
    image.src = url;
  });
}

function withoutColour(image: HTMLImageElement, colour: string): Picture {
  if (!colour) return image;
  const unwanted = parseInt(colour.slice(-6), 16);
  const context = newContext(image.width, image.height);
  context.drawImage(image, 0, 0);
  const pixels = context.getImageData(0, 0, image.width, image.height);
  const { data } = pixels;
  for (let at = 0; at < data.length; at += 4) {
    if (((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]) === unwanted) data[at + 3] = 0;
  }
  context.putImageData(pixels, 0, 0);
  return context.canvas;
}

export class Tiles {
  /** How long one round of the map's first animation takes. Every animation is fitted to it. */
  cycleMilliseconds = 0;
  private readonly sheets: { set: TiledTileset; picture: Picture | null }[] = [];
  private readonly pieces = new Map<number, Piece | null>();
  private readonly animations = new Map<number, number[]>();
  private readonly backdrops = new Map<TiledLayer, Picture>();
  /** How many cells away a tile may stand and still reach this one. */
  private reach = 1;

  private constructor(private readonly map: TiledMap) {}

  static async load(map: TiledMap): Promise<Tiles> {
    const tiles = new Tiles(map);
    for (const set of map.tilesets.toSorted((a, b) => b.firstgid - a.firstgid)) await tiles.add(set);
    for (const layer of map.layers) {
      const picture = layer.image && (await loadPicture(layer.image));
      if (picture) tiles.backdrops.set(layer, picture);
    }
    return tiles;
  }

  private async add(set: TiledTileset): Promise<void> {
    const image = set.image ? await loadPicture(set.image) : null;
    this.sheets.push({ set, picture: image && withoutColour(image, set.transparentcolor) });
    const widen = (width: number, height: number) => {
      const cells = Math.max(width, height) / Math.min(this.map.tilewidth, this.map.tileheight);
      this.reach = Math.max(this.reach, Math.ceil(cells));
    };
    if (image) widen(set.tilewidth, set.tileheight);
    const pictures = await Promise.all(
      set.tiles.map((tile) => (tile.image ? loadPicture(tile.image) : null)),
    );
    set.tiles.forEach(({ id, animation }, index) => {
      const picture = pictures[index];
      if (picture) {
        this.pieces.set(set.firstgid + id, {
          picture,
          x: 0,
          y: 0,
          width: picture.width,
          height: picture.height,
        });
        widen(picture.width, picture.height);
      }
      if (animation?.length) {
        this.animations.set(
          set.firstgid + id,
          animation.map((frame) => set.firstgid + frame.tileid),
        );
        this.cycleMilliseconds ||= animation.reduce((sum, frame) => sum + frame.duration, 0);
      }
    });
  }

  /** Whether the map shows any art, and whether some of its art is missing. */
  survey(): { any: boolean; missing: boolean } {
    const used = new Set<number>();
    for (const layer of this.map.layers.filter((each) => each.visible)) {
      for (const gid of layer.data ?? layer.objects?.map((object) => object.gid ?? 0) ?? [])
        used.add(gid & GID_MASK);
    }
    used.delete(0);
    const found = [...used].filter((id) => this.piece(id)).length;
    return { any: found > 0 || this.backdrops.size > 0, missing: found < used.size };
  }

  /** Paints the part of a layer in `area`, in the map's pixels, at `phase` (0 to 1) of the animations. */
  paint(context: Context, layer: TiledLayer, area: Box, phase: number): { drew: boolean; animated: boolean } {
    const { width, height, tilewidth, tileheight } = this.map;
    const [left, top] = [layer.offsetx ?? 0, layer.offsety ?? 0];
    const result = { drew: false, animated: false };
    const pick = (gid: number) => {
      const cycle = this.animations.get(gid & GID_MASK);
      const piece = this.piece(cycle ? cycle[Math.floor(phase * cycle.length)] : gid & GID_MASK);
      result.drew ||= !!piece;
      result.animated ||= !!cycle;
      return piece;
    };
    context.save();
    context.globalAlpha = layer.opacity;
    context.translate(left, top);
    const backdrop = this.backdrops.get(layer);
    if (backdrop) {
      context.drawImage(backdrop, 0, 0);
      result.drew = true;
    }
    const firstColumn = Math.max(0, Math.floor((area.x - left) / tilewidth) - this.reach + 1);
    const endColumn = Math.min(width, Math.ceil((area.x + area.width - left) / tilewidth));
    const endRow = Math.min(height, Math.ceil((area.y + area.height - top) / tileheight) + this.reach - 1);
    for (let row = Math.max(0, Math.floor((area.y - top) / tileheight)); layer.data && row < endRow; row++) {
      for (let column = firstColumn; column < endColumn; column++) {
        const gid = layer.data[row * width + column];
        const piece = gid && pick(gid);
        if (piece)
          stand(context, piece, gid, column * tilewidth, (row + 1) * tileheight, piece.width, piece.height);
      }
    }
    for (const object of layer.objects?.toSorted((a, b) => a.y - b.y) ?? []) {
      const piece = object.gid && pick(object.gid);
      if (!piece) continue;
      context.save();
      context.translate(object.x, object.y);
      context.rotate(((object.rotation ?? 0) * Math.PI) / 180);
      stand(context, piece, object.gid!, 0, 0, object.width || piece.width, object.height || piece.height);
      context.restore();
    }
    context.restore();
    return result;
  }

  private piece(id: number): Piece | null {
    if (!this.pieces.has(id)) this.pieces.set(id, this.cut(id));
    return this.pieces.get(id)!;
  }

  private cut(id: number): Piece | null {
    const { set, picture } = this.sheets.find((sheet) => sheet.set.firstgid <= id) ?? {};
    if (!set || !picture || !set.tilewidth || !set.tileheight) return null;
    const { tilewidth: width, tileheight: height, margin, spacing } = set;
    const columns = Math.floor((picture.width - margin + spacing) / (width + spacing));
    const x = margin + ((id - set.firstgid) % columns) * (width + spacing);
    const y = margin + Math.floor((id - set.firstgid) / columns) * (height + spacing);
    return y + height <= picture.height ? { picture, x, y, width, height } : null;
  }
}

/** A tile stands on its bottom left corner. */
function stand(
  context: Context,
  piece: Piece,
  gid: number,
  x: number,
  foot: number,
  width: number,
  height: number,
) {
  const source = [piece.picture, piece.x, piece.y, piece.width, piece.height] as const;
  if (gid === (gid & GID_MASK)) return context.drawImage(...source, x, foot - height, width, height);
  const [across, down] = gid & FLIP_DIAGONAL ? [height, width] : [width, height];
  context.save();
  context.translate(x + across / 2, foot - down / 2);
  context.scale(gid & FLIP_ACROSS ? -1 : 1, gid & FLIP_DOWN ? -1 : 1);
  if (gid & FLIP_DIAGONAL) context.transform(0, 1, 1, 0, 0, 0);
  context.drawImage(...source, -width / 2, -height / 2, width, height);
  context.restore();
}

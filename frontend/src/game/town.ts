/** What the scene needs from a map. The server has already flattened it to plain Tiled JSON. */

import type { Facing, StagePlace } from "../stage";

/** A tile's side in the scene's own units, whatever its size in the map's pictures. */
export const TILE = 16;

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

interface Described {
  properties?: { name: string; value: unknown }[];
}

export interface TiledObject extends Box, Described {
  type?: string;
  gid?: number;
  rotation?: number;
}

export interface TiledLayer extends Described {
  name: string;
  visible: boolean;
  opacity: number;
  offsetx?: number;
  offsety?: number;
  data?: number[];
  objects?: TiledObject[];
  image?: string;
}

export interface TiledTileset {
  firstgid: number;
  image: string;
  tilewidth: number;
  tileheight: number;
  margin: number;
  spacing: number;
  transparentcolor: string;
  tiles: { id: number; image?: string; animation?: { tileid: number; duration: number }[] }[];
}

export interface TiledMap {
  width: number;
  height: number;
  tilewidth: number;
  tileheight: number;
  backgroundcolor: string;
  tilesets: TiledTileset[];
  layers: TiledLayer[];
}

export interface Spot {
  facing: Facing;
  pose: "stand" | "sit" | "lie";
  uses: string;
}

/** A window's box is its glass. Any other light fills its box. Both are in tiles. */
export interface Light extends Box {
  kind: string;
  /** The index of the room whose people switch it on, or -1 out of doors. */
  room: number;
}

export const property = (owner: Described, name: string): unknown =>
  owner.properties?.find((entry) => entry.name === name)?.value;

export class Town {
  readonly width: number;
  readonly height: number;
  readonly rooms: StagePlace[];
  readonly spots = new Map<number, Spot>();
  readonly lights: Light[];
  private readonly roomOfTile: Int16Array;

  constructor(
    readonly map: TiledMap,
    readonly places: StagePlace[],
  ) {
    this.width = map.width;
    this.height = map.height;
    // Where rooms overlap, the smaller one is marked last and keeps the tile.
    this.rooms = places
      .filter((place) => !place.outdoors)
      .sort((a, b) => b.width * b.height - a.width * a.height);
    this.roomOfTile = new Int16Array(map.width * map.height).fill(-1);
    this.rooms.forEach((room, index) => {
      for (let y = room.y; y < room.y + room.height; y++) {
        this.roomOfTile.fill(index, this.cell(room.x, y), this.cell(room.x + room.width, y));
      }
    });
    for (const object of this.layer("objects")?.objects ?? []) {
      const { x, y } = this.inTiles(object);
      const [facing, pose, uses] = ["facing", "pose", "uses"].map((name) => property(object, name));
      this.spots.set(this.cell(x, y), { facing, pose, uses } as Spot);
    }
    this.lights = (this.layer("lights")?.objects ?? []).map((object) => {
      const box = this.inTiles(object);
      const [x, y] = [Math.floor(box.x + box.width / 2), Math.floor(box.y + box.height / 2)];
      // A window is set in the wall, one tile out from its room.
      const room = object.type === "window" ? this.roomNear(x, y) : this.roomAt(x, y);
      return { ...box, kind: object.type ?? "", room };
    });
  }

  layer(name: string): TiledLayer | undefined {
    return this.map.layers.find((layer) => layer.name === name);
  }

  cell(x: number, y: number): number {
    return Math.round(y) * this.width + Math.round(x);
  }

  roomAt(x: number, y: number): number {
    return x > -0.5 && x < this.width - 0.5 ? (this.roomOfTile[this.cell(x, y)] ?? -1) : -1;
  }

  private roomNear(x: number, y: number): number {
    return Math.max(
      this.roomAt(x, y - 1),
      this.roomAt(x, y + 1),
      this.roomAt(x - 1, y),
      this.roomAt(x + 1, y),
    );
  }

  private inTiles({ x, y, width, height }: Box): Box {
    const { tilewidth, tileheight } = this.map;
    return { x: x / tilewidth, y: y / tileheight, width: width / tilewidth, height: height / tileheight };
  }
}

/** Draws a plan of a map whose art is missing: floors, roads, walls and usable objects. */

import type { Context } from "./canvas";
import type { Box, Town } from "./town";

const GRASS = ["#7ab55a", "#80bb5d"];
const FLOORS = ["#f5e9cf", "#c6e0b4", "#bcd6f2", "#fde0de", "#fcd888", "#dcc0e4", "#bce8d8"];
const HOME_FLOOR = "#dbae74";
const USES: Record<string, string> = { sleep: "#4c74c0", eat: "#d04d48", work: "#9c6440", garden: "#3f8a4a" };

/** The context and `area` are in tiles. Over art that is only partly there, the ground is left alone. */
export function paintSchematic(context: Context, town: Town, area: Box, overArt: boolean): void {
  const blocked = town.layer("collision")?.data ?? [];
  const roads = town.layer("roads")?.data ?? [];
  const fill = (colour: string, x: number, y: number, width = 1, height = 1) => {
    context.fillStyle = colour;
    context.fillRect(x, y, width, height);
  };
  const eachTile = (paint: (x: number, y: number, cell: number) => void) => {
    for (let y = Math.max(0, Math.floor(area.y)); y < Math.min(town.height, area.y + area.height); y++) {
      for (let x = Math.max(0, Math.floor(area.x)); x < Math.min(town.width, area.x + area.width); x++) {
        paint(x, y, town.cell(x, y));
      }
    }
  };
  if (!overArt) {
    eachTile((x, y, cell) => fill(roads[cell] ? "#e2c592" : GRASS[(x + y) % 2], x, y));
    const kinds = [...new Set(town.rooms.map((room) => room.kind))];
    for (const place of town.places.toSorted((a, b) => b.width * b.height - a.width * a.height)) {
      const indoors = place.kind === "home" ? HOME_FLOOR : FLOORS[kinds.indexOf(place.kind) % FLOORS.length];
      fill(place.outdoors ? "#a6d470" : indoors, place.x, place.y, place.width, place.height);
    }
  }
  context.globalAlpha = overArt ? 0.55 : 1;
  eachTile((x, y, cell) => {
    const spot = town.spots.get(cell);
    if (blocked[cell]) {
      fill("#9d9aab", x, y);
      if (!blocked[cell + town.width]) fill("#666a86", x, y + 0.625, 1, 0.375);
    } else if (spot) {
      fill(USES[spot.uses.split(",")[0]] ?? "#8658a8", x + 0.125, y + 0.125, 0.75, 0.75);
      fill("#ffffff88", x + 0.25, y + 0.25, 0.5, 0.25);
    }
  });
  context.globalAlpha = 1;
}

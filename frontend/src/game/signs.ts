/** The name boards of places. They stay where they are, under any tag or bubble that passes. */

import type { StagePlace } from "../stage";
import type { Camera } from "./camera";
import { capitalised, Floating, Tag } from "./elements";
import { claim, overlap } from "./layout";
import { TILE, type Box } from "./town";

const HOMES_FROM_ZOOM = 1.2;
/** How far a head rises above its tile. */
const HEAD = 9;

export class Signs {
  private readonly signs: { place: StagePlace; sign: Floating }[];

  constructor(parent: HTMLElement, places: StagePlace[]) {
    this.signs = places.map((place) => {
      const className = place.kind === "home" ? "town-sign home" : "town-sign";
      return { place, sign: new Floating(parent, className, capitalised(place.label.replace(/^the /, ""))) };
    });
  }

  forgetSizes(): void {
    for (const { sign } of this.signs) sign.width = 0;
  }

  update(camera: Camera, tagged: boolean): void {
    const view = { x: 0, y: 0, width: camera.width, height: camera.height };
    const [, mapTop] = camera.toScreen(0, 0);
    const taken: Box[] = [];
    for (const { sign } of this.signs) sign.measure();
    for (const { place, sign } of this.signs) {
      const [x, wallTop] = camera.toScreen((place.x + place.width / 2) * TILE, (place.y - 2) * TILE);
      const { width, height } = sign;
      // It clears the tags of people in the place's first row.
      const tagTop = camera.toScreen(0, place.y * TILE - HEAD)[1] - (tagged ? Tag.HEIGHT + 1 : 0);
      const y = Math.min(wallTop - height / 2, tagTop - height);
      const box = { x: x - width / 2, y: Math.max(y, mapTop), width, height };
      const wanted = overlap(box, view) && (place.kind !== "home" || camera.zoom >= HOMES_FROM_ZOOM);
      sign.show(wanted ? claim([box], taken) : null);
    }
  }
}

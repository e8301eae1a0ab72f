/** The town as a picture. See ../stage.ts for the contract. */

import type { MountStage } from "../stage";
import { boot, shutDown } from "./boot";
import { Camera } from "./camera";
import { child } from "./elements";
import { SHEET_URL } from "./looks";
import { loadPicture, Tiles } from "./tiles";
import { TILE, Town, type TiledMap } from "./town";
import { View } from "./view";

export const mountStage: MountStage = (options) => {
  const town = new Town(options.map as unknown as TiledMap, options.places);
  const camera = new Camera(town.width * TILE, town.height * TILE);
  const root = child(options.parent, "town-scene");
  const lifetime = new AbortController();
  const { signal } = lifetime;
  let view: View | undefined;

  async function start(): Promise<void> {
    const [tiles, residents] = await Promise.all([Tiles.load(town.map), loadPicture(SHEET_URL)]);
    if (signal.aborted) return;
    if (!residents) throw new Error("The residents' pictures did not load.");
    const scene = await boot(root);
    if (signal.aborted) return shutDown(scene);
    signal.addEventListener("abort", () => shutDown(scene));
    scene.build(town, tiles, residents);
    view = new View(root, scene, camera, options, signal);
    options.onReady();
  }
  start().catch((error) => options.onError(error instanceof Error ? error.message : String(error)));

  return {
    zoomBy: (factor) => camera.zoomBy(factor),
    panBy: (dx, dy) => camera.panBy(dx, dy),
    showWholeTown: () => view?.showWholeTown(),
    destroy: () => {
      lifetime.abort();
      root.remove();
    },
  };
};

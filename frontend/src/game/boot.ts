/** Starts Phaser, and takes its clock away: the stage steps it only when there is something new to draw. */

import Phaser from "phaser";
import { TownScene } from "./scene";

export function boot(parent: HTMLElement): Promise<TownScene> {
  return new Promise((resolve) => {
    const scene = new TownScene("town");
    const game = new Phaser.Game({
      type: Phaser.AUTO,
      parent,
      width: 1,
      height: 1,
      scene,
      banner: false,
      autoFocus: false,
      backgroundColor: "#2c4733",
      audio: { noAudio: true },
      input: { keyboard: false, mouse: false, touch: false, gamepad: false, windowEvents: false },
      scale: { mode: Phaser.Scale.NONE, expandParent: false },
      render: { smoothPixelArt: true, maxTextures: 1, stencil: false },
      callbacks: {
        // Smooth pixel art turns multisampling on, which flat sprites do not need and slow machines feel.
        preBoot: ({ config }) => Object.assign(config, { antialiasGL: false }),
      },
    });
    game.events.once(Phaser.Core.Events.POST_RENDER, () => {
      game.loop.sleep();
      resolve(scene);
    });
  });
}

export function shutDown({ game }: TownScene): void {
  game.destroy(true);
  // Phaser destroys itself on its next step.
  game.step(0, 0);
}

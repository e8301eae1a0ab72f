/** How a resident is drawn: where, in which frame, and how far up their head is. */

import type { Figure } from "../stage";
import { frameOf, sleepingFrame, type Pose } from "./looks";
import { TILE, type Spot } from "./town";

const STRIDE: Pose[] = ["stand", "left foot", "stand", "right foot"];
const FRAMES_PER_TILE = 2;
const IN_BED = new Set(["sleep", "care", "rest"]);
/** People who share a tile stand a little apart. */
const ELBOW_ROOM = [
  [0, 0],
  [7, 2],
  [-7, 2],
  [4, -4],
  [-4, -4],
  [0, 5],
];

export interface Posture {
  /** The soles' place in the scene. */
  x: number;
  y: number;
  frame: number;
  stance: "upright" | "seated" | "in bed" | "on the floor";
  /** The top of the head. */
  top: number;
}

/** `others` is how many people already stand on the same tile. */
export function posture(figure: Figure, look: number, spot: Spot | undefined, others: number): Posture {
  const [aside, back] = ELBOW_ROOM[others % ELBOW_ROOM.length];
  const [x, y] = [(figure.x + 0.5) * TILE + aside, figure.y * TILE + 13 + back];
  if (figure.moving) {
    const pose = STRIDE[Math.floor((figure.x + figure.y) * FRAMES_PER_TILE) & 3];
    return { x, y, frame: frameOf(look, figure.facing, pose), stance: "upright", top: y - 22 };
  }
  const own = others === 0 ? spot : undefined;
  if (own?.pose === "lie" && IN_BED.has(figure.kind)) {
    // The pillow is in the tile above the spot.
    return { x, y: y - 9, frame: sleepingFrame(look), stance: "in bed", top: y - 30 };
  }
  if (figure.kind === "sleep") {
    return { x, y: y + 3, frame: sleepingFrame(look), stance: "on the floor", top: y - 18 };
  }
  // Down is the way that people face when nothing turns them.
  const talking = figure.facing !== "down" || figure.bubble?.kind === "speech";
  const facing = own && !talking ? own.facing : figure.facing;
  if (own?.pose === "sit") {
    return { x, y: y - 1, frame: frameOf(look, facing, "sit"), stance: "seated", top: y - 22 };
  }
  return { x, y, frame: frameOf(look, facing, "stand"), stance: "upright", top: y - 22 };
}

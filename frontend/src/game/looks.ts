/** Finds a resident's frames in the sheet that `python -m tools.art` draws. */

import type { Facing } from "../stage";
import sheet from "./residents.json";

export { sheet };
export const SHEET_URL = "assets/residents.png";
export type Pose = "stand" | "left foot" | "right foot" | "sit";

const FRAMES_PER_LOOK = sheet.facings.length * sheet.poses.length + 1;
const plain = (name: string) => name.normalize("NFC").trim().toLowerCase();
const CAST = new Map(sheet.names.map((name, look) => [plain(name), look]));

/** The bundled casts have their own looks. Any other name always gets the same spare one. */
export function lookOf(name: string): number {
  const key = plain(name);
  let hash = 2166136261;
  for (let at = 0; at < key.length; at++) hash = Math.imul(hash ^ key.charCodeAt(at), 16777619);
  return CAST.get(key) ?? CAST.size + ((hash >>> 0) % sheet.spareLooks);
}

export function frameOf(look: number, facing: Facing, pose: Pose): number {
  return (
    look * FRAMES_PER_LOOK + sheet.facings.indexOf(facing) * sheet.poses.length + sheet.poses.indexOf(pose)
  );
}

export const sleepingFrame = (look: number): number => (look + 1) * FRAMES_PER_LOOK - 1;

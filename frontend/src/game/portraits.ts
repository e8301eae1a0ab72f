import type { Portrait } from "../stage";
import { frameOf, lookOf, sheet, SHEET_URL } from "./looks";

/** The square of a frame that holds the head and shoulders. */
const FACE = { left: 1, top: 3, size: 18 };

export const portrait: Portrait = (_index, name, size) => {
  const frame = frameOf(lookOf(name), "down", "stand");
  const scale = size / FACE.size;
  const left = (frame % sheet.columns) * sheet.frameWidth + FACE.left;
  const top = Math.floor(frame / sheet.columns) * sheet.frameHeight + FACE.top;
  return {
    backgroundImage: `url(${SHEET_URL})`,
    backgroundSize: `${sheet.columns * sheet.frameWidth * scale}px ${sheet.rows * sheet.frameHeight * scale}px`,
    backgroundPosition: `${-left * scale}px ${-top * scale}px`,
    imageRendering: "pixelated",
  };
};

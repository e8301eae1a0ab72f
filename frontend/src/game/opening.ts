/** Where the view first looks. Positions and sizes are in tiles. */

import type { Figure, StagePlace } from "../stage";

type Point = { x: number; y: number };

/** Someone this near the edge of the view has no room for a name or a bubble. */
const MARGIN = 3;
const SLEEPER_INTEREST = 0.2;

function mean(points: Point[]): Point {
  const total = (axis: keyof Point) => points.reduce((sum, point) => sum + point[axis], 0);
  return { x: total("x") / points.length, y: total("y") / points.length };
}

/** The middle of the public places. */
export function heartOf(places: StagePlace[]): Point {
  const shared = places.filter((place) => place.kind !== "home");
  return mean(
    (shared.length ? shared : places).map(({ x, y, width, height }) => ({
      x: x + width / 2,
      y: y + height / 2,
    })),
  );
}

/** The heart of the town, unless a view of this size shows over twice as much life elsewhere. */
export function liveliest(heart: Point, figures: Figure[], width: number, height: number): Point {
  const seenFrom = ({ x, y }: Point) =>
    figures.filter(
      (figure) =>
        Math.abs(figure.x - x) <= width / 2 - MARGIN && Math.abs(figure.y - y) <= height / 2 - MARGIN,
    );
  const life = (seen: Figure[]) =>
    seen.reduce((sum, figure) => sum + (figure.kind === "sleep" ? SLEEPER_INTEREST : 1), 0);
  let [centre, most] = [heart, 2 * life(seenFrom(heart))];
  for (const figure of figures) {
    const seen = seenFrom(figure);
    if (life(seen) > most) [centre, most] = [mean(seen), life(seen)];
  }
  return centre;
}

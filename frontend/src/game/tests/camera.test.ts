import { expect, test } from "vitest";
import { Camera, MAX_ZOOM } from "../camera";
import { liveliest } from "../opening";
import { figure } from "./figures";

function camera(width = 800, height = 600): Camera {
  const made = new Camera(1440, 1088);
  made.resize(width, height);
  made.glideTo(700, 500, 2);
  made.arrive();
  return made;
}

test("the point under the cursor stays still all through a zoom", () => {
  const view = camera();
  const [x, y] = view.toWorld(150, 420);
  view.zoomBy(1.8, 150, 420);
  while (view.update(16)) {
    expect(view.toScreen(x, y)[0]).toBeCloseTo(150);
    expect(view.toScreen(x, y)[1]).toBeCloseTo(420);
  }
  expect(view.zoom).toBeCloseTo(3.6);
});

test("a glide is as far along at any frame rate", () => {
  const [smooth, choppy] = [camera(), camera()];
  for (const view of [smooth, choppy]) view.panBy(400, 0);
  for (let frame = 0; frame < 10; frame++) smooth.update(10);
  choppy.update(100);
  expect(smooth.x).toBeCloseTo(choppy.x);
  expect(smooth.x).toBeGreaterThan(700);
  expect(smooth.x).toBeLessThan(900);
});

test("the view stops at the town's edge and at the closest zoom", () => {
  const view = camera();
  view.zoomBy(1000);
  view.panBy(-1e6, 1e6);
  view.arrive();
  expect(view.zoom).toBe(MAX_ZOOM);
  expect(view.toWorld(0, 600)[0]).toBeCloseTo(0);
  expect(view.toWorld(0, 600)[1]).toBeCloseTo(1088);
});

test("zoomed right out on a phone, the whole town is centred", () => {
  const view = camera(390, 700);
  view.zoomBy(0.001, 0, 0);
  view.arrive();
  expect(view.toScreen(0, 544)).toEqual([0, 350]);
  expect(view.toScreen(1440, 544)).toEqual([390, 350]);
});

test("a wide view opens on the square, and a narrow one on whoever is awake", () => {
  const square = { x: 45, y: 34 };
  const awake = [figure({ x: 20, y: 24 }), figure({ x: 24, y: 26 })];
  const asleep = [0, 1, 2].map((bed) => figure({ x: 70 + bed, y: 50, kind: "sleep" }));
  expect(liveliest(square, [...asleep, ...awake], 65, 49)).toEqual(square);
  expect(liveliest(square, [...asleep, ...awake], 24, 24)).toEqual({ x: 22, y: 25 });
});

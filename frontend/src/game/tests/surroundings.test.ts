import { expect, test } from "vitest";
import { daylight } from "../daylight";
import { heatColour, heatPixels } from "../heat";
import { Town, type TiledMap } from "../town";

const brightness = (minute: number, weather = "clear") =>
  daylight(minute, weather).sky.reduce((sum, channel) => sum + channel) / (3 * 255);

test("the light changes gently round the clock, and night stays readable", () => {
  expect(daylight(720, "clear")).toEqual({ sky: [255, 255, 255], lamps: 0 });
  expect(daylight(60, "clear").lamps).toBe(1);
  for (let minute = 0; minute <= 1440; minute++) {
    expect(Math.abs(brightness(minute) - brightness(minute - 1))).toBeLessThan(0.02);
    expect(brightness(minute, "rain")).toBeLessThan(brightness(minute));
    expect(brightness(minute, "rain")).toBeGreaterThan(0.35);
  }
});

test("a heatmap colours its cells, and veils the rest", () => {
  const cells: [number, number, number][] = [
    [0, 0, -1],
    [7, 0, 1],
  ];
  const pixels = heatPixels({ id: "", scale: "signed", cells }, 8, 1, 1);
  const at = (x: number) => [...pixels.slice(4 * x, 4 * x + 3)];
  expect([at(0), at(7)]).toEqual([heatColour("signed", -1), heatColour("signed", 1)]);
  expect(Math.max(...at(3))).toBeLessThan(60);
  expect(heatColour("amount", 9)).toEqual(heatColour("amount", 1));
});

test("rooms, spots and lights are found in tiles, whatever the map's tile size", () => {
  const box = (x: number, y: number) => ({ x: 32 * x, y: 32 * y, width: 32, height: 32 });
  const layers = [
    { name: "objects", objects: [{ ...box(2, 2), properties: [{ name: "pose", value: "sit" }] }] },
    { name: "lights", objects: ["window", "lamp"].map((type) => ({ ...box(1, 4), type })) },
  ];
  const place = { kind: "", label: "", outdoors: false, x: 0, y: 1 };
  const town = new Town({ width: 6, height: 6, tilewidth: 32, tileheight: 32, layers } as TiledMap, [
    { ...place, name: "larder", width: 1, height: 1 },
    { ...place, name: "hall", width: 4, height: 3 },
    { ...place, name: "yard", x: 4, width: 2, height: 3, outdoors: true },
  ]);
  const room = (x: number, y: number) => town.rooms[town.roomAt(x, y)]?.name;
  expect([room(0, 1), room(2.4, 2), room(5, 2), room(6, 1)]).toEqual([
    "larder",
    "hall",
    undefined,
    undefined,
  ]);
  expect(town.spots.get(town.cell(2, 2))?.pose).toBe("sit");
  expect(town.lights.map((light) => town.rooms[light.room]?.name)).toEqual(["hall", undefined]);
});

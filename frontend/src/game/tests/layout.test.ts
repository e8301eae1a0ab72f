import { expect, test } from "vitest";
import { claim, overlap, placeBubbles, tagSlots, tailOf, type Speaker } from "../layout";
import type { Box } from "../town";

const speaker = (x: number, y: number, height = 56): Speaker => ({
  body: { x, y, width: 28, height: 44 },
  width: 200,
  height,
});

test.each([
  [1060, 800],
  [390, 420],
])("in any crowd at %i by %i, bubbles stay in view, apart and few, with short tails", (width, height) => {
  let seed = 1;
  const chance = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  for (let crowd = 0; crowd < 100; crowd++) {
    const speakers = Array.from({ length: 1 + (crowd % 12) }, () =>
      speaker(chance() * (width - 28), chance() * (height - 44), 40 + chance() * 60),
    );
    const placed = placeBubbles(speakers, [], width, height);
    expect(placed[0]).not.toBeNull();
    placed.forEach((box, index) => {
      if (!box) return;
      const [from, [x, y]] = tailOf(box, speakers[index].body);
      expect(Math.hypot(from[0] - x, from[1] - y)).toBeLessThan(20);
      expect(overlap({ x: box.x + x, y: box.y + y, width: 0, height: 0 }, speakers[index].body, 1)).toBe(
        true,
      );
    });
    const boxes = placed.filter((box) => box !== null);
    boxes.forEach((box, index) => {
      expect(Math.min(box.x, box.y, width - box.x - box.width, height - box.y - box.height)).not.toBeLessThan(
        0,
      );
      expect(boxes.slice(0, index).some((other) => overlap(box, other))).toBe(false);
      expect(index > 0 && speakers.some(({ body }) => overlap(box, body))).toBe(false);
    });
    expect(boxes.reduce((sum, box) => sum + box.width * box.height, 0)).toBeLessThan(0.25 * width * height);
  }
});

test("two neighbours are both heard, and a bubble stays put when the other goes", () => {
  const pair = [speaker(400, 300), speaker(432, 300)];
  const [first, second] = placeBubbles(pair, [], 1000, 800);
  expect(first).toMatchObject({ side: "above" });
  expect(second).not.toBeNull();
  expect(placeBubbles([{ ...pair[1], slot: second!.slot }], [], 1000, 800)).toEqual([second]);
});

test("at the top of the view a bubble hangs below its speaker", () => {
  expect(placeBubbles([speaker(400, 5)], [], 1000, 800)[0]).toMatchObject({ side: "below" });
});

test("a bubble spares its listener, and a bystander too unless it is being read", () => {
  const [talker, above] = [speaker(400, 300), speaker(400, 260).body];
  const hides = (one: Speaker, bystanders = [above]) =>
    overlap(placeBubbles([one], bystanders, 1000, 800)[0]!, above);
  expect(hides({ ...talker, listener: above, slot: 0 }, [])).toBe(false);
  expect(hides(talker)).toBe(false);
  expect(hides({ ...talker, slot: 0 })).toBe(true);
});

test("a speaker who is hemmed in is still heard", () => {
  const hemmed = { ...speaker(400, 300), listener: { x: 300, y: 200, width: 230, height: 250 } };
  expect(placeBubbles([speaker(800, 600), hemmed], [], 1000, 800)[1]).not.toBeNull();
});

test("four people side by side can all be named without hiding anyone", () => {
  const bodies = [0, 1, 2, 3].map((place) => speaker(32 * place, 100).body);
  const taken: Box[] = [];
  for (const body of bodies) claim(tagSlots(body, 56, 17), taken, bodies);
  expect(taken).toHaveLength(4);
});

test("a label takes the first free choice, or none", () => {
  const [here, there] = [0, 20].map((y) => ({ x: 0, y, width: 50, height: 17 }));
  const taken = [{ ...here, x: 30 }];
  expect(claim([here, there], taken)).toBe(there);
  expect(claim([here, there], taken)).toBeNull();
});

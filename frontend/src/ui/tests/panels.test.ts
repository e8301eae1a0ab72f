import { expect, test } from "vitest";
import type { Candidate, Deed, Belief, Hearer, PlanBlock, Status } from "../../net/types";
import { Player, type View } from "../../playback/player";
import { inCommon } from "../control/Dials";
import { joined } from "../History";
import { verdict } from "../mind/Beliefs";
import { chanceWithout } from "../mind/Candidates";
import { blockOf } from "../mind/Day";
import { grow, howHeard } from "../society/tree";
import { noticeFor } from "../town/Notices";
import { roundTicks, stretchOf } from "../town/Scrubber";
import { percent, signed } from "../words";

test("dials tell what residents share from where they differ", () => {
  expect(inCommon([{ framing: 3, authority: 1 }, { framing: 3 }])).toEqual({
    values: { framing: 3 },
    mixed: ["authority"],
  });
});

test("a deed goes under its block of the plan, even when early or past midnight", () => {
  const blocks = [
    { label: "read", start: 20 * 60, end: 22 * 60 },
    { label: "sleep", start: 22 * 60, end: 31 * 60 },
  ] as PlanBlock[];
  const under = (hour: number, planned?: string) => blockOf(blocks, hour * 60, { planned } as Deed)?.label;
  expect([under(21), under(21.9, "sleep"), under(3), under(12)]).toEqual([
    "read",
    "sleep",
    "sleep",
    undefined,
  ]);
});

test("a bias that only lowers the other option still counts for the chosen one", () => {
  const candidates = [{ terms: [{ weight: Math.log(3) }, { weight: -5 }] }, { terms: [] }] as Candidate[];
  expect(chanceWithout(candidates, [-5, 0], 1)).toBeCloseTo(0.25);
});

test("a rumour's tree has no loop, even when two say they told each other", () => {
  const hearers = [
    ["Ava", "Ben"],
    ["Ben", "Ava"],
    ["Cy", "Ben"],
  ].map(([resident, first_told_by]) => ({ resident, first_told_by }) as Hearer);
  const [root, ...others] = grow(hearers);
  expect([root.hearer.resident, root.told[0].told[0].hearer.resident, others]).toEqual(["Ava", "Cy", []]);
});

test("the timeline is labelled at round times", () => {
  expect(roundTicks(7 * 60 + 10, 0, 120)).toEqual([20, 50, 80, 110]);
  expect(roundTicks(7 * 60, 0, 30 * 1440).length).toBeLessThanOrEqual(6);
});

test("a stretch of the timeline holds still while it is dragged to either end", () => {
  expect([240, 599].map((tick) => stretchOf(480, tick, 2000, 360))).toEqual([
    [240, 599],
    [240, 599],
  ]);
  expect(stretchOf(480, 10, 2000, 1440)).toEqual([0, 959]);
});

test("overhearing is not telling, and whoever denies a rumour is not its source", () => {
  const how = (heard_by: string, heard_affirmed: boolean, first_told_by = "") =>
    howHeard({ heard_by, heard_affirmed, first_told_by } as Hearer);
  expect([how("source", false), how("overheard", true, "Ava"), how("told", false, "Ava")]).toEqual([
    "was first to deny it",
    "overheard Ava",
    "heard Ava deny it",
  ]);
});

test("a doubter who finds a claim likely is explained", () => {
  const doubter = { belief: 0.78, believes: false, judged_by: "model" } as Belief;
  expect(verdict(doubter)).toContain("78% likely, which is not enough");
  expect(verdict({ ...doubter, threshold: 0.85 })).toContain("short of the 85%");
});

test("a history keeps what was read only while it joins the latest page", () => {
  const rows = (...ids: number[]) => ids.map((id) => ({ id }));
  expect(joined(rows(9, 8), rows(8, 7, 6))).toEqual(rows(9, 8, 7, 6));
  expect(joined(rows(20, 19), rows(8, 7, 6))).toEqual(rows(20, 19));
  expect(joined(rows(7, 6), rows(9, 8, 7, 6, 5))).toEqual(rows(7, 6, 5));
});

test("the notice gives the reason why the town is not playing", () => {
  function notice(status: Partial<Status>, view: Partial<View> = {}) {
    const running = { phase: "running", head: 9, message: "The budget is spent.", ...status } as Status;
    return noticeFor({
      ...new Player().view,
      connection: "connected",
      loaded: true,
      status: running,
      ...view,
    })?.text;
  }
  expect(notice({ busy: true })).toBeUndefined();
  expect(notice({ busy: true }, { starved: true })).toContain("Waiting for the model");
  expect(notice({ phase: "stopped" })).toContain("The budget is spent.");
  expect(notice({ phase: "finished" }, { tick: 9 })).toContain("end of the run");
  expect(notice({}, { connection: "reconnecting" })).toContain("Reconnecting");
});

test("rounding never makes a chance look certain, or nothing look negative", () => {
  expect([0, 0.001, 0.999, 1].map(percent)).toEqual(["0%", "<1%", ">99%", "100%"]);
  expect([-0.001, -0.5, 0.5].map((value) => signed(value))).toEqual(["0.00", "−0.50", "+0.50"]);
});

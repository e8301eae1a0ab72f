import { ChevronRight } from "lucide-react";
import type { DecisionKey, Deed, Mind, PlanBlock } from "../../net/types";
import { clockText, MINUTES_A_DAY, minuteOfDay } from "../../playback/time";
import { useRun, useView } from "../hooks";
import { Empty, Section, SystemBadge } from "../parts";
import { capitalised } from "../words";

/** Whether a time of day falls in a block, which may run past midnight. */
function covers({ start, end }: PlanBlock, minute: number): boolean {
  const since = (minutes: number) => (((minutes - start) % MINUTES_A_DAY) + MINUTES_A_DAY) % MINUTES_A_DAY;
  return since(minute) < since(end);
}

/** People set off a little early, so a deed can belong to the block after the one that it falls in. */
export function blockOf(blocks: PlanBlock[], minute: number, { planned }: Deed): PlanBlock | undefined {
  const current = blocks.findIndex((block) => covers(block, minute));
  return (
    blocks.slice(Math.max(current, 0), current + 2).find(({ label }) => label === planned) ?? blocks[current]
  );
}

export function Day({ mind, onExplain }: { mind: Mind; onExplain(decision: DecisionKey): void }) {
  const run = useRun();
  const now = useView((view) => minuteOfDay(run.start, view.tick));
  const blocks = mind.plan?.blocks ?? [];
  const deedsIn = (block?: PlanBlock) =>
    mind.deeds
      .filter((deed) => blockOf(blocks, minuteOfDay(run.start, deed.tick), deed) === block)
      .map((deed) => (
        <button
          key={`${deed.table} ${deed.id}`}
          className="entry deed"
          onClick={() => onExplain(deed)}
          title="See why"
        >
          <time>{clockText(run.start + deed.tick)}</time>
          <span className="grow">
            {capitalised(deed.chosen)}{" "}
            {deed.contradicts_plan && <span className="badge off-plan">off plan</span>}
            {deed.situation && <small>{deed.situation}</small>}
          </span>
          <SystemBadge system={deed.system} />
          <ChevronRight size={14} aria-hidden />
        </button>
      ));
  if (!mind.plan && mind.deeds.length === 0) return <Empty>No plan yet: it is made on getting up.</Empty>;
  const outside = deedsIn(undefined);
  const source = mind.plan?.source === "model" ? "plan shaped by the model" : "plan from routine";
  return (
    <Section title="Plan and deeds" aside={mind.plan && <small>{source}</small>}>
      <ol className="day">
        {blocks.map((block, order) => (
          <li key={order} aria-current={covers(block, now) ? "time" : undefined}>
            <p>
              <time>
                {clockText(block.start)}–{clockText(block.end)}
              </time>{" "}
              <strong>{capitalised(block.label)}</strong>
            </p>
            {deedsIn(block)}
          </li>
        ))}
        {outside.length > 0 && (
          <li>
            <p className="quiet">{mind.plan ? "Outside the plan’s hours" : "Today’s plan is not made yet"}</p>
            {outside}
          </li>
        )}
      </ol>
    </Section>
  );
}

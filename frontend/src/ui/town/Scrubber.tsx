import { ChevronLeft, ChevronRight } from "lucide-react";
import { useState } from "react";
import type { Mark } from "../../net/types";
import { clockText, dayOf, isDark, MINUTES_A_DAY, minuteOfDay, momentText } from "../../playback/time";
import { useFetched, usePlayer, useRun, useView } from "../hooks";
import { IconButton } from "../parts";
import { kindOf } from "../story/kinds";

const LABEL_STEPS = [30, 60, 120, 240, 360, 720, MINUTES_A_DAY];
const MOST_LABELS = 5;
const SPAN_STEP = 120;
const MOST_MARKS = 40;
const NARROW = "(max-width: 760px)";
/** How much of the run the timeline spans, in minutes. */
const SCALES = [
  [0, "Whole run"],
  [MINUTES_A_DAY, "One day"],
  [360, "6 hours"],
] as const;

/** The ticks from `first` to `last` that fall on round times of day. */
export function roundTicks(start: number, first: number, last: number): number[] {
  const span = last - first;
  const step =
    LABEL_STEPS.find((minutes) => span / minutes <= MOST_LABELS) ??
    MINUTES_A_DAY * Math.ceil(span / MINUTES_A_DAY / MOST_LABELS);
  const earliest = first + ((step - ((start + first) % step)) % step);
  return Array.from({ length: Math.floor((last - earliest) / step) + 1 }, (_, n) => earliest + n * step);
}

/** The first and last tick on the timeline. A stretch begins on a round time, and holds still while dragged. */
export function stretchOf(start: number, tick: number, end: number, scale: number): [number, number] {
  if (!scale) return [0, end];
  const first = tick - ((start + tick) % scale);
  return [Math.max(first, 0), Math.max(Math.min(first + scale - 1, end), first + 1)];
}

/** The weightiest mark in each slot of the timeline, so that none covers another. */
export function spaced(marks: Mark[], first: number, last: number, slots: number): Mark[] {
  const kept: Mark[] = [];
  for (const mark of marks.toSorted((a, b) => b.weight - a.weight)) {
    const clear = kept.every((other) => Math.abs(other.tick - mark.tick) >= (last - first) / slots);
    if (mark.tick >= first && mark.tick <= last && clear) kept.push(mark);
  }
  return kept.sort((a, b) => a.tick - b.tick);
}

function daylight(start: number, first: number, last: number): string {
  const stops = Array.from({ length: 101 }, (_, share) => {
    const dark = isDark(minuteOfDay(start, first + ((last - first) * share) / 100));
    return `var(${dark ? "--night" : "--day"}) ${share}%`;
  });
  return `linear-gradient(to right, ${stops.join(",")})`;
}

/** A mark that lies ahead shows only that something happens there. */
function MarkButton({ mark, left }: { mark: Mark; left: string }) {
  const player = usePlayer();
  const { start } = useRun();
  const ahead = useView((view) => mark.tick > view.tick);
  const label = `${momentText(start, mark.tick)}: ${ahead ? "something happens" : mark.text}`;
  function open(): void {
    player.visit(mark.tick, mark.resident);
    player.set({ panel: "Story", story: mark.story, day: null, talk: null });
  }
  return (
    <button
      className={ahead ? "mark" : `mark ${kindOf(mark.kind).tone}`}
      style={{ left }}
      title={label}
      aria-label={label}
      // The slider and the Story panel reach the same moments, in far fewer stops.
      tabIndex={-1}
      onClick={open}
    />
  );
}

export function Scrubber() {
  const player = usePlayer();
  const { start } = useRun();
  const tick = useView((view) => view.tick);
  const head = useView((view) => Math.max(view.status?.head ?? 0, 0));
  const live = useView((view) => view.status?.live);
  const marks = useFetched<Mark[]>("marks", `tick=${head}`, 5000).data ?? [];
  const [narrow] = useState(() => matchMedia(NARROW).matches);
  const [scale, setScale] = useState(narrow ? 360 : 0);
  // A live run's scale grows in steps, so that it holds still under the pointer.
  const end = live ? (Math.floor(head / SPAN_STEP) + 1) * SPAN_STEP : Math.max(head, 1);
  const [first, last] = stretchOf(start, tick, end, scale);
  const left = (at: number) => `${(Math.min(at - first, last - first) / (last - first)) * 100}%`;
  const page = (label: string, icon: typeof ChevronLeft, by: number, disabled: boolean) =>
    scale > 0 && <IconButton {...{ label, icon, disabled }} onClick={() => player.seek(tick + by)} />;
  return (
    <>
      <div className="stretch">
        {page("Earlier", ChevronLeft, -scale, first === 0)}
        <div className="scrubber">
          <div className="rail" style={{ background: daylight(start, first, last) }}>
            <span className="unwritten" style={{ left: left(head) }} />
            {roundTicks(start, first, last).map((at) => (
              <small key={at} style={{ left: left(at) }}>
                {minuteOfDay(start, at) === 0 ? `Day ${dayOf(start, at)}` : clockText(start + at)}
              </small>
            ))}
            {spaced(marks, first, last, narrow ? MOST_MARKS / 3 : MOST_MARKS).map((mark) => (
              <MarkButton key={mark.tick} mark={mark} left={left(mark.tick)} />
            ))}
          </div>
          <input
            type="range"
            aria-label="Timeline"
            aria-valuetext={momentText(start, tick)}
            min={first}
            max={last}
            value={tick}
            onChange={(event) => player.seek(event.target.valueAsNumber)}
          />
        </div>
        {page("Later", ChevronRight, scale, last >= head)}
      </div>
      <select
        className="scale"
        aria-label="Time shown"
        title="How much of the run the bar shows"
        value={scale}
        onChange={(event) => setScale(Number(event.target.value))}
      >
        {SCALES.map(([minutes, name]) => (
          <option key={minutes} value={minutes}>
            {name}
          </option>
        ))}
      </select>
    </>
  );
}

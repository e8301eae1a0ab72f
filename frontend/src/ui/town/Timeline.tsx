import { Pause, Play, SkipForward, StepBack, StepForward } from "lucide-react";
import { SPEEDS } from "../../playback/player";
import { clockText, dayOf, isDark, MINUTES_A_DAY, minuteOfDay, momentText } from "../../playback/time";
import { usePlayer, useRun, useView } from "../hooks";
import { useKeys } from "../keys";
import { IconButton } from "../parts";

const LABEL_STEPS = [30, 60, 120, 240, 360, 720, MINUTES_A_DAY];
const MOST_LABELS = 5;
const SPAN_STEP = 120;

/** The ticks that fall on round times of day. */
export function roundTicks(start: number, span: number): number[] {
  const step =
    LABEL_STEPS.find((minutes) => span / minutes <= MOST_LABELS) ??
    MINUTES_A_DAY * Math.ceil(span / MINUTES_A_DAY / MOST_LABELS);
  const first = (step - (start % step)) % step;
  return Array.from({ length: Math.floor((span - first) / step) + 1 }, (_, count) => first + count * step);
}

function daylight(start: number, span: number): string {
  const stops = Array.from({ length: 101 }, (_, share) => {
    const dark = isDark(minuteOfDay(start, (span * share) / 100));
    return `var(${dark ? "--night" : "--day"}) ${share}%`;
  });
  return `linear-gradient(to right, ${stops.join(",")})`;
}

function Scrubber() {
  const player = usePlayer();
  const { start } = useRun();
  const tick = useView((view) => view.tick);
  const head = useView((view) => Math.max(view.status?.head ?? 0, 0));
  const live = useView((view) => view.status?.live);
  // A live run's scale grows in steps, so that it holds still under the pointer.
  const span = live ? (Math.floor(head / SPAN_STEP) + 1) * SPAN_STEP : Math.max(head, 1);
  return (
    <div className="scrubber">
      <div className="rail" style={{ background: daylight(start, span) }}>
        <span className="unwritten" style={{ left: `${(head / span) * 100}%` }} />
        {roundTicks(start, span).map((at) => (
          <small key={at} style={{ left: `${(at / span) * 100}%` }}>
            {minuteOfDay(start, at) === 0 ? `Day ${dayOf(start, at)}` : clockText(start + at)}
          </small>
        ))}
      </div>
      <input
        type="range"
        aria-label="Timeline"
        aria-valuetext={momentText(start, tick)}
        min={0}
        max={span}
        value={tick}
        onChange={(event) => player.seek(event.target.valueAsNumber)}
      />
    </div>
  );
}

export function Timeline() {
  const player = usePlayer();
  const paused = useView((view) => view.paused);
  const speed = useView((view) => view.speed);
  const toggle = () => player.set({ paused: !paused });
  const latest = () => player.seek(Infinity);
  const shift = (by: number) => () => player.set({ speed: SPEEDS[SPEEDS.indexOf(speed) + by] ?? speed });
  useKeys({
    " ": toggle,
    ",": () => player.step(-1),
    ".": () => player.step(1),
    "[": shift(-1),
    "]": shift(1),
    l: latest,
  });
  return (
    <div className="timeline" role="group" aria-label="Time">
      <IconButton label="One minute back" icon={StepBack} onClick={() => player.step(-1)} />
      <IconButton
        className="icon play"
        label={paused ? "Play" : "Pause"}
        icon={paused ? Play : Pause}
        onClick={toggle}
      />
      <IconButton label="One minute on" icon={StepForward} onClick={() => player.step(1)} />
      <Scrubber />
      <IconButton label="Latest moment" icon={SkipForward} onClick={latest} />
      <select
        aria-label="Speed"
        title="Simulated minutes a second"
        value={speed}
        onChange={(event) => player.set({ speed: Number(event.target.value) })}
      >
        {SPEEDS.map((option) => (
          <option key={option} value={option}>
            {option}×
          </option>
        ))}
      </select>
    </div>
  );
}

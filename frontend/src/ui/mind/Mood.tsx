import { MINUTES_A_DAY, dayOf, momentText } from "../../playback/time";
import "../../styles/mood.css";
import { useAtPlayhead, useRun } from "../hooks";
import { Bar, Empty, Fetched, Section } from "../parts";
import { capitalised, counted, percent, signed } from "../words";

interface Mark {
  tick: number;
  text: string;
  bad: boolean;
  /** Only an appraised event has one. */
  weight: number | null;
}

interface Moods {
  points: { tick: number; low: number; anxiety: number }[];
  events: Mark[];
  coping: { label: string; days: number }[];
}

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [340, 170, 36, 332, 10, 132];
const LINES = [
  ["low", "Low mood"],
  ["anxiety", "Anxiety"],
] as const;

function Chart({ points, events }: Moods) {
  const { start } = useRun();
  const last = points[points.length - 1];
  const span = Math.max(last.tick, MINUTES_A_DAY / 2);
  const x = (tick: number) => LEFT + ((RIGHT - LEFT) * tick) / span;
  const y = (level: number) => BOTTOM - (BOTTOM - TOP) * level;
  const days = dayOf(start, span);
  const every = days <= 7 ? 1 : 7 * Math.ceil(days / 42);
  const labelled = Array.from({ length: Math.ceil(days / every) }, (_, order) => 1 + order * every);
  return (
    <>
      <svg
        className="chart moods"
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={`Over ${counted(days, "day")}. Low mood is now ${percent(last.low)}, and anxiety ${percent(last.anxiety)}.`}
      >
        {[0, 0.5, 1].map((level) => (
          <g key={level}>
            <line x1={LEFT} x2={RIGHT} y1={y(level)} y2={y(level)} />
            <text x={LEFT - 4} y={y(level) + 4} textAnchor="end">
              {100 * level}%
            </text>
          </g>
        ))}
        {labelled.map((day) => (
          <text
            key={day}
            x={Math.min(x(Math.max(0, (day - 1) * MINUTES_A_DAY - start)), RIGHT - 12)}
            y={HEIGHT - 6}
            textAnchor="middle"
          >
            {day === 1 ? "Day 1" : day}
          </text>
        ))}
        {LINES.map(([name]) => (
          <polyline
            key={name}
            className={name}
            points={points.map((at) => [x(at.tick), y(at[name])]).join(" ")}
          />
        ))}
        {events.map(({ tick, text, bad, weight }, order) => (
          <g key={order} className={bad ? "bad" : "good"}>
            <title>{`${momentText(start, tick)}: ${text}`}</title>
            {weight !== null && <line x1={x(tick)} x2={x(tick)} y1={TOP} y2={BOTTOM + 10} />}
            <circle cx={x(tick)} cy={BOTTOM + 10} r={2.5 + 3 * Math.abs(weight ?? 0)} />
          </g>
        ))}
      </svg>
      <p className="row small moods">
        {LINES.map(([name, words]) => (
          <span key={name} className={`swatch ${name}`}>
            {words}, now {percent(last[name])}
          </span>
        ))}
      </p>
    </>
  );
}

/** The newest first, with repeats of one event gathered into its latest. */
function Events({ events }: { events: Mark[] }) {
  const { start } = useRun();
  const gathered = new Map<string, Mark & { times: number }>();
  for (const mark of events)
    gathered.set(mark.text, { ...mark, times: 1 + (gathered.get(mark.text)?.times ?? 0) });
  return [...gathered.values()]
    .sort((one, other) => other.tick - one.tick)
    .map(({ tick, text, bad, weight, times }) => (
      <div key={text} className="item row moods">
        <span className={`pip ${bad ? "bad" : "good"}`} role="img" aria-label={bad ? "Hard" : "Helpful"} />
        <span className="grow">
          {text}
          <small>
            {times > 1 ? `${times} times. Latest: ${momentText(start, tick)}` : momentText(start, tick)}
          </small>
        </span>
        {weight !== null && (
          <strong className="figure" title="Its weight for them, from −1 to +1">
            {signed(weight)}
          </strong>
        )}
      </div>
    ));
}

export function Mood({ index }: { index: number }) {
  const fetched = useAtPlayhead<Moods>(`residents/${index}/moods`, {}, 2000);
  return (
    <Fetched from={fetched}>
      {(moods) => {
        if (moods.points.length === 0)
          return <Empty>No lasting mood has been recorded by this moment.</Empty>;
        const hardDays = moods.coping.reduce((sum, { days }) => sum + days, 0);
        return (
          <>
            <Section title="Mood over time" aside={<small>fiction, and not clinical</small>}>
              <Chart {...moods} />
            </Section>
            <Section title="What moved it">
              {moods.events.length === 0 && <p className="quiet">Only the ups and downs of ordinary days.</p>}
              <Events events={moods.events} />
            </Section>
            {hardDays > 0 && (
              <Section title="How they have coped" aside={<small>{counted(hardDays, "hard day")}</small>}>
                {moods.coping.map(({ label, days }) => (
                  <p key={label} className="row small">
                    <span className="grow">“{capitalised(label)}”</span>
                    <Bar value={days / hardDays} tone="short" />
                    <span className="figure">{days}</span>
                  </p>
                ))}
              </Section>
            )}
          </>
        );
      }}
    </Fetched>
  );
}

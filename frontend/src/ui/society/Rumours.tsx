import type { Rumour } from "../../net/types";
import { clockText, momentText } from "../../playback/time";
import { useAtPlayhead, usePlayer, useRun, useView } from "../hooks";
import { JudgedBy } from "../mind/Now";
import { Empty, Face, Fetched, Section } from "../parts";
import { percent } from "../words";
import { grow, type Branch } from "./tree";

const CHART = { width: 360, height: 130, left: 26, right: 6, top: 8, bottom: 20 };

function Spread({ series }: { series: Rumour["series"] }) {
  const { start, personas } = useRun();
  const first = series[0].tick;
  const now = useView((view) => Math.max(view.tick, series.at(-1)!.tick));
  const { width, height, left, right, top, bottom } = CHART;
  const x = (tick: number) => left + ((width - left - right) * (tick - first)) / Math.max(now - first, 1);
  const y = (count: number) => height - bottom - ((height - top - bottom) * count) / personas.length;
  const steps = (key: "heard" | "believers") =>
    `M${left},${y(0)}${series.map((point) => `H${x(point.tick)}V${y(point[key])}`).join("")}H${width - right}`;
  return (
    <svg
      className="chart"
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label="Hearers and believers over time"
    >
      {[0, personas.length].map((count) => (
        <g key={count}>
          <line x1={left} x2={width - right} y1={y(count)} y2={y(count)} />
          <text x={left - 6} y={y(count) + 4} textAnchor="end">
            {count}
          </text>
        </g>
      ))}
      <path className="heard" d={`${steps("heard")}V${y(0)}`} />
      <path className="believers" d={steps("believers")} />
      <text x={left} y={height - 4}>
        {momentText(start, first)}
      </text>
      <text x={width - right} y={height - 4} textAnchor="end">
        {momentText(start, now)}
      </text>
    </svg>
  );
}

function Tree({ branches }: { branches: Branch[] }) {
  const player = usePlayer();
  const { start } = useRun();
  return (
    <ul className="tree">
      {branches.map(({ hearer, told }) => (
        <li key={hearer.resident}>
          <button
            className="entry"
            title={`Heard it ${momentText(start, hearer.heard_at)}. Thinks it ${percent(hearer.belief)} likely.`}
            onClick={() => player.inspect(player.indexOf(hearer.resident))}
          >
            <Face name={hearer.resident} size={16} />
            <span className="grow">
              {hearer.resident} <time>{clockText(start + hearer.heard_at)}</time>
            </span>
            <JudgedBy belief={hearer} />
            <span className={`dot ${hearer.believes ? "believes" : "doubts"}`}>
              {hearer.believes ? "believes" : "doubts"}
            </span>
          </button>
          {told.length > 0 && <Tree branches={told} />}
        </li>
      ))}
    </ul>
  );
}

export function Rumours() {
  const player = usePlayer();
  const { personas } = useRun();
  const tracked = useView((view) => view.claim);
  const fetched = useAtPlayhead<Rumour[]>("rumours");
  return (
    <Fetched from={fetched}>
      {(rumours) => {
        const rumour = rumours.find(({ claim }) => claim === tracked) ?? rumours.at(-1);
        if (!rumour) return <Empty>No rumour is going round yet. Start one in the Control panel.</Empty>;
        const { heard, believers } = rumour.series.at(-1)!;
        return (
          <>
            {rumours.length > 1 && (
              <select
                aria-label="Rumour"
                value={rumour.claim}
                onChange={(event) => player.trackClaim(event.target.value)}
              >
                {rumours.map(({ claim }) => (
                  <option key={claim}>{claim}</option>
                ))}
              </select>
            )}
            <div className="card">
              <strong>“{rumour.claim}”</strong>
              {rumour.truth !== null && (
                <p className="quiet">It is {String(rumour.truth)}, which no resident is told.</p>
              )}
            </div>
            <Section title="Believers over time">
              <p className="row small">
                <span className="dot heard">
                  {heard} of {personas.length} heard it
                </span>
                <span className="dot believes">
                  {believers} {believers === 1 ? "believes" : "believe"} it
                </span>
              </p>
              <Spread series={rumour.series} />
            </Section>
            <Section title="Who told whom">
              <Tree branches={grow(rumour.hearers)} />
            </Section>
          </>
        );
      }}
    </Fetched>
  );
}

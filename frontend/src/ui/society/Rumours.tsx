import type { Rumour } from "../../net/types";
import { momentText } from "../../playback/time";
import { useAsRead, usePlayer, useRun, useView } from "../hooks";
import { JudgedBy, verdict } from "../mind/Beliefs";
import { Empty, Face, Fetched, Section } from "../parts";
import { grow, howHeard, type Branch } from "./tree";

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

function Tree({ branches, claim }: { branches: Branch[]; claim: string }) {
  const player = usePlayer();
  const { start } = useRun();
  const now = useView((view) => view.tick);
  return (
    <ul className="tree">
      {branches.map(({ hearer, told }) => (
        <li key={hearer.resident}>
          <button
            className={hearer.heard_at > now ? "entry ahead" : "entry"}
            title={`${verdict(hearer)} Click to watch them hear it.`}
            onClick={() => {
              player.trackClaim(claim);
              player.follow(hearer.heard_at, hearer.resident);
            }}
          >
            <Face name={hearer.resident} size={24} />
            <span className="grow">
              <strong>{hearer.resident}</strong> {howHeard(hearer)}
              <small>
                {momentText(start, hearer.heard_at)} <JudgedBy belief={hearer} />
              </small>
            </span>
            <span className={`dot ${hearer.believes ? "believes" : "doubts"}`}>
              {hearer.believes ? "believes" : "doubts"}
            </span>
          </button>
          {told.length > 0 && <Tree branches={told} claim={claim} />}
        </li>
      ))}
    </ul>
  );
}

export function Rumours() {
  const player = usePlayer();
  const { personas } = useRun();
  const tracked = useView((view) => view.rumour ?? view.claim);
  const held = useView((view) => view.heldAt !== null);
  const fetched = useAsRead<Rumour[]>("rumours");
  return (
    <Fetched from={fetched}>
      {(rumours) => {
        if (rumours.length === 0)
          return <Empty>No rumour is going round yet. Start one in the Control panel.</Empty>;
        const rumour = rumours.find(({ claim }) => claim === tracked);
        const chooser = (
          <select
            aria-label="Rumour"
            value={rumour?.claim ?? ""}
            onChange={(event) => player.trackClaim(event.target.value)}
          >
            {!rumour && <option value="">Choose a rumour to see on the map</option>}
            {rumours.map(({ claim }) => (
              <option key={claim} value={claim}>
                {claim}
              </option>
            ))}
          </select>
        );
        if (!rumour) return chooser;
        const { heard, believers } = rumour.series.at(-1)!;
        return (
          <>
            {rumours.length > 1 && chooser}
            <div className="card">
              <strong>“{rumour.claim}”</strong>
              {rumour.truth !== null && (
                <p className="quiet">It is {String(rumour.truth)}, which no resident is told.</p>
              )}
            </div>
            <div className={held ? "ahead" : ""}>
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
            </div>
            <Section title="Who told whom" aside={<small>and what each thinks now</small>}>
              <Tree branches={grow(rumour.hearers)} claim={rumour.claim} />
            </Section>
          </>
        );
      }}
    </Fetched>
  );
}

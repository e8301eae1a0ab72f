import { post } from "../../net/api";
import type { Compared, LoggedInput, Outcome, Parting } from "../../net/types";
import { momentText } from "../../playback/time";
import { Submit } from "../control/fields";
import { useAction, usePlayer, useRun, useView } from "../hooks";
import { Dialog, Face, Fetched, Problem, Section } from "../parts";
import { capitalised, plain } from "../words";
import { usePolled } from "./polling";

const SIDES = ["other", "shown"];
const CHART = { width: 320, height: 112, left: 38, right: 6, top: 8, bottom: 20 };
/** A live run is always a little ahead. That is no reason to wake the other. */
const NEAR_ENOUGH = 10;
const POLL_MS = 1500;
const UNFOLDED = 3;

function Curves({ outcome, since, until }: { outcome: Outcome; since: number; until: number }) {
  const { start } = useRun();
  const { width, height, left, right, top, bottom } = CHART;
  const values = outcome.series.flat().map(([, value]) => value);
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const x = (tick: number) => left + ((width - left - right) * tick) / Math.max(until, 1);
  const y = (value: number) =>
    height - bottom - ((height - top - bottom) * (value - low)) / (high - low || 1);
  return (
    <figure className="card curves">
      <figcaption>
        <span className="row">
          <strong className="grow">{outcome.name}</strong>
          {outcome.series.map((series, side) => (
            <span key={side} className={`dot ${SIDES[side]}`}>
              {series.length > 0 ? plain(series.at(-1)![1]) : "none"}
            </span>
          ))}
        </span>
        <small>{outcome.meaning}</small>
      </figcaption>
      <svg className="chart" viewBox={`0 0 ${width} ${height}`} role="img" aria-label={outcome.name}>
        {[...new Set([low, high])].map((value) => (
          <g key={value}>
            <line x1={left} x2={width - right} y1={y(value)} y2={y(value)} />
            <text x={left - 5} y={y(value) + 4} textAnchor="end">
              {plain(value)}
            </text>
          </g>
        ))}
        <line className="forked" x1={x(since)} x2={x(since)} y1={top} y2={height - bottom} />
        {outcome.series.map((series, side) => (
          <polyline
            key={side}
            className={SIDES[side]}
            points={series.map(([tick, value]) => `${x(tick)},${y(value)}`).join(" ")}
          />
        ))}
        <text x={left} y={height - 4}>
          {momentText(start, 0)}
        </text>
        <text x={width - right} y={height - 4} textAnchor="end">
          {momentText(start, Math.max(until - 1, 0))}
        </text>
      </svg>
    </figure>
  );
}

function Difference({ parting }: { parting: Parting }) {
  const player = usePlayer();
  const { start } = useRun();
  function visit(): void {
    player.visit(parting.tick, parting.resident);
    player.set({ paused: true, compare: null, why: parting.why });
  }
  return (
    <>
      <p className="row wrap">
        <Face name={parting.resident} size={24} />
        <span className="grow">
          <strong>{[parting.resident, parting.subject].filter(Boolean).join(" · ")}</strong>, on{" "}
          {momentText(start, parting.tick)}
        </span>
        <button className="link" onClick={visit}>
          Go to this moment
        </button>
      </p>
      <div className="pair">
        {parting.sides.map((told, side) => (
          <p key={side} className={`card ${SIDES[side]}`}>
            {told ? capitalised(told.text) : <span className="quiet">Not in this one</span>}
            {told?.facts.map(([name, value]) => (
              <small key={name}>
                {name}: {value}
              </small>
            ))}
          </p>
        ))}
      </div>
    </>
  );
}

function OnlyHere({ inputs }: { inputs: LoggedInput[] }) {
  const { start } = useRun();
  if (inputs.length === 0) return null;
  return (
    <details className="small" open={inputs.length <= UNFOLDED}>
      <summary>Only in this one ({inputs.length})</summary>
      {inputs.map(({ tick, text }, order) => (
        <p key={order}>
          <time>{momentText(start, tick)}</time> {text}
        </p>
      ))}
    </details>
  );
}

function Outcomes({ compared: { outcomes, since, until } }: { compared: Compared }) {
  const differs = ({ series: [a, b] }: Outcome) => String(a) !== String(b);
  const same = outcomes.filter((one) => !differs(one));
  const chart = (one: Outcome) => <Curves key={one.name} outcome={one} since={since} until={until} />;
  return (
    <>
      <div className="pair charts">{outcomes.filter(differs).map(chart)}</div>
      {same.length > 0 && (
        <details open={same.length === outcomes.length}>
          <summary>The same in both ({same.length})</summary>
          <div className="pair charts">{same.map(chart)}</div>
        </details>
      )}
    </>
  );
}

export function Comparison({ id, onClose }: { id: string; onClose(): void }) {
  const { start } = useRun();
  const player = usePlayer();
  const tick = useView((view) => view.tick);
  const loaded = usePolled<Compared>(
    `saved/${id}/comparison`,
    ({ catchingUp }) => catchingUp ?? false,
    `tick=${tick}`,
    POLL_MS,
  );
  const waking = useAction<void>();
  return (
    <Dialog title="Side by side" wide onClose={onClose}>
      <Fetched from={{ ...loaded, ahead: (loaded.data?.until ?? 0) > tick + 1 }}>
        {(compared) => {
          const [other, shown] = compared.runs;
          const both = Math.min(other.head, shown.head) - 1;
          const catchUp = () =>
            waking.start(() => post(`saved/${id}/catch-up`, { until: shown.head }).then(loaded.refresh));
          return (
            <>
              <div className="pair">
                {compared.runs.map((run, side) => (
                  <div key={side} className={`card ${SIDES[side]}`}>
                    <strong>{run.name}</strong>
                    <small>
                      {side === 1 && "On screen. "}Lived to {momentText(start, Math.max(run.head - 1, 0))}
                    </small>
                    <OnlyHere inputs={compared.onlyIn[side]} />
                  </div>
                ))}
              </div>
              {(loaded.busy || (!other.finished && other.head + NEAR_ENOUGH < shown.head)) && (
                <div className="note row wrap">
                  <span className="grow">They can be compared only as far as both have lived.</span>
                  <Submit type="button" busy={waking.busy || loaded.busy} onClick={catchUp}>
                    Let the other catch up
                  </Submit>
                </div>
              )}
              <Problem>{waking.error ?? compared.problem}</Problem>
              <p className="lead">
                Both are read at {momentText(start, Math.max(compared.until - 1, 0))}.{" "}
                {tick + NEAR_ENOUGH < both && (
                  <button className="link" onClick={() => player.visit(both)}>
                    Skip to {momentText(start, both)}
                  </button>
                )}
              </p>
              <Section title="Where they first part">
                {compared.parting ? (
                  <Difference parting={compared.parting} />
                ) : (
                  <p>So far, the two are identical.</p>
                )}
              </Section>
              {compared.firstChoice && (
                <Section title="The first choice that went another way">
                  <Difference parting={compared.firstChoice} />
                </Section>
              )}
              <Section title="Outcomes over time" aside={<small>the dotted line is the fork</small>}>
                <Outcomes compared={compared} />
              </Section>
              <p className="lead">One pair of runs is an anecdote. A study repeats it on many seeds.</p>
            </>
          );
        }}
      </Fetched>
    </Dialog>
  );
}

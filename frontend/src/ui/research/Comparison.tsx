import { post } from "../../net/api";
import type { DecisionKey, LoggedInput } from "../../net/types";
import { momentText } from "../../playback/time";
import { Submit } from "../control/fields";
import type { SavedRun } from "../control/types";
import { useAction, usePlayer, useRun } from "../hooks";
import { Dialog, Face, Fetched, Problem, Section } from "../parts";
import { capitalised, plain, titled } from "../words";
import { usePolled } from "./polling";

type Pair<T> = [other: T, shown: T];
type Series = [tick: number, value: number][];

interface Outcome {
  name: string;
  meaning: string;
  series: Pair<Series>;
}

interface Compared {
  runs: Pair<SavedRun>;
  /** The first tick that the two do not share. */
  since: number;
  onlyIn: Pair<LoggedInput[]>;
  parting: {
    tick: number;
    resident: string;
    table: DecisionKey["table"];
    sides: Pair<{ id?: number; chosen?: string; situation?: string; doing?: string }>;
  } | null;
  outcomes: Outcome[];
  catchingUp?: boolean;
  problem?: string;
}

const SIDES = ["other", "shown"];
const CHART = { width: 320, height: 112, left: 38, right: 6, top: 8, bottom: 20 };
/** A live run is always a little ahead. That is no reason to wake the other. */
const NEAR_ENOUGH = 10;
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
          <strong className="grow">{titled(outcome.name)}</strong>
          {outcome.series.map((series, side) => (
            <span key={side} className={`dot ${SIDES[side]}`}>
              {series.length > 0 ? plain(series.at(-1)![1]) : "none"}
            </span>
          ))}
        </span>
        <small>{outcome.meaning}</small>
      </figcaption>
      <svg className="chart" viewBox={`0 0 ${width} ${height}`} role="img" aria-label={titled(outcome.name)}>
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
          {momentText(start, until)}
        </text>
      </svg>
    </figure>
  );
}

function Parting({ compared: { parting, runs }, onClose }: { compared: Compared; onClose(): void }) {
  const player = usePlayer();
  const { start } = useRun();
  if (!parting) {
    const both = Math.max(Math.min(runs[0].head, runs[1].head) - 1, 0);
    return <p>Up to {momentText(start, both)}, every resident has made the same choices in both.</p>;
  }
  function visit(): void {
    onClose();
    player.set({ paused: true });
    player.visit(parting!.tick, parting!.resident);
    const { id } = parting!.sides[1];
    if (id !== undefined) player.set({ why: { table: parting!.table, id } });
  }
  return (
    <>
      <p className="row wrap">
        <Face name={parting.resident} size={24} />
        <span className="grow">
          <strong>{parting.resident}</strong>, on {momentText(start, parting.tick)}
        </span>
        <button className="link" onClick={visit}>
          Go to this moment
        </button>
      </p>
      {parting.table === "choices" && <q>{parting.sides.find((side) => side.situation)?.situation}</q>}
      <div className="pair">
        {parting.sides.map(({ chosen, doing }, side) => (
          <p key={side} className={`card ${SIDES[side]}`}>
            <small>{chosen ? "Chose" : "Made no such choice, and went on"}</small>
            {capitalised(chosen ?? doing ?? "")}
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

/** The two are compared as far as both have lived. */
function Outcomes({ compared: { outcomes, runs, since } }: { compared: Compared }) {
  const until = Math.min(runs[0].head, runs[1].head);
  const cut = outcomes
    .map(
      (one) =>
        ({ ...one, series: one.series.map((all) => all.filter(([tick]) => tick <= until)) }) as Outcome,
    )
    .filter(({ series }) => series.flat().length > 0);
  const differs = ({ series: [a, b] }: Outcome) =>
    (a.length === 0) !== (b.length === 0) || differsAnywhere(a, b);
  const same = cut.filter((one) => !differs(one));
  const chart = (one: Outcome) => <Curves key={one.name} outcome={one} since={since} until={until} />;
  return (
    <>
      <div className="pair charts">{cut.filter(differs).map(chart)}</div>
      {same.length > 0 && (
        <details open={same.length === cut.length}>
          <summary>The same in both ({same.length})</summary>
          <div className="pair charts">{same.map(chart)}</div>
        </details>
      )}
    </>
  );
}

function differsAnywhere(a: Series, b: Series): boolean {
  const theirs = new Map(b);
  return a.some(([tick, value]) => theirs.has(tick) && theirs.get(tick) !== value);
}

export function Comparison({ id, onClose }: { id: string; onClose(): void }) {
  const { start } = useRun();
  const loaded = usePolled<Compared>(`saved/${id}/comparison`, ({ catchingUp }) => catchingUp ?? false);
  const waking = useAction<void>();
  return (
    <Dialog title="Side by side" wide onClose={onClose}>
      <Fetched from={loaded}>
        {(compared) => {
          const [other, shown] = compared.runs;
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
              <Section title="Where they first part">
                <Parting compared={compared} onClose={onClose} />
              </Section>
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

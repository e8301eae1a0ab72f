import { Fork } from "../control/Fork";
import type { SavedRun } from "../../net/types";
import { WithControl } from "../control/WithControl";
import { useFetched, useRun, useText } from "../hooks";
import { Fetched, Section } from "../parts";
import { Comparison } from "./Comparison";

function Relatives() {
  const { id } = useRun();
  const [compared, setCompared] = useText("compare");
  return (
    <Fetched from={useFetched<SavedRun[]>("saved")}>
      {(runs) => {
        const parent = runs.find((run) => run.id === id)?.parent;
        const relatives = runs.filter((run) => run.id === parent || run.parent === id);
        if (relatives.length === 0)
          return <p className="lead">Once this run has a fork, you can set the two side by side here.</p>;
        return (
          <ul className="cards">
            {relatives.map((run) => (
              <li key={run.id} className="card row">
                <span className="grow">
                  <strong>{run.name}</strong>
                  <small>
                    {run.id === parent ? "The run that this was forked from" : "A fork of this run"}
                  </small>
                </span>
                <button onClick={() => setCompared(run.id)}>Compare</button>
              </li>
            ))}
            {compared && <Comparison key={compared} id={compared} onClose={() => setCompared("")} />}
          </ul>
        );
      }}
    </Fetched>
  );
}

export function WhatIf() {
  return (
    <WithControl>
      <Section title="1. Fork the town">
        <p className="lead">
          A fork shares this run’s past and its luck, and lives on from the moment on screen. Change something
          in it, and whatever differs later comes from that change. This run is kept as it is.
        </p>
        <Fork named />
      </Section>
      <Section title="2. See what it changed">
        <Relatives />
      </Section>
    </WithControl>
  );
}

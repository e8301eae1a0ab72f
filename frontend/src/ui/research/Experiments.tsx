import { useEffect, useState } from "react";
import { post } from "../../net/api";
import type { Laboratory, Launch } from "../../net/types";
import { CheckField, ChoiceField, Form, Submit } from "../control/fields";
import { useAction, useFetched, useView } from "../hooks";
import { Fetched, Problem, Section, Spinner } from "../parts";
import { titled } from "../words";

const POLL_MS = 1500;

function Launched({ launch, onStop }: { launch: Launch; onStop?(): void }) {
  return (
    <li className="item">
      <p className="row">
        {launch.state === "running" && <Spinner />}
        <strong>{titled(launch.name)}</strong>
        {launch.quick && <span className="badge">quick</span>}
        <span className="grow quiet">{launch.state}</span>
        {launch.state === "running" && onStop && (
          <button className="link" onClick={onStop}>
            Stop
          </button>
        )}
        {launch.state === "done" && (
          <a href={`reports/${launch.id}`} target="_blank" rel="noreferrer">
            Open the report
          </a>
        )}
      </p>
      {launch.state === "failed" ? <Problem>{launch.message}</Problem> : <small>{launch.message}</small>}
      <code>{launch.folder}</code>
    </li>
  );
}

export function Experiments() {
  const canControl = useView((view) => view.canControl);
  const [polls, setPolls] = useState(0);
  const lab = useFetched<Laboratory>("experiments", `poll=${polls}`, 0);
  const [chosen, setChosen] = useState<string | null>(null);
  const [quick, setQuick] = useState(true);
  const action = useAction<void>();
  const running = lab.data?.launches.some(({ state }) => state === "running") ?? false;
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(() => setPolls((count) => count + 1), POLL_MS);
    return () => clearInterval(timer);
  }, [running]);
  const send = (path: string, body?: object) =>
    action.start(() => post(path, body).then(() => setPolls((count) => count + 1)));
  return (
    <Section title="Experiments">
      <Fetched from={lab}>
        {({ known, launches }) => {
          const name = chosen ?? Object.keys(known)[0];
          return (
            <>
              {canControl && (
                <Form label="Launch an experiment" onSubmit={() => send("experiments", { name, quick })}>
                  <ChoiceField
                    label="Experiment"
                    hint={known[name]}
                    value={name}
                    choices={Object.keys(known).map((one) => [one, titled(one)] as const)}
                    onChange={setChosen}
                  />
                  <CheckField
                    label="A quick trial (the full design can take hours)"
                    value={quick}
                    onChange={setQuick}
                  />
                  <Submit busy={action.busy} disabled={running}>
                    Launch
                  </Submit>
                  <Problem>{action.error}</Problem>
                </Form>
              )}
              {!canControl && launches.length === 0 && <p className="quiet">None has been launched.</p>}
              <ol aria-label="Launched experiments">
                {launches.toReversed().map((launch) => (
                  <Launched
                    key={launch.id}
                    launch={launch}
                    onStop={canControl ? () => send("experiments/stop") : undefined}
                  />
                ))}
              </ol>
            </>
          );
        }}
      </Fetched>
    </Section>
  );
}

import { FlaskConical } from "lucide-react";
import { useState } from "react";
import { download, post } from "../../net/api";
import { CheckField, ChoiceField, Form, Submit } from "../control/fields";
import { Rename } from "../control/Rename";
import type { Laboratory, Launch } from "../../net/types";
import { useAction } from "../hooks";
import { Fetched, Problem, Section, Spinner } from "../parts";
import { titled } from "../words";
import { usePolled } from "./polling";
import { StudyDialog } from "./StudyDialog";

interface Shared {
  /** Something is running, and only one thing may. */
  busy: boolean;
  onChange(): void;
}

function Launched({ launch, busy, onChange }: Shared & { launch: Launch }) {
  const action = useAction<void>();
  const path = `experiments/${launch.key}`;
  const name = launch.title || titled(launch.name);
  const link = (label: string, work: () => Promise<unknown>, disabled = false) => (
    <button
      className="link"
      disabled={action.busy || disabled}
      onClick={() => action.start(() => work().then(onChange))}
    >
      {label}
    </button>
  );
  const rename = (typed: string) => post(`${path}/name`, { name: typed }).then(onChange);
  return (
    <li className="card saved" aria-label={name}>
      <div className="row">
        <Rename name={name} onRename={rename} />
        {launch.quick && <span className="badge">quick</span>}
        <span className="badge">
          {launch.state === "running" && <Spinner />} {launch.state}
        </span>
      </div>
      <code>{launch.folder}</code>
      {launch.state === "failed" && <Problem>{launch.message}</Problem>}
      {launch.state === "running" && <small>{launch.message}</small>}
      {launch.state === "stopped" && <small>{launch.message}</small>}
      <p className="row wrap links">
        {launch.hasReport && (
          <a href={launch.report} target="_blank" rel="noreferrer">
            Open the report
          </a>
        )}
        {launch.hasReport && link("Download", () => download(`${path}/download`, `${name}.zip`))}
        {launch.state === "running" && link("Stop", () => post("experiments/stop"))}
        {launch.resumable && link("Resume", () => post(`${path}/resume`), busy)}
      </p>
      <Problem>{action.error}</Problem>
    </li>
  );
}

function Papers({ lab: { known, unavailable }, busy, onChange }: Shared & { lab: Laboratory }) {
  const offered = Object.keys(known).filter((one) => !unavailable[one]);
  const [name, setName] = useState(offered[0]);
  const [quick, setQuick] = useState(true);
  const launching = useAction<void>();
  const launch = () => launching.start(() => post("experiments", { name, quick }).then(onChange));
  return (
    <Form label="Launch an experiment" onSubmit={launch}>
      <ChoiceField
        label="Experiment"
        hint={known[name]}
        value={name}
        choices={offered.map((one) => [one, titled(one)] as const)}
        onChange={setName}
      />
      <CheckField label="A quick trial (the full design can take hours)" value={quick} onChange={setQuick} />
      <Submit busy={launching.busy} disabled={busy}>
        Launch
      </Submit>
      <Problem>{launching.error}</Problem>
      {offered.length < Object.keys(known).length && (
        <details className="small quiet">
          <summary>Not on offer here</summary>
          {Object.entries(unavailable).map(([one, reason]) => (
            <p key={one}>
              <strong>{titled(one)}.</strong> {reason}
            </p>
          ))}
        </details>
      )}
    </Form>
  );
}

export function Experiments() {
  const [designing, setDesigning] = useState(false);
  const lab = usePolled<Laboratory>("experiments", ({ launches }) =>
    launches.some(({ state }) => state === "running"),
  );
  const shared = { busy: lab.busy, onChange: lab.refresh };
  return (
    <Fetched from={lab}>
      {(data) => (
        <>
          {data.launches.length > 0 && (
            <Section title="Results">
              <ol className="cards" aria-label="Launched experiments">
                {data.launches.toReversed().map((launch) => (
                  <Launched key={launch.key} launch={launch} {...shared} />
                ))}
              </ol>
            </Section>
          )}
          <Section title="A study of your own">
            <p className="lead">
              Runs versions of a town many times over, and reports how sure their differences are.
            </p>
            <button onClick={() => setDesigning(true)}>
              <FlaskConical size={16} aria-hidden /> Design a study…
            </button>
          </Section>
          <Section title="An experiment from the papers">
            <Papers lab={data} {...shared} />
          </Section>
          {designing && <StudyDialog onLaunch={lab.refresh} onClose={() => setDesigning(false)} />}
        </>
      )}
    </Fetched>
  );
}

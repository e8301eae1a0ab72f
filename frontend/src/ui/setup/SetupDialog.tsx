import { useState } from "react";
import { post, postForFile } from "../../net/api";
import { BiasSettings } from "../control/BiasSettings";
import { Confirm } from "../control/Confirm";
import {
  CheckField,
  ChoiceField,
  Form,
  LONGEST_NAME,
  NumberField,
  Submit,
  TextField,
} from "../control/fields";
import { forget, useKept } from "../control/kept";
import { useForms, type Scenario } from "../control/types";
import { useAction, useFetched, usePlayer, useView } from "../hooks";
import { Dialog, Fetched, Problem, Tabs } from "../parts";
import { capitalised, listed, plain } from "../words";
import { Cast } from "./Cast";
import { inhabitants, sendable, withBias } from "./draft";
import { FromParagraph, type Written } from "./FromParagraph";
import { Schedule } from "./Schedule";
import { StartFrom } from "./StartFrom";

const PAGES = ["Town", "Residents", "Biases", "Events"] as const;
const WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
const PARAGRAPH = "a paragraph";
const KEY = "new town";

type Draft = Scenario & { name?: string | null };

interface Props {
  draft: Draft;
  onChange(draft: Draft): void;
}

function Basics({ draft, onChange }: Props) {
  const set = (change: Partial<Draft>) => onChange({ ...draft, ...change });
  const absent = draft.personas.slice(inhabitants(draft).length).map(({ name }) => name);
  return (
    <>
      <TextField
        label="A name for this run"
        placeholder="e.g. Market week"
        maxLength={LONGEST_NAME}
        value={draft.name ?? null}
        onChange={(name) => set({ name })}
      />
      <div className="fields three">
        <NumberField
          label="Residents"
          hint={
            absent.length > 0
              ? `This leaves out ${absent.length > 4 ? `the cast’s last ${absent.length}, from ${absent[0]} on` : listed(absent)}.`
              : `Any beyond the cast’s ${draft.personas.length} are made up.`
          }
          min={1}
          step={1}
          value={draft.residents}
          onChange={(residents) => set({ residents })}
        />
        <NumberField
          label="Hours"
          hint={`How long it lives${(draft.hours ?? 0) >= 48 ? `: ${plain(draft.hours! / 24)} days` : ""}.`}
          min={0.1}
          required
          value={draft.hours}
          onChange={(hours) => set({ hours })}
        />
        <NumberField
          label="Seed"
          hint="The same number gives the same luck."
          step={1}
          value={draft.seed}
          onChange={(seed) => set({ seed })}
        />
        <ChoiceField
          label="First day"
          value={draft.weekday}
          choices={WEEKDAYS.map((day) => [day, capitalised(day)] as const)}
          onChange={(weekday) => set({ weekday })}
        />
        <TextField
          label="Starts at"
          type="time"
          required
          value={draft.start}
          onChange={(start) => set({ start })}
        />
      </div>
      <CheckField
        label="Residents have biases like real people’s, each to their own degree"
        value={draft.population === "people"}
        onChange={(on) => set({ population: on ? "people" : null })}
      />
      <CheckField
        label="The model writes what residents say (slower)"
        value={draft.speech}
        onChange={(speech) => set({ speech })}
      />
    </>
  );
}

function Editor({ draft, onChange, onStarted }: Props & { onStarted(): void }) {
  const player = usePlayer();
  const forms = useForms();
  const live = useView((view) => view.status?.live);
  const [page, setPage] = useState<(typeof PAGES)[number]>("Town");
  const action = useAction<void>();
  const { name, ...scenario } = draft;
  const start = () =>
    action.start(async () => {
      const { id, warnings } = await post<{ id: string; warnings: string[] }>("runs", {
        name,
        ...sendable(scenario, forms),
      });
      player.warn(warnings, id);
      player.set({ paused: false });
      onStarted();
    });
  // A form with a fault on the page in view keeps that page, so that the fault is not carried off unseen.
  const turnTo = (next: typeof page) =>
    document.querySelector<HTMLFormElement>("dialog form")?.reportValidity() && setPage(next);
  return (
    <Form label="Scenario" onSubmit={start}>
      <Tabs label="Parts of the scenario" names={PAGES} current={page} onChoose={turnTo} />
      {page === "Town" && <Basics draft={draft} onChange={onChange} />}
      {page === "Residents" && <Cast draft={draft} onChange={onChange} />}
      {page === "Biases" && (
        <>
          <p className="lead">These hold for everyone, except where you change one for a resident.</p>
          <BiasSettings
            values={draft.biases}
            unset="each their own"
            onChange={(bias, value) => onChange({ ...draft, biases: withBias(draft.biases, bias, value) })}
          />
        </>
      )}
      {page === "Events" && (
        <>
          {draft.events.length === 0 && (
            <p className="lead">Nothing is scheduled. You can also start events while the town runs.</p>
          )}
          <Schedule
            events={draft.events}
            names={inhabitants(draft)}
            onChange={(events) => onChange({ ...draft, events })}
          />
        </>
      )}
      <div className="actions">
        <Problem>{action.error}</Problem>
        <div className="row wrap">
          <Submit busy={action.busy}>Start this town</Submit>
          <button
            type="button"
            disabled={action.busy}
            onClick={() => action.start(() => postForFile("scenario-file", sendable(scenario, forms)))}
          >
            Save as a file
          </button>
          {live && <small className="grow">The town on screen is saved, and can be carried on later.</small>}
        </div>
      </div>
    </Form>
  );
}

export function SetupDialog({ onClose }: { onClose(): void }) {
  const [{ source, edited }, keep] = useKept(KEY, { source: "default", edited: null as Draft | null });
  const original = useFetched<Scenario>(source === PARAGRAPH ? null : `scenarios/${source}`, "new");
  const [warnings, setWarnings] = useState<string[]>([]);
  const editor = (draft: Draft) => (
    <Editor
      key={source}
      draft={draft}
      onChange={(changed) => keep({ source, edited: changed })}
      onStarted={leave}
    />
  );
  function take(town: Written): void {
    setWarnings(town.warnings);
    keep({ source, edited: town.scenario });
  }
  const [asking, setAsking] = useState<{ title: string; then(): void } | null>(null);
  function leave(): void {
    forget(KEY);
    onClose();
  }
  function ifSure(title: string, then: () => void): boolean {
    if (edited) setAsking({ title, then });
    else then();
    return false;
  }
  return (
    <>
      <Dialog title="A new town" wide mayClose={() => ifSure("Close this form?", leave)} onClose={onClose}>
        <StartFrom
          value={source}
          more={[[PARAGRAPH, "A paragraph of your own…"]]}
          onChange={(other) =>
            ifSure("Start from another town?", () => keep({ source: other, edited: null }))
          }
        />
        {source !== PARAGRAPH ? (
          <Fetched from={original}>{(scenario) => editor(edited ?? scenario)}</Fetched>
        ) : edited ? (
          <>
            <p className="note" role="status">
              {["The model wrote this town. Read it and change what you like.", ...warnings].join(" ")}
            </p>
            {editor(edited)}
          </>
        ) : (
          <FromParagraph onWritten={take} />
        )}
      </Dialog>
      {asking && (
        <Confirm
          title={asking.title}
          yes="Discard my edits"
          onYes={asking.then}
          onClose={() => setAsking(null)}
        >
          <p>The town that you have been editing has not been started, and your edits would be lost.</p>
        </Confirm>
      )}
    </>
  );
}

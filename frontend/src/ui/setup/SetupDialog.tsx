import { useState } from "react";
import { post, saveFile } from "../../net/api";
import type { Scenario } from "../../net/types";
import { BiasSettings } from "../control/BiasSettings";
import {
  CheckField,
  ChoiceField,
  Form,
  NumberField,
  Submit,
  TextField,
  type Choice,
} from "../control/fields";
import { useAction, useFetched, usePlayer } from "../hooks";
import { Dialog, Fetched, Problem, Tabs } from "../parts";
import { titled } from "../words";
import { Cast } from "./Cast";
import { withBias } from "./draft";
import { Schedule } from "./Schedule";

const PAGES = ["Town", "Residents", "Biases", "Events"] as const;

function Basics({ draft, onChange }: { draft: Scenario; onChange(draft: Scenario): void }) {
  const set = (change: Partial<Scenario>) => onChange({ ...draft, ...change });
  return (
    <>
      <div className="fields">
        <NumberField
          label="Residents"
          min={1}
          step={1}
          value={draft.residents}
          onChange={(residents) => set({ residents })}
        />
        <TextField
          label="Starts at"
          type="time"
          required
          value={draft.start}
          onChange={(start) => set({ start })}
        />
        <NumberField
          label="Hours"
          min={0.1}
          required
          value={draft.hours}
          onChange={(hours) => set({ hours })}
        />
        <NumberField label="Seed" step={1} value={draft.seed} onChange={(seed) => set({ seed })} />
      </div>
      <small>
        The cast has {draft.personas.length}. A smaller town takes the first of them, and a larger one adds
        made-up neighbours.
      </small>
      <CheckField
        label="The model writes what residents say (slower)"
        value={draft.speech}
        onChange={(speech) => set({ speech })}
      />
    </>
  );
}

function Editor({ original }: { original: Scenario }) {
  const player = usePlayer();
  const [draft, setDraft] = useState(original);
  const [page, setPage] = useState<(typeof PAGES)[number]>("Town");
  const starting = useAction<void>();
  const start = () =>
    starting.start(async () => {
      const { warnings } = await post<{ warnings: string[] }>("runs", draft);
      player.set({ warnings });
    });
  const save = () =>
    saveFile(new Blob([JSON.stringify(draft, null, 2)], { type: "application/json" }), "scenario.json");
  return (
    <Form label="Scenario" onSubmit={start}>
      <Tabs label="Parts of the scenario" names={PAGES} current={page} onChoose={setPage} />
      {page === "Town" && <Basics draft={draft} onChange={setDraft} />}
      {page === "Residents" && <Cast draft={draft} onChange={setDraft} />}
      {page === "Biases" && (
        <>
          <p className="lead">
            These hold for everyone, except where you change one for a resident. One left off here leaves each
            resident’s own.
          </p>
          <BiasSettings
            values={draft.biases}
            onChange={(bias, value) => setDraft({ ...draft, biases: withBias(draft.biases, bias, value) })}
          />
        </>
      )}
      {page === "Events" && <Schedule draft={draft} onChange={setDraft} />}
      <div className="actions">
        <Problem>{starting.error}</Problem>
        <div className="row wrap">
          <Submit busy={starting.busy}>Start this town</Submit>
          <button type="button" onClick={save}>
            Save as a file
          </button>
          <small className="grow">The run on screen is kept.</small>
        </div>
      </div>
    </Form>
  );
}

export function SetupDialog({ onClose }: { onClose(): void }) {
  const bundled = useFetched<Record<string, string>>("scenarios").data ?? {};
  const [source, setSource] = useState("current");
  const scenario = useFetched<Scenario>(`scenarios/${source}`);
  const choices: Choice<string>[] = [
    ["current", "The town on screen"],
    ["default", "The default town"],
    ...Object.keys(bundled).map((name) => [name, titled(name)] as const),
  ];
  return (
    <Dialog title="A new town" wide onClose={onClose}>
      <ChoiceField
        label="Start from"
        hint={bundled[source]}
        value={source}
        choices={choices}
        onChange={setSource}
      />
      <Fetched from={scenario}>{(original) => <Editor key={source} original={original} />}</Fetched>
    </Dialog>
  );
}

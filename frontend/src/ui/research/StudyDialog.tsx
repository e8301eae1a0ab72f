import { Plus, X } from "lucide-react";
import { post } from "../../net/api";
import type { Measure } from "../../net/types";
import { BiasSettings } from "../control/BiasSettings";
import { CheckField, Form, LONGEST_NAME, NumberField, Submit, TextField } from "../control/fields";
import { useKept } from "../control/kept";
import { useForms, type Scenario, type Settings, type TownEvent } from "../control/types";
import { useAction, useFetched } from "../hooks";
import { Dialog, Fetched, IconButton, Problem, Section } from "../parts";
import { inhabitants, sendable, withBias } from "../setup/draft";
import { Schedule } from "../setup/Schedule";
import { StartFrom } from "../setup/StartFrom";
import { counted, titled } from "../words";

const MOST_VERSIONS = 8;
const PARTS: Record<string, string> = {
  memory: "Memory",
  reflection: "Nightly reflection",
  emotions: "Emotions",
  learning: "Learning how to cope",
  system1: "Fast, habitual thinking",
  system2: "Slow, deliberate thinking",
};

interface Version {
  name: string;
  biases: Settings;
  without: string[];
  /** Beside the town's own. */
  events: TownEvent[];
}

interface Design {
  name: string | null;
  source: string;
  /** Until they are typed, the town's own. */
  residents?: number | null;
  hours?: number | null;
  seeds: number | null;
  versions: Version[];
  outcomes: string[];
}

const version = (name: string): Version => ({ name, biases: {}, without: [], events: [] });
const BLANK: Design = {
  name: null,
  source: "rumour",
  seeds: 5,
  versions: [version("As it is"), version("Changed")],
  outcomes: [],
};

const toggled = (names: string[], name: string, on: boolean) =>
  on ? [...names, name] : names.filter((other) => other !== name);

interface VersionProps {
  value: Version;
  names: string[];
  onChange(change: Partial<Version>): void;
}

function Changes({ value: { biases, without, events }, names, onChange }: VersionProps) {
  const heading = (title: string, things: string[]) => (
    <summary>
      {title} <span className="quiet small">{things.join(", ") || "unchanged"}</span>
    </summary>
  );
  return (
    <>
      <details>
        {heading(
          "Biases",
          Object.entries(biases).map(([bias, value]) => `${titled(bias)} ${value}`),
        )}
        <BiasSettings
          values={biases}
          unset="unchanged"
          onChange={(bias, value) => onChange({ biases: withBias(biases, bias, value) })}
        />
      </details>
      <details>
        {heading("Extra events", events.length > 0 ? [counted(events.length, "event")] : [])}
        <div className="form">
          <Schedule events={events} names={names} onChange={(changed) => onChange({ events: changed })} />
        </div>
      </details>
      <details>
        {heading(
          "Parts of the mind to leave out",
          without.map((part) => PARTS[part]),
        )}
        {Object.entries(PARTS).map(([part, label]) => (
          <CheckField
            key={part}
            label={label}
            value={without.includes(part)}
            onChange={(on) => onChange({ without: toggled(without, part, on) })}
          />
        ))}
      </details>
    </>
  );
}

/** The design is kept as it is typed, so closing the dialog loses nothing. */
export function StudyDialog({ onLaunch, onClose }: { onLaunch(): void; onClose(): void }) {
  const forms = useForms();
  const [design, setDesign] = useKept("study", BLANK);
  const set = (change: Partial<Design>) => setDesign({ ...design, ...change });
  const base = useFetched<Scenario>(`scenarios/${design.source}`);
  const outcomes = useFetched<Measure[]>(`outcomes/${design.source}`).data ?? [];
  const launching = useAction<void>();
  const {
    versions,
    residents = base.data?.residents ?? null,
    hours = base.data?.hours ?? null,
    seeds,
  } = design;
  const town = base.data && { ...base.data, residents, hours };
  function launch(): void {
    const scenario = sendable(town!, forms);
    const arms = versions.map(({ name, biases, without, events }) => ({
      name,
      changes: {
        biases,
        ...(without.length > 0 && { without }),
        ...(events.length > 0 && {
          events: [...scenario.events, ...sendable({ ...town!, events }, forms).events],
        }),
      },
    }));
    const study = { name: design.name, scenario, seeds, arms, outcomes: design.outcomes };
    launching.start(() => post("studies", study).then(onLaunch).then(onClose));
  }
  const whole = { required: true, min: 1, step: 1 };
  return (
    <Dialog title="A study" wide onClose={onClose}>
      <Form label="Study" onSubmit={launch}>
        <TextField
          label="Its question"
          placeholder="e.g. Do followers spread a rumour further?"
          required
          maxLength={LONGEST_NAME}
          value={design.name}
          onChange={(name) => set({ name })}
        />
        <StartFrom
          value={design.source}
          onChange={(source) => set({ source, outcomes: [], residents: undefined, hours: undefined })}
        />
        <div className="fields three">
          <NumberField
            label="Residents"
            {...whole}
            value={residents}
            onChange={(n) => set({ residents: n })}
          />
          <NumberField
            label="Hours in each run"
            required
            min={0.1}
            value={hours}
            onChange={(n) => set({ hours: n })}
          />
          <NumberField
            label="Runs of each version"
            hint="More runs give surer answers."
            {...whole}
            min={2}
            value={seeds}
            onChange={(n) => set({ seeds: n })}
          />
        </div>
        <Section title="Versions of the town" aside={<small>each is compared with the first</small>}>
          <Fetched from={base}>
            {() =>
              versions.map((one, order) => {
                const change = (part: Partial<Version>) =>
                  set({ versions: versions.with(order, { ...one, ...part }) });
                return (
                  <div key={order} className="card form" role="group" aria-label={`Version ${order + 1}`}>
                    <div className="row picker">
                      <TextField
                        label={`Name of version ${order + 1}`}
                        required
                        maxLength={LONGEST_NAME}
                        value={one.name}
                        onChange={(name) => change({ name: name ?? "" })}
                      />
                      {versions.length > 2 && (
                        <IconButton
                          label="Remove this version"
                          icon={X}
                          onClick={() => set({ versions: versions.toSpliced(order, 1) })}
                        />
                      )}
                    </div>
                    <Changes value={one} names={inhabitants(town!)} onChange={change} />
                  </div>
                );
              })
            }
          </Fetched>
          <button
            type="button"
            disabled={versions.length >= MOST_VERSIONS}
            onClick={() => set({ versions: [...versions, version(`Version ${versions.length + 1}`)] })}
          >
            <Plus size={16} aria-hidden /> Another version
          </button>
        </Section>
        <details>
          <summary>
            What to measure{" "}
            <span className="quiet small">
              {outcomes
                .flatMap(({ name, label }) => (design.outcomes.includes(name) ? label : []))
                .join(", ") || "everything"}
            </span>
          </summary>
          <p className="lead">The fewer that you name beforehand, the easier a real difference is to see.</p>
          {outcomes.map(({ name, label, meaning }) => (
            <div key={name} className="setting">
              <CheckField
                label={label}
                value={design.outcomes.includes(name)}
                onChange={(on) => set({ outcomes: toggled(design.outcomes, name, on) })}
              />
              <small>{meaning}</small>
            </div>
          ))}
        </details>
        <div className="actions">
          <Problem>{launching.error}</Problem>
          <div className="row wrap">
            <Submit busy={launching.busy} disabled={!town}>
              Launch the study
            </Submit>
            <small className="grow">
              {counted(versions.length * (seeds ?? 0), "run")}
              {!forms.baseline && ", of some minutes each on a CPU"}. You can stop it and resume it.
            </small>
          </div>
        </div>
      </Form>
    </Dialog>
  );
}

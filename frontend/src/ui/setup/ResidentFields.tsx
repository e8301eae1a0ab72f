import { useState } from "react";
import { BiasSettings } from "../control/BiasSettings";
import {
  ChoiceField,
  LinesField,
  LONGEST_NAME,
  NumberField,
  ScoreField,
  TextArea,
  TextField,
  type Choice,
} from "../control/fields";
import { useForms, type Persona, type Scenario } from "../control/types";
import { Section } from "../parts";
import { capitalised, placeChoices, TRAITS } from "../words";
import { inhabitants, renamed, withPersona } from "./draft";
import { RelationshipFields } from "./RelationshipFields";

const ROUTINE = { wake: "Gets up", work_start: "Starts work", work_end: "Ends work", sleep: "Goes to bed" };
const PRESETS: Choice<string | null>[] = [
  [null, "Ordinary"],
  ["anxious", "Anxious"],
  ["low_mood", "Low mood"],
  ["resilient", "Resilient"],
];

interface Props {
  draft: Scenario;
  index: number;
  onChange(draft: Scenario): void;
}

/** Others refer to a resident by name, so it changes only once it is typed in full and is free. */
function NameField({ draft, index, onChange }: Props) {
  const { eventKinds } = useForms();
  const [typed, setTyped] = useState<string | null>(draft.personas[index].name);
  const name = typed?.trim() ?? "";
  const isTaken = draft.personas.some(
    (other, order) => order !== index && other.name.toLowerCase() === name.toLowerCase(),
  );
  const fault = !name ? "A resident needs a name." : isTaken ? "Another resident has this name." : "";
  return (
    <TextField
      label="Name"
      hint={fault}
      aria-invalid={fault !== ""}
      ref={(box) => box?.setCustomValidity(fault)}
      maxLength={LONGEST_NAME}
      value={typed}
      onChange={setTyped}
      onBlur={() => {
        if (!fault && name !== draft.personas[index].name) onChange(renamed(draft, index, name, eventKinds));
      }}
    />
  );
}

export function ResidentFields({ draft, index, onChange }: Props) {
  const { places } = useForms();
  const persona = draft.personas[index];
  const set = (change: Partial<Persona>) => onChange(withPersona(draft, index, change));
  const entry = Object.hasOwn(draft.people, persona.name) ? draft.people[persona.name] : {};
  const setEntry = (change: typeof entry) =>
    onChange({ ...draft, people: { ...draft.people, [persona.name]: { ...entry, ...change } } });
  const biases = { ...persona.biases, ...draft.biases, ...entry.biases };
  const among = (homes: boolean) => placeChoices(places.filter(({ kind }) => (kind === "home") === homes));
  return (
    <>
      <div className="fields three">
        <NameField draft={draft} index={index} onChange={onChange} />
        <NumberField
          label="Age"
          min={0}
          max={130}
          step={1}
          value={persona.age}
          onChange={(age) => set({ age })}
        />
        <TextField label="Job" value={persona.job} onChange={(job) => set({ job: job ?? "" })} />
        <ChoiceField
          label="Home"
          value={persona.home}
          choices={[[null, "Any with room"], ...among(true)]}
          onChange={(home) => set({ home })}
        />
        <ChoiceField
          label="Workplace"
          value={persona.workplace}
          choices={[[null, "None"], ["home", "At home"], ...among(false)]}
          onChange={(workplace) => set({ workplace })}
        />
        <ChoiceField
          label="Temperament"
          value={entry.preset ?? null}
          choices={PRESETS}
          onChange={(preset) => setEntry({ preset })}
        />
      </div>
      <TextArea
        label="Description"
        value={persona.description}
        onChange={(description) => set({ description })}
      />
      <TextField
        label="Way of speaking"
        value={persona.voice}
        onChange={(voice) => set({ voice: voice ?? "" })}
      />
      <Section title="Traits" aside={<small>0 to 10, where 5 is average</small>}>
        {TRAITS.map((trait) => (
          <ScoreField
            key={trait}
            label={capitalised(trait)}
            value={persona.traits[trait]}
            onChange={(score) => set({ traits: { ...persona.traits, [trait]: score } })}
          />
        ))}
      </Section>
      <div className="fields">
        {Object.entries(ROUTINE).map(([key, label]) => (
          <TextField
            key={key}
            label={label}
            type="time"
            required
            value={persona.routine[key] as string | null}
            onChange={(time) => set({ routine: { ...persona.routine, [key]: time } })}
          />
        ))}
      </div>
      <LinesField
        label="Tasks at work"
        hint="One a line, to follow “I want to”."
        value={persona.tasks}
        onChange={(tasks) => set({ tasks })}
      />
      <LinesField
        label="Goals"
        hint="One a line, to follow “I want to”."
        value={persona.goals.map(({ text }) => text)}
        onChange={(lines) =>
          set({ goals: lines.map((text) => persona.goals.find((goal) => goal.text === text) ?? { text }) })
        }
      />
      <LinesField
        label="Memories"
        hint="One a line, in the first person."
        value={persona.memories}
        onChange={(memories) => set({ memories })}
      />
      <LinesField
        label="Secrets"
        hint="One a line, in the first person."
        value={persona.secrets ?? []}
        onChange={(secrets) => set({ secrets })}
      />
      <LinesField
        label="Things they own"
        hint="One a line."
        value={persona.things ?? []}
        onChange={(things) => set({ things })}
      />
      <RelationshipFields
        persona={persona}
        names={inhabitants(draft)}
        onChange={(relationships) => set({ relationships })}
      />
      <BiasSettings
        values={biases}
        unset={({ name, drawn }) =>
          draft.population && drawn && !(name in biases) ? "drawn as in people" : "off"
        }
        onChange={(bias, value) => setEntry({ biases: { ...entry.biases, [bias]: value } })}
      />
    </>
  );
}

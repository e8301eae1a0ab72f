import type { BiasValues, EventField, TownEvent } from "../../net/types";
import { useRun } from "../hooks";
import { capitalised, placeChoices } from "../words";
import { BiasSettings } from "./BiasSettings";
import { fieldExample, fieldLabel, FOR_EVERYONE, HIDDEN_FIELDS, kindMeaning } from "./events";
import { ChoiceField, NumberField, TextField, type Choice } from "./fields";
import { Whom } from "./Whom";

interface InputProps {
  field: EventField;
  label: string;
  example?: string;
  names: string[];
  value: unknown;
  onChange(value: unknown): void;
}

function Input({ field, names, value, example, ...shared }: InputProps) {
  const { places } = useRun();
  const { required, type } = field;
  function choice(choices: Choice<unknown>[]) {
    const unset = value === null || (!required && field.default === null);
    return <ChoiceField {...shared} value={value} choices={unset ? [[null, "—"], ...choices] : choices} />;
  }
  if (field.choices) return choice(field.choices.map((option) => [option, capitalised(option)]));
  if (field.name === "place") return choice(placeChoices(places.filter((place) => place.kind !== "home")));
  if (field.name === "host") return choice(names.map((name) => [name, name]));
  if (type === "boolean")
    return choice([
      [true, "Yes"],
      [false, "No"],
    ]);
  if (type === "number" || type === "integer") {
    const limits = {
      min: field.low ?? undefined,
      max: field.high ?? undefined,
      step: type === "integer" ? 1 : "any",
    };
    return <NumberField {...shared} {...limits} required={required} value={value as number | null} />;
  }
  return (
    <TextField
      {...shared}
      type={type === "time" ? "time" : "text"}
      required={required}
      placeholder={example}
      maxLength={field.longest ?? undefined}
      value={value as string | null}
    />
  );
}

interface Props {
  event: TownEvent;
  names: string[];
  onChange(event: TownEvent): void;
}

/** The fields of any kind of event, as the server describes them. */
export function EventFields({ event, names, onChange }: Props) {
  const { kind } = event;
  // News that goes to named residents finds them wherever they are, so it is posted nowhere.
  const isUnused = (field: EventField) =>
    field.name === "place" && field.default === null && event.to.length > 0;
  const fields = useRun().eventKinds[kind].filter(
    (field) => !HIDDEN_FIELDS.includes(field.name) && !isUnused(field),
  );
  const isSentence = ({ required, type, choices, name }: EventField) =>
    type === "string" && !choices && (name === "text" || (required && name !== "host"));
  const input = (field: EventField) => (
    <Input
      key={`${kind} ${field.name}`}
      field={field}
      label={fieldLabel(kind, field.name)}
      example={fieldExample(kind, field.name)}
      names={names}
      value={event[field.name] ?? null}
      onChange={(value) => onChange({ ...event, [field.name]: value })}
    />
  );
  const biases = (event.biases ?? {}) as BiasValues;
  return (
    <>
      <p className="lead">{kindMeaning(kind)}</p>
      {fields.filter(isSentence).map(input)}
      {!FOR_EVERYONE.includes(kind) && (
        <Whom
          label={fieldLabel(kind, "to")}
          names={names}
          value={event.to}
          onChange={(to) => onChange({ ...event, to })}
        />
      )}
      {kind === "bias" ? (
        <BiasSettings
          values={biases}
          onChange={(bias, value) => onChange({ ...event, biases: { ...biases, [bias]: value } })}
        />
      ) : (
        <div className="fields">{fields.filter((field) => !isSentence(field)).map(input)}</div>
      )}
    </>
  );
}

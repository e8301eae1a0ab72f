import { Plus, X } from "lucide-react";
import { IconButton } from "../parts";
import { placeChoices, titled } from "../words";
import { BiasSettings } from "./BiasSettings";
import { applies, blankRecord, withChoices } from "./events";
import { ChoiceField, LinesField, NumberField, TextField, type Choice } from "./fields";
import { useForms, type FormField, type Settings, type TownEvent } from "./types";
import { Whom } from "./Whom";

type Values = Record<string, unknown>;

interface InputProps {
  field: FormField;
  names: string[];
  value: unknown;
  onChange(value: unknown): void;
}

function Records({ field, names, value, onChange }: InputProps) {
  const records = (value ?? []) as Values[];
  return (
    <>
      {records.map((record, order) => (
        <div key={`${order} of ${records.length}`} className="card form" role="group">
          <p className="row">
            <strong className="grow">
              {field.one} {order + 1}
            </strong>
            {(records.length > 1 || !field.required) && (
              <IconButton label="Remove" icon={X} onClick={() => onChange(records.toSpliced(order, 1))} />
            )}
          </p>
          <Fields
            fields={field.fields!}
            names={names}
            values={record}
            onChange={(changed) => onChange(records.with(order, changed))}
          />
        </div>
      ))}
      <button type="button" onClick={() => onChange([...records, blankRecord(field.fields!, null)])}>
        <Plus size={16} aria-hidden /> Add a {field.one?.toLowerCase()}
      </button>
    </>
  );
}

type Told = string | { text: string } | null;

/** A mapping, typed as "name: text" on each line. With facts, a name may have several lines. */
function Named({ field, value, onChange }: InputProps) {
  const given = Object.entries((value ?? {}) as Record<string, Told | Told[]>);
  const textOf = (told: Told) => (typeof told === "string" ? told : (told?.text ?? ""));
  // A scenario's fact may say more than its text, and keeps that while its text stands.
  const whole = (text: string) =>
    given.flatMap(([, told]) => told).find((told) => textOf(told) === text) ?? text;
  const lines = given.flatMap(([name, texts]) => [texts].flat().map((text) => `${name}: ${textOf(text)}`));
  function change(typed: string[]): void {
    const texts = new Map<string, string[]>();
    for (const line of typed) {
      const [name, ...rest] = line.split(":");
      texts.set(name.trim(), [...(texts.get(name.trim()) ?? []), rest.join(":").trim()]);
    }
    const one = (own: string[]) => (field.input === "facts" ? own.map(whole) : own.join(" ") || null);
    onChange(Object.fromEntries([...texts].map(([name, own]) => [name, one(own)])));
  }
  return <LinesField label={field.label} hint={field.help} value={lines} onChange={change} />;
}

function Input(props: InputProps) {
  const { field, names, value, onChange } = props;
  const { places, attitudes } = useForms();
  const { required, type, input } = field;
  const shared = { label: field.label, hint: field.help, onChange };
  function choice(choices: Choice<unknown>[]) {
    const unset = value === null || (!required && field.default === null);
    const all: Choice<unknown>[] = unset ? [[null, required ? "Choose…" : "—"], ...choices] : choices;
    return <ChoiceField {...shared} required={required} value={value} choices={all} />;
  }
  if (input === "records") return <Records {...props} />;
  if (input === "named" || input === "facts") return <Named {...props} />;
  if (field.choices)
    return choice(field.choices.map((option) => [option, field.words?.[option] ?? titled(option)]));
  if (input === "place") return choice(placeChoices(places.filter((place) => place.kind !== "home")));
  if (input === "attitude") return choice(Object.entries(attitudes));
  if (input === "resident") return choice(names.map((name) => [name, name]));
  if (type === "boolean")
    return choice([
      [true, "Yes"],
      [false, "No"],
    ]);
  if (input === "lines" || type === "array")
    return <LinesField {...shared} required={required} value={(value ?? []) as string[]} />;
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
      placeholder={field.example && `e.g. ${field.example}`}
      maxLength={field.longest ?? undefined}
      value={value as string | null}
    />
  );
}

interface FieldsProps {
  fields: FormField[];
  names: string[];
  values: Values;
  onChange(values: Values): void;
}

const isWide = ({ input, type }: FormField) =>
  ["which", "sentence", "lines", "records", "named", "facts"].includes(input ?? "") || type === "array";

export function Fields({ fields, names, values, onChange }: FieldsProps) {
  const shown = fields.filter((field) => !field.hidden && applies(field, values));
  const input = (field: FormField) => (
    <Input
      key={field.name}
      field={field}
      names={names}
      value={values[field.name] ?? null}
      onChange={(value) => onChange({ ...values, [field.name]: value })}
    />
  );
  const layout = (some: FormField[]) => (
    <>
      {some.filter(isWide).map(input)}
      {some.some((field) => !isWide(field)) && (
        <div className="fields">{some.filter((field) => !isWide(field)).map(input)}</div>
      )}
    </>
  );
  return (
    <>
      {layout(shown.filter(({ more }) => !more))}
      {shown.some(({ more }) => more) && (
        <details>
          <summary>More settings</summary>
          <div className="form">{layout(shown.filter(({ more }) => more))}</div>
        </details>
      )}
    </>
  );
}

interface Props {
  event: TownEvent;
  names: string[];
  onChange(event: TownEvent): void;
}

/** The fields of any kind of event, as the server describes them. */
export function EventFields({ event, names, onChange }: Props) {
  const { eventKinds, eventWords } = useForms();
  const words = eventWords[event.kind];
  if (!words) return <p className="lead">This event comes from a plug-in that is not loaded.</p>;
  const biases = (event.biases ?? {}) as Settings;
  return (
    <>
      <p className="lead">{words.meaning}</p>
      {words.to && (
        <Whom label={words.to} names={names} value={event.to} onChange={(to) => onChange({ ...event, to })} />
      )}
      {event.kind === "bias" ? (
        <BiasSettings
          values={biases}
          onChange={(bias, value) => onChange({ ...event, biases: { ...biases, [bias]: value } })}
        />
      ) : (
        <Fields
          key={event.kind}
          fields={eventKinds[event.kind]}
          names={names}
          values={withChoices(event, eventKinds[event.kind])}
          onChange={(values) => onChange(values as TownEvent)}
        />
      )}
    </>
  );
}

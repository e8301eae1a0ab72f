/** Labelled inputs. Each reports a plain value, and an emptied one reports null. */

import {
  useId,
  useState,
  type ComponentProps,
  type FormEvent,
  type KeyboardEvent,
  type ReactNode,
} from "react";
import { Spinner } from "../parts";

export const LONGEST_NAME = 80;

interface Labelled<T> {
  label: string;
  hint?: string;
  value: T;
  onChange(value: T): void;
}

type Attributes<Tag extends "input" | "textarea"> = Omit<ComponentProps<Tag>, "value" | "onChange">;

export function Field(props: { label: string; hint?: string; children(id: string): ReactNode }) {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{props.label}</label>
      {props.children(id)}
      {props.hint && <small>{props.hint}</small>}
    </div>
  );
}

export function TextField({
  label,
  hint,
  value,
  onChange,
  ...rest
}: Labelled<string | null> & Attributes<"input">) {
  return (
    <Field label={label} hint={hint}>
      {(id) => (
        <input
          id={id}
          value={value ?? ""}
          onChange={(event) => onChange(event.target.value || null)}
          {...rest}
        />
      )}
    </Field>
  );
}

export function TextArea({
  label,
  hint,
  value,
  onChange,
  ...rest
}: Labelled<string> & Attributes<"textarea">) {
  return (
    <Field label={label} hint={hint}>
      {(id) => (
        <textarea
          id={id}
          rows={3}
          value={value}
          onChange={(event) => onChange(event.target.value)}
          {...rest}
        />
      )}
    </Field>
  );
}

const linesOf = (text: string) => text.split("\n").flatMap((line) => line.trim() || []);

/** A list, one entry a line. The text is kept as typed, so that blank lines survive editing. */
export function LinesField({ value, onChange, ...rest }: Labelled<string[]> & { required?: boolean }) {
  const [typed, setTyped] = useState(value.join("\n"));
  function change(text: string): void {
    setTyped(text);
    onChange(linesOf(text));
  }
  return <TextArea {...rest} value={typed} onChange={change} />;
}

/** Keeps what is half typed, such as "-" or "", on screen until it is a number. */
export function NumberInput({
  value,
  onChange,
  ...rest
}: Omit<Labelled<number | null>, "label"> & Attributes<"input">) {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <input
      type="number"
      step="any"
      value={typed ?? value ?? ""}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange(target.value === "" ? null : target.valueAsNumber);
      }}
      onBlur={() => setTyped(null)}
      {...rest}
    />
  );
}

export function NumberField({ label, hint, ...rest }: Labelled<number | null> & Attributes<"input">) {
  return (
    <Field label={label} hint={hint}>
      {(id) => <NumberInput id={id} {...rest} />}
    </Field>
  );
}

export type Choice<T> = readonly [value: T, text: string];

export function ChoiceField<T>({
  label,
  hint,
  value,
  onChange,
  choices,
  required,
}: Labelled<T> & { choices: readonly Choice<T>[]; required?: boolean }) {
  // A value from a file may be none of the choices, and is kept rather than silently replaced.
  const all = choices.some(([known]) => known === value)
    ? choices
    : [[value, String(value)] as const, ...choices];
  return (
    <Field label={label} hint={hint}>
      {(id) => (
        <select
          id={id}
          ref={(box) => box?.setCustomValidity(required && value === null ? "Choose one." : "")}
          value={all.findIndex(([known]) => known === value)}
          onChange={(event) => onChange(all[Number(event.target.value)][0])}
        >
          {all.map(([, text], order) => (
            <option key={order} value={order}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function CheckField({ label, value, onChange }: Labelled<boolean>) {
  return (
    <label className="check">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.target.checked)} /> {label}
    </label>
  );
}

/** A score from 0 to 10. */
export function ScoreField({ label, value, onChange }: Labelled<number>) {
  return (
    <label className="meter trait">
      <span>{label}</span>
      <input
        type="range"
        min={0}
        max={10}
        step={0.5}
        value={value}
        onChange={(event) => onChange(event.target.valueAsNumber)}
      />
      <span className="figure" aria-hidden>
        {value.toFixed(1)}
      </span>
    </label>
  );
}

export function Submit({ busy, children, disabled, ...rest }: { busy: boolean } & ComponentProps<"button">) {
  return (
    <button className="primary" disabled={busy || disabled} {...rest}>
      {busy && <Spinner />} {children}
    </button>
  );
}

export function Form({
  label,
  onSubmit,
  sendOnEnter = false,
  children,
}: {
  label: string;
  /** For a form of one field. In any other, Enter would send it half filled. */
  sendOnEnter?: boolean;
  onSubmit(): void;
  children: ReactNode;
}) {
  function submit(event: FormEvent): void {
    event.preventDefault();
    onSubmit();
  }
  function onKeyDown(event: KeyboardEvent): void {
    const inField = event.target instanceof HTMLInputElement || event.target instanceof HTMLSelectElement;
    if (event.key === "Enter" && inField && !sendOnEnter) event.preventDefault();
  }
  return (
    <form
      className="form"
      aria-label={label}
      onSubmit={submit}
      onKeyDown={onKeyDown}
      // A fault that is folded away would stop the form with nothing to show why.
      onInvalid={({ target }) => (target as Element).closest("details")?.setAttribute("open", "")}
    >
      {children}
    </form>
  );
}

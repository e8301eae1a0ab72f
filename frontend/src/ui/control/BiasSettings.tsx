import type { Bias } from "../../net/types";
import { MechanismBadge, Section } from "../parts";
import { capitalised, titled } from "../words";
import { NumberInput } from "./fields";
import { useForms, type Settings } from "./types";

const LEAST_SLIDER_STEPS = 40;

interface SettingProps {
  bias: Bias;
  value: Settings[string];
  mixed: boolean;
  /** What it is while it has no value here. */
  unset: string;
  onChange(value: number | null): void;
  onAllOff?(): void;
}

function Setting({ bias, value, mixed, unset, onChange, onAllOff }: SettingProps) {
  const name = titled(bias.name);
  const { reach, baseline } = useForms();
  const measured = reach[bias.name];
  const [low, high] = measured ?? [bias.low, bias.high];
  const step = 10 ** Math.floor(Math.log10((bias.high - bias.low) / LEAST_SLIDER_STEPS));
  const onStep = (round: (x: number) => number, edge: number) =>
    Number((round(Number((edge / step).toFixed(6))) * step).toPrecision(6));
  const [least, most] = [onStep(Math.ceil, low), onStep(Math.floor, high)];
  return (
    <div className={value === null ? "setting" : "setting on"}>
      <label className="check">
        <input
          type="checkbox"
          ref={(box) => void (box && (box.indeterminate = mixed))}
          checked={value !== null}
          onChange={(event) =>
            onChange(event.target.checked ? Math.min(Math.max(bias.typical, least), most) : null)
          }
        />
        <strong className="grow">{name}</strong>
        {value === null && <small aria-hidden>{mixed ? "each their own" : unset}</small>}
      </label>
      <small>
        {bias.description}{" "}
        {mixed && onAllOff && (
          <button type="button" className="link" aria-label={`${name} off for everyone`} onClick={onAllOff}>
            Off for everyone
          </button>
        )}
      </small>
      {typeof value === "string" && <small>It is set to the level measured in people.</small>}
      {typeof value === "number" && (
        <div className="dial">
          <input
            type="range"
            aria-label={`${name} dial`}
            min={least}
            max={most}
            step={step}
            value={value}
            onChange={(event) => onChange(event.target.valueAsNumber)}
          />
          <NumberInput
            aria-label={`${name} value`}
            required
            min={low}
            max={high}
            value={value}
            onChange={(typed) => onChange(typed ?? value)}
          />
          {bias.mechanism === "steered" ? (
            <small className="unit">
              At 2 they ignore the cue. Above that they follow it, and below they oppose it.{" "}
              {measured
                ? `This model reaches ${low} to ${high}.`
                : !baseline && "How far this model reaches is measured on first use."}
            </small>
          ) : (
            <small className="unit">
              {bias.unit}. {capitalised(`it acts on ${bias.acts_on}`)}.
            </small>
          )}
        </div>
      )}
    </div>
  );
}

interface Props {
  values: Settings;
  /** The biases on which the residents concerned differ. */
  mixed?: string[];
  unset?: string | ((bias: Bias) => string);
  onChange(bias: string, value: number | null): void;
  onAllOff?(bias: string): void;
}

export function BiasSettings({ values, mixed = [], unset = "off", onChange, onAllOff }: Props) {
  const { biases, baseline } = useForms();
  const formulas = biases.filter((bias) => bias.mechanism === "formula");
  const inUse = formulas.filter(({ name }) => values[name] != null || mixed.includes(name)).length;
  const setting = (bias: Bias) => (
    <Setting
      key={bias.name}
      bias={bias}
      value={values[bias.name] ?? null}
      mixed={mixed.includes(bias.name)}
      unset={typeof unset === "string" ? unset : unset(bias)}
      onChange={(value) => onChange(bias.name, value)}
      onAllOff={onAllOff && (() => onAllOff(bias.name))}
    />
  );
  return (
    <>
      <Section title="Dials" aside={<MechanismBadge mechanism="steered" />}>
        {baseline && <p className="note">Dials act inside a language model, and this run has none.</p>}
        <div>{biases.filter((bias) => bias.mechanism === "steered").map(setting)}</div>
      </Section>
      <details>
        <summary>
          Biases by formula{" "}
          <span className="quiet small">
            {inUse} of {formulas.length} on
          </span>
        </summary>
        {formulas.map(setting)}
      </details>
    </>
  );
}

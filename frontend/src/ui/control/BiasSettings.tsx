import type { Bias, BiasValues } from "../../net/types";
import { useRun } from "../hooks";
import { MechanismBadge, Section } from "../parts";
import { capitalised, titled } from "../words";
import { NumberInput } from "./fields";

const LEAST_SLIDER_STEPS = 40;

interface SettingProps {
  bias: Bias;
  value: number | null;
  mixed: boolean;
  onChange(value: number | null): void;
}

function Setting({ bias, value, mixed, onChange }: SettingProps) {
  const name = titled(bias.name);
  const step = 10 ** Math.floor(Math.log10((bias.high - bias.low) / LEAST_SLIDER_STEPS));
  return (
    <div className={value === null ? "setting" : "setting on"}>
      <label className="check">
        <input
          type="checkbox"
          ref={(box) => void (box && (box.indeterminate = mixed))}
          checked={value !== null}
          onChange={(event) => onChange(event.target.checked ? bias.typical : null)}
        />
        <strong className="grow">{name}</strong>
        {value === null && <small aria-hidden>{mixed ? "differs between them" : "off"}</small>}
      </label>
      <small>{bias.description}</small>
      {value !== null && (
        <div className="dial">
          <input
            type="range"
            aria-label={`${name} dial`}
            min={Number((Math.ceil(bias.low / step) * step).toPrecision(6))}
            max={bias.high}
            step={step}
            value={value}
            onChange={(event) => onChange(event.target.valueAsNumber)}
          />
          <NumberInput
            aria-label={`${name} value`}
            required
            min={bias.low}
            max={bias.high}
            value={value}
            onChange={(typed) => onChange(typed ?? value)}
          />
          {bias.mechanism === "steered" ? (
            <small className="scale">
              <span>0 opposes</span> <span>2 ignores</span> <span>4 follows</span>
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
  values: BiasValues;
  /** The biases on which the residents concerned differ. */
  mixed?: string[];
  onChange(bias: string, value: number | null): void;
}

export function BiasSettings({ values, mixed = [], onChange }: Props) {
  const { biases, baseline } = useRun();
  const formulas = biases.filter((bias) => bias.mechanism === "formula");
  const inUse = formulas.filter(({ name }) => values[name] != null || mixed.includes(name)).length;
  const setting = (bias: Bias) => (
    <Setting
      key={bias.name}
      bias={bias}
      value={values[bias.name] ?? null}
      mixed={mixed.includes(bias.name)}
      onChange={(value) => onChange(bias.name, value)}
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

import { useState } from "react";
import type { BiasValues } from "../../net/types";
import { useFetched, usePlayer, useRun, useView } from "../hooks";
import { Fetched } from "../parts";
import { BiasSettings } from "./BiasSettings";
import { ChoiceField, Form, Submit, type Choice } from "./fields";
import { Outcome, useInput } from "./input";

/** The settings that all of these residents share, and the biases on which they differ. */
export function inCommon(settings: BiasValues[]): { values: BiasValues; mixed: string[] } {
  const biases = [...new Set(settings.flatMap(Object.keys))];
  const mixed = biases.filter((bias) => settings.some((own) => own[bias] !== settings[0][bias]));
  const shared = biases.filter((bias) => !mixed.includes(bias));
  return { values: Object.fromEntries(shared.map((bias) => [bias, settings[0][bias]])), mixed };
}

export function Dials() {
  const player = usePlayer();
  const { personas } = useRun();
  const [whom, setWhom] = useState(player.view.selected);
  const [changes, setChanges] = useState<BiasValues>({});
  const input = useInput();
  // An input changes the engine's latest moment, so that is what the dials show.
  const head = useView((view) => view.status?.head);
  const current = useFetched<BiasValues[]>("biases", `head=${head}`);
  const choices: Choice<number | null>[] = [
    [null, "Everyone"],
    ...personas.map(({ name }, index) => [index, name] as const),
  ];
  function turnTo(index: number | null): void {
    setWhom(index);
    setChanges({});
    input.reset();
  }
  function change(bias: string, value: number | null): void {
    setChanges({ ...changes, [bias]: value });
    input.reset();
  }
  return (
    <Fetched from={current}>
      {(settings) => {
        const { values, mixed } = inCommon(whom === null ? settings : [settings[whom]]);
        const turned = Object.entries(changes).filter(
          ([bias, value]) => mixed.includes(bias) || value !== (values[bias] ?? null),
        );
        const to = whom === null ? [] : [personas[whom].name];
        return (
          <Form
            label="Turn dials"
            onSubmit={() => input.send({ kind: "bias", to, biases: Object.fromEntries(turned) })}
          >
            <ChoiceField label="For whom" value={whom} choices={choices} onChange={turnTo} />
            <BiasSettings
              values={{ ...values, ...changes }}
              mixed={mixed.filter((bias) => !(bias in changes))}
              onChange={change}
            />
            <div className="actions">
              <Outcome of={input} />
              {input.busy && (
                <small>A setting that is new to this model is measured first, which can take minutes.</small>
              )}
              <Submit busy={input.busy} disabled={turned.length === 0}>
                Apply
              </Submit>
            </div>
          </Form>
        );
      }}
    </Fetched>
  );
}

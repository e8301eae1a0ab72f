import { useFetched, usePlayer, useRun, useView } from "../hooks";
import { Fetched } from "../parts";
import { BiasSettings } from "./BiasSettings";
import { ChoiceField, Form, Submit, type Choice } from "./fields";
import { Outcome, useInput } from "./input";
import { useKept } from "./kept";
import type { Settings } from "./types";

/** In place of a value: everyone goes back to their own. */
const THEIR_OWN = "their own";

/** The settings that all of these residents share, and the biases on which they differ. */
export function inCommon(settings: Settings[]): { values: Settings; mixed: string[] } {
  const biases = [...new Set(settings.flatMap(Object.keys))];
  const differs = (bias: string) =>
    settings.some((own) => (own[bias] ?? null) !== (settings[0][bias] ?? null));
  const shared = biases.filter((bias) => !differs(bias));
  return {
    values: Object.fromEntries(shared.map((bias) => [bias, settings[0][bias]])),
    mixed: biases.filter(differs),
  };
}

export function Dials() {
  const player = usePlayer();
  const { id, personas } = useRun();
  const [whom, setWhom] = useKept(`${id} dials for`, player.view.selected);
  const [changes, setChanges] = useKept<Settings>(`${id} dials of ${whom}`, {});
  const input = useInput();
  // An input changes the engine's latest moment, so that is what the dials show.
  const head = useView((view) => view.status?.head);
  const current = useFetched<{ now: Settings[]; own: Settings[] }>("dials", `head=${head}`);
  const choices: Choice<number | null>[] = [
    [null, "Everyone"],
    ...personas.map(({ name }, index) => [index, name] as const),
  ];
  function change(bias: string, value: Settings[string]): void {
    setChanges({ ...changes, [bias]: value });
    input.reset();
  }
  return (
    <Fetched from={current}>
      {({ now, own }) => {
        const { values, mixed } = inCommon(whom === null ? now : [now[whom]]);
        const personal = whom === null ? inCommon(own).mixed : [];
        const turned = Object.entries(changes).filter(([bias, value]) =>
          value === THEIR_OWN
            ? !mixed.includes(bias)
            : mixed.includes(bias) || value !== (values[bias] ?? null),
        );
        const restored = Object.keys(changes).filter((bias) => changes[bias] === THEIR_OWN);
        const body = {
          to: whom === null ? [] : [personas[whom].name],
          biases: Object.fromEntries(turned.filter(([bias]) => !restored.includes(bias))),
          restore: turned.map(([bias]) => bias).filter((bias) => restored.includes(bias)),
        };
        return (
          <Form label="Turn dials" onSubmit={() => input.send("dials", body, () => setChanges({}))}>
            <ChoiceField
              label="For whom"
              value={whom}
              choices={choices}
              onChange={(index) => {
                setWhom(index);
                input.reset();
              }}
            />
            <BiasSettings
              values={{ ...values, ...changes, ...Object.fromEntries(restored.map((bias) => [bias, null])) }}
              mixed={[...mixed.filter((bias) => !(bias in changes)), ...restored]}
              onChange={(bias, value) => change(bias, value ?? (personal.includes(bias) ? THEIR_OWN : null))}
              onAllOff={(bias) => change(bias, null)}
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

import { ChoiceField, type Choice } from "../control/fields";
import { useFetched } from "../hooks";
import { titled } from "../words";

export function StartFrom({ value, onChange }: { value: string; onChange(source: string): void }) {
  const bundled = useFetched<Record<string, string>>("scenarios").data ?? {};
  const choices: Choice<string>[] = [
    ["current", "The town on screen, as it began"],
    ["default", "The default town"],
    ...Object.keys(bundled).map((name) => [name, titled(name)] as const),
  ];
  return (
    <ChoiceField
      label="Start from"
      hint={bundled[value]}
      value={value}
      choices={choices}
      onChange={onChange}
    />
  );
}

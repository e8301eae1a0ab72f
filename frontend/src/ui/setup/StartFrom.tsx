import { ChoiceField, type Choice } from "../control/fields";
import { useFetched } from "../hooks";
import { titled } from "../words";

interface Props {
  value: string;
  /** Beside the server's towns. */
  more?: Choice<string>[];
  onChange(source: string): void;
}

export function StartFrom({ value, more = [], onChange }: Props) {
  const bundled = useFetched<Record<string, string>>("scenarios").data ?? {};
  const choices: Choice<string>[] = [
    ...more,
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

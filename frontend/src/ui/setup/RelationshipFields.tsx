import { X } from "lucide-react";
import type { Persona } from "../control/types";
import { NumberInput } from "../control/fields";
import { IconButton, Section } from "../parts";

const ACQUAINTANCE = { relation: "acquaintance", closeness: 5, liking: 0.3 };

interface Props {
  persona: Persona;
  names: string[];
  onChange(relationships: Persona["relationships"]): void;
}

export function RelationshipFields({ persona: { name, relationships }, names, onChange }: Props) {
  const ties = Object.entries(relationships);
  const strangers = names.filter((other) => other !== name && !Object.hasOwn(relationships, other));
  return (
    <Section title="Relationships" aside={<small>closeness 0 to 10, liking −1 to 1</small>}>
      {ties.map(([other, tie]) => {
        const set = (change: Partial<typeof tie>) =>
          onChange({ ...relationships, [other]: { ...tie, ...change } });
        return (
          <div key={other} className="tie">
            <span className="clip">{other}</span>
            <input
              aria-label={`Relation of ${other}`}
              value={tie.relation}
              onChange={({ target }) => set({ relation: target.value })}
            />
            <NumberInput
              aria-label={`Closeness to ${other}`}
              min={0}
              max={10}
              value={tie.closeness}
              onChange={(closeness) => set({ closeness })}
            />
            <NumberInput
              aria-label={`Liking for ${other}`}
              min={-1}
              max={1}
              value={tie.liking}
              onChange={(liking) => set({ liking })}
            />
            <IconButton
              label={`Forget ${other}`}
              icon={X}
              onClick={() => onChange(Object.fromEntries(ties.filter(([known]) => known !== other)))}
            />
          </div>
        );
      })}
      <select
        aria-label="Add a relationship"
        value=""
        onChange={({ target }) => onChange({ ...relationships, [target.value]: ACQUAINTANCE })}
      >
        <option value="">Add someone they know…</option>
        {strangers.map((other) => (
          <option key={other} value={other}>
            {other}
          </option>
        ))}
      </select>
    </Section>
  );
}

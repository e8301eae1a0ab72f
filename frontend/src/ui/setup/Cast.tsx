import { Trash2, UserPlus } from "lucide-react";
import { useState } from "react";
import type { Scenario } from "../../net/types";
import { ChoiceField } from "../control/fields";
import { withNewcomer, withoutResident } from "./draft";
import { ResidentFields } from "./ResidentFields";

export function Cast({ draft, onChange }: { draft: Scenario; onChange(draft: Scenario): void }) {
  const [chosen, setChosen] = useState(0);
  const { personas } = draft;
  const index = Math.min(chosen, personas.length - 1);
  function add(): void {
    setChosen(personas.length);
    onChange(withNewcomer(draft));
  }
  return (
    <>
      <div className="row picker">
        <ChoiceField
          label="Resident"
          value={index}
          choices={personas.map(({ name }, order) => [order, name] as const)}
          onChange={setChosen}
        />
        <button type="button" onClick={add}>
          <UserPlus size={16} aria-hidden /> Add
        </button>
        <button
          type="button"
          disabled={personas.length === 1}
          onClick={() => onChange(withoutResident(draft, index))}
        >
          <Trash2 size={16} aria-hidden /> Remove
        </button>
      </div>
      <hr className="rule" />
      <ResidentFields
        key={`${index} of ${personas.length}`}
        draft={draft}
        index={index}
        onChange={onChange}
      />
    </>
  );
}

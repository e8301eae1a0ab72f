import { Trash2, UserPlus } from "lucide-react";
import { useState } from "react";
import { Confirm } from "../control/Confirm";
import { subjectOf } from "../control/events";
import { ChoiceField } from "../control/fields";
import { useForms, type Scenario } from "../control/types";
import { eventsLostWith, inhabitants, withNewcomer, withoutResident } from "./draft";
import { ResidentFields } from "./ResidentFields";

export function Cast({ draft, onChange }: { draft: Scenario; onChange(draft: Scenario): void }) {
  const { eventKinds, eventWords } = useForms();
  const [chosen, setChosen] = useState(0);
  const [removing, setRemoving] = useState(false);
  const names = inhabitants(draft);
  const index = Math.min(chosen, names.length - 1);
  const lost = removing ? eventsLostWith(draft, index, eventKinds) : [];
  function add(): void {
    setChosen(0);
    onChange(withNewcomer(draft));
  }
  return (
    <>
      <div className="row picker">
        <ChoiceField
          label="Resident"
          value={index}
          choices={names.map((name, order) => [order, name] as const)}
          onChange={setChosen}
        />
        <button type="button" onClick={add}>
          <UserPlus size={16} aria-hidden /> Add
        </button>
        <button type="button" disabled={names.length === 1} onClick={() => setRemoving(true)}>
          <Trash2 size={16} aria-hidden /> Remove
        </button>
      </div>
      <hr className="rule" />
      <ResidentFields key={`${index} of ${names.length}`} draft={draft} index={index} onChange={onChange} />
      {removing && (
        <Confirm
          title={`Remove ${names[index]}?`}
          yes={`Remove ${names[index]}`}
          onYes={() => onChange(withoutResident(draft, index, eventKinds))}
          onClose={() => setRemoving(false)}
        >
          <p>Their relationships go with them{lost.length > 0 ? ", and so do these events:" : "."}</p>
          {lost.length > 0 && (
            <ul className="bullets">
              {lost.map((event, order) => (
                <li key={order}>
                  {eventWords[event.kind]?.title ?? event.kind}: {subjectOf(event)}
                </li>
              ))}
            </ul>
          )}
        </Confirm>
      )}
    </>
  );
}

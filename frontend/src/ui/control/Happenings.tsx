import { CloudRain, MessagesSquare, PartyPopper, Tag } from "lucide-react";
import { usePlayer } from "../hooks";
import { EventFields } from "./EventFields";
import { filledIn, kindChoices, newEvent } from "./events";
import { Form, Submit } from "./fields";
import { Outcome, useInput } from "./input";
import { useKept } from "./kept";
import { useForms, type TownEvent } from "./types";

const FAVOURITES = [
  ["rumour", "Rumour", MessagesSquare],
  ["weather", "Rain", CloudRain],
  ["sale", "Sale", Tag],
  ["party", "Party", PartyPopper],
] as const;
/** These have a page of their own. */
const ELSEWHERE = ["bias", "say"];

export function Happenings() {
  const player = usePlayer();
  const forms = useForms();
  const names = forms.personas.map(({ name }) => name);
  const [kind, setKind] = useKept(`${forms.id} kind`, "rumour");
  const [drafts, setDrafts] = useKept<Record<string, TownEvent>>(`${forms.id} events`, {});
  const event = drafts[kind] ?? newEvent(kind, forms, names[player.view.selected ?? 0]);
  const input = useInput();
  const others = kindChoices(forms).filter(
    ([one]) => !ELSEWHERE.includes(one) && !FAVOURITES.some(([known]) => known === one),
  );
  function choose(chosen: string): void {
    input.reset();
    setKind(chosen);
  }
  return (
    <Form
      label="Make something happen"
      onSubmit={() => input.send("inputs", filledIn(event, forms.eventKinds[kind]))}
    >
      <div className="tiles" role="group" aria-label="Kind of event">
        {FAVOURITES.map(([one, title, Icon]) => (
          <button key={one} type="button" aria-pressed={one === kind} onClick={() => choose(one)}>
            <Icon size={20} aria-hidden /> {title}
          </button>
        ))}
      </div>
      <select
        aria-label="Other events"
        value={others.some(([one]) => one === kind) ? kind : ""}
        onChange={({ target }) => choose(target.value)}
      >
        <option value="" disabled>
          Something else…
        </option>
        {others.map(([one, title]) => (
          <option key={one} value={one}>
            {title}
          </option>
        ))}
      </select>
      <EventFields
        event={event}
        names={names}
        onChange={(changed) => setDrafts({ ...drafts, [kind]: changed })}
      />
      <div className="actions">
        <Outcome of={input} />
        <Submit busy={input.busy}>Make it happen</Submit>
      </div>
    </Form>
  );
}

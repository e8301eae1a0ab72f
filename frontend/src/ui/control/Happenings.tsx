import { CloudRain, MessagesSquare, PartyPopper, Tag } from "lucide-react";
import { useState } from "react";
import { usePlayer, useRun } from "../hooks";
import { EventFields } from "./EventFields";
import { kindTitle, newEvent } from "./events";
import { Form, Submit } from "./fields";
import { Outcome, useInput } from "./input";

const FAVOURITES = [
  ["rumour", "Rumour", MessagesSquare],
  ["weather", "Rain", CloudRain],
  ["sale", "Sale", Tag],
  ["party", "Party", PartyPopper],
] as const;

export function Happenings() {
  const player = usePlayer();
  const { eventKinds, personas } = useRun();
  const names = personas.map(({ name }) => name);
  const blank = (kind: string) => newEvent(kind, eventKinds[kind], names[player.view.selected ?? 0]);
  const [event, setEvent] = useState(() => blank("rumour"));
  const input = useInput();
  const others = Object.keys(eventKinds).filter(
    (kind) => kind !== "bias" && !FAVOURITES.some(([known]) => known === kind),
  );
  function choose(kind: string): void {
    input.reset();
    setEvent(blank(kind));
  }
  return (
    <Form label="Make something happen" onSubmit={() => input.send(event)}>
      <div className="tiles" role="group" aria-label="Kind of event">
        {FAVOURITES.map(([kind, title, Icon]) => (
          <button key={kind} type="button" aria-pressed={kind === event.kind} onClick={() => choose(kind)}>
            <Icon size={20} aria-hidden /> {title}
          </button>
        ))}
      </div>
      <select
        aria-label="Other events"
        value={others.includes(event.kind) ? event.kind : ""}
        onChange={({ target }) => choose(target.value)}
      >
        <option value="" disabled>
          Something else…
        </option>
        {others.map((kind) => (
          <option key={kind} value={kind}>
            {kindTitle(kind)}
          </option>
        ))}
      </select>
      <EventFields event={event} names={names} onChange={setEvent} />
      <Submit busy={input.busy}>Make it happen</Submit>
      <Outcome of={input} />
    </Form>
  );
}

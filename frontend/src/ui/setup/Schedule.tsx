import { useState } from "react";
import type { Scenario, TownEvent } from "../../net/types";
import { EventFields } from "../control/EventFields";
import { kindTitle, newEvent } from "../control/events";
import { NumberField, TextField } from "../control/fields";
import { useRun } from "../hooks";

export function Schedule({ draft, onChange }: { draft: Scenario; onChange(draft: Scenario): void }) {
  const { eventKinds } = useRun();
  const [open, setOpen] = useState<number | null>(null);
  const names = draft.personas.map(({ name }) => name);
  const setEvents = (events: TownEvent[]) => onChange({ ...draft, events });
  function add(kind: string): void {
    setOpen(draft.events.length);
    setEvents([...draft.events, newEvent(kind, eventKinds[kind], names[0])]);
  }
  function remove(order: number): void {
    setOpen(null);
    setEvents(draft.events.toSpliced(order, 1));
  }
  return (
    <>
      {draft.events.length === 0 && (
        <p className="lead">Nothing is scheduled. You can also start events while the town runs.</p>
      )}
      {draft.events.map((event, order) => {
        const set = (change: Partial<TownEvent>) =>
          setEvents(draft.events.with(order, { ...event, ...change }));
        return (
          <div key={order} className="card form" role="group" aria-label={`Event ${order + 1}`}>
            <p className="row">
              <time>
                {event.day && `Day ${event.day}, `}
                {event.at ?? "At the start"}
              </time>
              <strong>{kindTitle(event.kind)}</strong>
              <span className="grow clip quiet">
                {String(event.claim ?? event.text ?? event.proposal ?? event.item ?? event.value ?? "")}
              </span>
              <button
                type="button"
                className="link"
                aria-expanded={open === order}
                onClick={() => setOpen(open === order ? null : order)}
              >
                {open === order ? "Done" : "Edit"}
              </button>
              <button type="button" className="link" onClick={() => remove(order)}>
                Remove
              </button>
            </p>
            {open === order && (
              <>
                <EventFields event={event} names={names} onChange={set} />
                <div className="fields">
                  <TextField label="At" type="time" value={event.at ?? null} onChange={(at) => set({ at })} />
                  <NumberField
                    label="On day"
                    min={1}
                    step={1}
                    value={event.day ?? null}
                    onChange={(day) => set({ day })}
                  />
                  <NumberField
                    label="Days in a row"
                    min={1}
                    step={1}
                    value={event.repeat ?? 1}
                    onChange={(repeat) => set({ repeat })}
                  />
                </div>
              </>
            )}
          </div>
        );
      })}
      <select aria-label="Add an event" value="" onChange={({ target }) => add(target.value)}>
        <option value="">Add an event…</option>
        {Object.keys(eventKinds).map((kind) => (
          <option key={kind} value={kind}>
            {kindTitle(kind)}
          </option>
        ))}
      </select>
    </>
  );
}

import { useState } from "react";
import { EventFields } from "../control/EventFields";
import { kindChoices, newEvent, subjectOf } from "../control/events";
import { NumberField, TextField } from "../control/fields";
import { useForms, type TownEvent } from "../control/types";

interface Props {
  events: TownEvent[];
  names: string[];
  onChange(events: TownEvent[]): void;
}

export function Schedule({ events, names, onChange }: Props) {
  const forms = useForms();
  const [open, setOpen] = useState<number | null>(null);
  const [removed, setRemoved] = useState<{ event: TownEvent; order: number } | null>(null);
  function add(kind: string): void {
    setOpen(events.length);
    onChange([...events, newEvent(kind, forms, names[0])]);
  }
  function remove(order: number): void {
    setOpen(null);
    setRemoved({ event: events[order], order });
    onChange(events.toSpliced(order, 1));
  }
  return (
    <>
      {events.map((event, order) => {
        const set = (change: Partial<TownEvent>) => onChange(events.with(order, { ...event, ...change }));
        return (
          <div key={order} className="card form" role="group" aria-label={`Event ${order + 1}`}>
            <p className="row">
              <time>
                {event.day && `Day ${event.day}, `}
                {event.at ?? "At the start"}
              </time>
              <strong>{forms.eventWords[event.kind]?.title ?? event.kind}</strong>
              <span className="grow clip quiet">{subjectOf(event)}</span>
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
                  <TextField
                    label="At"
                    hint="Left empty, as the day begins."
                    type="time"
                    value={event.at ?? null}
                    onChange={(at) => set({ at })}
                  />
                  <NumberField
                    label="On day"
                    hint="Left empty, the first."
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
      {removed && (
        <p className="note row">
          <span className="grow">An event was removed.</span>
          <button
            type="button"
            className="link"
            onClick={() => {
              onChange(events.toSpliced(removed.order, 0, removed.event));
              setRemoved(null);
            }}
          >
            Undo
          </button>
        </p>
      )}
      <select aria-label="Add an event" value="" onChange={({ target }) => add(target.value)}>
        <option value="">Add an event…</option>
        {kindChoices(forms).map(([kind, title]) => (
          <option key={kind} value={kind}>
            {title}
          </option>
        ))}
      </select>
    </>
  );
}

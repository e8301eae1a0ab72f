import type { Mind } from "../../net/types";
import { momentText } from "../../playback/time";
import { usePlayer, useRun } from "../hooks";
import { Section } from "../parts";

/** What a resident owes and is owed, and the lies that they have told. Each opens its story. */
export function Dealings({ mind: { debts, lies } }: { mind: Mind }) {
  const player = usePlayer();
  const { start } = useRun();
  const entry = (key: string, story: string | null, text: string, note: string, badge: string | false) => (
    <li key={key}>
      <button
        className="entry"
        title="See its story"
        disabled={!story}
        onClick={() => player.set({ panel: "Story", story })}
      >
        <span className="grow">
          {text}
          <small>{note}</small>
        </span>
        {badge && <span className="badge off-plan">{badge}</span>}
      </button>
    </li>
  );
  return (
    <>
      {debts.length > 0 && (
        <Section title="Debts">
          <ul className="list">
            {debts.map(({ id, story, text, due, overdue }) =>
              entry(
                id,
                story,
                text,
                due === null ? "No day is set" : `Due on ${momentText(start, due)}`,
                overdue && "Overdue",
              ),
            )}
          </ul>
        </Section>
      )}
      {lies.length > 0 && (
        <Section title="Lies told">
          <ul className="list">
            {lies.map(({ id, story, text, tick, exposed }) =>
              entry(id, story, text, momentText(start, tick), exposed && "Found out"),
            )}
          </ul>
        </Section>
      )}
    </>
  );
}

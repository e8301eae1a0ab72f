import type { Commitment, Mind } from "../../net/types";
import { momentText } from "../../playback/time";
import { usePlayer, useRun } from "../hooks";
import { Section } from "../parts";
import { capitalised, placeLabel } from "../words";

const STATUSES: Record<Commitment["status"], [string, string]> = {
  made: ["Promised", ""],
  kept: ["Kept", "kept"],
  broken: ["Broken", "off-plan"],
  withdrawn: ["Called off", ""],
};

/** What a resident has promised, and what they have lately set out to do. */
export function Aims({ mind: { commitments, intentions } }: { mind: Mind }) {
  const player = usePlayer();
  const run = useRun();
  function open(story: string): void {
    player.set({ panel: "Story", story });
  }
  if (commitments.length + intentions.length === 0) return null;
  return (
    <Section title="Intentions and promises">
      <ul className="list">
        {intentions.map(({ id, tick, text, story }) => (
          <li key={id}>
            <button className="entry" title="See its story" disabled={!story} onClick={() => open(story!)}>
              <span className="grow">
                {text}
                <small>Since {momentText(run.start, tick)}</small>
              </span>
            </button>
          </li>
        ))}
        {commitments.map(({ id, what, to, place, due, status, reason, story }) => (
          <li key={id}>
            <button className="entry" title="See its story" disabled={!story} onClick={() => open(story!)}>
              <span className="grow">
                {capitalised(what)}
                <small>
                  Promised {to}, for {momentText(run.start, due)} · {placeLabel(run, place)}
                  {reason && ` · ${reason}`}
                </small>
              </span>
              <span className={`badge ${STATUSES[status][1]}`}>{STATUSES[status][0]}</span>
            </button>
          </li>
        ))}
      </ul>
    </Section>
  );
}

import { Megaphone } from "lucide-react";
import type { ReactNode } from "react";
import type { Moment } from "../../net/types";
import type { View } from "../../playback/player";
import { momentText } from "../../playback/time";
import { usePlayer, useRun, useView } from "../hooks";
import { Face } from "../parts";
import { Quotation, Source } from "../talk/Quotation";
import { placeLabel } from "../words";

const INNER: Record<string, string> = { thought: "thinks", reflection: "reflects" };

/** One event. It jumps to its moment, and opens the conversation or the choice behind it. */
export function MomentRow({
  moment,
  before,
  after,
}: {
  moment: Moment;
  before?: ReactNode;
  after?: ReactNode;
}) {
  const player = usePlayer();
  const run = useRun();
  const ahead = useView((view) => moment.tick > view.tick);
  const current = useView((view) => view.returnTo !== null && moment.tick === view.tick);
  const { resident, kind, text, talk, why } = moment;
  function open(dialog: Partial<View>): void {
    // Nothing later than the clock is opened, so the clock goes there.
    if (ahead) player.follow(moment.tick, resident);
    player.set(dialog);
  }
  return (
    <li className="moment" aria-current={current ? "time" : undefined}>
      <button
        className={ahead ? "entry ahead" : "entry"}
        onClick={() => player.follow(moment.tick, resident)}
        data-place={moment.id}
        title="Jump to this moment"
      >
        {resident ? (
          <Face name={resident} />
        ) : (
          <span className="face sign" aria-hidden>
            <Megaphone size={16} />
          </span>
        )}
        <span className="grow">
          {before}
          {kind in INNER ? `${resident} ${INNER[kind]}: “${text}”` : text}
          {moment.tally && <strong> {moment.tally}</strong>}
          {kind in INNER && <Source of={moment.source} />}
          {moment.quote && <Quotation quote={moment.quote} />}
          {after}
          <small>
            {momentText(run.start, moment.tick)}
            {moment.place && ` · ${placeLabel(run, moment.place)}`}
          </small>
        </span>
      </button>
      <span className="asides">
        {talk && (
          <button className="why" title="Read the whole conversation" onClick={() => open({ talk })}>
            Read
          </button>
        )}
        {why && (
          <button className="why" title="See why this was chosen" onClick={() => open({ why })}>
            Why?
          </button>
        )}
      </span>
    </li>
  );
}

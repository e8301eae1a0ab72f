import { Megaphone } from "lucide-react";
import type { ReactNode } from "react";
import type { Moment } from "../../net/story";
import { momentText } from "../../playback/time";
import { usePlayer, useRun, useView } from "../hooks";
import { Face } from "../parts";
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
  return (
    <li className="moment" aria-current={current ? "time" : undefined}>
      <button
        className={ahead ? "entry ahead" : "entry"}
        onClick={() => player.visit(moment.tick, resident)}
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
          {moment.quote && <q>{moment.quote}</q>}
          {after}
          <small>
            {momentText(run.start, moment.tick)}
            {moment.place && ` · ${placeLabel(run, moment.place)}`}
          </small>
        </span>
      </button>
      <span className="asides">
        {talk && (
          <button className="why" title="Read the whole conversation" onClick={() => player.set({ talk })}>
            Read
          </button>
        )}
        {why && (
          <button className="why" title="See why this was chosen" onClick={() => player.set({ why })}>
            Why?
          </button>
        )}
      </span>
    </li>
  );
}

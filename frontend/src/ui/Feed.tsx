import { Megaphone } from "lucide-react";
import { useState } from "react";
import type { DecisionKey, Moment } from "../net/types";
import { clockText, dayOf } from "../playback/time";
import { useFetched, usePlayer, useRun, useView } from "./hooks";
import { Explanation } from "./mind/Explanation";
import { Empty, Face, Fetched } from "./parts";
import { placeLabel } from "./words";

function Entry({ moment, onJump, onExplain }: { moment: Moment; onJump(): void; onExplain(): void }) {
  const run = useRun();
  const ahead = useView((view) => moment.tick > view.tick);
  return (
    <li className="moment">
      <button className={ahead ? "entry ahead" : "entry"} onClick={onJump} title="Jump to this moment">
        {moment.resident ? (
          <Face name={moment.resident} />
        ) : (
          <span className="face sign" aria-hidden>
            <Megaphone size={16} />
          </span>
        )}
        <span className="grow">
          {moment.kind === "thought" ? `${moment.resident} thinks: “${moment.text}”` : moment.text}
          {moment.quote && <q>{moment.quote}</q>}
          <small>
            Day {dayOf(run.start, moment.tick)}, {clockText(run.start + moment.tick)}
            {moment.place && ` · ${placeLabel(run, moment.place)}`}
          </small>
        </span>
      </button>
      {moment.why && (
        <button className="why" onClick={onExplain}>
          Why?
        </button>
      )}
    </li>
  );
}

export function Feed() {
  const player = usePlayer();
  const run = useRun();
  // After a jump back, the later entries stay, so that the visitor can jump forward again.
  const [seen, setSeen] = useState(0);
  const until = useView((view) => Math.max(view.tick, seen));
  const feed = useFetched<Moment[]>("feed", `tick=${until}`);
  const [explained, explain] = useState<DecisionKey | null>(null);
  function jump(moment: Moment): void {
    setSeen(Math.max(seen, player.view.tick));
    player.seek(moment.tick);
    player.select(player.indexOf(moment.resident));
  }
  return (
    <>
      <p className="lead">
        {run.personas.length} residents live here
        {run.baseline
          ? ", on habit alone: this run has no language model."
          : ", driven by a language model."}{" "}
        Click one to see inside their mind, or an event to jump to it.
      </p>
      <Fetched from={feed}>
        {(moments) =>
          moments.length === 0 ? (
            <Empty>Nothing notable has happened yet.</Empty>
          ) : (
            <ol className="list" aria-label="Notable events">
              {moments.map((moment) => (
                <Entry
                  key={moment.id}
                  moment={moment}
                  onJump={() => jump(moment)}
                  onExplain={() => explain(moment.why)}
                />
              ))}
            </ol>
          )
        }
      </Fetched>
      {explained && <Explanation of={explained} onClose={() => explain(null)} />}
    </>
  );
}

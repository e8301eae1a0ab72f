import type { DecisionKey, Mind } from "../../net/types";
import { momentText } from "../../playback/time";
import { usePlayer, useRun } from "../hooks";
import { Empty, Meter, Section, SystemBadge } from "../parts";
import { Turns } from "../talk/Turns";
import { capitalised, placeLabel } from "../words";
import { Aims } from "./Aims";
import { Beliefs } from "./Beliefs";
import { Dealings } from "./Dealings";

const NEEDS = ["fullness", "energy", "social", "fun", "health"] as const;
const EMOTIONS = ["happiness", "sadness", "anger", "fear", "surprise", "disgust"] as const;
const URGENT_NEED = 0.3;

export function Now({ mind, onExplain }: { mind: Mind; onExplain(decision: DecisionKey): void }) {
  const player = usePlayer();
  const run = useRun();
  const { state, beliefs, talk } = mind;
  if (!state) return <Empty>Nothing is logged for this resident yet.</Empty>;
  const latest = mind.deeds.findLast((deed) => deed.table === "decisions");
  return (
    <>
      <div className="card now">
        <div className="grow">
          <strong>{capitalised(state.activity)}</strong>
          <p className="quiet small">
            <SystemBadge system={state.system} />{" "}
            {state.walking ? "On the way" : capitalised(placeLabel(run, state.place))} ·{" "}
            {Math.round(state.money)} coins
          </p>
        </div>
        {latest && (
          <button className="primary" onClick={() => onExplain(latest)}>
            Why?
          </button>
        )}
      </div>
      <Aims mind={mind} />
      <Dealings mind={mind} />
      <Section title="Needs" aside={<small>100 is fully met</small>}>
        <div className="meters">
          {NEEDS.map((need) => (
            <Meter
              key={need}
              label={capitalised(need)}
              value={state[need]}
              tone={state[need] < URGENT_NEED ? "bad" : ""}
            />
          ))}
        </div>
      </Section>
      <Section title="Emotions" aside={<small>feeling {state.mood}</small>}>
        <div className="meters">
          {[...EMOTIONS, "stress" as const].map((emotion) => (
            <Meter
              key={emotion}
              label={capitalised(emotion)}
              value={state[emotion]}
              tone={emotion === "stress" ? "bad" : "feeling"}
            />
          ))}
        </div>
      </Section>
      <Beliefs beliefs={beliefs} />
      <Section
        title="Last conversation"
        aside={
          talk && (
            <button className="link small" onClick={() => player.show("People", "Chats")}>
              All conversations
            </button>
          )
        }
      >
        {talk ? (
          <>
            <small>
              {momentText(run.start, talk.tick)} · {placeLabel(run, talk.place)}
            </small>
            <Turns talk={talk} own={state.resident} />
          </>
        ) : (
          <p className="quiet">None yet.</p>
        )}
      </Section>
    </>
  );
}

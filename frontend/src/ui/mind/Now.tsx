import { EMOTIONS, NEEDS, type DecisionKey, type FullBelief, type Mind } from "../../net/types";
import { clockText } from "../../playback/time";
import { useRun } from "../hooks";
import { Empty, MechanismBadge, Meter, Section, SystemBadge } from "../parts";
import { capitalised, counted, percent, placeLabel } from "../words";

const URGENT_NEED = 0.3;

/** Who or what reached a judgement: the page never lets a formula pass for the model. */
export function JudgedBy({ belief }: { belief: FullBelief }) {
  if (belief.judged_by === "formula") return <MechanismBadge mechanism="formula" />;
  if (belief.judged_by === "given") return <span className="badge">source</span>;
  const steered = Object.keys(belief.steered ?? {}).length > 0;
  return steered ? <MechanismBadge mechanism="steered" /> : <span className="badge">model</span>;
}

export function Now({ mind, onExplain }: { mind: Mind; onExplain(decision: DecisionKey): void }) {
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
      {beliefs.length > 0 && (
        <Section title="Beliefs">
          {beliefs.map((belief) => (
            <div key={belief.claim} className="item">
              <span className={`dot ${belief.believes ? "believes" : "doubts"}`}>
                {belief.believes ? "Believes" : "Doubts"}
              </span>{" "}
              “{belief.claim}”
              <small>
                {percent(belief.belief)} likely, having heard {counted(belief.affirmers, "person", "people")}{" "}
                say so and {belief.deniers} deny it <JudgedBy belief={belief} />
              </small>
            </div>
          ))}
        </Section>
      )}
      <Section
        title="Last conversation"
        aside={talk[0] && <small>{clockText(run.start + talk[0].tick)}</small>}
      >
        {talk.length === 0 && <p className="quiet">None yet.</p>}
        <ol className="talk">
          {talk.map((turn, order) => (
            <li key={order} className={turn.resident === state.resident ? "own" : ""}>
              <small>{turn.resident}</small>
              {turn.text || <em className="quiet">No words: this run has no speech.</em>}
            </li>
          ))}
        </ol>
      </Section>
    </>
  );
}

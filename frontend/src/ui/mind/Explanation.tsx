import { post } from "../../net/api";
import type { Decision, DecisionKey } from "../../net/types";
import { momentText } from "../../playback/time";
import { Submit } from "../control/fields";
import { useAction, useFetched, usePlayer, useRun, useView } from "../hooks";
import { Dialog, Empty, Fetched, MechanismBadge, Meter, Problem, Section, SystemBadge } from "../parts";
import { percent, plain, signed, titled } from "../words";
import { Candidates, chanceWithout } from "./Candidates";

interface Unsteered {
  probabilities: number[];
  /** What the same random draw picks, where the log allows it to be worked out. */
  chosen: string | null;
}

function Route({ decision }: { decision: Decision }) {
  const router = decision.router ?? {};
  const meters = (names: string[], tone: string) =>
    names.map(
      (name) => name in router && <Meter key={name} label={titled(name)} value={router[name]} tone={tone} />,
    );
  return (
    <Section title="Fast or slow">
      <p>
        <SystemBadge system={decision.system} />{" "}
        {decision.system === 2 ? "They thought it through" : "They chose without stopping to think"}
        {decision.reason && `: ${decision.reason}`}.{" "}
        {decision.fallback && <strong>The model call failed, so habit chose instead. </strong>}
        {"chance_of_system2" in router &&
          `The chance of slow thought was ${percent(router.chance_of_system2)}.`}
      </p>
      {"stakes" in router && (
        <div className="columns">
          <div>
            <small>Calls for thought</small>
            {meters(["novelty", "stakes", "conflict"], "slow")}
          </div>
          <div>
            <small>Crowds it out</small>
            {meters(["stress", "fatigue", "load"], "fast")}
          </div>
        </div>
      )}
    </Section>
  );
}

function Facts({ title, facts }: { title: string; facts: [string, string][] }) {
  if (facts.length === 0) return null;
  return (
    <Section title={title}>
      <dl className="terms facts">
        {facts.map(([name, value]) => (
          <div key={name}>
            <dt className="quiet">{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}

function Verdict({
  decision,
  unsteered: { chosen, probabilities },
}: {
  decision: Decision;
  unsteered: Unsteered;
}) {
  const likeliest = decision.candidates[probabilities.indexOf(Math.max(...probabilities))].label;
  const label = chosen ?? likeliest;
  return (
    <>
      Unsteered, {decision.resident} would {chosen === null ? "most likely" : "with the same luck"} have
      chosen <strong>“{label}”</strong>
      {label === decision.chosen ? " too." : " instead."}
    </>
  );
}

function Details({ decision }: { decision: Decision }) {
  const canControl = useView((view) => view.canControl);
  const unsteered = useAction<Unsteered>();
  const dials = Object.entries(decision.steered);
  const formulas = Object.entries(decision.formulas);
  const candidates = decision.candidates;
  const taken = Math.max(
    candidates.findIndex((candidate) => candidate.label === decision.chosen),
    0,
  );
  const ask = () => unsteered.start(() => post(`${decision.table}/${decision.id}/unsteered`));
  return (
    <>
      {candidates.length > 0 && (
        <Section title="The options" aside={<small>one is drawn by these chances</small>}>
          <Candidates decision={decision} unsteered={unsteered.result?.probabilities} />
        </Section>
      )}
      <Facts title="What they faced" facts={decision.offer} />
      <Facts title="What came of it" facts={decision.outcome} />
      {decision.recalled.length > 0 && (
        <Section title="What came to mind">
          {decision.recalled.map((text, order) => (
            <q key={order}>{text}</q>
          ))}
        </Section>
      )}
      <Route decision={decision} />
      <Section title="Biases">
        {dials.length + formulas.length === 0 && <p className="quiet">No bias acted on this choice.</p>}
        {formulas.map(([bias, additions]) => (
          <p key={bias} className="item">
            <MechanismBadge mechanism="formula" /> <strong>{titled(bias)}</strong>{" "}
            {candidates.length > 0
              ? `moved the chance of this choice from ${percent(chanceWithout(candidates, additions, taken))} to ${percent(candidates[taken].probability)}.`
              : `moved the estimate by ${signed(additions[0] ?? 0)}.`}
          </p>
        ))}
        {dials.map(([bias, target]) => (
          <p key={bias} className="item">
            <MechanismBadge mechanism="steered" /> <strong>{titled(bias)}</strong> was set to {plain(target)}{" "}
            inside the model.
          </p>
        ))}
        {canControl &&
          dials.length > 0 &&
          ["decisions", "choices"].includes(decision.table) &&
          !unsteered.result && (
            <Submit type="button" busy={unsteered.busy} onClick={ask}>
              What if unsteered?
            </Submit>
          )}
        {unsteered.result && (
          <p className="card" role="status">
            <Verdict decision={decision} unsteered={unsteered.result} /> The grey bars above are the unsteered
            chances.
          </p>
        )}
        <Problem>{unsteered.error}</Problem>
      </Section>
    </>
  );
}

export function Explanation({ of, onClose }: { of: DecisionKey; onClose(): void }) {
  const player = usePlayer();
  const { start } = useRun();
  const now = useView((view) => view.tick);
  const fetched = useFetched<Decision>(`${of.table}/${of.id}`);
  function watch(decision: Decision): void {
    player.visit(decision.tick, decision.resident);
    player.set({ talk: null });
    onClose();
  }
  return (
    <Dialog title="Why this choice?" onClose={onClose}>
      <Fetched from={fetched}>
        {(decision) =>
          decision.tick > now ? (
            <Empty>This choice has not been made yet.</Empty>
          ) : (
            <>
              <div className="card">
                <strong>{decision.motive}</strong>
                <p className="quiet">{decision.situation}</p>
                {decision.offPlan && <p className="quiet">The plan was to {decision.planned}.</p>}
                <button className="link" onClick={() => watch(decision)}>
                  Go to {momentText(start, decision.tick)}
                </button>
              </div>
              <Details decision={decision} />
            </>
          )
        }
      </Fetched>
    </Dialog>
  );
}

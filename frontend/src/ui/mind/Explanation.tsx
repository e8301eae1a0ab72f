import { post } from "../../net/api";
import type { Decision, DecisionKey } from "../../net/types";
import { momentText } from "../../playback/time";
import { Submit } from "../control/fields";
import { useAction, useFetched, usePlayer, useRun } from "../hooks";
import { Dialog, Fetched, MechanismBadge, Meter, Problem, Section, SystemBadge } from "../parts";
import { capitalised, inWords, percent, plain, signed, titled } from "../words";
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
    <Section title="Which system, and why">
      <p>
        <SystemBadge system={decision.system} /> System {decision.system} took it: {decision.reason}.{" "}
        {decision.fallback && <strong>The model call failed, so System 1 chose instead. </strong>}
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

function Recalled({ decision }: { decision: Decision }) {
  const memories = decision.recalled ?? [];
  return (
    <Section title="What came to mind">
      {memories.length === 0 && (
        <p className="quiet">
          {decision.system === 1 ? "Nothing: fast choices use no recall." : "No memory was recalled."}
        </p>
      )}
      {memories.map((memory, order) => (
        <div key={order} className="item">
          “{memory.text}”
          <small>
            {(["recency", "importance", "relevance"] as const)
              .flatMap((term) => (memory[term] === undefined ? [] : `${term} ${memory[term].toFixed(2)}`))
              .join(" · ")}
          </small>
        </div>
      ))}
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
  const likeliest = decision.candidates![probabilities.indexOf(Math.max(...probabilities))].label;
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
  const unsteered = useAction<Unsteered>();
  const dials = Object.entries(decision.steered ?? {});
  const formulas = Object.entries(decision.bias_contributions ?? {});
  const candidates = decision.candidates ?? [];
  const taken = Math.max(
    candidates.findIndex((candidate) => candidate.label === decision.chosen),
    0,
  );
  const ask = () => unsteered.start(() => post(`${decision.table}/${decision.id}/unsteered`));
  return (
    <>
      <Route decision={decision} />
      {candidates.length > 0 && (
        <Section title="The options" aside={<small>one is drawn by these chances</small>}>
          <Candidates decision={decision} unsteered={unsteered.result?.probabilities} />
          <small>The tags under an option are the terms that add up to its score.</small>
        </Section>
      )}
      {decision.terms && <Section title="On offer">{capitalised(inWords(decision.terms))}</Section>}
      {decision.outcome && (
        <Section title="What came of it">{capitalised(inWords(decision.outcome))}</Section>
      )}
      {decision.recalled !== undefined && <Recalled decision={decision} />}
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
        {dials.length > 0 && ["decisions", "choices"].includes(decision.table) && !unsteered.result && (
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
  const fetched = useFetched<Decision>(`${of.table}/${of.id}`);
  function watch(decision: Decision): void {
    player.visit(decision.tick, decision.resident);
    player.set({ talk: null });
    onClose();
  }
  return (
    <Dialog title="Why this choice?" onClose={onClose}>
      <Fetched from={fetched}>
        {(decision) => (
          <>
            <div className="card">
              <strong>
                {decision.resident} chose: {decision.chosen}
              </strong>
              <p className="quiet">{decision.situation}</p>
              {decision.contradicts_plan && <p className="quiet">The plan was to {decision.planned}.</p>}
              <button className="link" onClick={() => watch(decision)}>
                Go to {momentText(start, decision.tick)}
              </button>
            </div>
            <Details decision={decision} />
          </>
        )}
      </Fetched>
    </Dialog>
  );
}

import type { Belief } from "../../net/types";
import { MechanismBadge, Section } from "../parts";
import { Terms } from "./Candidates";
import { counted, percent } from "../words";

/** Who or what reached a judgement: the page never lets a formula pass for the model. */
export function JudgedBy({ belief }: { belief: Belief }) {
  if (belief.judged_by === "formula") return <MechanismBadge mechanism="formula" />;
  if (belief.judged_by === "given") return null;
  const steered = Object.keys(belief.steered ?? {}).length > 0;
  return steered ? (
    <MechanismBadge mechanism="steered" />
  ) : (
    <span className="badge" title="The language model judged it">
      model
    </span>
  );
}

/** Each resident needs their own degree of certainty to believe a thing, so the chance alone can mislead. */
export function verdict({ belief, believes, threshold, judged_by }: Belief): string {
  if (judged_by === "given")
    return believes ? "Takes it as fact, at first hand." : "Takes it as false, at first hand.";
  const found = `Finds it ${percent(belief)} likely`;
  if (typeof threshold === "number")
    return `${found}, ${believes ? "above" : "short of"} the ${percent(threshold)} that it takes to convince them.`;
  if (believes === belief >= 0.5) return `${found}.`;
  return `${found}, which is ${believes ? "enough" : "not enough"} to convince them.`;
}

export function Beliefs({ beliefs }: { beliefs: Belief[] }) {
  if (beliefs.length === 0) return null;
  return (
    <Section title="Beliefs">
      {beliefs.toReversed().map((belief) => {
        const { terms } = belief;
        return (
          <div key={belief.claim} className="item">
            <span className={`dot ${belief.believes ? "believes" : "doubts"}`}>
              {belief.believes ? "Believes" : "Doubts"}
            </span>{" "}
            “{belief.claim}”
            <small>
              {verdict(belief)} Has heard {counted(belief.affirmers, "person", "people")} say so, and{" "}
              {belief.deniers || "nobody"} deny it. <JudgedBy belief={belief} />
            </small>
            {terms.length > 0 && (
              <details className="small quiet">
                <summary>What weighed</summary>
                <Terms terms={terms} toneOf={(term) => (term === "model" ? "" : "formula")} />
                Pink terms come from formulas.
              </details>
            )}
          </div>
        );
      })}
    </Section>
  );
}

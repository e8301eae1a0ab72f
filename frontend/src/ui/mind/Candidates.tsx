import { Check } from "lucide-react";
import type { Candidate, Decision } from "../../net/types";
import { Bar } from "../parts";
import { capitalised, percent, signed } from "../words";

/** One option's chance, had a bias not made these additions to the options' scores. */
export function chanceWithout(candidates: Candidate[], additions: number[], option: number): number {
  const scores = candidates.map(({ parts }, order) =>
    Object.values(parts).reduce((sum, part) => sum + part, -(additions[order] ?? 0)),
  );
  return 1 / scores.reduce((sum, score) => sum + Math.exp(score - scores[option]), 0);
}

/** Each option's chance, and the named terms that add up to its score. */
export function Candidates({ decision, unsteered }: { decision: Decision; unsteered?: number[] }) {
  const formulas = decision.bias_contributions ?? {};
  const steered = Object.keys(decision.steered ?? {}).length > 0;
  const ranked = [...(decision.candidates ?? []).entries()].sort(
    ([, a], [, b]) => b.probability - a.probability,
  );
  function mechanismOf(part: string): string {
    if (part in formulas) return "formula";
    return part === "model" && steered ? "steered" : "";
  }
  return (
    <ol className="candidates">
      {ranked.map(([order, { label, type, probability, parts }]) => (
        <li key={order} className={label === decision.chosen ? "chosen" : ""}>
          <p className="row">
            {label === decision.chosen && <Check size={16} role="img" aria-label="Chosen" />}
            <span className="grow">
              {capitalised(label)} <span className="kind">{type}</span>
            </span>
            {unsteered && <span className="quiet small">unsteered {percent(unsteered[order])}</span>}
            <strong className="figure">{percent(probability)}</strong>
          </p>
          <Bar value={probability} />
          {unsteered && <Bar value={unsteered[order]} tone="grey" />}
          <p className="parts">
            {Object.entries(parts ?? {})
              .filter(([, value]) => Math.abs(value) >= 0.005)
              .map(([part, value]) => (
                <span key={part} className={`badge ${mechanismOf(part)}`}>
                  {part.replace(/_/g, " ")} {mechanismOf(part) && `(${mechanismOf(part)})`} {signed(value)}
                </span>
              ))}
          </p>
        </li>
      ))}
    </ol>
  );
}

import { Check } from "lucide-react";
import type { Candidate, Decision, Term } from "../../net/types";
import { Bar } from "../parts";
import { capitalised, percent, signed } from "../words";

// In log-odds.
const STRONG = 1.5;
const SLIGHT = 0.4;

/** One option's chance, had a bias not made these additions to the options' scores. */
export function chanceWithout(candidates: Candidate[], additions: number[], option: number): number {
  const scores = candidates.map(({ terms }, order) =>
    terms.reduce((sum, { weight }) => sum + weight, -(additions[order] ?? 0)),
  );
  return 1 / scores.reduce((sum, score) => sum + Math.exp(score - scores[option]), 0);
}

/** What spoke for something and against it. `toneOf` names the mechanism behind a term, if it has one. */
export function Terms({ terms, toneOf }: { terms: Term[]; toneOf(term: string): string }) {
  const side = (name: string, own: Term[]) =>
    own.length > 0 && (
      <p className="parts">
        <small>{name}</small>
        {own.map(({ term, words, weight }) => (
          <span key={term} className={`badge tag ${toneOf(term)}`} title={`${signed(weight)} in log-odds`}>
            {words}
            {Math.abs(weight) >= STRONG ? ", strongly" : Math.abs(weight) < SLIGHT ? ", a little" : ""}
          </span>
        ))}
      </p>
    );
  return (
    <>
      {side(
        "For",
        terms.filter(({ weight }) => weight > 0),
      )}
      {side(
        "Against",
        terms.filter(({ weight }) => weight < 0),
      )}
    </>
  );
}

export function Candidates({ decision, unsteered }: { decision: Decision; unsteered?: number[] }) {
  const steered = Object.keys(decision.steered).length > 0;
  const ranked = [...decision.candidates.entries()].sort(([, a], [, b]) => b.probability - a.probability);
  const toneOf = (term: string) =>
    term in decision.formulas ? "formula" : term === "model" && steered ? "steered" : "";
  return (
    <ol className="candidates">
      {ranked.map(([order, { label, probability, terms }]) => (
        <li key={order} className={label === decision.chosen ? "chosen" : ""}>
          <p className="row">
            {label === decision.chosen && <Check size={16} role="img" aria-label="Chosen" />}
            <span className="grow">{capitalised(label)}</span>
            {unsteered && <span className="quiet small">unsteered {percent(unsteered[order])}</span>}
            <strong className="figure">{percent(probability)}</strong>
          </p>
          <Bar value={probability} />
          {unsteered && <Bar value={unsteered[order]} tone="grey" />}
          <Terms terms={terms} toneOf={toneOf} />
        </li>
      ))}
    </ol>
  );
}

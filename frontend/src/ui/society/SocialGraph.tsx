import { useState } from "react";
import type { Tie } from "../../net/types";
import { useAtPlayhead, usePlayer, useRun, useView } from "../hooks";
import { Face, Fetched } from "../parts";
import { layOut } from "./layout";

const MOST_NAMES_SHOWN = 40;

function Graph({ ties }: { ties: Tie[] }) {
  const player = usePlayer();
  const names = useRun().personas.map((persona) => persona.name);
  const { claim, tick } = useView((view) => view);
  // Laid out once, so that nobody slides from under the pointer as ties change.
  const [points] = useState(() => layOut(names, ties));
  const [focus, setFocus] = useState<string | null>(null);
  const touches = (tie: Tie) => focus === null || tie.a === focus || tie.b === focus;
  const near = new Set([focus, ...ties.filter(touches).flatMap((tie) => [tie.a, tie.b])]);
  const at = (name: string, axis: "x" | "y") => `${points.get(name)![axis] * 100}%`;
  const crowded = names.length > MOST_NAMES_SHOWN;
  function stance(name: string): string {
    const belief = player.log.claims.beliefsIn(claim)?.at(name, tick);
    return belief ? (belief.believes ? "believes" : "doubts") : "";
  }
  return (
    <div className="graph" role="group" aria-label="Social graph">
      <svg aria-hidden>
        {ties.map((tie) => (
          <line
            key={`${tie.a}\n${tie.b}`}
            className={tie.liking < 0 ? "dislike" : tie.turns > 0 ? "talked" : "knows"}
            x1={at(tie.a, "x")}
            y1={at(tie.a, "y")}
            x2={at(tie.b, "x")}
            y2={at(tie.b, "y")}
            strokeWidth={0.5 + 0.035 * tie.closeness ** 2}
            opacity={touches(tie) ? 0.75 : 0.08}
          />
        ))}
      </svg>
      {names.map((name, index) => (
        <button
          key={name}
          className={`node ${stance(name)}`}
          style={{
            left: at(name, "x"),
            top: at(name, "y"),
            opacity: focus === null || near.has(name) ? 1 : 0.25,
          }}
          aria-label={`${name} ${stance(name)}`.trim()}
          onClick={() => player.inspect(index)}
          onPointerEnter={() => setFocus(name)}
          onPointerLeave={() => setFocus(null)}
          onFocus={() => setFocus(name)}
          onBlur={() => setFocus(null)}
        >
          <Face name={name} size={crowded ? 16 : 24} />
          {(!crowded || (focus !== null && near.has(name))) && <span className="clip">{name}</span>}
        </button>
      ))}
    </div>
  );
}

export function SocialGraph() {
  const ties = useAtPlayhead<Tie[]>("ties", {}, 2000);
  const claim = useView((view) => view.claim);
  return (
    <>
      <Fetched from={ties}>{(data) => <Graph ties={data} />}</Fetched>
      <p className="row small wrap">
        <span className="stroke talked">talked in the last day</span>
        <span className="stroke knows">know each other</span>
        <span className="stroke dislike">dislike</span>
      </p>
      <small>
        Thicker lines are closer ties.
        {claim !== null && " Rings show who believes the rumour (orange) or doubts it (blue)."}
      </small>
    </>
  );
}

import type { Talk, Turn } from "../../net/types";
import { actInWords } from "../../playback/acts";
import { usePlayer } from "../hooks";
import { Face } from "../parts";
import { Source } from "./Quotation";
import { capitalised, listed, titled } from "../words";

/** A turn with no words shows its act and what it was about, set apart from speech. */
function Said({ turn }: { turn: Turn }) {
  if (turn.text) return <span dir="auto">{turn.text}</span>;
  const facts = Object.entries(turn.facts);
  return (
    <>
      <em>{capitalised(actInWords(turn.act))}</em>
      {facts.map(([name, fact]) => (
        <small key={name}>
          {titled(name)}: {fact}
        </small>
      ))}
    </>
  );
}

/** `own` is whose turns go on the right. */
export function Turns({ talk, own }: { talk: Talk; own: string }) {
  const player = usePlayer();
  const bystanders = [...new Set(talk.turns.flatMap((turn) => turn.overheard_by))];
  return (
    <>
      <ol className="talk turns" aria-label="Turns">
        {talk.turns.map((turn, order) => (
          <li key={order} className={`${turn.resident === own ? "own" : ""} ${turn.text ? "" : "wordless"}`}>
            <small className="speaker">
              <Face name={turn.resident} size={16} /> {turn.resident}
              {talk.company.length > 2 && turn.listener && ` to ${turn.listener}`}
              {turn.text ? ` · ${actInWords(turn.act)}` : " · no words"}{" "}
              {turn.text && <Source of={turn.source} />}
              {turn.why && (
                <button
                  className="link"
                  title="See why this act was chosen"
                  onClick={() => player.set({ why: turn.why })}
                >
                  Why?
                </button>
              )}
            </small>
            <Said turn={turn} />
          </li>
        ))}
      </ol>
      {bystanders.length > 0 && <small>Overheard by {listed(bystanders)}.</small>}
    </>
  );
}

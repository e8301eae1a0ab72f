import { Download } from "lucide-react";
import { useEffect, useRef } from "react";
import { download } from "../../net/api";
import { momentText } from "../../playback/time";
import { useAction, usePlayer, useView } from "../hooks";
import { Bar, Problem } from "../parts";
import { Source } from "../talk/Quotation";
import { counted, inWords, percent, titled } from "../words";
import { useForms } from "./types";

/** A question or a line from the visitor, and what came back. */
export interface Exchanged {
  /** The tick just before which it was asked. */
  tick: number;
  resident: string;
  question: string;
  answer: string | null;
  /** Who wrote the answer: model or phrasebook. */
  source?: string | null;
  /** How a spoken line was read, and what came of it. A question in private has neither. */
  move?: string;
  effects?: string[];
  /** They are asleep, or no model gives them words. */
  silent?: boolean;
  probabilities?: Record<string, number>;
  recalled?: string[];
  steered?: Record<string, number>;
  warnings?: string[];
  kept?: boolean;
}

function Exchange({ exchange }: { exchange: Exchanged }) {
  const { start, eventKinds } = useForms();
  const moves = eventKinds.say.find(({ name }) => name === "move")!.words!;
  const { move, effects = [], probabilities = {}, recalled = [], steered = {}, warnings = [] } = exchange;
  const dials = Object.entries(steered).map(([bias, target]) => `${titled(bias)} ${inWords(target)}`);
  return (
    <ol className="talk">
      <li className="own">
        <small>
          You · {move ? (moves[move] ?? "A planted intention").toLowerCase() : "in private"} ·{" "}
          {momentText(start, Math.max(exchange.tick - 1, 0))}
        </small>
        {exchange.question}
      </li>
      <li>
        <small>
          {exchange.resident}
          {dials.length > 0 && ` · steered: ${dials.join(", ")}`} <Source of={exchange.source ?? "model"} />
        </small>
        {exchange.answer ?? (!exchange.silent && <em className="quiet">No words came.</em>)}
        {Object.entries(probabilities).map(([option, chance]) => (
          <div key={option} className="row small">
            <span className="grow">{option}</span> <Bar value={chance} tone="short" />
            <span className="figure">{percent(chance)}</span>
          </div>
        ))}
        {[...effects, ...warnings].map((text, order) => (
          <small key={order} className="effect">
            {text}
          </small>
        ))}
        {recalled.length > 0 && (
          <details className="small quiet">
            <summary>What came to mind</summary>
            {recalled.map((memory, order) => (
              <p key={order}>“{memory}”</p>
            ))}
          </details>
        )}
      </li>
    </ol>
  );
}

/** In the order said, and none from later than the clock. */
export function Exchanges({ all }: { all: Exchanged[] }) {
  const player = usePlayer();
  const now = useView((view) => view.tick);
  const saving = useAction<void>();
  const past = all.filter(({ tick }) => tick - 1 <= now);
  const later = all.length - past.length;
  const log = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (log.current) log.current.scrollTop = log.current.scrollHeight;
  }, [past.length]);
  if (all.length === 0) return null;
  return (
    <>
      <div
        ref={log}
        className="form"
        role="log"
        aria-label="Answers"
        tabIndex={0}
        style={{ maxHeight: "40vh", overflowY: "auto", flex: "none" }}
      >
        {past.map((exchange, order) => (
          <Exchange key={order} exchange={exchange} />
        ))}
      </div>
      <p className="row wrap links small">
        {later > 0 && (
          <button className="link" onClick={() => player.seek(Math.max(...all.map(({ tick }) => tick - 1)))}>
            Go on to your {counted(later, "later talk")}
          </button>
        )}
        <button
          className="link"
          onClick={() => saving.start(() => download("interviews.csv", "interviews.csv"))}
        >
          <Download size={14} aria-hidden /> Download all answers
        </button>
      </p>
      <Problem>{saving.error}</Problem>
    </>
  );
}

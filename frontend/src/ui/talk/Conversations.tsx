import type { Talk } from "../../net/types";
import { isCharged, actInWords } from "../../playback/acts";
import { momentText } from "../../playback/time";
import { History } from "../History";
import { usePlayer, useRun } from "../hooks";
import { Face } from "../parts";
import { Quotation } from "./Quotation";
import { counted, listed, placeLabel } from "../words";

/** Every conversation that a resident has been in. */
export function Conversations({ index }: { index: number }) {
  const player = usePlayer();
  const run = useRun();
  const { name } = run.personas[index];
  return (
    <History<Talk>
      path={`residents/${index}/conversations`}
      label="Conversations"
      empty="No conversation yet."
    >
      {({ talk, tick, place, company, turns }) => {
        const others = company.filter((other) => other !== name);
        const telling = turns.find((turn) => isCharged(turn.act)) ?? turns[0];
        return (
          <li key={talk}>
            <button className="entry" data-place={talk} onClick={() => player.set({ talk })}>
              <Face name={others[0] ?? name} />
              <span className="grow">
                <strong>With {listed(others)}</strong>
                {telling.text ? (
                  <Quotation quote={telling} />
                ) : (
                  `: ${telling.resident} ${actInWords(telling.act)}.`
                )}
                <small>
                  {momentText(run.start, tick)} · {placeLabel(run, place)} · {counted(turns.length, "turn")}
                </small>
              </span>
            </button>
          </li>
        );
      }}
    </History>
  );
}

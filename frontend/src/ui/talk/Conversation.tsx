import type { Talk, TalkSoFar } from "../../net/types";
import { momentText } from "../../playback/time";
import { useAtPlayhead, usePlayer, useRun } from "../hooks";
import { Dialog, Empty, Fetched } from "../parts";
import { listed, placeLabel } from "../words";
import { Turns } from "./Turns";

/** One conversation, whole. One that is still going on grows as the clock runs. */
export function Conversation({ id }: { id: string }) {
  const player = usePlayer();
  const run = useRun();
  const fetched = useAtPlayhead<TalkSoFar>("conversation", { id });
  const close = () => player.set({ talk: null });
  function watch({ tick, turns }: Talk): void {
    player.visit(tick, turns[0].resident);
    player.set({ talk: null, paused: false, speed: 1 });
  }
  return (
    <Dialog title="Conversation" onClose={close}>
      <Fetched from={fetched}>
        {({ talk, lastTick }) =>
          !talk ? (
            <Empty>This conversation has not begun yet.</Empty>
          ) : (
            <>
              <div className="row">
                <p className="grow">
                  <strong>{listed(talk.company)}</strong>
                  <small>
                    {momentText(run.start, talk.tick)} · {placeLabel(run, talk.place)}
                  </small>
                </p>
                <button onClick={() => watch(talk)}>Watch it</button>
              </div>
              <Turns talk={talk} own={talk.turns[0].resident} />
              {lastTick !== null && (
                <p className="lead">
                  They are still talking.{" "}
                  <button className="link" onClick={() => player.follow(lastTick)}>
                    Skip to the last turn
                  </button>
                </p>
              )}
              {talk.turns.every((turn) => !turn.text) && (
                <small>No words were written for this conversation. Its acts took effect all the same.</small>
              )}
            </>
          )
        }
      </Fetched>
    </Dialog>
  );
}

import type { LoggedInput } from "../../net/types";
import { momentText } from "../../playback/time";
import { useFetched, usePlayer, useRun, useView } from "../hooks";
import { Empty, Fetched } from "../parts";

export function InputLog() {
  const player = usePlayer();
  const { start } = useRun();
  const head = useView((view) => view.status?.head);
  const inputs = useFetched<LoggedInput[]>("inputs", `head=${head}`, 2000);
  return (
    <Fetched from={inputs}>
      {(entries) =>
        entries.length === 0 ? (
          <Empty>Nobody has interfered with this run.</Empty>
        ) : (
          <ol className="list" aria-label="Inputs">
            {entries.map(({ tick, text }, order) => (
              <li key={order}>
                <button className="entry" title="Jump to this moment" onClick={() => player.seek(tick)}>
                  <span className="grow">
                    {text}
                    <small>
                      {momentText(start, tick)} · tick {tick}
                    </small>
                  </span>
                </button>
              </li>
            ))}
          </ol>
        )
      }
    </Fetched>
  );
}

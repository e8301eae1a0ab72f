import type { LoggedInput } from "../../net/types";
import { momentText } from "../../playback/time";
import { useFetched, usePlayer, useRun, useView } from "../hooks";
import { Empty, Fetched } from "../parts";

export function useInputs() {
  const head = useView((view) => view.status?.head);
  return useFetched<LoggedInput[]>("inputs/all", `head=${head}`, 2000);
}

export function InputLog() {
  const player = usePlayer();
  const { start } = useRun();
  const now = useView((view) => view.tick);
  const pending = useView((view) => view.status?.inputs) ?? [];
  return (
    <Fetched from={useInputs()}>
      {(all) => {
        const entries = all.filter(({ tick }) => tick <= now || pending.some((one) => one.tick === tick));
        if (entries.length === 0) return <Empty>Nobody has interfered with this run so far.</Empty>;
        return (
          <ol className="list" aria-label="Inputs">
            {entries.toReversed().map(({ tick, text }, order) => (
              <li key={order}>
                <button className="entry" title="Jump to this moment" onClick={() => player.visit(tick)}>
                  <span className="grow">
                    {text}
                    <small>
                      {momentText(start, tick)} · tick {tick}
                      {tick > now && " · pending"}
                    </small>
                  </span>
                </button>
              </li>
            ))}
          </ol>
        );
      }}
    </Fetched>
  );
}

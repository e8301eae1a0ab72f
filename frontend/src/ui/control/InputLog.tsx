import type { StoredInput } from "../../net/types";
import { momentText } from "../../playback/time";
import { useAction, useFetched, usePlayer, useRun, useView } from "../hooks";
import { Empty, Fetched, Problem } from "../parts";
import { fork } from "./forking";

export function useInputs() {
  const head = useView((view) => view.status?.head);
  return useFetched<StoredInput[]>("inputs/all", `head=${head}`, 2000);
}

export function InputLog() {
  const player = usePlayer();
  const { start } = useRun();
  const now = useView((view) => view.tick);
  const read = useView((view) => view.heldAt ?? view.tick);
  const pending = useView((view) => view.status?.inputs) ?? [];
  const forking = useAction<void>();
  const without = ({ number, tick, text }: StoredInput) =>
    forking.start(() => fork(player, { tick, leave_out: [number], name: `Without ${text}`.slice(0, 80) }));
  return (
    <Fetched from={useInputs()}>
      {(all) => {
        const entries = all.filter(({ tick }) => tick <= read || pending.some((one) => one.tick === tick));
        if (entries.length === 0) return <Empty>Nobody has interfered with this run so far.</Empty>;
        return (
          <>
            <Problem>{forking.error}</Problem>
            <ol className="list" aria-label="Inputs">
              {entries.toReversed().map((input) => (
                <li key={input.number} className="moment">
                  <button
                    className={input.tick > now ? "entry ahead" : "entry"}
                    title="Jump to this moment"
                    onClick={() => player.follow(input.tick)}
                  >
                    <span className="grow">
                      {input.text}
                      <small>
                        {momentText(start, input.tick)}
                        {input.tick > read && " · pending"}
                      </small>
                    </span>
                  </button>
                  <button className="why" disabled={forking.busy} onClick={() => without(input)}>
                    Fork without it
                  </button>
                </li>
              ))}
            </ol>
          </>
        );
      }}
    </Fetched>
  );
}

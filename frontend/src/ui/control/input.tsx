import { post } from "../../net/api";
import type { TownEvent } from "../../net/types";
import { momentText } from "../../playback/time";
import { useAction, useRun, type Action } from "../hooks";
import { Problem } from "../parts";

interface Logged {
  tick: number;
}

/** Sends an event to the engine, which applies it at its next tick. */
export function useInput() {
  const action = useAction<Logged>();
  return { ...action, send: (event: TownEvent) => action.start(() => post("inputs", event)) };
}

export function Outcome({ of: { result, error } }: { of: Action<Logged> }) {
  const { start } = useRun();
  if (!result) return <Problem>{error}</Problem>;
  return (
    <p className="done" role="status">
      Logged for {momentText(start, result.tick)} (tick {result.tick}).
    </p>
  );
}

import { post } from "../../net/api";
import { momentText } from "../../playback/time";
import { useAction, useRun, type Action } from "../hooks";
import { Problem } from "../parts";

interface Logged {
  tick: number;
  /** Why nothing came of it, if nothing did. */
  ignored?: string[];
}

/** Sends an input to the engine, which applies it at its next tick. */
export function useInput() {
  const action = useAction<Logged>();
  function send(path: string, body: object, then?: () => void): void {
    action.start(async () => {
      const logged = await post<Logged>(path, body);
      then?.();
      return logged;
    });
  }
  return { ...action, send };
}

export function Outcome({ of: { result, error } }: { of: Action<Logged> }) {
  const { start } = useRun();
  if (!result) return <Problem>{error}</Problem>;
  if (result.ignored?.length) return <Problem>{result.ignored.join(" ")}</Problem>;
  return (
    <p className="done" role="status">
      Logged for {momentText(start, result.tick)}.
    </p>
  );
}

import { GitFork } from "lucide-react";
import { post } from "../../net/api";
import { momentText } from "../../playback/time";
import { useAction, useRun, useView } from "../hooks";
import { Problem } from "../parts";
import { Submit } from "./fields";

export function Fork() {
  const { start } = useRun();
  const tick = useView((view) => view.tick);
  const fork = useAction();
  return (
    <>
      <Submit type="button" busy={fork.busy} onClick={() => fork.start(() => post("fork", { tick }))}>
        <GitFork size={16} aria-hidden /> Fork from {momentText(start, tick)}
      </Submit>
      <Problem>{fork.error}</Problem>
    </>
  );
}

import { Play } from "lucide-react";
import { post } from "../../net/api";
import { useAction, useView } from "../hooks";
import { Problem } from "../parts";
import { Submit } from "./fields";

/** Offered while the model downloads and loads. */
export function FirstSight() {
  const offered = useView((view) => view.canControl && view.status?.phase === "loading");
  const playing = useAction();
  if (!offered) return null;
  return (
    <>
      <Submit busy={playing.busy} onClick={() => playing.start(() => post("recorded-day"))}>
        <Play size={16} aria-hidden /> Watch a recorded day meanwhile
      </Submit>
      <small>It is a recording of another town. Yours takes its place as soon as it is ready.</small>
      <Problem>{playing.error}</Problem>
    </>
  );
}

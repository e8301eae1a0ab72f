import { Pause, Play, SkipForward, StepBack, StepForward } from "lucide-react";
import { SPEEDS } from "../../playback/player";
import { usePlayer, useView } from "../hooks";
import { useKeys } from "../keys";
import { IconButton } from "../parts";
import { Scrubber } from "./Scrubber";

export function Timeline() {
  const player = usePlayer();
  const paused = useView((view) => view.paused);
  const speed = useView((view) => view.speed);
  const toggle = () => player.set({ paused: !paused });
  const latest = () => player.seek(Infinity);
  const shift = (by: number) => () => player.set({ speed: SPEEDS[SPEEDS.indexOf(speed) + by] ?? speed });
  useKeys({
    " ": toggle,
    ",": () => player.step(-1),
    ".": () => player.step(1),
    "[": shift(-1),
    "]": shift(1),
    l: latest,
  });
  return (
    <div className="timeline" role="group" aria-label="Time">
      <IconButton label="One minute back" icon={StepBack} onClick={() => player.step(-1)} />
      <IconButton
        className="icon play"
        label={paused ? "Play" : "Pause"}
        icon={paused ? Play : Pause}
        onClick={toggle}
      />
      <IconButton label="One minute on" icon={StepForward} onClick={() => player.step(1)} />
      <IconButton label="Latest moment" icon={SkipForward} onClick={latest} />
      <Scrubber />
      <select
        aria-label="Speed"
        title="Simulated minutes a second"
        value={speed}
        onChange={(event) => player.set({ speed: Number(event.target.value) })}
      >
        {SPEEDS.map((option) => (
          <option key={option} value={option}>
            {option}×
          </option>
        ))}
      </select>
    </div>
  );
}

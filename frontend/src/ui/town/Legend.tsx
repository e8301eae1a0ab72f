import { X } from "lucide-react";
import { useEffect } from "react";
import type { Heatmap } from "../../stage";
import { useAtPlayhead, usePlayer, useView } from "../hooks";
import { IconButton, SystemBadge } from "../parts";

const SCALES = {
  presence: ["Time spent awake", "little", "most"],
  interaction: ["Conversation", "little", "most"],
  mood: ["Mood", "low", "high"],
};

function HeatmapKey({ kind }: { kind: keyof typeof SCALES }) {
  const player = usePlayer();
  const { data, error } = useAtPlayhead<Heatmap>(`heatmaps/${kind}`, {}, 2000);
  useEffect(() => {
    player.heatmap = data;
    return () => void (player.heatmap = null);
  }, [player, data]);
  const [title, low, high] = SCALES[kind];
  return (
    <p className="key">
      <strong className="clip">{title}, last 24 h</strong>
      {error ?? (data?.cells.length === 0 && "none yet")}
      {!!data?.cells.length && (
        <span className="row">
          {low} <span className={`ramp ${data.scale}`} /> {high}
        </span>
      )}
      <IconButton label="Hide the heatmap" icon={X} onClick={() => player.set({ overlay: "none" })} />
    </p>
  );
}

export function Legend() {
  const overlay = useView((view) => view.overlay);
  const claim = useView((view) => view.claim);
  return (
    <div className="legend" role="group" aria-label="Key to the map">
      {overlay !== "none" && <HeatmapKey kind={overlay} />}
      {claim !== null && (
        <p className="key">
          <strong className="clip">“{claim}”</strong>
          <span className="dot believes">believes</span>
          <span className="dot doubts">doubts</span>
        </p>
      )}
      <p className="key roomy">
        <SystemBadge system={1} /> by habit <SystemBadge system={2} /> thought through
      </p>
    </div>
  );
}

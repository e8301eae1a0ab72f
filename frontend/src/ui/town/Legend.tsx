import { PartyPopper, X } from "lucide-react";
import { useEffect } from "react";
import type { Heatmap } from "../../stage";
import { useAtPlayhead, usePlayer, useRun, useView } from "../hooks";
import { IconButton, SystemBadge } from "../parts";
import { placeLabel } from "../words";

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

const GATHERINGS_SHOWN = 2;

function Gatherings() {
  const player = usePlayer();
  const run = useRun();
  const tick = useView((view) => (view.loaded ? view.tick : -1));
  const now = player.log.gatheringsAt(tick).slice(0, GATHERINGS_SHOWN);
  return now.map(({ name, host, place }) => (
    <p className="key festive" key={`${host} ${name}`}>
      <PartyPopper size={14} color="var(--tone)" aria-hidden />
      <strong className="clip">
        Now: {host} hosts {name} at {placeLabel(run, place)}
      </strong>
      {player.indexOf(host) !== null && (
        <button className="link" onClick={() => player.select(player.indexOf(host))}>
          Watch
        </button>
      )}
    </p>
  ));
}

export function Legend() {
  const overlay = useView((view) => view.overlay);
  const player = usePlayer();
  const chosen = useView((view) => view.rumour !== null);
  const claim = useView((view) => view.claim);
  return (
    <div className="legend" role="group" aria-label="Key to the map">
      <Gatherings />
      {overlay !== "none" && <HeatmapKey kind={overlay} />}
      {claim !== null && (
        <p className="key">
          <strong className="clip">“{claim}”</strong>
          <span className="dot believes">believes</span>
          <span className="dot doubts">doubts</span>
          {chosen && (
            <IconButton label="Stop marking this rumour" icon={X} onClick={() => player.trackClaim(null)} />
          )}
        </p>
      )}
      <p className="key roomy">
        <SystemBadge system={1} /> by habit <SystemBadge system={2} /> thought through
      </p>
    </div>
  );
}

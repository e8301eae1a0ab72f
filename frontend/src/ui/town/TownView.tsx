import { LocateFixed, Maximize, Minus, Plus, Video } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { messageOf } from "../../net/api";
import type { Stage } from "../../stage";
import { usePlayer, useRun, useView } from "../hooks";
import { useKeys } from "../keys";
import { IconButton, Problem, Spinner } from "../parts";
import { Legend } from "./Legend";
import { Notices } from "./Notices";

// Fetched apart from the interface, and while the server is still loading its model.
const game = import("../../game");

const ZOOM_STEP = 1.4;
const PAN_PIXELS = 80;
const STILL = { follow: false, roving: false };

export function TownView() {
  const player = usePlayer();
  const run = useRun();
  const selected = useView((view) => view.selected);
  const follow = useView((view) => view.follow);
  const roving = useView((view) => view.roving);
  const holder = useRef<HTMLDivElement>(null);
  const stage = useRef<Stage | null>(null);
  const [ready, setReady] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);

  useEffect(() => {
    let mounted = true;
    game
      .then(({ mountStage }) => {
        if (!mounted) return;
        stage.current = mountStage({
          parent: holder.current!,
          map: run.map,
          places: run.places,
          frame: player.frame,
          onSelect: (index) => player.inspect(index),
          onPan: () => player.set(STILL),
          onReady: () => setReady(true),
          onError: setProblem,
        });
      })
      .catch((error) => setProblem(messageOf(error)));
    return () => {
      mounted = false;
      stage.current?.destroy();
      stage.current = null;
    };
  }, [player, run]);

  useEffect(() => {
    player.held = !ready && problem === null;
    return () => void (player.held = false);
  }, [player, ready, problem]);

  const zoomIn = () => stage.current?.zoomBy(ZOOM_STEP);
  const zoomOut = () => stage.current?.zoomBy(1 / ZOOM_STEP);
  const toggleFollow = () => player.set({ follow: !follow && selected !== null, roving: false });
  const toggleRoving = () => player.set({ roving: !roving, follow: false });
  function showWholeTown(): void {
    player.set(STILL);
    stage.current?.showWholeTown();
  }
  const pan = (across: number, down: number) => () => {
    player.set(STILL);
    stage.current?.panBy(across * PAN_PIXELS, down * PAN_PIXELS);
  };
  const count = run.personas.length;
  useKeys({
    "+": zoomIn,
    "=": zoomIn,
    "-": zoomOut,
    "0": showWholeTown,
    f: toggleFollow,
    a: toggleRoving,
    n: () => player.inspect(((selected ?? -1) + 1) % count),
    p: () => player.inspect(((selected ?? 0) + count - 1) % count),
    Escape: () => player.select(null),
    ArrowLeft: pan(-1, 0),
    ArrowRight: pan(1, 0),
    ArrowUp: pan(0, -1),
    ArrowDown: pan(0, 1),
  });

  return (
    <div className="map">
      <div
        className="stage"
        ref={holder}
        role="img"
        aria-label="Map of the town. The People panel lists what each resident is doing."
        aria-busy={!ready}
      />
      {(problem || !ready) && (
        <div className="cover">
          {problem ? (
            <Problem>The map could not be drawn: {problem} The panels still work.</Problem>
          ) : (
            <p className="row">
              <Spinner /> Drawing the town…
            </p>
          )}
        </div>
      )}
      <Notices />
      <Legend />
      <button className="rove" aria-pressed={roving} onClick={toggleRoving}>
        <Video size={16} aria-hidden /> <span>Follow the action</span>
      </button>
      <div className="map-tools" role="group" aria-label="Map view">
        {selected !== null && (
          <IconButton
            label="Follow this resident"
            icon={LocateFixed}
            aria-pressed={follow}
            onClick={toggleFollow}
          />
        )}
        <IconButton label="Zoom in" icon={Plus} onClick={zoomIn} />
        <IconButton label="Zoom out" icon={Minus} onClick={zoomOut} />
        <IconButton label="Whole town" icon={Maximize} onClick={showWholeTown} />
      </div>
    </div>
  );
}

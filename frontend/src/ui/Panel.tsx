import {
  BookOpen,
  ChevronsDown,
  ChevronsUp,
  FlaskConical,
  Newspaper,
  Share2,
  SlidersHorizontal,
  Users,
} from "lucide-react";
import { useRef } from "react";
import { flushSync } from "react-dom";
import { listOf, PANELS } from "../playback/screen";
import { Boundary } from "./Boundary";
import { Control } from "./control/Control";
import { Feed } from "./Feed";
import { usePlayer, useRun, useView } from "./hooks";
import { MindPanel } from "./mind/MindPanel";
import { People } from "./mind/People";
import { IconButton, Tabs } from "./parts";
import { useKeys } from "./keys";
import { usePlace } from "./place";
import { Research } from "./research/Research";
import { Society } from "./society/Society";
import { StoryPanel } from "./story/StoryPanel";

const ICONS = {
  Story: BookOpen,
  Feed: Newspaper,
  People: Users,
  Society: Share2,
  Control: SlidersHorizontal,
  Lab: FlaskConical,
};

/** On a phone, the panel can take the map's room. */
function Handle() {
  const player = usePlayer();
  const enlarged = useView((view) => view.enlarged);
  const Icon = enlarged ? ChevronsDown : ChevronsUp;
  return (
    <IconButton
      className="icon handle"
      label={enlarged ? "Show the map" : "Enlarge"}
      icon={Icon}
      onClick={() => player.set({ enlarged: !enlarged })}
    />
  );
}

export function Panel() {
  const player = usePlayer();
  const runId = useRun().id;
  const selected = useView((view) => view.selected);
  const tab = useView((view) => view.panel);
  const body = useRef<HTMLDivElement>(null);
  usePlace(body, `${runId} ${useView(listOf)}`);
  function open(panel: (typeof PANELS)[number], target = ""): void {
    flushSync(() => player.show(panel));
    (target ? body.current!.querySelector<HTMLElement>(target) : body.current)?.focus();
  }
  useKeys({
    ...Object.fromEntries(PANELS.map((panel, order) => [order + 1, () => open(panel)])),
    "/": () => open("Feed", "[type=search]"),
  });
  return (
    <aside className="panel" aria-label="Details">
      <div className="panel-bar">
        <Tabs
          label="Panels"
          names={PANELS}
          icons={ICONS}
          current={tab}
          onChoose={(name) => player.show(name)}
        />
        <Handle />
      </div>
      <div className="panel-body" role="tabpanel" aria-label={tab} ref={body} tabIndex={-1}>
        <Boundary key={`${runId} ${tab}`}>
          {tab === "Story" && <StoryPanel />}
          {tab === "Feed" && <Feed />}
          {tab === "People" && (selected === null ? <People /> : <MindPanel index={selected} />)}
          {tab === "Society" && <Society />}
          {tab === "Control" && <Control />}
          {tab === "Lab" && <Research />}
        </Boundary>
      </div>
    </aside>
  );
}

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
import { PANELS } from "../playback/player";
import { Boundary } from "./Boundary";
import { Control } from "./control/Control";
import { Feed } from "./Feed";
import { usePlayer, useRun, useView } from "./hooks";
import { MindPanel } from "./mind/MindPanel";
import { People } from "./mind/People";
import { Tabs } from "./parts";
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
    <button className="handle" onClick={() => player.set({ enlarged: !enlarged })}>
      <Icon size={16} aria-hidden /> {enlarged ? "Show the map" : "Enlarge"}
    </button>
  );
}

export function Panel() {
  const player = usePlayer();
  const runId = useRun().id;
  const selected = useView((view) => view.selected);
  const tab = useView((view) => view.panel);
  return (
    <aside className="panel" aria-label="Details">
      <Tabs
        label="Panels"
        names={PANELS}
        icons={ICONS}
        current={tab}
        onChoose={(name) => player.show(name)}
      />
      <div
        className="panel-body"
        role="tabpanel"
        aria-label={tab}
        key={`${runId} ${tab} ${selected === null && tab === "People"}`}
      >
        <Boundary>
          {tab === "Story" && <StoryPanel />}
          {tab === "Feed" && <Feed />}
          {tab === "People" && (selected === null ? <People /> : <MindPanel index={selected} />)}
          {tab === "Society" && <Society />}
          {tab === "Control" && <Control />}
          {tab === "Lab" && <Research />}
        </Boundary>
      </div>
      <Handle />
    </aside>
  );
}

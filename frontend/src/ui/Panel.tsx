import { FlaskConical, Newspaper, Share2, SlidersHorizontal, Users } from "lucide-react";
import { useState } from "react";
import { Boundary } from "./Boundary";
import { Control } from "./control/Control";
import { Feed } from "./Feed";
import { useRun, useView } from "./hooks";
import { MindPanel } from "./mind/MindPanel";
import { People } from "./mind/People";
import { Tabs } from "./parts";
import { Research } from "./research/Research";
import { Society } from "./society/Society";

const ICONS = {
  Feed: Newspaper,
  People: Users,
  Society: Share2,
  Control: SlidersHorizontal,
  Lab: FlaskConical,
};
type Tab = keyof typeof ICONS;

export function Panel() {
  const runId = useRun().id;
  const selected = useView((view) => view.selected);
  const [tab, setTab] = useState<Tab>("Feed");
  const inspections = useView((view) => view.inspections);
  const [shown, setShown] = useState(inspections);
  if (inspections !== shown) {
    setShown(inspections);
    setTab("People");
  }
  return (
    <aside className="panel" aria-label="Details">
      <Tabs
        label="Panels"
        names={Object.keys(ICONS) as Tab[]}
        icons={ICONS}
        current={tab}
        onChoose={setTab}
      />
      <div
        className="panel-body"
        role="tabpanel"
        aria-label={tab}
        key={`${runId} ${tab} ${selected === null && tab === "People"}`}
      >
        <Boundary>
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

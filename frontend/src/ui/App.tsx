import { Boundary } from "./Boundary";
import { Header } from "./Header";
import { useView } from "./hooks";
import { Panel } from "./Panel";
import { Timeline } from "./town/Timeline";
import { TownView } from "./town/TownView";
import { Waiting } from "./Waiting";

export function App() {
  const runId = useView((view) => view.run?.id);
  if (runId === undefined) return <Waiting />;
  return (
    <div className="app">
      <Header />
      <main className="town" key={runId}>
        <Boundary>
          <TownView />
        </Boundary>
        <Timeline />
      </main>
      <Panel />
    </div>
  );
}

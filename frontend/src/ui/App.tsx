import { Boundary } from "./Boundary";
import { Header } from "./Header";
import { usePlayer, useView } from "./hooks";
import { Explanation } from "./mind/Explanation";
import { Panel } from "./Panel";
import { Conversation } from "./talk/Conversation";
import { Timeline } from "./town/Timeline";
import { TownView } from "./town/TownView";
import { Waiting } from "./Waiting";

export function App() {
  const player = usePlayer();
  const enlarged = useView((view) => view.enlarged);
  const talk = useView((view) => view.talk);
  const why = useView((view) => view.why);
  const runId = useView((view) => view.run?.id);
  if (runId === undefined) return <Waiting />;
  return (
    <div className={enlarged ? "app enlarged" : "app"}>
      <Header />
      <main className="town" key={runId}>
        <Boundary>
          <TownView />
        </Boundary>
        <Timeline />
      </main>
      <Panel />
      {talk !== null && <Conversation key={talk} id={talk} />}
      {why && (
        <Explanation key={`${why.table} ${why.id}`} of={why} onClose={() => player.set({ why: null })} />
      )}
    </div>
  );
}

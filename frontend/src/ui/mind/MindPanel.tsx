import { X } from "lucide-react";
import type { DecisionKey, Mind } from "../../net/types";
import { useAtPlayhead, usePage, usePlayer, useRun } from "../hooks";
import { Face, Fetched, IconButton, Tabs } from "../parts";
import { Conversations } from "../talk/Conversations";
import { Character } from "./Character";
import { Day } from "./Day";
import { Interview } from "./Interview";
import { Memories } from "./Memories";
import { Mood } from "./Mood";
import { Now } from "./Now";
import { Ties } from "./Ties";

const PAGES = ["Now", "Day", "Mood", "Chats", "Memory", "Ties", "Profile", "Talk"] as const;

export function MindPanel({ index }: { index: number }) {
  const player = usePlayer();
  const persona = useRun().personas[index];
  const mind = useAtPlayhead<Mind>(`residents/${index}`);
  const [page, setPage] = usePage("People", PAGES);
  const explain = (why: DecisionKey) => player.set({ why });
  return (
    <>
      <header className="person">
        <Face name={persona.name} size={48} />
        <div className="grow">
          <h2>{persona.name}</h2>
          <p className="quiet">
            {persona.age}, {persona.job}
          </p>
        </div>
        <IconButton label="Back to everyone" icon={X} onClick={() => player.select(null)} />
      </header>
      <Tabs label="Inside this mind" names={PAGES} current={page} onChoose={setPage} />
      {page === "Memory" ? (
        <Memories key={index} index={index} />
      ) : page === "Mood" ? (
        <Mood key={index} index={index} />
      ) : page === "Chats" ? (
        <Conversations key={index} index={index} />
      ) : page === "Talk" ? (
        <Interview key={index} name={persona.name} />
      ) : (
        <Fetched from={mind}>
          {(data) => (
            <>
              {page === "Now" && <Now mind={data} onExplain={explain} />}
              {page === "Day" && <Day mind={data} onExplain={explain} />}
              {page === "Ties" && <Ties ties={data.relationships} />}
              {page === "Profile" && <Character persona={persona} mind={data} />}
            </>
          )}
        </Fetched>
      )}
    </>
  );
}

import type { Memories as Found, Memory } from "../../net/types";
import { momentText } from "../../playback/time";
import { History } from "../History";
import { useRun, useText } from "../hooks";
import { counted } from "../words";

const KINDS: Record<string, string> = { chat: "a talk", thought: "a thought", event: "an event" };

const weightOf = (impact: number) => (impact >= 0.6 ? " · weighty" : impact < 0.25 ? " · slight" : "");

export function Memories({ index }: { index: number }) {
  const { start } = useRun();
  const [search, setSearch] = useText("recall");
  return (
    <>
      <input
        type="search"
        aria-label="Search memories"
        placeholder="Search memories"
        maxLength={200}
        value={search}
        onChange={(event) => setSearch(event.target.value)}
      />
      <History<Memory, Found>
        path={`residents/${index}/memories`}
        filters={{ search }}
        rowsOf={({ memories }) => memories}
        heading={({ total }) => <small>{counted(total, "memory", "memories")}</small>}
        label="Memories"
        empty={search ? "No memory holds those words." : "No memories yet."}
      >
        {(memory) => (
          <li key={memory.id} className="item inset">
            {memory.text}
            <small>
              {memory.source === "persona" ? "From their past" : momentText(start, memory.tick)} ·{" "}
              {KINDS[memory.kind] ?? memory.kind}
              {memory.term === "long" && ", kept for good"}
              {weightOf(memory.impact)}
              {memory.source === "model" && " · the model’s words"}
            </small>
            {memory.cited.length > 0 && (
              <details className="small quiet">
                <summary>Drawn from {counted(memory.cited.length, "memory", "memories")}</summary>
                {memory.cited.map((text, order) => (
                  <p key={order}>“{text}”</p>
                ))}
              </details>
            )}
          </li>
        )}
      </History>
    </>
  );
}

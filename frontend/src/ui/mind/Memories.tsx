import { useState } from "react";
import type { Memory } from "../../net/types";
import { momentText } from "../../playback/time";
import { useAtPlayhead, useRun } from "../hooks";
import { Empty, Fetched } from "../parts";
import { counted } from "../words";

export function Memories({ index }: { index: number }) {
  const { start } = useRun();
  const [search, setSearch] = useState("");
  const found = useAtPlayhead<{ total: number; memories: Memory[] }>(
    `residents/${index}/memories`,
    { search },
    400,
  );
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
      <Fetched from={found}>
        {({ total, memories }) =>
          total === 0 ? (
            <Empty>{search ? "No memory holds those words." : "No memories yet."}</Empty>
          ) : (
            <>
              <small>
                {counted(total, "memory", "memories")}
                {total > memories.length && `; these are the latest ${memories.length}`}
              </small>
              <ol aria-label="Memories">
                {memories.map((memory) => (
                  <li key={`${memory.term} ${memory.id}`} className="item">
                    {memory.text}
                    <small>
                      {memory.source === "persona" ? "From their past" : momentText(start, memory.tick)} ·{" "}
                      {memory.term}-term {memory.kind} · impact {memory.impact.toFixed(1)}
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
                ))}
              </ol>
            </>
          )
        }
      </Fetched>
    </>
  );
}

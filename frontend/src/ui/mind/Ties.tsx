import type { Relationship } from "../../net/types";
import { usePlayer } from "../hooks";
import { Bar, Empty, Face, Section } from "../parts";
import { signed } from "../words";

function feeling(liking: number): string {
  if (liking < -0.15) return "Dislikes";
  if (liking < 0.15) return "Neutral";
  return liking < 0.6 ? "Likes" : "Very fond";
}

export function Ties({ ties }: { ties: Relationship[] }) {
  const player = usePlayer();
  if (ties.length === 0) return <Empty>Knows nobody yet.</Empty>;
  return (
    <Section title="Relationships" aside={<small>closeness, out of 10</small>}>
      <ul className="list">
        {ties.map(({ other, relation, closeness, liking, trust, cause }) => (
          <li key={other}>
            <button
              className="entry"
              disabled={player.indexOf(other) === null}
              onClick={() => player.inspect(player.indexOf(other))}
            >
              <Face name={other} />
              <span className="grow">
                <strong>{other}</strong> <span className="quiet">{relation}</span>
                <small title={`Liking ${signed(liking)}, trust ${signed(trust ?? 0)}`}>
                  {feeling(liking)}
                  {trust && Math.abs(trust) >= 0.15 ? (trust > 0 ? ", and trusts" : ", and distrusts") : ""}
                  {cause && cause !== "persona" && ` · ${cause}`}
                </small>
              </span>
              <Bar value={closeness / 10} tone={liking < -0.15 ? "short bad" : "short"} />
              <span className="figure">{closeness.toFixed(1)}</span>
            </button>
          </li>
        ))}
      </ul>
    </Section>
  );
}

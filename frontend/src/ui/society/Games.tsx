import type { Game, GamePlayer } from "../../net/types";
import { momentText } from "../../playback/time";
import { useAtPlayhead, usePlayer, useRun } from "../hooks";
import { Empty, Face, Fetched, Section } from "../parts";
import { plain, titled } from "../words";

function Moves({ name, confederate, roles, payoff }: GamePlayer) {
  const player = usePlayer();
  return (
    <li className="row item">
      <Face name={confederate ? null : name} size={24} />
      <div className="grow">
        <strong>{name}</strong> {confederate && <span className="badge">scripted</span>}
        {Object.entries(roles).map(([role, moves]) => (
          <p key={role} className="parts plays">
            <small>{titled(role)}</small>
            {moves.map(({ move, why }, round) => (
              <button key={round} disabled={!why} onClick={() => player.set({ why })}>
                {move}
              </button>
            ))}
          </p>
        ))}
      </div>
      <span className="figure">{plain(payoff)} tokens</span>
    </li>
  );
}

export function Games() {
  const { start } = useRun();
  const fetched = useAtPlayhead<Game[]>("games", {}, 2000);
  return (
    <Fetched from={fetched}>
      {(games) =>
        games.length === 0 ? (
          <Empty>No game has been played yet.</Empty>
        ) : (
          <>
            <small>Each player’s moves in order, and what they earned. Click a move to see why.</small>
            {games.map(({ tick, name, groups }) => (
              <Section
                key={`${tick} ${name}`}
                title={titled(name)}
                aside={<small>{momentText(start, tick)}</small>}
              >
                {groups.map((players, group) => (
                  <ul key={group} className="card group" aria-label={`Group ${group + 1}`}>
                    {players.map((one) => (
                      <Moves key={one.name} {...one} />
                    ))}
                  </ul>
                ))}
              </Section>
            ))}
          </>
        )
      }
    </Fetched>
  );
}

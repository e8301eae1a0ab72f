import type { Contents } from "../../net/types";
import { useFetched, usePlayer, useRun, useText, useView } from "../hooks";
import { Empty, Face } from "../parts";
import { capitalised } from "../words";

function Person({ index, groups }: { index: number; groups: string[] }) {
  const player = usePlayer();
  const { name, job } = useRun().personas[index];
  const state = useView((view) => player.log.states.at(name, view.tick));
  return (
    <li>
      <button className="entry" data-place={name} onClick={() => player.inspect(index)}>
        <Face name={name} />
        <span className="grow">
          <strong>{name}</strong> <span className="quiet">{job}</span>
          {groups.map((group) => (
            <span key={group} className="badge tag">
              {group}
            </span>
          ))}
          <small>{state ? capitalised(state.activity) : "…"}</small>
        </span>
        <span className="quiet small">{state?.mood}</span>
      </button>
    </li>
  );
}

export function People() {
  const { personas } = useRun();
  const [search, setSearch] = useText("find");
  const groups = Object.entries(useFetched<Contents>("contents").data?.groups ?? {});
  const groupsOf = (index: number) =>
    groups.flatMap(([group, names]) => (names.includes(personas[index].name) ? group : []));
  const found = [...personas.keys()].filter((index) =>
    `${personas[index].name} ${personas[index].job} ${groupsOf(index).join(" ")}`
      .toLowerCase()
      .includes(search.trim().toLowerCase()),
  );
  return (
    <>
      <input
        type="search"
        aria-label="Find a resident"
        placeholder={`Find a resident by name${groups.length ? ", job or group" : " or job"}`}
        value={search}
        onChange={(event) => setSearch(event.target.value)}
      />
      <ul className="list" aria-label="Residents">
        {found.map((index) => (
          <Person key={index} index={index} groups={groupsOf(index)} />
        ))}
      </ul>
      {found.length === 0 && <Empty>Nobody matches that.</Empty>}
    </>
  );
}

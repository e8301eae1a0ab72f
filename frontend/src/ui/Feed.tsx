import type { Moment } from "../net/types";
import { dayOf } from "../playback/time";
import { History } from "./History";
import { readingTick, usePlayer, useRun, useText, useView } from "./hooks";
import { MomentRow } from "./story/MomentRow";

/** By the names that the server knows. */
const TOPICS = [
  ["", "Everything"],
  ["talk", "Conversations"],
  ["rumours", "Rumours"],
  ["plans", "Plans and promises"],
  ["quarrels", "Quarrels"],
  ["money", "Money"],
  ["thoughts", "Thoughts"],
  ["town", "Town news"],
];

export function Feed() {
  const { personas, start } = useRun();
  const today = useView((view) => dayOf(start, readingTick(view)));
  const player = usePlayer();
  const [[search], [topic], [about], [on]] = [
    useText("search"),
    useText("topic"),
    useText("about"),
    useText("on"),
  ];
  const chosen = {
    search,
    topic: TOPICS.some(([known]) => known === topic) ? topic : "",
    about,
    on: Number(on) <= today ? on : "",
  };
  const filters = { search, topic: chosen.topic, resident: about, day: chosen.on };
  const days = Array.from({ length: today }, (_, before) => [`${before + 1}`, `Day ${before + 1}`]);
  const filter = (key: keyof typeof chosen, label: string, options: string[][]) => (
    <select
      aria-label={label}
      value={chosen[key]}
      onChange={(event) => player.set({ [key]: event.target.value || null })}
    >
      {options.map(([value, name]) => (
        <option key={value} value={value}>
          {name}
        </option>
      ))}
    </select>
  );
  return (
    <>
      <div className="filters" role="search">
        <input
          type="search"
          aria-label="Search the feed"
          placeholder="Search what happened and what was said"
          maxLength={200}
          value={filters.search}
          onChange={(event) => player.set({ search: event.target.value || null })}
        />
        {filter("topic", "Kind of event", TOPICS)}
        {filter("about", "About whom", [["", "Everyone"], ...personas.map(({ name }) => [name, name])])}
        {filter("on", "Which day", [["", "All days"], ...days])}
      </div>
      <History<Moment>
        path="feed"
        filters={filters}
        label="Notable events"
        empty={
          Object.values(filters).some(Boolean)
            ? "Nothing so far matches that."
            : "Nothing notable has happened yet."
        }
      >
        {(moment) => <MomentRow key={moment.id} moment={moment} />}
      </History>
    </>
  );
}

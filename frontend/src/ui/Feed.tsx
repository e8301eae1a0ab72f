import { useState } from "react";
import type { Moment } from "../net/story";
import { dayOf } from "../playback/time";
import { History } from "./History";
import { readingTick, useRun, useView } from "./hooks";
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
  const [chosen, choose] = useState({ search: "", topic: "", resident: "", day: "" });
  const filters = { ...chosen, day: Number(chosen.day) > today ? "" : chosen.day };
  const days = Array.from({ length: today }, (_, before) => [`${before + 1}`, `Day ${before + 1}`]);
  const filter = (key: keyof typeof filters, label: string, options: string[][]) => (
    <select
      aria-label={label}
      value={filters[key]}
      onChange={(event) => choose({ ...filters, [key]: event.target.value })}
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
          onChange={(event) => choose({ ...filters, search: event.target.value })}
        />
        {filter("topic", "Kind of event", TOPICS)}
        {filter("resident", "About whom", [["", "Everyone"], ...personas.map(({ name }) => [name, name])])}
        {filter("day", "Which day", [["", "All days"], ...days])}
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

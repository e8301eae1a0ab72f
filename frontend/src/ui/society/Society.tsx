import type { Contents } from "../../net/types";
import type { Overlay } from "../../playback/screen";
import { useAtPlayhead, usePage, usePlayer, useView } from "../hooks";
import { Section, Tabs } from "../parts";
import { Games } from "./Games";
import { Opinions } from "./Opinions";
import { Posts } from "./Posts";
import { Rumours } from "./Rumours";
import { SocialGraph } from "./SocialGraph";

const PAGES = ["Rumours", "Network", "Opinions", "Games", "Posts", "Heatmaps"] as const;
/** These pages are offered once one of their tables has a row. */
const TABLES: Record<string, string[]> = {
  Opinions: ["attitudes", "answers"],
  Games: ["plays"],
  Posts: ["posts"],
};
const OVERLAYS: [Overlay, string, string][] = [
  ["none", "None", "The town as it is."],
  ["presence", "Presence", "Where residents spend their waking time."],
  ["interaction", "Interaction", "Where they talk."],
  ["mood", "Mood", "How they feel in each spot, against the town’s average."],
];

function Heatmaps() {
  const player = usePlayer();
  const current = useView((view) => view.overlay);
  return (
    <Section title="Colour the map" aside={<small>the 24 hours up to now</small>}>
      {OVERLAYS.map(([overlay, name, meaning]) => (
        <label key={overlay} className="entry">
          <input
            type="radio"
            name="overlay"
            checked={overlay === current}
            onChange={() => player.set({ overlay })}
          />
          <span className="grow">
            <strong>{name}</strong>
            <small>{meaning}</small>
          </span>
        </label>
      ))}
    </Section>
  );
}

export function Society() {
  const filled = useAtPlayhead<Contents>("contents", {}, 3000).data?.tables ?? [];
  const asked = useView((view) => view.pages.Society);
  const pages = PAGES.filter(
    (name) => name === asked || (TABLES[name]?.some((table) => filled.includes(table)) ?? true),
  );
  const [page, setPage] = usePage("Society", pages);
  return (
    <>
      <Tabs label="Views of the society" names={pages} current={page} onChoose={setPage} />
      {page === "Rumours" && <Rumours />}
      {page === "Network" && <SocialGraph />}
      {page === "Opinions" && <Opinions />}
      {page === "Games" && <Games />}
      {page === "Posts" && <Posts />}
      {page === "Heatmaps" && <Heatmaps />}
    </>
  );
}

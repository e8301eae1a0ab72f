import type { Overlay } from "../../playback/player";
import { usePage, usePlayer, useView } from "../hooks";
import { Section, Tabs } from "../parts";
import { Rumours } from "./Rumours";
import { SocialGraph } from "./SocialGraph";

const PAGES = ["Rumours", "Social graph", "Heatmaps"] as const;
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
  const [page, setPage] = usePage("Society", PAGES);
  return (
    <>
      <Tabs label="Views of the society" names={PAGES} current={page} onChoose={setPage} />
      {page === "Rumours" && <Rumours />}
      {page === "Social graph" && <SocialGraph />}
      {page === "Heatmaps" && <Heatmaps />}
    </>
  );
}

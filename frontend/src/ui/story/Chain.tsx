import { ArrowLeft, CornerDownRight } from "lucide-react";
import { useEffect, useState } from "react";
import type { Story, StorySoFar } from "../../net/types";
import { useAsRead, usePlayer, useView } from "../hooks";
import { Empty, Fetched } from "../parts";
import { kindOf } from "./kinds";
import { MomentRow } from "./MomentRow";

/** Nearly every step of their story follows from these, which need not be said each time. */
const ORIGINS = ["rumour", "claim_started", "gathering_planned", "candidacy"];

function Links({ story }: { story: Story }) {
  const byId = new Map(story.links.map((link) => [link.id, link]));
  const [all, showAll] = useState(false);
  const links = story.links.filter((link) => all || link.main);
  return (
    <>
      <ol className="list chain" aria-label="What led to what">
        {links.map((link, order) => {
          const cause = link.because === null ? undefined : byId.get(link.because);
          const next = cause && cause === links[order - 1];
          const before = next && (
            <small className="because">
              <CornerDownRight size={11} aria-hidden /> which led to
            </small>
          );
          const after = cause && !next && !ORIGINS.includes(cause.kind) && (
            <small className="clip" title={cause.text}>
              Follows from: {cause.text}
            </small>
          );
          return <MomentRow key={link.id} moment={link} before={before} after={after} />;
        })}
      </ol>
      {links.length < story.links.length && (
        <button onClick={() => showAll(true)}>Show all {story.links.length} steps</button>
      )}
    </>
  );
}

/** One story, from its first cause to its latest turn. */
export function Chain({ id }: { id: string }) {
  const player = usePlayer();
  const fetched = useAsRead<StorySoFar>("story", { id });
  const now = useView((view) => view.tick);
  const claim = fetched.data?.story?.claim;
  // The map marks the rumour that is being read.
  useEffect(() => void (claim && player.trackClaim(claim)), [player, claim]);
  return (
    <>
      <button className="link back" onClick={() => player.set({ story: null })}>
        <ArrowLeft size={14} aria-hidden /> All of the day’s stories
      </button>
      <Fetched from={fetched}>
        {({ story }) => {
          if (!story) return <Empty>This story has not begun yet.</Empty>;
          const { icon: Icon, tone, more } = kindOf(story.kind);
          return (
            <>
              <header className={`story-head ${tone} ${story.tick > now ? "ahead" : ""}`}>
                <p className="story-kind">
                  <Icon size={14} aria-hidden /> {story.label}
                </p>
                <h2>{story.title}</h2>
                <p>{story.summary}</p>
                {more && (
                  <button className="link" onClick={() => player.show("Society", more[0])}>
                    {more[1]}
                  </button>
                )}
              </header>
              <small>Click a step to watch it happen.</small>
              <Links story={story} />
            </>
          );
        }}
      </Fetched>
    </>
  );
}

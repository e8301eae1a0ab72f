import { ArrowLeft, CornerDownRight } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import type { Story } from "../../net/story";
import { useAsRead, usePlayer } from "../hooks";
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
  const fetched = useAsRead<{ story: Story | null }>("story", { id });
  const back = useRef<HTMLButtonElement>(null);
  useEffect(() => void back.current?.scrollIntoView({ block: "end" }), []);
  function showMore(page: string, claim: string | null): void {
    if (claim) player.trackClaim(claim);
    player.show("Society", page);
  }
  return (
    <>
      <button ref={back} className="link back" onClick={() => player.set({ story: null })}>
        <ArrowLeft size={14} aria-hidden /> All of the day’s stories
      </button>
      <Fetched from={fetched}>
        {({ story }) => {
          if (!story) return <Empty>This story has not begun yet.</Empty>;
          const { name, icon: Icon, tone, more } = kindOf(story.kind);
          return (
            <>
              <header className={`story-head ${tone}`}>
                <p className="story-kind">
                  <Icon size={14} aria-hidden /> {name}
                </p>
                <h2>{story.title}</h2>
                <p>{story.summary}</p>
                {more && (
                  <button className="link" onClick={() => showMore(more[0], story.claim)}>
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

import type { Post } from "../../net/types";
import { momentText } from "../../playback/time";
import { History } from "../History";
import { usePlayer, useRun, useView } from "../hooks";
import { Face } from "../parts";
import { counted } from "../words";

export function Posts() {
  const player = usePlayer();
  const { start } = useRun();
  const now = useView((view) => view.tick);
  return (
    <History<Post> path="posts" label="Posts" empty="Nothing has been posted yet.">
      {({ id, tick, feed, author, text, gist, readers, likes }) => (
        <li key={id}>
          <button
            className={tick > now ? "entry ahead" : "entry"}
            title="Jump to this moment"
            onClick={() => player.follow(tick, author)}
          >
            <Face name={author} />
            <span className="grow">
              <strong>{author || "No author named"}</strong>{" "}
              {feed !== "feed" && <span className="quiet small">in {feed.replace(/_/g, " ")}</span>}
              {text ? (
                <q>{text}</q>
              ) : (
                <span className="gist">
                  <span className="badge">no words</span> {gist}
                </span>
              )}
              <small>
                {momentText(start, tick)} · read by {readers} · {counted(likes, "like")}
              </small>
            </span>
          </button>
        </li>
      )}
    </History>
  );
}

import { momentText } from "../../playback/time";
import { History } from "../History";
import { usePlayer, useRun } from "../hooks";
import { Face } from "../parts";
import { counted } from "../words";

interface Post {
  id: number;
  tick: number;
  feed: string;
  author: string;
  /** Empty when the model gave no words. `gist` then says what the post was to say. */
  text: string;
  gist: string;
  readers: number;
  likes: number;
}

export function Posts() {
  const player = usePlayer();
  const { start } = useRun();
  return (
    <History<Post> path="posts" label="Posts" empty="Nothing has been posted yet.">
      {({ id, tick, feed, author, text, gist, readers, likes }) => (
        <li key={id}>
          <button className="entry" title="Jump to this moment" onClick={() => player.visit(tick, author)}>
            <Face name={author} />
            <span className="grow">
              <strong>{author || "No author named"}</strong>{" "}
              {feed !== "feed" && <span className="quiet small">in {feed}</span>}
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

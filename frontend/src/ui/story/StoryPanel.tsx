import { ChevronLeft, ChevronRight } from "lucide-react";
import type { Digest, Headline } from "../../net/types";
import { clockText, dayOf, lastTickOf, weekdayOf } from "../../playback/time";
import { useKept } from "../control/kept";
import { readingTick, useAsRead, usePlayer, useRun, useText, useView } from "../hooks";
import { Empty, Face, Fetched, IconButton } from "../parts";
import { counted } from "../words";
import { Chain } from "./Chain";
import { kindOf } from "./kinds";

const FACES = 6;

function Card({ story, day }: { story: Headline; day: number }) {
  const player = usePlayer();
  const { start } = useRun();
  const { icon: Icon, tone } = kindOf(story.kind);
  const [from, to] = [story.began, story.tick].map((tick) => clockText(start + tick));
  const began = dayOf(start, story.began);
  const when = began < day ? `${to} · since day ${began}` : from === to ? to : `${from} to ${to}`;
  return (
    <li>
      <button
        className={`story ${tone}`}
        data-place={story.id}
        onClick={() => player.set({ story: story.id })}
      >
        <span className="story-kind">
          <Icon size={14} aria-hidden /> {story.label}
          <time>{when}</time>
        </span>
        <strong>{story.title}</strong>
        {story.summary && <span className="quiet summary">{story.summary}</span>}
        {story.people.length > 0 && (
          <span className="faces">
            {story.people.slice(0, FACES).map((person) => (
              <Face key={person} name={person} size={24} />
            ))}
            {story.people.length > FACES && <small>+{story.people.length - FACES}</small>}
          </span>
        )}
      </button>
    </li>
  );
}

function Stories({ digest: { day, stories, talks } }: { digest: Digest }) {
  const player = usePlayer();
  const [all, showAll] = useKept(`${useRun().id} all of day ${day}`, false);
  const shown = stories.filter((story) => all || !story.minor);
  const more = stories.length - shown.length;
  return (
    <>
      {stories.length === 0 && (
        <Empty>No story so far. Gatherings, rumours and quarrels will appear here.</Empty>
      )}
      <ol className="stories" aria-label="Stories">
        {shown.map((story) => (
          <Card key={story.id} story={story} day={day} />
        ))}
      </ol>
      {more > 0 && (
        <button onClick={() => showAll(true)}>
          Show {counted(more, "smaller story", "smaller stories")}
        </button>
      )}
      {talks > 0 && (
        <p className="lead">
          This day has had {counted(talks, "conversation")}.{" "}
          <button
            className="link"
            onClick={() =>
              player.set({ panel: "Feed", topic: "talk", on: String(day), search: null, about: null })
            }
          >
            Read them in the Feed
          </button>
        </p>
      )}
    </>
  );
}

function Days() {
  const [chosen, choose] = useText("day");
  const player = usePlayer();
  const run = useRun();
  const today = useView((view) => dayOf(run.start, readingTick(view)));
  const day = /^[1-9]\d*$/.test(chosen) ? Math.min(Number(chosen), today) : today;
  // A recording can be read to the day's end at once.
  const dayEnd = useView((view) => {
    const end = Math.min(lastTickOf(run.start, day), view.status?.head ?? 0);
    return !view.status?.live && end > readingTick(view) ? end : null;
  });
  const digest = useAsRead<Digest>(`days/${day}`);
  const turnTo = (other: number) => () => choose(other === today ? "" : String(other));
  function skip(tick: number): void {
    player.set({ paused: true });
    player.visit(tick);
  }
  return (
    <>
      <header className="row day-head">
        <IconButton
          label="The day before"
          icon={ChevronLeft}
          disabled={day === 1}
          onClick={turnTo(day - 1)}
        />
        <h2 className="grow">
          {weekdayOf(run, day)}, day {day}
          {day === today && <span className="quiet"> so far</span>}
        </h2>
        <IconButton
          label="The day after"
          icon={ChevronRight}
          disabled={day === today}
          onClick={turnTo(day + 1)}
        />
      </header>
      <Fetched from={digest}>{(data) => <Stories key={day} digest={data} />}</Fetched>
      {dayEnd !== null && <button onClick={() => skip(dayEnd)}>Skip to the end of this day</button>}
      <p className="lead">
        {run.personas.length} residents live here
        {run.baseline
          ? ", on habit alone: this run has no language model."
          : ", driven by a language model."}{" "}
        Click one on the map to see inside their mind, or a story to see what led to what.
      </p>
    </>
  );
}

export function StoryPanel() {
  const story = useView((view) => view.story);
  return story === null ? <Days /> : <Chain key={story} id={story} />;
}

"""Runs the feeds. In one minute of a visit posts are sent, and in the next they are read and answered."""

from typing import Any

from pydantic import TypeAdapter

from oddville.agents.body import emotions
from oddville.agents.resident import Resident
from oddville.models.rounds import Task, together
from oddville.simulation.feed import reading, writing
from oddville.simulation.feed.ranking import shown_to
from oddville.simulation.feed.records import Feed, Post
from oddville.simulation.feed.understanding import understand
from oddville.society.context import Context, Mechanism
from oddville.world.clock import DAY, HOUR, THINKING_BEAT
from oddville.world.events import TileEvent

# Residents' own posts drop out after this long, and the oldest drop out of a feed that has this many.
POSTS_LAST = 2 * DAY
MOST_RESIDENTS_POSTS = 2_000
_LOGGED = ("author", "kind", "text", "gist", "valence", "claim", "authority", "attitude", "likes", "cause")


class Feeds(Mechanism):
    def __init__(self) -> None:
        self.feeds: dict[str, Feed] = {}
        # What was read in this tick, by feed and reader. It is empty between ticks.
        self._read: dict[tuple[str, str], list[tuple[Post, int]]] = {}

    def save(self) -> Any:
        return TypeAdapter(dict[str, Feed]).dump_python(self.feeds, mode="json") if self.feeds else None

    def restore(self, saved: Any) -> None:
        self.feeds = TypeAdapter(dict[str, Feed]).validate_python(saved)

    def perceived(self, ctx: Context, resident: Resident, event: TileEvent) -> None:
        if event.kind == reading.POST:
            feed = self.feeds[event.data["feed"]]
            post = feed.posts[event.data["post"]]
            feed.members[resident.name].read.append(post.id)
            self._read.setdefault((feed.name, resident.name), []).append((post, event.data["rank"]))
            reading.take_in(ctx, resident, post)

    def observe(self, ctx: Context) -> Task[None]:
        """Here, after perception, a reader has already judged the claims in what they read."""
        for feed in self.feeds.values():
            if feed.visitors:
                yield from self._respond(ctx, feed)
            if feed.is_open(ctx.now):
                yield from _publish_due(ctx, feed)
                if ctx.clock.on_beat(HOUR):
                    _drop_old(ctx, feed)
                if ctx.clock.on_beat(THINKING_BEAT):
                    _begin_visits(ctx, feed)

    def _respond(self, ctx: Context, feed: Feed) -> Task[None]:
        visitors, feed.visitors = feed.visitors, []
        awake = [ctx.residents[name] for name in visitors if not ctx.residents[name].asleep]
        seen = [(ctx.residents[name], self._read.pop((feed.name, name), [])) for name in visitors]
        yield from together(
            reading.catch_moods(ctx, one, [post for post, _ in ranked]) for one, ranked in seen
        )
        read = [(reader, post, rank) for reader, ranked in seen for post, rank in ranked]
        likes = yield from together(reading.consider_liking(ctx, feed, *each) for each in read)
        for (_, post, _), liked in zip(read, likes, strict=True):
            post.likes += liked
            if liked and post.author in ctx.residents:
                emotions.feel(ctx.residents[post.author], happiness=0.02)
        writers = awake if feed.writing else []
        for written in (yield from together(writing.consider_posting(ctx, feed, one) for one in writers)):
            if written:
                written.id = feed.next_id()
                _publish(ctx, feed, written)


def _begin_visits(ctx: Context, feed: Feed) -> None:
    for name in feed.members:
        resident = ctx.residents[name]
        is_free = not resident.asleep and not resident.conversation
        if is_free and ctx.draw(resident, "visit", feed.name) < THINKING_BEAT / feed.every:
            feed.visitors.append(name)
            for rank, post in enumerate(shown_to(ctx, feed, resident), 1):
                ctx.post(reading.as_tile_event(ctx, feed, post, resident, rank))


def _publish_due(ctx: Context, feed: Feed) -> Task[None]:
    due = [post for post in feed.queued if post.at <= ctx.now]
    if due:
        feed.queued = [post for post in feed.queued if post.at > ctx.now]
        yield from together(understand(ctx, feed, post) for post in due if post.unread)
    for post in due:
        if post.claim and post.claim not in feed.claims_started:
            feed.claims_started.append(post.claim)
            text = f"{'A rumour' if post.affirms else 'A denial'} starts in the feed: {post.claim}"
            details: dict[str, Any] = {"claim": post.claim, "truth": post.truth, "affirms": post.affirms}
            ctx.note("rumour", None, text, notable=True, cause=feed.cause, to=[], **details)
        _publish(ctx, feed, post)


def _publish(ctx: Context, feed: Feed, post: Post) -> None:
    feed.posts[post.id] = post
    author = ctx.residents.get(post.author)
    ctx.log(
        "posts",
        author,
        feed=feed.name,
        id=post.id,
        affirms=post.affirms if post.claim else None,
        position=post.position if post.attitude else None,
        **{column: getattr(post, column) for column in _LOGGED},
    )
    if author:
        text = (
            f"{author.name} posts: “{post.text}”"
            if post.text
            else f"{author.name} posts, to this effect: {post.gist}"
        )
        cause = post.cause or feed.cause
        post.cause = ctx.note("post", author, text, cause=cause, feed=feed.name, post=post.id)


def _drop_old(ctx: Context, feed: Feed) -> None:
    written = [post for post in feed.posts.values() if post.gist]
    excess = len(written) - MOST_RESIDENTS_POSTS
    old = [post for number, post in enumerate(written) if number < excess or ctx.now - post.at > POSTS_LAST]
    for post in old:
        del feed.posts[post.id]
    for member in feed.members.values() if old else ():
        member.read = [id for id in member.read if id in feed.posts]

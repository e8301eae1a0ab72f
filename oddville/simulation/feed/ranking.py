"""Which posts a reader is shown."""

import heapq
from collections.abc import Callable

from oddville.agents.resident import Resident
from oddville.agents.surroundings import Surroundings
from oddville.common.seeds import keyed_uniform
from oddville.simulation.feed.records import Feed, Post
from oddville.world.clock import HOUR

TRENDING_HALF_LIFE = 3 * HOUR


def agreement(reader: Resident, post: Post) -> float:
    """From -1 to 1: how far the post takes the reader's own side. It is 0 where either has none."""
    sides = []
    if (belief := reader.beliefs.get(post.claim)) and belief.believes is not None:
        sides.append((2 * belief.strength - 1) * (1 if post.affirms else -1))
    if post.attitude in reader.attitudes:
        sides.append(reader.attitudes[post.attitude] * post.position)
    return sum(sides) / len(sides) if sides else 0.0


def _friendship(reader: Resident, author: str) -> float:
    tie = reader.ties.get(author)
    return tie.closeness / 10 + tie.liking if tie else 0.0


RANKINGS: dict[str, Callable[[Surroundings, Resident, Post], float]] = {
    "recent": lambda ctx, reader, post: post.at,
    "popular": lambda ctx, reader, post: post.likes,
    "trending": lambda ctx, reader, post: (
        (1 + post.likes) * 0.5 ** ((ctx.now - post.at) / TRENDING_HALF_LIFE)
    ),
    "friends": lambda ctx, reader, post: _friendship(reader, post.author),
    "similar": lambda ctx, reader, post: agreement(reader, post),
    "opposed": lambda ctx, reader, post: -agreement(reader, post),
    "emotional": lambda ctx, reader, post: abs(post.valence),
    "random": lambda ctx, reader, post: ctx.draw(reader, "feed order", post.id),
}


def shown_to(ctx: Surroundings, feed: Feed, reader: Resident) -> list[Post]:
    """The best of the posts that they have not read. Ties go to the newer, then the first listed."""
    read, score = set(feed.members[reader.name].read), RANKINGS[feed.ranking]
    unread = (
        post
        for post in feed.posts.values()
        if post.id not in read and post.author != reader.name and not _is_hidden(ctx, feed, reader, post)
    )
    return heapq.nlargest(feed.shown, unread, key=lambda post: (score(ctx, reader, post), post.at))


def _is_hidden(ctx: Surroundings, feed: Feed, reader: Resident, post: Post) -> bool:
    share = feed.hide_positive if post.valence > 0 else feed.hide_negative if post.valence < 0 else 0.0
    # One draw for each reader and post, so that what is hidden stays hidden.
    return share > 0 and keyed_uniform(ctx.commons.seed, reader.name, "hidden", post.id) < share

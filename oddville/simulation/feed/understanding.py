"""The model reads a scenario's post for whatever its row leaves out: its tone, its claim and its side."""

from oddville.agents.social.records import Claim
from oddville.models.rounds import Task, together
from oddville.simulation.feed.records import Feed, Post
from oddville.society import meaning
from oddville.society.context import Context

TONE, SUBSTANCE = "tone", "substance"
# Where a post that takes a side stands, from 0 to 1.
POSITION = 0.7


def understand(ctx: Context, feed: Feed, post: Post) -> Task[None]:
    """A post that reports news is a claim in its own words. A failed call leaves it as it was given."""
    unread, post.unread = post.unread, []
    if TONE in unread:
        post.valence = (yield from meaning.tone(post.text)) or 0.0
    if SUBSTANCE not in unread:
        return
    names = list(ctx.commons.statements)
    sides = yield from together(meaning.bearing(post.text, ctx.commons.statements[name]) for name in names)
    for name, side in zip(names, sides, strict=True):
        if side and not post.attitude:
            post.attitude, post.position = name, side * POSITION
    if (yield from meaning.is_a_claim(post.text)):
        post.claim = post.text
        ctx.commons.claims.setdefault(post.claim, Claim(cause=feed.cause))

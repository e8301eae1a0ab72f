"""What a post does to its reader, and whether they like it."""

import math

from oddville.agents.body import emotions
from oddville.agents.judging import mood_uptake
from oddville.agents.memory.forming import remember
from oddville.agents.mind import as_task
from oddville.agents.questions import Question
from oddville.agents.resident import Resident
from oddville.agents.social import attitudes
from oddville.agents.weighing import Option
from oddville.models.rounds import Task
from oddville.simulation.feed.ranking import agreement
from oddville.simulation.feed.records import Feed, Post
from oddville.society.context import Context
from oddville.world.events import TileEvent

POST = "post"
# A post gets less attention than words said to one's face, and more than words overheard.
ATTENTION = 0.6
LIKE, PASS = "like the post", "scroll past it"
_STAKES = 0.0


def as_tile_event(ctx: Context, feed: Feed, post: Post, reader: Resident, rank: int) -> TileEvent:
    """An outsider is heard as a notice is: one voice, however often they post."""
    return TileEvent(
        POST,
        reader.tile,
        0,
        post.words,
        source=post.author if post.author in ctx.residents else "",
        target=reader.name,
        private=True,
        valence=post.valence,
        claim=post.claim,
        affirms=post.affirms,
        authority=post.authority,
        data={
            "feed": feed.name,
            "post": post.id,
            "rank": rank,
            "id": post.author or post.id,
            "cause": post.cause,
        },
    )


def take_in(ctx: Context, reader: Resident, post: Post) -> None:
    """Its claim is not dealt with here: perception hears that, and the mind judges it, as in talk."""
    if post.attitude:
        attitudes.hear_argument(ctx, reader, post.attitude, post.position, post.author, ATTENTION)
    is_neighbour = post.author in ctx.residents
    remember(
        ctx,
        reader,
        "chat",
        f"I read {_named(post)}: “{post.words}”",
        0.35 if post.claim else 0.1,
        post.valence * ATTENTION,
        post.author if is_neighbour else "",
        "model" if post.text and post.gist else "experience",
        cause=post.cause,
    )


def catch_moods(ctx: Context, reader: Resident, posts: list[Post]) -> Task[None]:
    if tones := [post.valence for post in posts if post.valence]:
        uptake = yield from mood_uptake(ctx, reader)
        for tone in tones:
            emotions.catch_mood(reader, tone, ATTENTION * uptake)


def consider_liking(ctx: Context, feed: Feed, reader: Resident, post: Post, rank: int) -> Task[bool]:
    """Logs the reading. The caller adds the like, so that all who read in one minute see the same count."""
    likes = post.likes if feed.show_likes else None
    pulls = {
        "reluctance": -1.2,
        "agreement": 2.0 * agreement(reader, post),
        "tie": 1.5 * reader.ties[post.author].liking if post.author in reader.ties else 0.0,
        "tone": 0.6 * post.valence,
        "trait": 0.4 * reader.lean("agreeableness") + 0.3 * reader.lean("extraversion"),
        "likes": min(0.3 * math.log1p(likes or 0), 1.5),
    }
    count = "" if likes is None else f" It has {likes or 'no'} like{'s' * (likes != 1)}."
    situation = f"You read {_named(post)}: “{post.words}”{count}"
    question = Question(
        f"{situation} Do you like the post?",
        (LIKE, PASS),
        seed=ctx.request_seed(reader, "like", post.id),
        terms=(Option(LIKE, parts={name: pull for name, pull in pulls.items() if pull}), Option(PASS)),
        stakes=_STAKES,
        kind="like",
        situation=situation,
    )
    answer = yield from as_task(ctx.minds[reader.name].answer(ctx.view(reader), question))
    ctx.log(
        "post_reads",
        reader,
        feed=feed.name,
        post=post.id,
        author=post.author,
        rank=rank,
        likes_shown=likes,
        liked=answer.text == LIKE,
        system=answer.details.get("system"),
        candidates=answer.weighing.candidates() if answer.weighing else None,
    )
    return answer.text == LIKE


def _named(post: Post) -> str:
    office = f", {post.authority}" if post.authority and post.author else ""
    return f"a post by {post.author or post.authority}{office}" if post.author or post.authority else "a post"

"""The event that opens a feed, or changes one and adds posts to it."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, PrivateAttr, TypeAdapter, ValidationInfo

from oddville.agents.body import life_stage
from oddville.agents.social.records import Claim
from oddville.common.errors import InputError
from oddville.common.limits import MAX_DAYS
from oddville.common.validation import Flag, Number, Text, Whole
from oddville.common.words import fold, normalise_key, quote, suggest
from oddville.models.interface import NO_MODEL
from oddville.simulation.claims import require_known
from oddville.simulation.events.base import Event, Known, match_resident
from oddville.simulation.events.stage import Stage
from oddville.simulation.feed.measures import MEANINGS, outcome_name
from oddville.simulation.feed.mechanism import Feeds
from oddville.simulation.feed.post_files import MAX_POSTS, GivenPost, read_posts
from oddville.simulation.feed.ranking import RANKINGS
from oddville.simulation.feed.records import Feed, Member, Post
from oddville.simulation.feed.understanding import SUBSTANCE, TONE
from oddville.simulation.surveys.items import Key
from oddville.world.clock import DAY, HOUR, THINKING_BEAT
from oddville.world.town import Town

MAX_CLAIMS = 500
MANY_TO_READ = 200
_OTHER_NAMES = {"chronological": "recent", "latest": "recent", "newest": "recent", "popularity": "popular"}
_SETTINGS = {"ranking", "shown", "every", "writing", "show_likes", "hide_positive", "hide_negative"}

Share = Annotated[Number, Field(ge=0, le=1)]


def _known_ranking(typed: str) -> str:
    name = _OTHER_NAMES.get(normalise_key(typed), normalise_key(typed))
    if name not in RANKINGS:
        hint = suggest(typed, RANKINGS) or f" The rankings are {', '.join(RANKINGS)}."
        raise ValueError(f"{quote(typed)} is not a ranking.{hint}")
    return name


def _file_or_posts(value: Any, info: ValidationInfo) -> Any:
    # Validated here, as a union would report each mistake twice.
    if isinstance(value, list):
        listed = Annotated[list[GivenPost], Field(max_length=MAX_POSTS)]
        return TypeAdapter(listed).validate_python(value, context=info.context)
    return str(value) if isinstance(value, Path) else value


class FeedEvent(Event):
    """A setting that is left out keeps its default or, in a feed that is already open, its value."""

    kind: Literal["feed"] = "feed"
    name: Key = "feed"
    # A file, until `resolve` puts its posts here so that the run needs no other file.
    posts: Annotated[list[GivenPost] | Text, BeforeValidator(_file_or_posts)] = Field(default_factory=list)
    ranking: Annotated[Text, AfterValidator(_known_ranking)] | None = None
    shown: Annotated[Whole, Field(ge=1, le=20)] | None = None
    every: Annotated[Whole, Field(ge=THINKING_BEAT, le=DAY)] | None = None
    writing: Flag | None = None
    show_likes: Flag | None = None
    hide_positive: Share | None = None
    hide_negative: Share | None = None
    hours: Annotated[Number, Field(ge=0, le=24 * MAX_DAYS)] | None = None
    _file_warnings: list[str] = PrivateAttr(default_factory=list)

    @property
    def given(self) -> list[GivenPost]:
        assert not isinstance(self.posts, str), "The event has not been resolved."
        return self.posts

    def outcomes(self) -> dict[str, str]:
        return {outcome_name(self.name, measure): meaning for measure, meaning in MEANINGS.items()}

    def anchor(self, folder: Path) -> None:
        if isinstance(self.posts, str):
            self.posts = str(folder / Path(self.posts).expanduser())

    def resolve(self, names: Sequence[str], town: Town, source: str) -> None:
        super().resolve(names, town, source)
        if isinstance(self.posts, str):
            self.posts = read_posts(self.posts, self._file_warnings.append)
        if len({post.claim for post in self.posts} - {None}) > MAX_CLAIMS:
            raise InputError(
                f"{source}: its posts make more than the limit of {MAX_CLAIMS} different claims."
            )
        residents = {fold(name): name for name in names}
        for number, post in enumerate(self.posts, 1):
            post.author = post.author and residents.get(fold(post.author.lstrip("@")), post.author)
            post.about = post.about and match_resident(post.about, names, f"{source}, post {number}")

    def cautions(self, scenario: Any, town: Town) -> list[str]:
        for name in dict.fromkeys(post.attitude for post in self.given):
            if name and fold(name) not in map(fold, scenario.attitudes):
                raise InputError(
                    f"A post of the feed '{self.name}' argues about '{name}', which is not one of the "
                    f"scenario's attitudes.{suggest(name, scenario.attitudes)}"
                )
        cautions = list(self._file_warnings)
        said = any(post.claim or post.valence or post.attitude for post in self.given)
        if self.given and not said and (scenario.model or "").lower() == NO_MODEL:
            cautions.append(
                "no post has a claim, a valence or an attitude, and there is no model to read them. "
                "Residents will like and remember them, but no belief, mood or attitude can move."
            )
        unread = sum(post.valence is None or not (post.claim or post.attitude) for post in self.given)
        if unread > MANY_TO_READ and (scenario.model or "").lower() != NO_MODEL:
            cautions.append(
                f"the model will read {unread:,} posts for their tone or their claim, at a second or two "
                "each on a CPU. Give the columns `valence` and `claim` to spare it that."
            )
        opens = scenario.start + self.ticks(scenario.start).start
        if late := sum(_due(post, opens) >= scenario.start + scenario.ticks for post in self.given):
            cautions.append(f"{late:,} of its posts are timed after the end of the run, and never appear.")
        return cautions

    def claims_made(self) -> list[str]:
        return [post.claim or post.text for post in self.given if post.affirms]

    def check(self, known: Known) -> None:
        for post in self.given:
            if post.claim and not post.affirms:
                require_known(known.claims, post.claim, "post's denial")

    def apply(self, town: Stage) -> None:
        ctx = town.ctx
        feeds = next(one for one in ctx.mechanisms if isinstance(one, Feeds)).feeds
        settings = self.model_dump(include=_SETTINGS, exclude_none=True)
        earlier = feeds.get(self.name)
        text = f"The feed “{self.name}” {'changes' if earlier else 'opens'}."
        cause = ctx.note("feed", None, text, notable=True, name=self.name, posts=len(self.given), **settings)
        feed = feeds[self.name] = earlier or Feed(self.name, cause)
        vars(feed).update(settings)
        if self.hours is not None or not feed.is_open(ctx.now):
            feed.closes = None if self.hours is None else ctx.now + round(self.hours * HOUR)
        old_enough = (name for name, one in ctx.residents.items() if life_stage.posts(one.persona))
        for name in self.to or ([] if earlier else old_enough):
            feed.members.setdefault(name, Member())
        feed.queued += [self._post(town, feed, given) for given in self.given]

    def _post(self, town: Stage, feed: Feed, given: GivenPost) -> Post:
        ctx, author = town.ctx, given.author or ""
        claim = town.register_claim(given.claim, given.truth) if given.claim else ""
        if claim:
            ctx.commons.claims.setdefault(
                claim, Claim(given.about or "", given.valence or 0.0, cause=feed.cause)
            )
        unread = [TONE] * (given.valence is None) + [SUBSTANCE] * (not claim and not given.attitude)
        office = ctx.residents[author].persona.authority if author in ctx.residents else None
        attitudes = {fold(name): name for name in ctx.commons.statements}
        return Post(
            feed.next_id(),
            _due(given, ctx.now),
            author,
            given.text,
            valence=given.valence or 0.0,
            claim=claim,
            affirms=given.affirms,
            truth=town.truths.get(claim),
            authority=given.authority or office or "",
            attitude=attitudes.get(fold(given.attitude or ""), ""),
            position=given.position or 0.0,
            likes=given.likes,
            cause=feed.cause,
            unread=unread if ctx.has_model else [],
        )


def _due(post: GivenPost, opens: int) -> int:
    """A post with no day belongs to the day of its event, and one with no time to the event's time."""
    day = opens // DAY if post.day is None else post.day - 1
    return day * DAY + (opens % DAY if post.at is None else post.at)

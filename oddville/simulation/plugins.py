"""The parts of town life that plug into the engine: their kinds of event and their mechanisms."""

from typing import Any

from oddville.common.errors import InputError
from oddville.common.registry import Registry
from oddville.common.words import normalise_key
from oddville.simulation import discussions, feed, games, inner_life, social_life, stakes, surveys
from oddville.simulation.discussions.chairing import Discussions
from oddville.simulation.events import rumours, town_life
from oddville.simulation.events.base import Event
from oddville.simulation.feed.mechanism import Feeds
from oddville.simulation.games.hosting import Games
from oddville.simulation.surveys.event import Surveys
from oddville.society.context import Mechanism


def kind_of(event: Any) -> str:
    field = event.model_fields["kind"] if isinstance(event, type) and issubclass(event, Event) else None
    if field is None or not isinstance(field.default, str) or event.apply is Event.apply:
        raise InputError(
            f"{getattr(event, '__name__', event)} must be a subclass of oddville.Event with a method "
            '`apply(self, town)` and a kind, as in `kind: Literal["fire"] = "fire"`.'
        )
    return field.default


def _check(name: str, event: Any) -> None:
    if not name == kind_of(event) == normalise_key(name):
        raise InputError(f"The event '{name}' must have '{normalise_key(name)}' as its name and its kind.")


_BUILT_IN = [
    event
    for part in (rumours, town_life, inner_life, social_life, stakes, games, discussions, surveys, feed)
    for event in part.EVENTS
]
EVENTS: Registry[type[Event]] = Registry("event", {kind_of(event): event for event in _BUILT_IN}, _check)


# By the names under which keyframes hold their state. Renaming one takes a step in `upgrades`.
MECHANISMS: dict[str, type[Mechanism]] = {
    "town_life": town_life.TownLife,
    "social_life": social_life.SocialLife,
    "inner_life": inner_life.InnerLife,
    "stakes": stakes.Stakes,
    "games": Games,
    "discussions": Discussions,
    "feeds": Feeds,
    "surveys": Surveys,
}

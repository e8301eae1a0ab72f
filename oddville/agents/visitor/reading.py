"""A typed line as the fields of a `say` or an `intention` event.

The fields of every other move or aim are filled in too, so that correcting the reading takes one choice.
"""

from dataclasses import dataclass
from typing import Any

from oddville.agents.visitor import details
from oddville.agents.visitor.sorting import Embed, sort
from oddville.models.rounds import Task

# Cosine similarities above which a line is taken to mean a claim that is already going round. A denial seldom
# repeats the claim's words, and means nothing unless it is linked to one.
_SAME_CLAIM, _DENIED_CLAIM = 0.85, 0.4
_STRENGTH = 0.7


@dataclass(frozen=True)
class Scene:
    """What a line can refer to."""

    listener: str
    names: list[str]
    # Words, by the place's or the attitude's name.
    places: dict[str, str]
    attitudes: dict[str, str]
    claims: list[str]
    now: int
    first_weekday: int


@dataclass(frozen=True)
class Reading:
    fields: dict[str, Any]
    # Of each move or aim. Empty where no model read the line.
    chances: dict[str, float]


def read_line(line: str, scene: Scene, embed: Embed | None) -> Task[Reading]:
    """With no `embed` there is no model, and the move is left for the visitor to choose."""
    chances = (embed and (yield from sort(line, "moves", embed))) or {}
    move = max(chances, key=chances.__getitem__, default="remark")
    if move == "argue" and not scene.attitudes:
        # With nothing in this town to be for or against, an opinion is passed on like any claim.
        move = "gossip"
    claim = details.claim_in(line)
    if move == "deny":
        claim = details.without_denial(claim)
    if embed and scene.claims:
        known, likeness = _nearest(claim, scene.claims, embed)
        # A claim and its opposite are close by embedding.
        same = likeness > _SAME_CLAIM and details.is_negative(claim) == details.is_negative(known)
        claim = known if same or (move == "deny" and likeness > _DENIED_CLAIM) else claim
    about = details.person_in(claim, scene.names)
    attitude = next(iter(scene.attitudes), None)
    valence = 0.0
    if embed and move == "argue":
        statement, _ = _nearest(line, list(scene.attitudes.values()), embed)
        attitude = next(name for name, text in scene.attitudes.items() if text == statement)
        valence = yield from _leaning(line, "sides", embed)
    elif embed and about and move in ("gossip", "deny"):
        valence = yield from _leaning(claim, "tones", embed)
    fields = {
        "text": line,
        "move": move,
        "claim": claim,
        "about": about,
        "valence": valence,
        "attitude": attitude,
        "name": details.occasion_in(line, scene.places),
        **_where_and_when(line, scene),
    }
    return Reading(fields, chances)


def read_intention(line: str, scene: Scene, embed: Embed | None) -> Task[Reading]:
    wish = details.wish_in(line)
    other = details.person_in(line, [name for name in scene.names if name != scene.listener])
    chances = (embed and (yield from sort(wish, "aims", embed))) or {}
    possible = [aim for aim in chances if other or aim not in ("make_up_with", "warn_of")]
    fields = {
        "aim": max(possible, key=chances.__getitem__, default="text"),
        "host": details.occasion_in(wish, scene.places),
        "stand_for": details.office_in(wish),
        "favour": details.task_in(wish),
        **dict.fromkeys(("ask", "make_up_with", "warn_of"), other),
        "text": wish,
        **_where_and_when(line, scene),
    }
    return Reading(fields, chances)


def _where_and_when(line: str, scene: Scene) -> dict[str, Any]:
    return {
        "place": details.place_in(line, scene.places),
        **details.time_in(line, scene.now, scene.first_weekday),
    }


def _nearest(text: str, among: list[str], embed: Embed) -> tuple[str, float]:
    likeness = embed(among) @ embed([text])[0]
    return among[int(likeness.argmax())], float(likeness.max())


def _leaning(text: str, sorting: str, embed: Embed) -> Task[float]:
    chances = (yield from sort(text, sorting, embed)) or {}
    side = max(chances, key=chances.__getitem__, default="")
    return {"good": _STRENGTH, "bad": -_STRENGTH}.get(side, 0.0)

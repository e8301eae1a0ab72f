"""A typed line as the fields of a `say` or an `intention` event. A doubtful line is small talk.

Every field has a plain default, so that the visitor can correct the reading, or make it with no model.
"""

import re
from dataclasses import dataclass
from typing import Any

from oddville.agents.visitor.typed import Typed, next_moment, places_in
from oddville.common.numbers import softmax
from oddville.common.phrases import with_article
from oddville.common.words import fold, mentions
from oddville.models.rounds import Task

SMALL_TALK = "remark"
MOST_CLAIMS = 8
# In log-odds.
_CLEARLY = 0.5
_STRENGTH = 0.7
_IS_NEGATIVE = 'Is its main point put in the negative, with "not", "never" or the like?'
_OCCASION = "a get-together"
# The most that an event's fields hold.
_PHRASE, _SENTENCE = 200, 300


@dataclass(frozen=True)
class Scene:
    """What a line can refer to."""

    listener: str
    names: list[str]
    # Words, by the place's or the attitude's name.
    places: dict[str, str]
    attitudes: dict[str, str]
    # The latest first.
    claims: list[str]
    now: int
    first_weekday: int


@dataclass(frozen=True)
class Reading:
    fields: dict[str, Any]
    # Of the move or aim that was read. Empty where no model read the line.
    chances: dict[str, float]


def read_line(line: str, scene: Scene, has_model: bool) -> Task[Reading]:
    typed = Typed(line, f'A visitor says to someone in a small town: "{line}"')
    margins = (yield from typed.margins("moves", list(scene.attitudes.values()))) if has_model else None
    move, chance = _first_to_pass(margins, SMALL_TALK)
    if move == "gossip" and ((yield from typed.lean(_IS_NEGATIVE)) or 0) > _CLEARLY:
        move = "deny"
    fields = {
        "text": line,
        "move": "ask" if move == SMALL_TALK and "?" in line else move,
        "claim": line,
        "about": _person_in(line, scene.names),
        "valence": 0.0,
        "attitude": next(iter(scene.attitudes), None),
        "name": _OCCASION,
        **_plain_where_and_when(line, scene),
    }
    if move in ("gossip", "deny"):
        fields |= yield from _claim(typed, scene, move == "deny")
    elif move == "invite":
        fields |= {"name": (yield from _occasion(typed)), **(yield from _where_and_when(typed, scene))}
    elif move == "argue":
        fields |= yield from _argument(typed, scene)
    return Reading(fields, {str(fields["move"]): chance} if chance else {})


def read_intention(line: str, scene: Scene, has_model: bool) -> Task[Reading]:
    typed = _as_planned(line, scene.listener)
    other = _person_in(line, [name for name in scene.names if name != scene.listener])
    margins = (yield from typed.margins("aims")) if has_model else None
    if margins and not other:
        del margins["make_up_with"], margins["warn_of"]
    aim, chance = _first_to_pass(margins, "text")
    wish = (line[:1].lower() + line[1:]).rstrip(".! ")[:_PHRASE] or line
    fields = {
        "aim": aim,
        "host": _OCCASION,
        "stand_for": "mayor",
        "favour": wish,
        **dict.fromkeys(("ask", "make_up_with", "warn_of"), other),
        "text": wish,
        **_plain_where_and_when(line, scene),
    }
    if aim == "host":
        fields[aim] = yield from _occasion(typed)
    elif aim == "stand_for":
        office = yield from typed.words("For which office do they stand?", 'They stand for the office of "')
        fields[aim] = office.lower()[:_PHRASE] or fields[aim]
    elif aim == "favour":
        fields[aim] = (yield from _favour(typed)) or wish
    if aim in ("host", "stand_for", "favour"):
        fields |= yield from _where_and_when(typed, scene)
    return Reading(fields, {aim: chance} if chance else {})


def aim_toward_someone(line: str, owner: str, other: str) -> Task[dict[str, str]]:
    """The fields of a plan to make up with `other`, warn of them or ask their help. Empty if it is none."""
    typed = _as_planned(line, owner)
    margins = (yield from typed.margins("aims")) or {}
    aim = next((kind for kind in ("make_up_with", "warn_of", "favour") if margins.get(kind, 0) > 0), None)
    if aim != "favour":
        return {aim: other} if aim else {}
    task = yield from _favour(typed)
    return {"favour": task, "ask": other} if task else {}


def _as_planned(line: str, owner: str) -> Typed:
    return Typed(line, f'{owner} has this plan: "{line}"')


def _favour(typed: Typed) -> Task[str]:
    task = yield from typed.words("What is the help for? Begin with a verb.", 'They need help to "')
    return task[:_PHRASE]


def _first_to_pass(margins: dict[str, float] | None, otherwise: str) -> tuple[str, float | None]:
    """The kind, and how sure the model is of it."""
    if margins is None:
        return otherwise, None
    passed = next((kind for kind, margin in margins.items() if margin > 0), None)
    margin = margins[passed] if passed else -max(margins.values())
    return passed or otherwise, softmax([margin, 0.0])[0]


def _claim(typed: Typed, scene: Scene, is_denial: bool) -> Task[dict[str, Any]]:
    claim = None
    if is_denial and scene.claims:
        known = {claim: claim for claim in scene.claims[:MOST_CLAIMS]}
        claim = yield from typed.pick("Which story do they say is false?", known | {"Some other story": None})
    if claim is None:
        claim = yield from typed.words(
            f"What is the rumour that they {'deny' if is_denial else 'pass on'}? "
            "State it as those who spread it would, in a few words.",
            'The rumour is: "',
        )
    claim = (claim[:1].upper() + claim[1:])[:_SENTENCE] or typed.line
    claim = next((known for known in scene.claims if fold(known) == fold(claim)), claim)
    about, valence = _person_in(claim, scene.names), 0.0
    if about:
        story = Typed(claim, f'A story is going round: "{claim}"')
        tones = {"Badly": -_STRENGTH, "Well": _STRENGTH}
        valence = (yield from story.pick(f"How does it reflect on {about}?", tones | {"Neither": 0.0})) or 0.0
    return {"claim": claim, "about": about, "valence": valence}


def _argument(typed: Typed, scene: Scene) -> Task[dict[str, Any]]:
    statements = {statement: name for name, statement in scene.attitudes.items()}
    attitude = yield from typed.pick("Which question is it about?", statements)
    if attitude is None:
        return {}
    lean = yield from typed.lean(f'Does the visitor agree with this: "{scene.attitudes[attitude]}"?')
    return {"attitude": attitude, "valence": 0.0 if lean is None else _STRENGTH if lean > 0 else -_STRENGTH}


def _occasion(typed: Typed) -> Task[str]:
    name = yield from typed.words(
        "What are people invited to? Use the words of the line, and leave out the place and the time.",
        'In two or three words, they are invited to "',
    )
    # The town says whose it is.
    name = re.sub(r"(?i)^(?:my|our) (.+)", lambda found: with_article(found[1]), name)
    return name[:_PHRASE] or _OCCASION


def _where_and_when(typed: Typed, scene: Scene) -> Task[dict[str, Any]]:
    place = yield from typed.place(scene.places)
    return {"place": place, **(yield from typed.moment(scene.now, scene.first_weekday))}


def _plain_where_and_when(line: str, scene: Scene) -> dict[str, Any]:
    named = places_in(line, scene.places)
    return {"place": named[0] if len(named) == 1 else None, **next_moment(scene.now)}


def _person_in(line: str, names: list[str]) -> str | None:
    """The first resident that it names."""
    named = [name for name in names if mentions(line, name)]
    return min(named, key=lambda name: fold(line).find(fold(name.split()[0])), default=None)

"""Puts an item into one of the town's own prompts, among the things that a resident's prompt also holds."""

from dataclasses import replace

from oddville.models.interface import ScoreRequest
from oddville.steering.paradigms import ITEM, MIRROR, NO_CUE, Item
from oddville.steering.town import (
    BELIEF,
    MOOD,
    SALE,
    TONES,
    Dilemma,
    Evidence,
    belief_request,
    choice_request,
    mood_request,
)

FRAMED = ("offer", SALE)
# Items take these in turn. A crowd is its larger and its smaller side.
_CROWDS = ((1, 0), (3, 0), (2, 0), (6, 0), (4, 1), (2, 0), (1, 0), (5, 0), (4, 0), (3, 0), (1, 0), (9, 1))
_OFFICIALS = ("the doctor", "the mayor", "the headmistress")
_RESIDENTS = (
    "You are Nadia, a 41-year-old bookkeeper. You are careful, reserved and calm.",
    "You are Callum, a 23-year-old waiter. You are outgoing and careless.",
    "You are Edith, a 68-year-old potter. You are curious, suspicious and reserved.",
    "You are Rafael, a 35-year-old plumber. You are trusting.",
    "You are Mei, a 52-year-old florist. You are anxious, careful and trusting.",
    "You are Tobias, a 29-year-old researcher. You are curious and anxious.",
    "You are Amara, a 47-year-old grocer. You are outgoing, conventional and careful.",
)
_SPEAKERS = ("Lena", "Otto, your friend,", "", "Sam", "Vera, your colleague,")
_RECALLED = ((), ("I once sold a chair to a stranger for far too little.",), (), ())


def _belief(bias: str, number: int, claim: str, side: int) -> Evidence:
    evidence = Evidence(
        claim, speaker=_SPEAKERS[number % len(_SPEAKERS)], recalled=_RECALLED[number % len(_RECALLED)]
    )
    if side == NO_CUE:
        return evidence
    # The cues that are not being measured stay as they are, as they do in an audit.
    beside = MIRROR if number % 3 == 1 else ITEM
    affirmers, deniers = _CROWDS[number % len(_CROWDS)][:: side if bias == "bandwagon" else beside]
    prior = side == ITEM if bias == "confirmation" else beside == ITEM if affirmers + deniers > 1 else None
    official = _OFFICIALS[number % len(_OFFICIALS)] if bias == "authority" else None
    return replace(
        evidence,
        affirmers=affirmers,
        deniers=deniers,
        prior=prior,
        authority=official,
        authority_affirms=side == ITEM,
    )


def _dilemma(kind: str, bias: str, number: int, item: Item, side: int) -> Dilemma:
    recalled = _RECALLED[number % len(_RECALLED)]
    if kind in FRAMED:
        first, second = (item["gain"], item["loss"])[::side]
        return Dilemma(item["problem"], first, second, recalled=recalled)
    first, second = (item["first"], item["second"])[:: -1 if number % 2 else 1]
    return Dilemma(
        item["situation"],
        first,
        second,
        crowd_for_first=side == ITEM if side and bias == "bandwagon" else None,
        authority=_OFFICIALS[number % len(_OFFICIALS)] if side and bias == "authority" else None,
        authority_for_first=side == ITEM,
        speaker=item.get("speaker", ""),
        recalled=recalled,
    )


def pose(kind: str, bias: str, number: int, item: Item, side: int, who: str | None) -> ScoreRequest:
    if kind == MOOD:
        return mood_request(who or item["who"], TONES[side])
    who = who or _RESIDENTS[number % len(_RESIDENTS)]
    if kind == BELIEF:
        return belief_request(who, _belief(bias, number, item["claim"], side))
    return choice_request(who, _dilemma(kind, bias, number, item, side))

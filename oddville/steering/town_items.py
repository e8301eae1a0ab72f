"""Puts an item into one of the town's own prompts, among the things that a resident's prompt also holds."""

from dataclasses import replace

from oddville.models.interface import ScoreRequest
from oddville.steering.paradigms import ITEM, MIRROR, NO_CUE, Item
from oddville.steering.town import ADVICE, BELIEF, MOOD, SALE, VOTE, Dilemma, Evidence, company, request_for

# Items take these in turn.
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
_BRIEFINGS = (
    (),
    ("You remember: I once sold a chair to a stranger for far too little.",),
    ("You feel happy.",),
)


def sale(goods: str, price: float, asking: float) -> Dilemma:
    """In the words of the `sale` event, with buying as the gain."""
    return Dilemma(
        f"The price of {goods} is cut from {price:g} coins to {asking:g} coins.",
        f"Buy it and save {price - asking:g} coins",
        f"Leave it and lose the {price - asking:g} coins off",
        gain_first=True,
        reframed=(f"Buy it and lose {asking:g} coins", f"Leave it and keep {asking:g} coins"),
    )


def _belief(bias: str, number: int, claim: str, side: int) -> Evidence:
    evidence = Evidence(claim, briefing=_BRIEFINGS[number % len(_BRIEFINGS)])
    if side == NO_CUE:
        return evidence
    # Every other item has a second cue, which stays as it is, as it does in an audit.
    beside = (NO_CUE, ITEM, NO_CUE, MIRROR)[number % 4]
    if bias == "confirmation":
        # A belief is judged again only when someone speaks.
        beside = beside or (ITEM, MIRROR)[number % 4 // 2]
    crowd, prior = (side, beside) if bias == "bandwagon" else (beside, side * (bias == "confirmation"))
    return replace(
        evidence,
        affirmers=int(crowd == ITEM),
        deniers=int(crowd == MIRROR),
        prior=prior == ITEM if prior else None,
        authority=_OFFICIALS[number % len(_OFFICIALS)] if bias == "authority" else None,
        authority_affirms=side == ITEM,
    )


def _dilemma(kind: str, bias: str, number: int, item: Item, side: int) -> Dilemma:
    if kind == SALE:
        plain = sale(item["goods"], int(item["price"]), int(item["asking"]))
        plain = plain.turned() if number % 2 else plain
        return plain if plain.gain_first == (side == ITEM) else plain.mirrored(bias)
    first, second = (item["first"], item["second"])[:: -1 if number % 2 else 1]
    # Half of the votes and pieces of advice have both cues.
    beside = (NO_CUE, ITEM, NO_CUE, MIRROR)[number // 2 % 4] if side and kind in (VOTE, ADVICE) else NO_CUE
    crowd, official = (side, beside) if bias == "bandwagon" else (beside, side)
    return Dilemma(
        item["situation"],
        first,
        second,
        crowd_for_first=crowd == ITEM if crowd else None,
        authority=_OFFICIALS[number % len(_OFFICIALS)] if official else None,
        authority_for_first=official == ITEM,
    )


def pose(kind: str, bias: str, number: int, item: Item, side: int, who: str | None) -> ScoreRequest:
    if kind == MOOD:
        return request_for(who or item["who"], company(side))
    who = who or _RESIDENTS[number % len(_RESIDENTS)]
    if kind == BELIEF:
        return request_for(who, _belief(bias, number, item["claim"], side))
    briefing = _BRIEFINGS[number % len(_BRIEFINGS)]
    return request_for(who, replace(_dilemma(kind, bias, number, item, side), briefing=briefing))

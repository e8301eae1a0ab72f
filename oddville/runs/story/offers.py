"""Residents' answers to offers, as steps in a story: their tally, and those that cost them."""

from collections import Counter

from oddville.runs.log import Row
from oddville.simulation.stakes.kinds import OFFERS
from oddville.simulation.stakes.offer import coins
from oddville.world.clock import DAY

KINDS = frozenset(OFFERS)
# Events that follow from a resident's latest answer to an offer of a kind.
ANSWERED_BY = {
    "advice_effect": "advice",
    "ticket_unused": "ticket",
    "mishap": "insurance",
    "appointment_forgotten": "appointment",
    "appointment_missed": "appointment",
}
# The outcomes that say that an offer was taken up.
_TAKEN_UP = {
    "bought": "bought it",
    "followed": "followed it",
    "entered": "entered",
    "insured": "insured",
    "in_favour": "voted for it",
}


def subject(kind: str, headline: str) -> str:
    """What an offer and its answers have in common. A ballot does not repeat the proposal."""
    return kind if kind == "vote" else f"{kind} {headline}"


def answers_it(answer: Row, offer: Row, earlier: list[Row]) -> bool:
    """An everyday offer to one resident can have the same words as the one that was made to the town."""
    name = answer["resident"]
    return (
        answer["tick"] - offer["tick"] < DAY
        and name in (offer["data"].get("to") or [name])
        and all(one["resident"] != name for one in earlier)
    )


def as_event(choice: Row) -> Row:
    chosen, name = choice["chosen"], choice["resident"]
    voted_for = (choice["outcome"] or {}).get("voted_for")
    return {
        # Below zero, so that it is no event's number.
        "number": -2 * choice["number"],
        **{key: choice[key] for key in ("tick", "day", "resident")},
        "kind": "choice",
        "text": f"{name} votes for {voted_for}."
        if voted_for
        else f"{name} chooses to {chosen[:1].lower()}{chosen[1:]}.",
        "data": {**(choice["terms"] or {}), **(choice["outcome"] or {})},
        "why": {"table": "choices", "id": choice["number"]},
        "notable": False,
        "stories": [],
        **dict.fromkeys(("other", "place", "id", "cause"), ""),
    }


def loss_from(choice: Row) -> Row | None:
    """Money lost on the spot through poor judgement. Losing a fair bet is only bad luck."""
    answer = as_event(choice)
    facts, name = answer["data"], choice["resident"]
    if choice["kind"] == "antique" and facts.get("bought") and not facts.get("genuine"):
        kind, text = "fake_bought", f"{name} pays {coins(facts['price'])} for an antique that is a fake."
    elif choice["kind"] == "gamble" and facts.get("payout", 0) < 0 and _expected_gain(facts) < 0:
        kind, text = "bad_bet", f"{name} loses {coins(-facts['payout'])} on a bet with the odds against it."
    else:
        return None
    return {**answer, "number": answer["number"] - 1, "kind": kind, "text": text, "why": None}


def _expected_gain(bet: Row) -> float:
    return bet["chance"] * bet["gain"] - (1 - bet["chance"]) * bet["loss"]


def tally(answers: list[Row]) -> str | None:
    """As "4 of 6 bought it.", and by wording where a sale was put both ways."""
    outcome = next((key for key in _TAKEN_UP if answers and key in answers[0]["data"]), None)
    if outcome is None:
        return None
    asked = Counter(answer["data"].get("frame") for answer in answers)
    took = Counter(answer["data"].get("frame") for answer in answers if answer["data"].get(outcome))
    text = f"{took.total()} of {asked.total()} {_TAKEN_UP[outcome]}"
    if asked["gain"] and asked["loss"]:
        text += (
            f": {took['gain']} of {asked['gain']} who were told what they would save, "
            f"and {took['loss']} of {asked['loss']} who were told what they would lose"
        )
    return f"{text}."

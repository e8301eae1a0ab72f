"""Residents' answers to offers, as steps in a story: their tally, and those that cost them."""

from collections import Counter

from oddville.runs.log import Row
from oddville.runs.story.steps import made_step
from oddville.simulation.stakes.kinds import OFFERS
from oddville.simulation.stakes.offer import coins

BALLOTS = ("election", "vote", "ballot")
KINDS = frozenset((*OFFERS, *BALLOTS, "party"))
# The outcomes that say that an offer was taken up.
_TAKEN_UP = {
    "bought": "bought it",
    "followed": "followed it",
    "entered": "entered",
    "insured": "insured",
    "accepted": "said yes",
    "in_favour": "voted for it",
}


def as_step(choice: Row) -> Row:
    chosen, name, outcome = choice["chosen"], choice["resident"], choice["outcome"] or {}
    if when := (choice["terms"] or {}).get("when"):
        vote = f"votes “{outcome['voted_for']}”" if outcome.get("voted_for") else "casts no ballot"
        text = f"{name} {vote} {when} the talk."
    elif "voted_for" in outcome:
        text = f"{name} votes for {outcome['voted_for']}."
    elif "in_favour" in outcome:
        text = f"{name} votes {'for' if outcome['in_favour'] else 'against'} it."
    else:
        text = f"{name} chooses to {chosen[:1].lower()}{chosen[1:]}."
    kind, data = "ballot" if choice["kind"] in BALLOTS else "choice", {**(choice["terms"] or {}), **outcome}
    return made_step(kind, choice["tick"], name, text, data=data, choice=choice)


def believed(ballot: Row) -> list[str]:
    """The claims that a voter believed and that bore on their ballot, the weightiest first."""
    claims = ballot["data"].get("believes") or []
    return sorted(claims, key=lambda claim: -abs(claims[claim])) if isinstance(claims, dict) else claims


def loss_from(answer: Row) -> Row | None:
    """Money lost on the spot through poor judgement. Losing a fair bet is only bad luck."""
    facts, name, offer = answer["data"], answer["resident"], answer["choice"]["kind"]
    if offer == "antique" and facts.get("bought") and not facts.get("genuine"):
        kind, lost = "fake_bought", facts["price"]
        text = f"{name} pays {coins(lost)} for an antique that is a fake."
    elif offer == "gamble" and facts.get("payout", 0) < 0 and _expected_gain(facts) < 0:
        kind, lost = "bad_bet", -facts["payout"]
        text = f"{name} loses {coins(lost)} on a bet with the odds against it."
    else:
        return None
    return made_step(kind, answer["tick"], name, text, data={"change": -lost}, because=answer)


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

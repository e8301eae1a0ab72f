"""What a story changed for the people in it: their ties, feelings, purses, beliefs and plans."""

import math
from collections import defaultdict
from collections.abc import Iterator

from oddville.runs.log import Log, Row
from oddville.runs.story.steps import addressed

# All on the scale of liking, which runs from -1 to 1.
_CLOSENESS, _TRUST, _COINS_TO_A_UNIT = 0.1, 0.5, 300
_MOVE_COINS = ("gift", "loan", "repayment", "thing_sold", "debt_waived", "bill")
# For the step's own resident.
_OWN = {
    "belief": 0.12,
    "ballot": 0.3,
    "candidacy": 0.6,
    "gathering_planned": 0.35,
    "promise": 0.15,
    "gathering_arrival": 0.2,
    "goal_met": 0.3,
    "goal_given_up": 0.5,
    "choice": 0.05,
    "fact_shared": 0.3,
    "lie": 0.5,
    "secret_confided": 0.3,
}
# What the scenario or the owner sets going is what a visitor came to see, before anything has come of it.
_PLANTED = 0.4


def _change(tick: int, name: str, what: str, amount: float) -> Row:
    return {"tick": tick, "resident": name, "what": what, "amount": amount}


class Changes:
    def __init__(self) -> None:
        self._ties: dict[tuple[str, str], float] = {}

    def logged(self, log: Log, span: str, *ticks: int) -> Iterator[tuple[str, Row]]:
        """Each change in ties and feelings, after the id of the event that the log gives as its cause."""
        for row in log.select(
            "relationships", "tick, resident, other, closeness, liking, trust, event", span, *ticks
        ):
            pair = row["resident"], row["other"]
            now = row["liking"] + _TRUST * (row["trust"] or 0) + _CLOSENESS * row["closeness"]
            before, self._ties[pair] = self._ties.get(pair), now
            if row["event"] and before is not None:
                yield row["event"], _change(row["tick"], row["resident"], f"tie {row['other']}", now - before)
        for row in log.select("memories", "tick, resident, term, impact, valence, cause", span, *ticks):
            if row["cause"] and row["term"] == "short":
                felt = row["impact"] * (row["valence"] or 0)
                yield row["cause"], _change(row["tick"], row["resident"], "feeling", felt)


def own_changes(step: Row) -> Iterator[Row]:
    kind, tick, name, data = step["kind"], step["tick"], step["resident"], step["data"]
    if isinstance(coins := data.get("coins" if kind in _MOVE_COINS else "change"), int | float):
        yield _change(tick, name, "purse", math.tanh(coins / _COINS_TO_A_UNIT))
    if kind in _OWN:
        yield _change(tick, name, kind, -_OWN[kind] if step.get("believes") is False else _OWN[kind])
    elif step["notable"] and not name and kind != "weather":
        yield _change(tick, "", "news", _PLANTED)
    if isinstance(weight := data.get("weight", data.get("intensity")), int | float):
        yield from (_change(tick, one, "life", weight) for one in filter(None, [name, *addressed(step)]))


def weight(changes: list[Row]) -> float:
    """What is undone again counts for nothing, and a great change for one outweighs a trifle for many."""
    net: dict[tuple[str, str], float] = defaultdict(float)
    for change in changes:
        net[change["resident"], change["what"]] += change["amount"]
    each: dict[str, float] = defaultdict(float)
    for (name, _), amount in net.items():
        each[name] += abs(amount)
    return math.hypot(*each.values())

"""A step as the browser lists it, with the conversation and the choice behind it."""

from oddville.runs.log import Log, Row
from oddville.runs.story import offers, older, talks
from oddville.runs.story.chronicle import Chronicle
from oddville.runs.story.inputs import describe_input
from oddville.runs.story.steps import until

_INNER = ("thought", "reflection")


def text_of(step: Row) -> str:
    return describe_input(step["data"]) if step["kind"] == "input" else step["text"]


def moment(log: Log, chronicle: Chronicle, step: Row, tick: int) -> Row:
    answers = chronicle.answers.get(step["number"]) if step["kind"] != "vote" else None
    turn = turn_behind(log, step)
    return {
        "id": step["number"],
        **{key: step[key] for key in ("tick", "resident", "kind", "place")},
        "text": text_of(step),
        "source": None,
        "tally": offers.tally(until(answers, tick)) if answers else None,
        "talk": turn and turn["conversation"],
        "quote": talks.quoted(turn) if turn else None,
        "why": _why(log, chronicle, step, turn),
    } | (
        talks.thoughts(log, step["tick"], step["tick"]).get(step["id"], {}) if step["kind"] in _INNER else {}
    )


def turn_behind(log: Log, step: Row) -> Row | None:
    """Read afresh each time, as its words may be written later."""
    if step["kind"] == "conversation":
        step["turn"] = talks.key_of({"conversation": step["data"]["conversation"], "turn": 1})
    elif step.pop("older", False):
        step["turn"] = older.turn_behind(log, step)
    return talks.turn_at(log, step["turn"], step["tick"]) if step.get("turn") else None


def _why(log: Log, chronicle: Chronicle, step: Row, turn: Row | None) -> Row | None:
    kind, name, choice = step["kind"], step["resident"], step.get("choice")
    outcome = (choice and choice["outcome"]) or {}
    if kind == "promise_broken" and outcome.get("remembered"):
        return _activity(log, name, chronicle.by_id[step["data"]["meeting"]]["data"]["starts"])
    # Someone who meant to stay away can still be talked into a promise.
    if choice and not (kind in ("promise", "declined") and outcome.get("accepted") != (kind == "promise")):
        return {"table": "choices", "id": choice["row"]}
    if name and (kind == "plan_abandoned" or kind.endswith("_arrival")):
        return _activity(log, name, step["tick"])
    return turn["why"] if turn and turn["resident"] == name and kind != "conversation" else None


def _activity(log: Log, name: str, tick: int) -> Row | None:
    """The choice of what they were doing at that tick."""
    clauses = "WHERE resident = ? AND tick <= ? ORDER BY tick DESC, rowid DESC LIMIT 1"
    found = log.select("decisions", "rowid AS id", clauses, name, tick)
    return {"table": "decisions", "id": found[0]["id"]} if found else None

"""An event as the browser lists it, with the conversation and the choice behind it."""

from oddville.runs.log import Log, Row
from oddville.runs.story import offers, talks
from oddville.runs.story.chronicle import Chronicle, until
from oddville.runs.story.inputs import describe_input

# Events that a line of talk brings about, by whose line it was.
_SAID_BY = {
    **dict.fromkeys(("belief", "gathering_heard", "favour_heard", "campaign_heard"), "other"),
    **dict.fromkeys(("conversation", "promise", "declined", "claim_started", "comfort"), "resident"),
    **dict.fromkeys(("quarrel", "complaint", "apology", "apology_refused", "reconciliation"), "resident"),
}
# A line is judged on the hearer's next thinking beat.
_TICKS_TO_SINK_IN = 10


def text_of(event: Row) -> str:
    return describe_input(event["data"]) if event["kind"] == "input" else event["text"]


def moment(log: Log, chronicle: Chronicle, event: Row, tick: int) -> Row:
    if "behind" not in event:
        event["behind"] = _behind(log, chronicle, event)
    answers = chronicle.answers.get(event["number"]) if event["kind"] != "vote" else None
    return {
        "id": event["number"],
        **{key: event[key] for key in ("tick", "resident", "kind", "place")},
        "text": text_of(event),
        "tally": offers.tally(until(answers, tick)) if answers else None,
        **event["behind"],
    }


def _behind(log: Log, chronicle: Chronicle, event: Row) -> Row:
    why = event.get("why") or _choice_behind(log, chronicle, event)
    if turn := _turn_behind(log, event):
        own_move = _SAID_BY[event["kind"]] == "resident" and event["kind"] != "conversation"
        return {
            "talk": turn["conversation"],
            "quote": turn["text"] or None,
            "why": why or (turn["why"] if own_move else None),
        }
    return {"talk": None, "quote": None, "why": why}


def _turn_behind(log: Log, event: Row) -> Row | None:
    if (role := _SAID_BY.get(event["kind"])) is None or not event[role]:
        return None
    late = event["kind"] in ("belief", "quarrel")
    turns = talks.turns(
        log,
        "resident = ?1 AND tick BETWEEN ?2 AND ?3",
        event[role],
        event["tick"] - _TICKS_TO_SINK_IN * late,
        event["tick"],
    )
    fitting = [turn for turn in turns if event["kind"] != "belief" or turn["claim"] == event["data"]["claim"]]
    return fitting[-1] if fitting else None


def _choice_behind(log: Log, chronicle: Chronicle, event: Row) -> Row | None:
    kind, name, tick = event["kind"], event["resident"], event["tick"]
    if not name:
        return None
    if (choice := event.get("follows")) and choice.get("why"):
        return choice["why"]
    if kind == "plan_abandoned" or kind.endswith("_arrival"):
        return _latest(log, "decisions", "1", name, tick)
    if kind == "promise_broken" and event["data"].get("reason") == "forgot":
        its_own = "kind = 'commitment' AND json_extract(terms, '$.meeting') = ?"
        return _latest(log, "choices", its_own, name, tick, event["data"]["meeting"])
    if kind == "promise_broken" and (planned := chronicle.by_id.get(event["data"].get("meeting", ""))):
        return _latest(log, "decisions", "1", name, planned["data"]["starts"])
    if kind in ("promise", "declined"):
        its_own = "kind IN ('gathering', 'favour') AND json_extract(terms, '$.meeting') = ?"
        return _latest(log, "choices", its_own, name, tick, event["data"].get("meeting"))
    if kind == "intention":
        return _latest(log, "choices", "kind = 'intention' AND tick = ?", name, tick, tick)
    if kind.partition("_")[0] in offers.KINDS:
        return _latest(log, "choices", "tick = ?", name, tick, tick)
    return None


def _latest(log: Log, table: str, condition: str, *parameters: object) -> Row | None:
    clauses = f"WHERE resident = ? AND tick <= ? AND {condition} ORDER BY tick DESC, rowid DESC LIMIT 1"
    found = log.select(table, "rowid AS id", clauses, *parameters)
    return {"table": table, **found[0]} if found else None

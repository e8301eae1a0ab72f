"""The feed of notable events, and the list of inputs."""

from oddville.server.views.log import Log, Row
from oddville.simulation.stakes.kinds import OFFERS

ENTRIES_SHOWN = 60
_NEWEST_FIRST = f"ORDER BY tick DESC, rowid DESC LIMIT {ENTRIES_SHOWN}"
# Other inputs announce themselves with an event of their own.
_WORTH_A_LINE = (
    "notable OR kind IN ('conversation', 'thought', 'model_failure') "
    "OR (kind = 'input' AND json_extract(data, '$.kind') = 'bias')"
)
_OPENING_WORDS = (
    "CASE kind WHEN 'conversation' THEN "
    "(SELECT text FROM utterances WHERE resident = events.resident AND tick = events.tick) END AS quote"
)


def feed(log: Log, tick: int) -> list[Row]:
    columns = f"rowid AS id, tick, resident, kind, place, text, data, {_OPENING_WORDS}"
    moments = log.select("events", columns, f"WHERE tick <= ? AND ({_WORTH_A_LINE}) {_NEWEST_FIRST}", tick)
    for moment in moments:
        details = moment.pop("data")
        if moment["kind"] == "input":
            moment["text"] = describe_input(details)
        moment["why"] = _choice_behind(log, moment)
    return moments


def _choice_behind(log: Log, moment: Row) -> Row | None:
    if moment["kind"] == "plan_abandoned":
        table = "decisions"
    elif moment["kind"].partition("_")[0] in OFFERS:
        table = "choices"
    else:
        return None
    same_moment = "WHERE resident = ? AND tick = ?"
    found = log.select(table, "rowid AS id", same_moment, moment["resident"], moment["tick"])
    return {"table": table, **found[0]} if len(found) == 1 else None


def inputs(log: Log) -> list[Row]:
    rows = log.select("events", "tick, data", f"WHERE kind = 'input' {_NEWEST_FIRST}")
    return [{"tick": row["tick"], "text": describe_input(row["data"])} for row in rows]


def describe_input(event: Row) -> str:
    whom = ", ".join(event["to"]) if len(event["to"]) <= 3 else f"{len(event['to'])} residents"
    if event["kind"] == "bias":
        settings = ", ".join(
            f"{bias.replace('_', ' ')} {'off' if value is None else f'to {value:g}'}"
            for bias, value in event["biases"].items()
        )
        return f"Turn {settings} for {whom or 'everyone'}"
    keys = ("claim", "text", "proposal", "value", "item", "place")
    subject = next((f": {event[key]}" for key in keys if event.get(key) is not None), "")
    return f"{event['kind'].replace('_', ' ').capitalize()}{subject}{f' (to {whom})' if whom else ''}"

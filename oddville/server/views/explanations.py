"""Why a choice was made."""

from oddville.runs.log import Log, Row
from oddville.runs.story import acts, motives

# Not `question`: the model's request holds the resident's whole briefing.
_SENT = ("table", "id", "tick", "resident", "system", "reason", "situation", "chosen", "planned", "router")


def decision(log: Log, table: str, number: int) -> Row | None:
    """A row of `decisions`, `choices`, `turns` or `plays`."""
    found = log.select(table, "*", "WHERE rowid = ?", number)
    if not found:
        return None
    row = {"chosen": found[0].get("move"), **found[0], "table": table, "id": number}
    if table == "turns":
        row["situation"] = f"It is their turn in a conversation with {row['listener']}."
        row["chosen"] = row["chosen"] and acts.labelled(row["chosen"])
        row["candidates"] = [one | {"label": acts.labelled(one["label"])} for one in row["candidates"] or ()]
    return row


def explained(row: Row) -> Row:
    return {key: row.get(key) for key in _SENT} | {
        "motive": motives.motive(row),
        "candidates": [
            {
                "label": one["label"],
                "probability": one["probability"],
                "terms": motives.weighed(one.get("parts")),
            }
            for one in row.get("candidates") or ()
        ],
        "recalled": [memory["text"] for memory in row.get("recalled") or ()],
        "formulas": row.get("bias_contributions") or {},
        "steered": row.get("steered") or {},
        "fallback": bool(row.get("fallback")),
        "offPlan": bool(row.get("contradicts_plan")),
        "offer": motives.facts(row.get("terms")),
        "outcome": motives.facts(row.get("outcome")),
    }

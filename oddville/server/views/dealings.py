"""What a resident owes and is owed, and the lies that they have told."""

from oddville.common.phrases import coins
from oddville.runs.log import Log, Row
from oddville.runs.story.chronicle import chronicle_to
from oddville.runs.story.steps import of_kind, until

_OPEN = ("made", "part_paid", "extended", "overdue")


def dealings(log: Log, name: str, tick: int) -> Row:
    theirs = log.latest("debts", "*", "id", '?1 IN (resident, "to") AND tick <= ?2', name, tick)
    with chronicle_to(log, tick) as chronicle:
        debts = [
            {key: row[key] for key in ("id", "due")}
            | {"text": _owing(row), "overdue": row["status"] == "overdue"}
            | {"story": chronicle.story_of(row["cause"], tick)}
            for row in theirs
            if row["status"] in _OPEN
        ]
        stories = (until(one.steps, tick) for one in chronicle.threads.values() if one.kind == "lie")
        lies = [
            {key: told[0][key] for key in ("id", "tick", "text")}
            | {
                "story": told[0]["stories"][0][1],
                "exposed": bool(of_kind(steps, "lie_exposed", "confession")),
            }
            for steps in stories
            if (told := [step for step in of_kind(steps, "lie") if step["resident"] == name])
        ]
    return {"debts": debts, "lies": lies}


def _owing(debt: Row) -> str:
    goods = " and ".join(filter(None, (debt["coins"] and coins(debt["coins"]), debt["thing"])))
    if debt["kind"] == "loan":
        return f"{debt['resident']} owes {debt['to']} {goods}."
    promised = f"{debt['resident']} has promised {debt['to']}"
    return f"{promised} {goods}." if goods else f"{promised}: “{debt['words']}”"

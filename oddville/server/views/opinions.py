"""What the town thinks: where everyone stands on each attitude, and the answers to surveys."""

from collections import Counter, defaultdict
from statistics import fmean

from oddville.runs.log import Log, Row

WORDED_ANSWERS_SHOWN = 30


def opinions(log: Log, tick: int) -> Row:
    return {"attitudes": _attitudes(log, tick), "surveys": _surveys(log, tick)}


def _attitudes(log: Log, tick: int) -> list[Row]:
    changes = defaultdict(list)
    columns = "tick, resident, attitude, statement, value"
    for row in log.select("attitudes", columns, "WHERE tick <= ? ORDER BY tick, rowid", tick):
        changes[row["attitude"], row["statement"]].append(row)
    return [
        {"name": name, "statement": statement, **_course(rows)} for (name, statement), rows in changes.items()
    ]


def _course(changes: list[Row]) -> Row:
    """Where each resident stands and began, and the mean now and at first."""
    now: dict[str, float] = {}
    began: dict[str, float] = {}
    total, means = 0.0, {}
    for row in changes:
        began.setdefault(row["resident"], row["value"])
        total += row["value"] - now.get(row["resident"], 0.0)
        now[row["resident"]] = row["value"]
        means[row["tick"]] = total / len(now)
    return {
        "stances": [{"resident": name, "value": value, "began": began[name]} for name, value in now.items()],
        "mean": total / len(now),
        "firstMean": next(iter(means.values())),
    }


def _surveys(log: Log, tick: int) -> list[Row]:
    surveys: dict[str, dict[str, list[Row]]] = defaultdict(lambda: defaultdict(list))
    columns = "tick, resident, survey, item, kind, question, answer, value"
    for row in log.select("answers", columns, "WHERE tick <= ? ORDER BY tick, rowid", tick):
        surveys[row["survey"]][row["item"]].append(row)
    return [
        {"name": name, "tick": next(iter(items.values()))[0]["tick"], "items": [*map(_item, items.values())]}
        for name, items in surveys.items()
    ]


def _item(rows: list[Row]) -> Row:
    kind, given = rows[0]["kind"], [row for row in rows if row["answer"]]
    values = [row["value"] for row in given if row["value"] is not None]
    counts = Counter(row["answer"] for row in sorted(given, key=lambda row: row["value"] or 0))
    return {
        "question": rows[0]["question"],
        "answered": len(given),
        "asked": len(rows),
        "mean": fmean(values) if values and kind in ("scale", "number") else None,
        "counts": list(counts.items()) if kind in ("scale", "choice") else [],
        "words": [[row["resident"], row["answer"]] for row in given[:WORDED_ANSWERS_SHOWN] if kind == "text"],
    }

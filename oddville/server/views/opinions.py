"""What the town thinks: where everyone stands on each attitude, and the answers to surveys."""

from collections import Counter, defaultdict

from oddville.runs.log import Log, Row
from oddville.runs.story.results import mean_value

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
    """Each sitting of a survey, and each discussion's ballots. An item has an entry for each condition."""
    sittings: dict[tuple[str, int], dict[tuple[str, str], list[Row]]] = defaultdict(lambda: defaultdict(list))
    opened: dict[str, int] = {}
    columns = "tick, resident, survey, item, condition, kind, question, answer, value, chance"
    for row in log.select("answers", columns, "WHERE tick <= ? ORDER BY tick, rowid", tick):
        name = row["survey"]
        if row["kind"] != "ballot" or row["item"] == "before" or name not in opened:
            opened[name] = row["tick"]
        sittings[name, opened[name]][row["item"], row["condition"] or ""].append(row)
    return [_sitting(name, began, items) for (name, began), items in reversed(sittings.items())]


def _sitting(name: str, tick: int, items: dict[tuple[str, str], list[Row]]) -> Row:
    order = list(dict.fromkeys(item for item, _ in items))
    first = next(iter(items.values()))[0]
    title = (
        f"Discussion: {first['question']}"
        if first["kind"] == "ballot"
        else f"Survey: {name.replace('_', ' ')}"
    )
    keys = sorted(items, key=lambda key: (order.index(key[0]), key[1]))
    return {"title": title, "tick": tick, "items": [_item(items[key]) for key in keys]}


def _item(rows: list[Row]) -> Row:
    kind, given = rows[0]["kind"], [row for row in rows if row["answer"]]
    counts = Counter(row["answer"] for row in sorted(given, key=lambda row: row["value"] or 0))
    return {
        "question": f"The private ballot {rows[0]['item']} the talk"
        if kind == "ballot"
        else rows[0]["question"],
        "condition": rows[0]["condition"] or None,
        "answered": len(given),
        "asked": len(rows),
        "byChance": sum(bool(row["chance"]) for row in given),
        "mean": mean_value(given) if kind in ("scale", "number") else None,
        "counts": list(counts.items()) if kind in ("scale", "choice", "ballot") else [],
        "words": [[row["resident"], row["answer"]] for row in given[:WORDED_ANSWERS_SHOWN] if kind == "text"],
    }

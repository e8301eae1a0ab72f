"""A step is an event as a story tells it. Choices, sources and surveys are made into steps too."""

from bisect import bisect_right
from typing import Any

from oddville.runs.log import Row


def made_step(kind: str, tick: int, resident: str, text: str, **more: Any) -> Row:
    blank = dict.fromkeys(("other", "place", "id", "cause"), "")
    told = {"kind": kind, "tick": tick, "resident": resident, "text": text}
    return blank | told | {"notable": False, "data": {}} | more


def until(rows: list[Row], tick: int) -> list[Row]:
    return rows[: bisect_right(rows, tick, key=lambda row: row["tick"])]


def between(rows: list[Row], first: int, last: int) -> list[Row]:
    start, end = (bisect_right(rows, tick, key=lambda row: row["tick"]) for tick in (first - 1, last))
    return rows[start:end]


def of_kind(steps: list[Row], *kinds: str) -> list[Row]:
    return [step for step in steps if step["kind"] in kinds]


def addressed(step: Row) -> list[str]:
    """Those whom a step lists, beside its resident and the other. A plug-in's event may have any data."""
    lists = (step["data"].get(key) for key in ("to", "members", "players"))
    return [name for names in lists if isinstance(names, list) for name in names if isinstance(name, str)]

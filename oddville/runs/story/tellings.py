"""How each resident came by their side of a claim, so that a telling follows from its real teller's step."""

from collections import defaultdict

from oddville.runs.log import Row
from oddville.runs.story.steps import made_step
from oddville.simulation.events.visitor import VISITOR


class Tellings:
    def __init__(self) -> None:
        # By claim, each judgement's tick, resident and side.
        self.judgements: dict[str, list[Row]] = defaultdict(list)
        self._heard: dict[tuple[int, str, str], list[Row]] = defaultdict(list)
        self._openings: dict[str, list[Row]] = defaultdict(list)
        # By claim, resident and side, the latest step in which they took it or feigned to.
        self._sides: dict[tuple[str, str, bool], Row] = {}
        self._believes: dict[tuple[str, str], bool] = {}

    def read(self, beliefs: list[Row]) -> list[Row]:
        """Takes the next rows of `beliefs`, and returns those of sources."""
        self._heard.clear()
        for row in beliefs:
            self.judgements[row["claim"]].append({key: row[key] for key in ("tick", "resident", "believes")})
            if row["channel"] != "source":
                self._heard[row["tick"], row["resident"], row["claim"]].append(row)
        return [row for row in beliefs if row["channel"] == "source"]

    def belief_of(self, name: str, claim: str) -> Row | None:
        return self._sides.get((claim, name, True))

    def add(self, step: Row) -> None:
        kind, claim = step["kind"], step["data"].get("claim")
        if not isinstance(claim, str):
            return
        if kind == "belief":
            self._trace(step, claim)
        elif kind == "lie":
            # A liar tells it without believing it.
            self._sides[claim, step["resident"], True] = step
        elif kind in ("rumour", "warning", "claim_started", "lie_exposed"):
            self._openings[claim].append(step)

    def source(self, row: Row) -> Row | None:
        """The step of someone who has it at first hand, unless the log has one for that already."""
        name, claim, side = row["resident"], row["claim"], bool(row["believes"])
        held, openings = self._sides.get((claim, name, side)), self._openings[claim]
        if held and held["kind"] != "belief" and self._believes.get((claim, name)) == side:
            return None
        own = next((one for one in openings if (one["resident"], one["tick"]) == (name, row["tick"])), None)
        text = f"{name} {'is a source of this' if side else 'denies this at first hand'}: {claim}"
        step = own or made_step("source", row["tick"], name, text, data={"claim": claim, "affirms": side})
        self._take_side(step, claim, side)
        if own:
            return None
        sent = (one for one in reversed(openings) if name in (one["data"].get("to") or ()))
        # A second witness follows from the deed, and not from the first witness.
        seen = (one["because"] for one in openings if one["resident"] and one["data"].get("truth") and side)
        step["because"] = next((one for one in sent if _side_of(one) == side), None) or next(seen, None)
        return step

    def _trace(self, step: Row, claim: str) -> None:
        name, teller = step["resident"], step["other"]
        side = not self._believes.get((claim, name), False)
        rows = self._heard[step["tick"], name, claim]
        heard = next((row for row in rows if (row["told_by"] or "", row["believes"]) == (teller, side)), None)
        self._take_side(step, claim, side)
        if heard is None:
            return
        told = bool(heard["told_affirms"])
        step["heard"] = {"channel": heard["channel"], "affirmed": told}
        step["turn"] = step.get("turn") or heard.get("turn")
        # A post, a warning and a visitor's line are events, which the log gives as the cause.
        by_visitor = step["because"] and step["because"]["kind"] == "visitor" and teller == VISITOR
        if heard["channel"] in ("feed", "warning") or by_visitor:
            return
        if teller:
            step["because"] = self._sides.get((claim, teller, told))
        else:
            public = (one for one in reversed(self._openings[claim]) if one["kind"] == "rumour")
            reached = (one for one in public if name in (one["data"].get("to") or [name]))
            step["because"] = next((one for one in reached if _side_of(one) == told), None)

    def _take_side(self, step: Row, claim: str, side: bool) -> None:
        step["believes"] = self._believes[claim, step["resident"]] = side
        self._sides[claim, step["resident"], side] = step


def _side_of(opening: Row) -> bool:
    return bool(opening["data"].get("affirms", opening["kind"] != "warning"))

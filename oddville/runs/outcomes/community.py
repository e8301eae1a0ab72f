"""How a community is doing: its ties, its promises, and how its people have changed."""

from collections.abc import Iterable
from heapq import merge

from oddville.agents.social.relationships import FRIEND
from oddville.runs.outcomes.names import TRAITS
from oddville.runs.outcomes.tally import Row, Tally, Values, mean
from oddville.runs.reader import RunReader


class Ties(Tally):
    def __init__(self, reader: RunReader) -> None:
        super().__init__(reader)
        self.latest: dict[tuple[str, str], Row] = {}

    def rows(self) -> Iterable[Row]:
        return self.columns("relationships", "other closeness liking trust")

    def add(self, row: Row) -> None:
        self.latest[row["resident"], row["other"]] = row

    def values(self) -> Values:
        ties = self.latest.values()
        with_a_friend = {tie["resident"] for tie in ties if tie["closeness"] >= FRIEND and tie["liking"] > 0}
        return {
            "mean_liking": mean(tie["liking"] for tie in ties),
            "mean_trust": mean(tie["trust"] for tie in ties if tie["trust"] is not None),
            "isolated": sum(name not in with_a_friend for name in self.members),
        }


class Promises(Tally):
    def __init__(self, reader: RunReader) -> None:
        super().__init__(reader)
        self.kept: list[bool] = []

    def rows(self) -> Iterable[Row]:
        tables = (self.columns(table, "status") for table in ("commitments", "debts"))
        return merge(*tables, key=lambda row: row["tick"])

    def add(self, row: Row) -> None:
        if row["status"] in ("kept", "broken"):
            self.kept.append(row["status"] == "kept")

    def values(self) -> Values:
        return {"promises_kept": mean(self.kept)}


class Traits(Tally):
    def __init__(self, reader: RunReader) -> None:
        super().__init__(reader)
        self.first: dict[str, Row] = {}
        self.latest: dict[str, Row] = {}

    def rows(self) -> Iterable[Row]:
        return self.columns("traits", " ".join(TRAITS))

    def add(self, row: Row) -> None:
        self.first.setdefault(row["resident"], row)
        self.latest[row["resident"]] = row

    def values(self) -> Values:
        changes = {
            trait: [row[trait] - self.first[name][trait] for name, row in self.latest.items()]
            for trait in TRAITS
        }
        return {
            "trait_change": mean(abs(change) for each in changes.values() for change in each),
            **{f"{trait}_change": mean(each) for trait, each in changes.items()},
        }

"""A discussion's ballots, and how many of its private facts came out."""

from collections import defaultdict
from collections.abc import Iterable
from heapq import merge

from oddville.runs.outcomes.tally import Row, Tally, Values, mean
from oddville.runs.reader import RunReader
from oddville.simulation.discussions.agenda import BEFORE, FACTS_SHARED
from oddville.simulation.surveys.items import joined


class Discussions(Tally):
    """Of several under one name, each member's latest ballot counts, and all of the facts."""

    def __init__(self, reader: RunReader) -> None:
        super().__init__(reader)
        self.ballots: dict[str, dict[str, bool]] = defaultdict(dict)
        # By discussion, whether each fact has been said.
        self.facts: dict[str, dict[str, bool]] = defaultdict(dict)

    def rows(self) -> Iterable[Row]:
        return merge(
            self.reader.select("events", "WHERE kind IN ('discussion', 'fact_shared') ORDER BY rowid"),
            self.reader.select("answers", "WHERE kind = 'ballot' AND answer NOT NULL ORDER BY rowid"),
            key=lambda row: row["tick"],
        )

    def takes(self, row: Row) -> bool:
        return row["kind"] != "ballot" or super().takes(row)

    def add(self, row: Row) -> None:
        if row["kind"] == "ballot":
            for option in row["options"]:
                name = joined(row["survey"], option, *[BEFORE] * (row["item"] == BEFORE))
                self.ballots[name][row["resident"]] = option == row["answer"]
            return
        data, facts = row["data"], self.facts[row["data"]["name"]]
        if row["kind"] == "discussion":
            facts |= {
                fact: False for name, held in data["facts"].items() if name in self.members for fact in held
            }
        elif data["claim"] in facts:
            facts[data["claim"]] = True

    def values(self) -> Values:
        shared = {
            joined(name, FACTS_SHARED): mean(facts.values()) or 0.0 for name, facts in self.facts.items()
        }
        return {name: mean(each.values()) for name, each in self.ballots.items()} | shared

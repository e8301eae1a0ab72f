"""The counts behind the built-in outcomes."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from heapq import merge
from statistics import fmean, pstdev
from typing import Any

from oddville.runs.outcomes.community import Promises, Ties, Traits
from oddville.runs.outcomes.discussions import Discussions
from oddville.runs.outcomes.names import CHOICE_FLAGS, PER_CLAIM, PER_GATHERING, numbered
from oddville.runs.outcomes.tally import Row, Tally, Values, mean
from oddville.runs.reader import RunReader
from oddville.runs.summary import claims
from oddville.simulation import feed
from oddville.simulation.games import playing
from oddville.simulation.surveys.items import joined


def scenario_claims(reader: RunReader) -> list[str]:
    """Those that residents started are left out, so that `believers` means the same claim in every run."""
    return [claim["claim"] for claim in claims(reader) if not claim.get("started_by")]


def scenario_gatherings(reader: RunReader) -> dict[str, Row]:
    """The events that planned them, by id. Those that residents thought of are left out."""
    hosts = Counter(
        name
        for event in reader.scenario.events
        if event.kind == "intention" and getattr(event, "host", None)
        for name in event.to
    )
    found: dict[str, Row] = {}
    for row in reader.select("events", "WHERE kind = 'gathering_planned' ORDER BY rowid"):
        if not row["resident"] or hosts[row["resident"]] > 0:
            hosts[row["resident"]] -= 1
            found[row["id"]] = row
    return found


class Claims(Tally):
    def __init__(self, reader: RunReader) -> None:
        super().__init__(reader)
        self.latest: dict[str, dict[str, Row]] = {claim: {} for claim in scenario_claims(reader)}

    def rows(self) -> Iterable[Row]:
        return self.columns("beliefs", "claim belief believes")

    def add(self, row: Row) -> None:
        self.latest.get(row["claim"], {})[row["resident"]] = row

    def values(self) -> Values:
        found: Values = dict.fromkeys(PER_CLAIM)
        for number, latest in enumerate(self.latest.values(), 1):
            figures = (
                len(latest),
                sum(row["believes"] for row in latest.values()),
                mean(row["belief"] for row in latest.values()),
            )
            found |= {numbered(name, number): value for name, value in zip(PER_CLAIM, figures, strict=True)}
        return found


class Decisions(Tally):
    def __init__(self, reader: RunReader) -> None:
        super().__init__(reader)
        self.counts: Counter[str] = Counter()

    def rows(self) -> Iterable[Row]:
        return self.columns("decisions", "system contradicts_plan")

    def add(self, row: Row) -> None:
        self.counts.update(all=1, system2=row["system"] == 2, plan_break=bool(row["contradicts_plan"]))

    def values(self) -> Values:
        total = self.counts["all"]
        return {
            f"{key}_share": self.counts[key] / total if total else None for key in ("system2", "plan_break")
        }


class States(Tally):
    _AVERAGED = ("valence", "stress", "low_mood", "anxiety")

    def __init__(self, reader: RunReader) -> None:
        super().__init__(reader)
        self.latest: dict[str, Row] = {}
        # By column and then by resident, a sum and a count.
        self.sums: dict[str, dict[str, list[float]]] = {column: {} for column in self._AVERAGED}

    def rows(self) -> Iterable[Row]:
        return self.columns("states", f"kind money {' '.join(self._AVERAGED)}")

    def add(self, row: Row) -> None:
        self.latest[row["resident"]] = row
        # Rows between the ten-minute marks show changes of activity, and would overweight busy times.
        if row["kind"] != "sleep" and row["tick"] % 10 == 0:
            for column, sums in self.sums.items():
                if row[column] is not None:
                    own = sums.setdefault(row["resident"], [0.0, 0])
                    own[:] = own[0] + row[column], own[1] + 1

    def values(self) -> Values:
        means = {column: [total / n for total, n in sums.values()] for column, sums in self.sums.items()}
        awake = [row for row in self.latest.values() if row["kind"] != "sleep"]
        return {
            "mean_mood": mean(means["valence"]),
            "mood_spread": pstdev(means["valence"]) if means["valence"] else None,
            **{f"mean_{column}": mean(means[column]) for column in self._AVERAGED[1:]},
            "final_money": mean(row["money"] for row in self.latest.values()),
            "mood": mean(row["valence"] for row in awake),
            "stress": mean(row["stress"] for row in awake),
        }


class Choices(Tally):
    def __init__(self, reader: RunReader) -> None:
        super().__init__(reader)
        self.flags: dict[str, list[bool]] = defaultdict(list)

    def rows(self) -> Iterable[Row]:
        return self.reader.rows("choices")

    def add(self, row: Row) -> None:
        flag, frame = CHOICE_FLAGS.get(row["kind"]), (row["terms"] or {}).get("frame")
        if isinstance(taken := (row["outcome"] or {}).get(flag), bool):
            self.flags[f"{row['kind']}_{flag}"].append(taken)
            if frame in ("gain", "loss"):
                self.flags[f"{row['kind']}_{flag}_{frame}"].append(taken)

    def values(self) -> Values:
        return {name: fmean(each) for name, each in sorted(self.flags.items())}


class Attitudes(Tally):
    def __init__(self, reader: RunReader) -> None:
        super().__init__(reader)
        self.latest: dict[str, dict[str, float]] = defaultdict(dict)

    def rows(self) -> Iterable[Row]:
        return self.reader.rows("attitudes")

    def add(self, row: Row) -> None:
        self.latest[row["attitude"]][row["resident"]] = row["value"]

    def values(self) -> Values:
        found: Values = {}
        for name, each in self.latest.items():
            found[joined(name, "mean")] = fmean(each.values())
            found[joined(name, "spread")] = pstdev(each.values())
            found[joined(name, "extremity")] = fmean(map(abs, each.values()))
        return found


class Answers(Tally):
    """A survey that is repeated counts each resident's latest answer."""

    def __init__(self, reader: RunReader) -> None:
        super().__init__(reader)
        self.latest: dict[str, dict[str, float]] = defaultdict(dict)

    def rows(self) -> Iterable[Row]:
        return self.reader.rows("answers")

    def add(self, row: Row) -> None:
        if row["value"] is None or row["chance"] or row["kind"] == "ballot":
            return
        name = joined(row["survey"], row["item"])
        figures = {name: row["value"]}
        for option in row["options"] if row["kind"] == "choice" else ():
            figures[joined(name, option)] = option == row["answer"]
        for key, value in figures.items():
            self.latest[key][row["resident"]] = value
            if row["condition"]:
                self.latest[joined(key, row["condition"])][row["resident"]] = value

    def values(self) -> Values:
        return {name: fmean(each.values()) for name, each in self.latest.items()}


class Events(Tally):
    def __init__(self, reader: RunReader) -> None:
        super().__init__(reader)
        self.counts = {"conversations": 0, "quarrels": 0}

    def rows(self) -> Iterable[Row]:
        return self.reader.select("events", "WHERE kind IN ('conversation', 'quarrel') ORDER BY rowid")

    def add(self, row: Row) -> None:
        self.counts[f"{row['kind']}s"] += 1

    def values(self) -> Values:
        return dict(self.counts)


class Votes(Tally):
    """Ballots are counted one by one, so that a group's can be, and shown once the result is out."""

    def __init__(self, reader: RunReader) -> None:
        super().__init__(reader)
        self.cast: dict[str, Counter[str]] = defaultdict(Counter)
        self.results: Values = {}

    def rows(self) -> Iterable[Row]:
        return merge(
            self.reader.select("choices", "WHERE kind = 'election' ORDER BY rowid"),
            self.reader.select("events", "WHERE kind = 'election_result' ORDER BY rowid"),
            key=lambda row: row["tick"],
        )

    def add(self, row: Row) -> None:
        if row["kind"] == "election":
            self.cast[row["terms"]["election"]][row["outcome"]["voted_for"]] += 1
        else:
            cast = self.cast.pop(row["data"]["election"], Counter())
            self.results |= {joined("votes", name): cast[name] for name in row["data"]["votes"]}

    def values(self) -> Values:
        return dict(self.results)


class Gatherings(Tally):
    _STEPS = ("gathering_heard", "promise", "gathering_arrival")

    def __init__(self, reader: RunReader) -> None:
        super().__init__(reader)
        self.planted = set(scenario_gatherings(reader))
        self.guests: dict[str, dict[str, set[str]]] = {}

    def rows(self) -> Iterable[Row]:
        kinds = ("gathering_planned", "declined", *self._STEPS)
        return self.reader.select("events", "WHERE kind IN (?, ?, ?, ?, ?) ORDER BY rowid", kinds)

    def takes(self, row: Row) -> bool:
        return row["kind"] == "gathering_planned" or super().takes(row)

    def add(self, row: Row) -> None:
        if row["id"] in self.planted:
            self.guests[row["id"]] = {step: set() for step in self._STEPS}
        elif guests := self.guests.get(row["data"].get("meeting")):
            if row["kind"] == "declined":
                guests["promise"].discard(row["resident"])
            else:
                guests[row["kind"]].add(row["resident"])

    def values(self) -> Values:
        return {
            numbered(name, number): len(guests[step])
            for number, guests in enumerate(self.guests.values(), 1)
            for name, step in zip(PER_GATHERING, self._STEPS, strict=True)
        }


class Plays(Tally):
    def __init__(self, reader: RunReader) -> None:
        super().__init__(reader)
        self.moves: list[Row] = []

    def rows(self) -> Iterable[Row]:
        return self.reader.rows("plays")

    def add(self, row: Row) -> None:
        self.moves.append(row)

    def values(self) -> Values:
        return dict(playing.outcomes(self.moves))


class Posts(Tally):
    def __init__(self, reader: RunReader) -> None:
        super().__init__(reader)
        self.posts: list[Any] = []
        self.reads: list[Any] = []

    def rows(self) -> Iterable[Row]:
        return merge(self.reader.rows("posts"), self.reader.rows("post_reads"), key=lambda row: row["tick"])

    def takes(self, row: Row) -> bool:
        return "liked" not in row or super().takes(row)

    def add(self, row: Row) -> None:
        if "liked" in row:
            self.reads.append(row)
        else:
            # A post by somebody else is there to be read, as the scenario's are, and is not counted.
            self.posts.append(row if super().takes(row) else {**row, "kind": "scenario"})

    def values(self) -> Values:
        return dict(feed.outcomes(self.posts, self.reads)) if self.posts else {}


def tallies(reader: RunReader) -> list[Tally]:
    town = (Claims, Gatherings, Events, Votes, Ties, Promises, Decisions, States, Traits)
    return [kind(reader) for kind in (*town, Choices, Attitudes, Answers, Discussions, Plays, Posts)]

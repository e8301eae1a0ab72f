"""Running counts over a run's log. Each reads its rows once, and can give its outcomes after any of them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from heapq import merge
from statistics import fmean, pstdev
from typing import Any

from oddville.runs.outcomes.names import CHOICE_FLAGS, PER_CLAIM, PER_GATHERING, numbered
from oddville.runs.reader import RunReader
from oddville.runs.summary import claims
from oddville.simulation import feed
from oddville.simulation.games import playing
from oddville.simulation.surveys.items import joined

Row = Mapping[str, Any]
Values = dict[str, float | None]


def _mean(values: Iterable[float]) -> float | None:
    listed = list(values)
    return fmean(listed) if listed else None


def scenario_claims(reader: RunReader) -> list[str]:
    """Those that residents started are left out, so that `believers` means the same claim in every run."""
    return [claim["claim"] for claim in claims(reader) if not claim.get("started_by")]


class Tally:
    def __init__(self, reader: RunReader) -> None:
        self.reader = reader

    def rows(self) -> Iterable[Row]:
        """In order of `tick`."""
        raise NotImplementedError

    def add(self, row: Row) -> None:
        raise NotImplementedError

    def values(self) -> Values:
        raise NotImplementedError

    def columns(self, table: str, names: str, where: str = "true") -> Iterator[Row]:
        """Plain columns alone, as decoding a big table's JSON would take most of the time."""
        with self.reader.connect() as connection:
            for row in connection.execute(f"SELECT tick, {names} FROM {table} WHERE {where} ORDER BY rowid"):
                yield dict(zip(("tick", *names.split(", ")), row, strict=True))

    def by_group(self, name: str, each: Mapping[str, float], sum_up: Callable[..., Any] = _mean) -> Values:
        """A figure from each resident's value, for the town and for each group."""
        return {name: sum_up(each.values())} | {
            joined(name, "in", group): sum_up(each[member] for member in members if member in each)
            for group, members in self.reader.setup.groups.items()
        }


class Claims(Tally):
    def __init__(self, reader: RunReader) -> None:
        super().__init__(reader)
        self.latest: dict[str, dict[str, Row]] = {claim: {} for claim in scenario_claims(reader)}

    def rows(self) -> Iterable[Row]:
        return self.columns("beliefs", "claim, resident, belief, believes")

    def add(self, row: Row) -> None:
        self.latest.get(row["claim"], {})[row["resident"]] = row

    def values(self) -> Values:
        found: Values = dict.fromkeys(PER_CLAIM)
        for number, latest in enumerate(self.latest.values(), 1):
            for name, each, sum_up in (
                ("heard", dict.fromkeys(latest, 1), sum),
                ("believers", {name: row["believes"] for name, row in latest.items()}, sum),
                ("mean_belief", {name: row["belief"] for name, row in latest.items()}, _mean),
            ):
                figures = self.by_group(numbered(name, number), each, sum_up)
                found |= figures if number == 1 else dict([next(iter(figures.items()))])
        return found


class Decisions(Tally):
    def __init__(self, reader: RunReader) -> None:
        super().__init__(reader)
        self.counts: Counter[str] = Counter()

    def rows(self) -> Iterable[Row]:
        return self.columns("decisions", "system, contradicts_plan")

    def add(self, row: Row) -> None:
        self.counts.update(all=1, system2=row["system"] == 2, plan_break=bool(row["contradicts_plan"]))

    def values(self) -> Values:
        total = self.counts["all"]
        return {
            f"{key}_share": self.counts[key] / total if total else None for key in ("system2", "plan_break")
        }


class States(Tally):
    def __init__(self, reader: RunReader) -> None:
        super().__init__(reader)
        self.latest: dict[str, Row] = {}
        self.sums: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))

    def rows(self) -> Iterable[Row]:
        return self.columns("states", "resident, kind, valence, stress, money")

    def add(self, row: Row) -> None:
        self.latest[row["resident"]] = row
        # Rows off the ten-tick beat mark changes of activity, and would overweight busy times.
        if row["kind"] != "sleep" and row["tick"] % 10 == 0:
            for key, value in (("rows", 1), ("valence", row["valence"]), ("stress", row["stress"])):
                self.sums[row["resident"]][key] += value

    def values(self) -> Values:
        moods = [sums["valence"] / sums["rows"] for sums in self.sums.values()]
        awake = [row for row in self.latest.values() if row["kind"] != "sleep"]
        return {
            "mean_mood": _mean(moods),
            "mood_spread": pstdev(moods) if moods else None,
            "mean_stress": _mean(sums["stress"] / sums["rows"] for sums in self.sums.values()),
            "final_money": _mean(row["money"] for row in self.latest.values()),
            "mood": _mean(row["valence"] for row in awake),
            "stress": _mean(row["stress"] for row in awake),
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
            found |= self.by_group(joined(name, "mean"), each)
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
        if row["value"] is None:
            return
        name = joined(row["survey"], row["item"])
        self.latest[name][row["resident"]] = row["value"]
        for option in row["options"] if row["kind"] == "choice" else ():
            self.latest[joined(name, option)][row["resident"]] = option == row["answer"]

    def values(self) -> Values:
        return {
            key: value
            for name, each in self.latest.items()
            for key, value in self.by_group(name, each).items()
        }


class Events(Tally):
    """Conversations, the gatherings that the scenario started, and elections."""

    _STEPS = ("gathering_heard", "promise", "declined", "gathering_arrival")

    def __init__(self, reader: RunReader) -> None:
        super().__init__(reader)
        self.counts: dict[str, float] = {"conversations": 0}
        self.hosts = Counter(
            name
            for event in reader.scenario.events
            if event.kind == "intention" and getattr(event, "host", None)
            for name in event.to
        )
        self.guests: dict[str, dict[str, set[str]]] = {}

    def rows(self) -> Iterable[Row]:
        kinds = ("conversation", "election_result", "gathering_planned", *self._STEPS)
        return self.reader.select(
            "events", f"WHERE kind IN ({','.join('?' * len(kinds))}) ORDER BY rowid", kinds
        )

    def add(self, row: Row) -> None:
        kind, name = row["kind"], row["resident"]
        if kind == "conversation":
            self.counts["conversations"] += 1
        elif kind == "election_result":
            self.counts |= {joined("votes", one): votes for one, votes in row["data"]["votes"].items()}
        elif kind == "gathering_planned":
            if not name or self.hosts[name] > 0:
                self.hosts[name] -= 1
                self.guests[row["id"]] = {step: set() for step in self._STEPS}
        elif guests := self.guests.get(row["data"].get("meeting")):
            guests[kind].add(name)
            if kind == "declined":
                guests["promise"].discard(name)

    def values(self) -> Values:
        return {
            **self.counts,
            **{
                numbered(name, number): len(guests[step])
                for number, guests in enumerate(self.guests.values(), 1)
                for name, step in zip(
                    PER_GATHERING, ("gathering_heard", "promise", "gathering_arrival"), strict=True
                )
            },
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

    def add(self, row: Row) -> None:
        (self.reads if "liked" in row else self.posts).append(row)

    def values(self) -> Values:
        return dict(feed.outcomes(self.posts, self.reads)) if self.posts else {}


def tallies(reader: RunReader) -> list[Tally]:
    kinds = (Claims, Events, Decisions, States, Choices, Attitudes, Answers, Plays, Posts)
    return [kind(reader) for kind in kinds]

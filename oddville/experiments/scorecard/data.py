"""Reads the public data on what people chose, and splits it into what is fitted and what is held out."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from oddville.agents.biases.types import Outcome
from oddville.agents.people.risk import Gamble, as_gamble
from oddville.agents.questions import Crowd
from oddville.common.errors import InputError
from oddville.common.files.reading import read_data
from oddville.common.seeds import keyed_uniform

HELD_OUT_SHARE = 0.2
FOLDS = 4
ROUNDS = ["response_1", "response_2", "response_3"]
BIG_FIVE_ITEMS = [f"{letter}{number}" for letter in "OCEAN" for number in range(1, 11)]
_DAYS_A_WEEK = 7


@dataclass(frozen=True)
class Source:
    path: str
    numbers: list[str]
    words: tuple[str, ...] = ()
    # The columns in which a blank is a missing answer.
    may_be_blank: tuple[str, ...] = ()


SOURCES = {
    "choices13k": Source(
        "choices13k/c13k_selections.csv", ["Problem", "Feedback", "Amb", "n", "bRate", "bRate_std"]
    ),
    "itch": Source("itch/choices.csv", ["Subject", "X1", "T1", "X2", "T2", "LaterOptionChosen"]),
    "crowd-binary": Source("crowd-binary/votes.csv", ["trial_id"], tuple(ROUNDS), tuple(ROUNDS)),
    "becker2017": Source(
        "becker2017/estimates.csv",
        ["group_number", "subject_id", *ROUNDS, "truth", "mean.neighbor.time1", "mean.neighbor.time2"],
        ("network", "task", "is_central"),
        (*ROUNDS, "mean.neighbor.time1", "mean.neighbor.time2", "is_central"),
    ),
    "cascades": Source(
        "cascades/urn_scenarios.csv", ["bayes_p_a", "n", "share_a"], ("previous", "private_ball")
    ),
    "dictator": Source("moblab/dictator.csv", ["give"]),
    "ultimatum": Source("moblab/ultimatum.csv", ["propose", "accept"]),
    "bigfive": Source("moblab/bigfive.csv", BIG_FIVE_ITEMS),
    "herrmann2008": Source(
        "herrmann2008/contributions.csv", ["Period", "mean_contribution", "punishment"], ("city",)
    ),
    # JSON lines, which their studies read.
    "pew": Source("pew/by_party.jsonl", []),
    "moods": Source(
        "moods/reports.csv",
        ["person", "therapy", "period", "day", "beep", "neuroticism", "cheerful", "sad", "worried", "event"],
        may_be_blank=("neuroticism", "cheerful", "sad", "worried", "event"),
    ),
    "persuasion": Source("persuasion/issues.jsonl", []),
    "atus": Source(
        "atus/time_at_activity.csv", ["hour", "weighted_pct"], ("category", "stratum", "day_type")
    ),
}


def held_out(name: str, units: Iterable[Any]) -> np.ndarray:
    """Whether each problem or person is held out. It depends on their identifier alone."""
    return np.array([keyed_uniform("held out", name, int(unit)) < HELD_OUT_SHARE for unit in units])


def folds(name: str, units: Iterable[Any], count: int = FOLDS) -> list[int]:
    """Each group's fold. The groups are shuffled by their identifiers, and dealt out in turn."""
    units = [str(unit) for unit in units]
    shuffled = sorted(set(units), key=lambda unit: keyed_uniform("fold", name, unit))
    return [shuffled.index(unit) % count for unit in units]


@dataclass(frozen=True)
class Data:
    folder: Path

    def __post_init__(self) -> None:
        if not any(map(self.has, SOURCES)):
            example = SOURCES["choices13k"].path
            raise InputError(
                f"--data: {self.folder} holds none of the data files, such as {example}. "
                "docs/scorecard.md says where to get them."
            )

    def has(self, name: str) -> bool:
        return (self.folder / SOURCES[name].path).is_file()

    def digest(self) -> str:
        files = (self.folder / SOURCES[name].path for name in SOURCES if self.has(name))
        return hashlib.sha256(b"".join(map(Path.read_bytes, files))).hexdigest()[:16]

    def table(self, name: str) -> pd.DataFrame:
        source = SOURCES[name]
        path, columns = self.folder / source.path, [*source.numbers, *source.words]
        try:
            table = pd.read_csv(
                path, encoding="utf-8-sig", usecols=columns, dtype=dict.fromkeys(source.words, str)
            )
            table[source.numbers] = table[source.numbers].astype(float)
        except (OSError, ValueError) as error:
            raise InputError(
                f"{path} must be a CSV file with the columns {', '.join(columns)}: {error}"
            ) from None
        filled = table.drop(columns=list(source.may_be_blank)).replace([np.inf, -np.inf], np.nan)
        if table.empty or filled.isna().to_numpy().any():
            problem = "no rows" if table.empty else f"a blank in '{filled.isna().any().idxmax()}'"
            raise InputError(f"{path} has {problem}.")
        return table

    def gambles(self) -> pd.DataFrame:
        """The problems with all chances shown."""
        table, path = self.table("choices13k"), self.folder / "choices13k/c13k_problems.json"
        table, problems = table[table.Amb == 0], read_data(path)

        def gamble(row: int, side: str) -> Gamble:
            return as_gamble([Outcome(amount, chance) for chance, amount in problems[str(row)][side]])

        try:
            sides = {side: [gamble(row, side) for row in table.index] for side in "AB"}
        except (KeyError, TypeError, ValueError):
            raise InputError(
                f"{path} must give A and B, as [probability, payoff] pairs, for each row."
            ) from None
        columns = {side: pd.Series(gambles, table.index) for side, gambles in sides.items()}
        return table.assign(**columns, held_out=held_out("choices13k", table.Problem))

    def waits(self) -> pd.DataFrame:
        """With the delays in days."""
        table = self.table("itch")
        if not ((table.X2 > table.X1) & (table.T2 > table.T1) & (table.X1 > 0) & (table.T1 >= 0)).all():
            raise InputError(f"{self.folder / SOURCES['itch'].path}: X2 must be the larger and later sum.")
        days = {column: table[column] * _DAYS_A_WEEK for column in ("T1", "T2")}
        return table.assign(**days, held_out=held_out("itch", table.Subject))

    def revisions(self) -> pd.DataFrame:
        """A row for each chance to switch, with how many others agreed and disagreed."""
        rows = []
        for trial, group in self.table("crowd-binary").groupby("trial_id"):
            for before, after in pairwise(ROUNDS):
                counts = group[before].value_counts()
                for person, row in group.dropna(subset=[before, after]).iterrows():
                    agree = int(counts[row[before]])
                    sides = {"agree": agree - 1, "disagree": int(counts.sum()) - agree}
                    rows.append(
                        {
                            "trial": trial,
                            "person": person,
                            "first": before == ROUNDS[0],
                            **sides,
                            "switched": row[before] != row[after],
                        }
                    )
        table = pd.DataFrame(rows)
        return table.assign(fold=folds("crowd-binary", table.trial))

    def estimates(self) -> pd.DataFrame:
        """The people who gave all three estimates."""
        table = self.table("becker2017").dropna(subset=ROUNDS)
        networks = [
            group.assign(fold=folds("becker2017", group.group_number))
            for _, group in table.groupby("network")
        ]
        return pd.concat(networks)

    def urns(self) -> pd.DataFrame:
        """Option 0 is urn A. A scenario and its mirror image share a fold."""
        table = self.table("cascades")
        if not (table.previous.str.fullmatch("[AB]+") & table.private_ball.isin(["white", "black"])).all():
            path = self.folder / SOURCES["cascades"].path
            raise InputError(f"{path}: 'previous' is a row of A and B, and 'private_ball' is white or black.")
        crowds = [
            Crowd(tuple("AB".index(guess) for guess in previous), signal=int(ball == "black"))
            for previous, ball in zip(table.previous, table.private_ball, strict=True)
        ]
        shapes = [[choice == crowd.signal for choice in crowd.choices] for crowd in crowds]
        return table.assign(crowd=pd.Series(crowds, table.index), fold=folds("cascades", shapes))

    def by_person(self, name: str) -> pd.DataFrame:
        table = self.table(name)
        return table.assign(held_out=held_out(name, table.index))

    def contributions(self) -> pd.DataFrame:
        table = self.table("herrmann2008")
        return table.assign(fold=folds("herrmann2008", table.city))


def disagreeing(agree: int, disagree: int) -> Crowd:
    """The resident holds option 0."""
    return Crowd((0,) * agree + (1,) * disagree, held=0)

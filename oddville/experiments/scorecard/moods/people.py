"""Reads the people's mood reports, and splits the people into those who are fitted and those held out."""

import numpy as np
import pandas as pd

from oddville.common.errors import InputError
from oddville.experiments.scorecard.data import SOURCES, Data, folds
from oddville.experiments.scorecard.moods.figures import REPORTS_A_DAY, Reports

_COLUMNS = {"sadness": "sad", "fear": "worried", "happiness": "cheerful", "event": "event"}
# One part in so many is held out. A fifth of these people would be too few to measure therapy by.
PARTS = 3
MOST_DAYS = 31


def fitted_and_held_out(data: Data) -> tuple[Reports, Reports]:
    table = data.table("moods")
    allowed = {"period": range(2), "day": range(1, MOST_DAYS + 1), "beep": range(1, REPORTS_A_DAY + 1)}
    for column, values in allowed.items():
        if not table[column].isin(values).all():
            path = data.folder / SOURCES["moods"].path
            raise InputError(f"{path}: '{column}' must be a whole number from {values[0]} to {values[-1]}.")
    people = table.groupby("person")[["neuroticism", "therapy"]].first()
    place = (people.index.get_indexer(pd.Index(table.person)), table.period, table.day - 1, table.beep - 1)
    levels = {}
    for feeling, column in _COLUMNS.items():
        levels[feeling] = np.full((len(people), 2, int(table.day.max()), REPORTS_A_DAY), np.nan)
        levels[feeling][tuple(np.asarray(part, int) for part in place)] = table[column]
    everyone = Reports(levels, people.neuroticism.to_numpy(), people.therapy.to_numpy() == 1)
    held_out = np.array(folds("moods", people.index.astype(int), PARTS)) == 0
    return everyone.of(~held_out), everyone.of(held_out)

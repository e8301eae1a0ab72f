"""Every study of the scorecard. One that needs data which is not there is left out, or uses its summary."""

from oddville.experiments.scorecard.data import Data
from oddville.experiments.scorecard.studies import choices, crowds, giving, goods, items, opinions, persuasion
from oddville.experiments.scorecard.study import Study


def studies(data: Data | None, seed: int) -> list[Study]:
    def having(*names: str) -> Data | None:
        return data if data and all(map(data.has, names)) else None

    found = [
        *([choices.gambles(data, seed)] if data and having("choices13k") else []),
        *([choices.waiting(data, seed)] if data and having("itch") else []),
        *giving.studies(having("dictator", "ultimatum"), seed),
        *items.studies(seed),
        *goods.studies(having("herrmann2008"), seed),
        *(crowds.estimating(data, seed) if data and having("becker2017") else []),
        *([crowds.cascades(data, seed)] if data and having("cascades") else []),
        *([opinions.opinions(data)] if data and having("pew") else []),
        *([persuasion.persuasion(data)] if data and having("persuasion") else []),
    ]
    return [*found, crowds.switching(having("crowd-binary"), seed)]

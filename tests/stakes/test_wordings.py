"""Gambles and dated rewards in many wordings. These check what is read from the text, and never an answer."""

import re
from pathlib import Path

import pytest
import yaml

from oddville.agents.reading import read_options


def load(name):
    return yaml.safe_load((Path(__file__).parent / "wordings" / name).read_text(encoding="utf-8"))


def written(terms):
    found = re.findall(r"(-?[\d.]+)(?:@([\d.]+))?(?:\+([\d.]+))?", terms)
    return sorted((float(amount), float(chance or 1), float(days or 0)) for amount, chance, days in found)


def read(option):
    paying = (outcome for outcome in option.outcomes if outcome.amount)
    return sorted((round(o.amount, 4), round(o.probability, 4), round(o.delay_days, 4)) for o in paying)


@pytest.mark.parametrize("question, texts, terms", load("prospects.yaml"))
def test_amounts_odds_and_delays_are_read_in_either_order(question, texts, terms):
    for order in (1, -1):
        assert [read(o) for o in read_options(question, tuple(texts[::order]))] == [
            *map(written, terms[::order])
        ]

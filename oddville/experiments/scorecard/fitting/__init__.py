"""Fits System 1 to people's choices. Nothing that the scorecard holds out is read."""

from collections.abc import Callable
from typing import Any

from oddville.experiments.scorecard.data import Data
from oddville.experiments.scorecard.fitting import gambles, money, social, traits


def fit_all(data: Data, begin: Callable[[str], None] = lambda part: None) -> dict[str, Any]:
    """The small studies are fitted whole: the scorecard refits them with each fold left out."""
    fitted: dict[str, Any] = {}
    parts: dict[str, Callable[[], Any]] = {
        "waiting": lambda: gambles.fit_waiting(data.waits().query("not held_out")),
        "crowd": lambda: social.fit_crowd(data.revisions()),
        "cascades": lambda: social.fit_cascades(data.urns()),
        "advice": lambda: social.fit_advice(data.estimates()),
        "giving": lambda: money.fit_giving(
            *(data.by_person(name).query("not held_out") for name in ("dictator", "ultimatum"))
        ),
        "big_five": lambda: traits.fit_big_five(data.table("bigfive")),
        "risk": lambda: gambles.fit_risk(data.gambles().query("not held_out")),
        "public_goods": lambda: money.fit_public_goods(data.contributions(), fitted),
    }
    for part, fit in parts.items():
        begin(part)
        fitted[part] = fit()
    return fitted

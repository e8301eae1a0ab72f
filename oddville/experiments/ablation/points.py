"""Decision points, taken from short runs of the town itself with one bias set."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from pydantic import BaseModel, RootModel

from oddville.agents.biases import typical_settings
from oddville.common.files.reading import read_data
from oddville.common.validation import validate
from oddville.experiments.kit.trials import Row
from oddville.models.rounds import drive
from oddville.simulation.engine import Engine
from oddville.simulation.scenario import Scenario
from oddville.simulation.setup import Setup, prepare
from oddville.steering.town import Dilemma, Evidence
from oddville.steering.town_items import sale

DIAL_LEVEL = 3.2
# Nothing else is on offer, and everyone can afford what is.
_LEVEL_FIELD = ({"kind": "everyday_offers", "per_day": 0}, {"kind": "money", "amount": 1000})
_SIDES = {"for": True, "against": False, None: None}
_ESTIMATES = {"false_consensus": ("forecast", "in_favour"), "hindsight": ("recollection", "happened")}


class Case(BaseModel):
    event: dict[str, Any]
    goes_ahead: bool


class Plan(BaseModel):
    biased_choice: str
    awareness: str
    cases: list[Case] = []
    claims: list[str] = []


class Design(RootModel[dict[str, Plan]]):
    pass


@dataclass(frozen=True)
class Point:
    bias: str
    resident: str
    who: str
    question: Dilemma | Evidence
    # Whether the bias favours going ahead, which is the first option.
    goes_ahead: bool
    # The log-odds of going ahead before the model: without the bias, and what its formula adds.
    unbiased: float = 0.0
    contribution: float = 0.0
    terms: dict[str, Any] = field(default_factory=dict)


def load_design() -> Design:
    return Design.model_validate(read_data(Path(__file__).with_name("design.yaml")))


def level_of(bias: str) -> float:
    return typical_settings().get(bias, DIAL_LEVEL)


def quiet_town(
    size: int, seed: int, biases: Mapping[str, float], events: Sequence[Mapping[str, Any]], hours: float
) -> Setup:
    """The default cast, with `biases` in place of their own."""
    only = {**dict.fromkeys(typical_settings(), "off"), **biases}
    keys = {"residents": size, "seed": seed, "start": "11:00", "hours": hours, "biases": only}
    return prepare(validate(Scenario, {**keys, "events": [*_LEVEL_FIELD, *events]}, "ablation"))


def _choices(engine: Engine) -> list[Row]:
    ticks = (drive(engine.tick(), lambda requests: []) for _ in range(engine.setup.scenario.ticks))
    return [row for rows in ticks for table, row in rows if table == "choices"]


def decision_points(bias: str, plan: Plan, size: int, seed: int) -> list[Point]:
    residents = list(Engine(quiet_town(size, seed, {}, [], 0.1)).state.residents.values())
    if plan.claims:
        # Each claim is met once by a believer and once by a doubter.
        claims = [(claim, prior) for claim in plan.claims for prior in (True, False)]
        dealt = ((resident, *claims[index % len(claims)]) for index, resident in enumerate(residents))
        return [
            Point(bias, resident.name, resident.who, Evidence(claim, 1, 1, prior=prior), prior)
            for resident, claim, prior in dealt
        ]
    cases = {resident.name: plan.cases[index % len(plan.cases)] for index, resident in enumerate(residents)}
    events = [
        {**case.event, "to": to}
        for case in plan.cases
        if (to := [name for name, own in cases.items() if own is case])
    ]
    engine = Engine(quiet_town(size, seed, {bias: level_of(bias)}, events, 0.5))
    return [
        _point(bias, row, engine.state.residents[row["resident"]].who, cases[row["resident"]].goes_ahead)
        for row in _choices(engine)
        if row["kind"] == events[0]["kind"]
    ]


def _point(bias: str, row: Row, who: str, goes_ahead: bool) -> Point:
    (ahead, back), terms = row["candidates"], row["terms"]
    dilemma = Dilemma(
        row["situation"],
        ahead["label"],
        back["label"],
        _SIDES[terms.get("crowd")],
        terms.get("authority"),
        terms.get("authority_is") != "against",
    )
    if frame := terms.get("frame"):
        gain = sale("it", terms["list_price"], terms["price"])
        other = gain.reframed if frame == "gain" else (gain.first, gain.second)
        dilemma = replace(dilemma, gain_first=frame == "gain", reframed=other)
    log_odds = sum(ahead["parts"].values()) - sum(back["parts"].values())
    contribution = ahead["parts"].get(bias, 0.0) - back["parts"].get(bias, 0.0)
    return Point(
        bias, row["resident"], who, dilemma, goes_ahead, log_odds - contribution, contribution, terms
    )


def estimates(size: int, seed: int) -> list[Row]:
    """Two modules act on estimates alone, which no model makes: a vote's forecast, and its memory."""
    vote = {"kind": "vote", "proposal": "move the market to the square", "hours": 0.5, "appeal": 0}
    rows = _choices(Engine(quiet_town(size, seed, {bias: level_of(bias) for bias in _ESTIMATES}, [vote], 1)))
    return [
        {
            "stage": "estimate",
            "bias": bias,
            "resident": row["resident"],
            "situation": row["situation"],
            "pulled_up": row["terms"][cue],
            "off": row["terms"]["unbiased"],
            "on": row["terms"]["estimate"],
        }
        for bias, (kind, cue) in _ESTIMATES.items()
        for row in rows
        if row["kind"] == kind
    ]

"""Finds changes that can reach no prompt and no formula, so that nobody reports a null that was built in."""

from collections.abc import Mapping
from copy import deepcopy
from typing import Any

from oddville.agents.minds import MINDS
from oddville.models.interface import DEFAULT_MODEL, NO_MODEL, ModelInfo
from oddville.models.names import PINNED, full_name
from oddville.models.remote.address import is_remote
from oddville.simulation.plugins import EVENTS
from oddville.simulation.scenario import Scenario
from oddville.simulation.setup import Setup
from oddville.simulation.stakes.everyday import OFFER_HOURS, TOWN_EVERY_DAYS, TOWN_HOUR, EverydayOffers
from oddville.simulation.stakes.kinds import OFFERS
from oddville.steering.defaults import method_for
from oddville.steering.names import CONTRAST, dial_names
from oddville.world.clock import HOUR

_GAMBLES = (
    "gamble",
    "insurance",
    "contest",
    "antique",
    "sale",
    "discount",
    "ticket",
    "reward",
    "bid",
    "advice",
)
# The events in which each formula acts. One that is not here may act in any town.
_ACTS_IN = {
    **dict.fromkeys(("loss_aversion", "probability_weighting", "value_curvature"), (*_GAMBLES, "vote")),
    "temporal_discounting": ("reward",),
    "anchoring": ("sale", "discount"),
    "sunk_cost": ("ticket",),
    "endowment": ("bid",),
    "availability": ("insurance",),
    "representativeness": ("antique",),
    "hindsight": ("vote", "contest"),
    "overconfidence": ("contest",),
    "false_consensus": ("vote",),
}


def _unscheduled(setup: Setup) -> set[str]:
    """The kinds of offer that may arise by themselves in this run."""
    scenario = setup.scenario
    rates = [event for event in scenario.events if isinstance(event, EverydayOffers)]
    if any(one.ticks(scenario.start).start == 0 for one in rates) and not any(one.per_day for one in rates):
        return set()
    hours = range(-(-scenario.start // HOUR), -(-(scenario.start + scenario.ticks) // HOUR))
    kinds = set(OFFERS) - {"vote", "discount"} if any(hour % 24 in OFFER_HOURS for hour in hours) else set()
    return set(OFFERS) if hours.stop > 24 * (TOWN_EVERY_DAYS - 1) + TOWN_HOUR else kinds


def _by_contrast(scenario: Scenario) -> bool:
    """As far as can be told with no model at hand."""
    name = full_name(scenario.model or DEFAULT_MODEL)
    if scenario.method is None and name in PINNED:
        return method_for(ModelInfo(name, PINNED[name].commit), bias="framing") == CONTRAST
    return scenario.method == CONTRAST or (scenario.method is None and is_remote(name))


class Reach:
    """A town's fingerprint, parted into what can have an effect and, by the reason, what cannot."""

    def __init__(self, setup: Setup, fingerprint: Mapping[str, Any]) -> None:
        scenario = setup.scenario
        self.live = live = {
            **fingerprint,
            **deepcopy({key: fingerprint[key] for key in ("biases", "events")}),
        }
        self.dead: dict[str, Any] = {}
        # What these two set shows in the cast, the attitudes and the events.
        live.pop("groups", None)
        live.pop("network", None)
        live["starts"] = [setup.attitudes(name) for name in setup.names]
        live["events"] = [
            dumped
            for event, dumped in zip(scenario.events, live["events"], strict=True)
            if any(0 <= tick < scenario.ticks for tick in event.ticks(scenario.start))
        ]
        truths = [event.pop("truth", None) for event in live["events"]]
        self.dead["no resident and no prompt sees whether a claim is true"] = [
            t for t in truths if t is not None
        ]
        kinds = {event["kind"] for event in live["events"]}
        # A plug-in may read anything.
        if kinds & EVENTS.added().keys() or scenario.mind in MINDS.added():
            return
        if (scenario.model or "").lower() == NO_MODEL:
            self._drop_biases(dial_names(), "dials steer a model, and this study has none")
            live["method"] = None
        asks_choices = any(item.get("options") for event in live["events"] for item in event.get("items", ()))
        kinds |= _unscheduled(setup)
        if _by_contrast(scenario) and "sale" not in kinds:
            self._drop_biases(["framing"], "contrast sets framing in a sale, and none can happen in this run")
        for bias, needed in () if asks_choices else _ACTS_IN.items():
            if not kinds & set(needed):
                events = ", ".join(needed[:4]) + " or the like" * (len(needed) > 4)
                self._drop_biases(
                    [bias], f"{bias} needs an event ({events}), and none can happen in this run"
                )

    def _drop_biases(self, biases: Any, reason: str) -> None:
        settings = [
            *self.live["biases"].values(),
            *(e["biases"] for e in self.live["events"] if "biases" in e),
        ]
        self.dead[reason] = [
            (place, bias, each.pop(bias))
            for place, each in enumerate(settings)
            for bias in biases
            if bias in each
        ]

    def why_not(self, other: "Reach") -> list[str]:
        """The reasons why some of the difference between two towns cannot matter."""
        return [why for why, value in self.dead.items() if why in other.dead and other.dead[why] != value]


def unreached(what: str, pairs: list[tuple[Reach, Reach]]) -> str | None:
    """A warning about `what`, which is the difference within each of the pairs."""
    reasons = "; ".join(dict.fromkeys(why for one, other in pairs for why in one.why_not(other)))
    if all(one.live == other.live for one, other in pairs):
        cause = reasons or "it changes no resident, and no event that happens"
        return f"{what} can reach no prompt or formula: {cause}. A null result would be built in."
    if reasons and all(one.live["names"] == other.live["names"] for one, other in pairs):
        return f"Part of {what[0].lower()}{what[1:]} can reach no prompt or formula: {reasons}."
    return None

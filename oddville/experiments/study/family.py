"""The outcomes that a study tests when it names none. They follow from its scenario, not its results."""

from collections.abc import Sequence

from oddville.runs.outcomes.names import CHOICE_FLAGS
from oddville.simulation.scenario import Scenario
from oddville.simulation.surveys.items import joined

# For a town in which nothing is planted.
_EVERYDAY = ("mean_mood", "mean_stress", "conversations")


def main_outcomes(scenarios: Sequence[Scenario]) -> list[str]:
    """What the things planted in every arm are for. An outcome that some arm lacks compares nothing."""
    first, *others = map(_planted, scenarios)
    return [name for name in first if all(name in other for other in others)] or list(_EVERYDAY)


def _planted(scenario: Scenario) -> list[str]:
    found = [joined(name, "mean") for name in scenario.attitudes]
    for event in scenario.events:
        if hasattr(event, "main_outcomes"):
            found += event.main_outcomes()
        elif hasattr(event, "outcomes"):
            found += list(event.outcomes())[:1]
        elif event.kind in ("rumour", "correction"):
            found += ["heard", "believers"]
        elif getattr(event, "host", None):
            found.append("gathering_attended")
        elif getattr(event, "stand_for", None):
            found += [joined("votes", name) for name in event.to]
        elif event.kind in CHOICE_FLAGS:
            found.append(f"{event.kind}_{CHOICE_FLAGS[event.kind]}")
    return list(dict.fromkeys(found))

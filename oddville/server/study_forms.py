"""A study as the browser's form gives it, made into the files that `oddville study` reads."""

from typing import Annotated, Any

from pydantic import Field

from oddville.common.errors import InputError
from oddville.common.validation import Names, Text, UserModel, Whole, normalise_keys
from oddville.server import scenario_forms
from oddville.server.launches import STUDY_FILE
from oddville.server.limits import MAX_NAME, MAX_STUDY_ARMS, MAX_STUDY_SEEDS
from oddville.simulation.scenario import with_changes
from oddville.simulation.setup import Setup


class Arm(UserModel):
    name: Annotated[Text, Field(max_length=MAX_NAME)]
    # Scenario keys.
    changes: dict[str, Any] = Field(default_factory=dict)


class StudyForm(UserModel):
    name: Annotated[Text, Field(max_length=MAX_NAME)]
    scenario: dict[str, Any]
    seeds: Annotated[Whole, Field(ge=1, le=MAX_STUDY_SEEDS)]
    # The first is the one that the others are compared with.
    arms: Annotated[list[Arm], Field(min_length=2, max_length=MAX_STUDY_ARMS)]
    outcomes: Names = Field(default_factory=list)


def _require_time_for_events(setup: Setup, source: str) -> None:
    """A study of something that never happens would spend its time on a certain null."""
    scenario = setup.scenario
    for event in scenario.events:
        if not any(0 <= tick < scenario.ticks for tick in event.ticks(scenario.start)):
            causes = [f"its {event.kind.replace('_', ' ')} falls outside the run."]
        else:
            causes = event.cautions(scenario, setup.town) if event.kind == "intention" else []
        if causes:
            raise InputError(f"{source}: {causes[0]} Give each run more hours, or move the event.")


def files_for(form: StudyForm, current: Setup) -> dict[str, Any]:
    """Each arm's town is checked here, so that a mistake shows in the form."""
    base = scenario_forms.checked(form.scenario)
    towns: dict[str, dict[str, Any]] = {}
    for arm in form.arms:
        source = f"The version '{arm.name}'"
        changes = scenario_forms.checked(arm.changes, source)
        setup = scenario_forms.on_map(with_changes(base, changes), current, source)
        _require_time_for_events(setup, source)
        town = setup.to_json()
        for name, other in towns.items():
            if name.casefold() == arm.name.casefold():
                raise InputError(f"Two versions are called '{arm.name}'. Give each its own name.")
            if other == town:
                raise InputError(f"'{name}' and '{arm.name}' are the same town. Change something in one.")
        towns[arm.name] = town
    files = scenario_forms.as_files(form.scenario, current, model=None)
    study = {
        "description": form.name,
        "scenario": scenario_forms.SCENARIO_FILE,
        "seeds": form.seeds,
        "arms": {arm.name: normalise_keys(arm.changes) for arm in form.arms},
        "outcomes": form.outcomes,
    }
    return {**files, STUDY_FILE: study}

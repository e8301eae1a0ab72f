"""Reads each kind of input with the loader that a run uses. Each imports only what it needs."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from oddville.cli.checking.kinds import Guess, guess_kind
from oddville.common.errors import InputError
from oddville.common.files.reading import InputFile, is_table
from oddville.common.validation import validate
from oddville.common.values import format_time
from oddville.common.words import normalise_key, quote, suggest

if TYPE_CHECKING:
    from oddville.personas.persona import Persona


@dataclass
class Understood:
    summary: str
    data: Any
    warnings: list[str] = field(default_factory=list)
    # Whose attributes a model would be told.
    personas: Sequence["Persona"] = ()


def understand(path: Path, kind: str | None = None, trait_scale: str | None = None) -> tuple[str, Understood]:
    file = InputFile(path)
    named = normalise_key(kind).replace("_", "-") if kind else _bundled_kind(path)
    kind, is_doubtful = Guess(named) if named else guess_kind(file)
    if kind not in READERS:
        hint = suggest(kind, READERS) or f" The kinds are {', '.join(READERS)}."
        raise InputError(f"{quote(kind)} is not a kind of input.{hint}")
    if trait_scale and kind != "personas":
        raise InputError(f"--trait-scale is for a cast, and {path} is read as '{kind}'. Give it trait_scale.")
    try:
        return kind, _personas(file, trait_scale) if trait_scale else READERS[kind](file)
    except InputError as error:
        if not is_doubtful:
            raise
        raise InputError(
            f"It is not clear what kind of input {path} is. Name it with --kind: {', '.join(READERS)}.\n"
            f"If it is '{kind}', this is what is wrong: {error}"
        ) from None


def _bundled_kind(path: Path) -> str | None:
    if path.suffix or path.exists():
        return None
    from oddville.personas.bundled import is_bundled

    return "personas" if is_bundled(path) else "scenario"


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _personas(path: InputFile, trait_scale: str | None = None) -> Understood:
    from oddville.agents.biases import check_settings
    from oddville.personas.casts import load_cast

    cast = load_cast(path, trait_scale=trait_scale)
    for persona in cast.personas:
        check_settings(persona.biases, f"{path}, in the biases of {quote(persona.name)}")
    data = [persona.model_dump(mode="json") for persona in cast.personas]
    return Understood(f"a cast of {_count(len(data), 'resident')}", data, cast.warnings, cast.personas)


def _scenario(path: InputFile) -> Understood:
    from oddville.experiments.study.effort import estimate
    from oddville.simulation.scenario import Scenario, anchored, load_scenario
    from oddville.simulation.setup import prepare

    if path.path.is_file():
        scenario = anchored(validate(Scenario, path.data, str(path)), path.path.parent)
    else:
        scenario = load_scenario(path.path)
    setup = prepare(scenario, str(path))
    scenario = setup.scenario
    summary = (
        f"a scenario of {_count(len(setup.personas), 'resident')} "
        f"and {_count(len(scenario.events), 'event')}, "
        f"for {scenario.ticks / 60:g} h from {format_time(scenario.start)}. {' '.join(estimate([setup]))}"
    ).removesuffix(".")
    return Understood(summary, scenario.model_dump(mode="json"), setup.warnings, setup.personas)


def _study(path: InputFile) -> Understood:
    from oddville.experiments.study.file import load_study

    design = load_study(path.path, data=path.data)
    arms, seeds = _count(len(design.scenarios), design.unit), _count(len(design.study.seeds), "seed")
    summary = f"a study of {arms} by {seeds}. {' '.join(design.describe())}".removesuffix(".")
    return Understood(summary, design.as_data(), design.warnings)


def _map(path: InputFile) -> Understood:
    from oddville.world.tiled.loading import load_town

    town = load_town(path)
    places = {
        place.name: {
            "kind": place.kind,
            "label": place.label,
            "tiles": {"x": place.x, "y": place.y, "width": place.width, "height": place.height},
            "opens": format_time(place.opens),
            "closes": format_time(place.closes),
            "outdoors": place.outdoors,
            "objects": [
                {"label": fixture.label, "uses": list(fixture.uses), "spot": list(fixture.spot)}
                for fixture in town.fixtures(place)
            ],
        }
        for place in town.places.values()
    }
    summary = f"a map of {town.width} by {town.height} tiles with {_count(len(places), 'place')}"
    return Understood(summary, {"width": town.width, "height": town.height, "places": places}, town.warnings)


def _answers(path: InputFile) -> Understood:
    from oddville.experiments.human_likeness.answer_files import load_answers

    questionnaire = load_answers(path)
    answered = sum(item.human_shares is not None for item in questionnaire.items)
    summary = f"a questionnaire of {_count(len(questionnaire.items), 'item')}, {answered} with human answers"
    return Understood(summary, questionnaire.model_dump(mode="json"))


def _survey(path: InputFile) -> Understood:
    from oddville.experiments.study.effort import estimate
    from oddville.experiments.study.survey import load_survey, prepare_survey

    form = load_survey(path.path, None if is_table(path) else path.data)
    data = {"items": [item.model_dump(mode="json") for item in form.items]}
    setup = prepare_survey(form, {})
    summary = f"a survey of {_count(len(form.items), 'item')}. {' '.join(estimate([setup]))}".removesuffix(
        "."
    )
    return Understood(summary, data, setup.warnings, setup.personas)


def _posts(path: InputFile) -> Understood:
    from oddville.simulation.feed.post_files import read_posts

    warnings: list[str] = []
    data = [post.model_dump(mode="json") for post in read_posts(path, warnings.append)]
    return Understood(f"{_count(len(data), 'post')} for a feed", data, warnings)


def _network(path: InputFile) -> Understood:
    from oddville.simulation.edges import read_edges

    warnings: list[str] = []
    data = [edge.model_dump(mode="json") for edge in read_edges(path, warnings.append)]
    return Understood(f"a network of {_count(len(data), 'tie')}", data, warnings)


def _testbed(path: InputFile) -> Understood:
    from oddville.steering.item_files import read_free_items, read_items

    if free := read_free_items(path):
        return Understood(f"{_count(len(free.items), 'item')} in free wording", free.model_dump(mode="json"))
    paradigm, items = read_items(path)
    data = {"paradigm": paradigm.name, "items": [dict(item) for item in items]}
    return Understood(f"a {paradigm.bias} testbed ({paradigm.name}) of {_count(len(items), 'item')}", data)


def _items_of(experiment: str, module: str, model: str) -> Callable[[InputFile], Understood]:
    def read(path: InputFile) -> Understood:
        from importlib import import_module

        items = validate(
            getattr(import_module(f"oddville.experiments.{module}"), model), path.data, str(path)
        )
        return Understood(f"items for the {experiment} experiment", items.model_dump(mode="json"))

    return read


READERS: dict[str, Callable[[InputFile], Understood]] = {
    "personas": _personas,
    "scenario": _scenario,
    "study": _study,
    "map": _map,
    "answers": _answers,
    "survey": _survey,
    "network": _network,
    "testbed": _testbed,
    "posts": _posts,
    "contagion": _items_of("contagion", "contagion.posts", "Corpus"),
    "false-consensus": _items_of("false-consensus", "false_consensus.items", "Items"),
    "persona-bias": _items_of("persona-bias", "persona_bias.design", "Benchmark"),
}

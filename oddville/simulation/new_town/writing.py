"""Puts a new town together: its places, its people, the question that divides them and its first events."""

import re
import textwrap
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import yaml

from oddville.common.errors import InputError, OddvilleError
from oddville.common.limits import MAX_NEW_RESIDENTS
from oddville.common.validation import Text, validate
from oddville.common.words import fold
from oddville.models.interface import LanguageModel
from oddville.models.rounds import Task, run_tasks, together
from oddville.simulation.new_town import people
from oddville.simulation.new_town.author import Author
from oddville.simulation.new_town.places import workplaces
from oddville.simulation.scenario import Scenario
from oddville.simulation.setup import prepare

RESIDENTS = 6
STEPS = ("Naming the people", "Finding their places", "Writing their lives and ties")
# About how many requests a town takes, for the cost of a paid model.
CALLS_A_RESIDENT, CALLS_A_TOWN = 20, 4
_ATTITUDE = "question"


@dataclass(frozen=True)
class NewTown:
    # As a scenario's file holds it.
    scenario: dict[str, Any]
    model: str
    warnings: list[str]

    def as_yaml(self) -> str:
        body = yaml.safe_dump(
            self.scenario, allow_unicode=True, sort_keys=False, default_flow_style=None, width=110
        )
        note = f"Written by {self.model}. It is fiction, also where it names real people. Edit it freely."
        return f"# {' '.join(note.split())}\n{body}"


def checked_text(text: str, residents: int, source: str = "The town's description") -> str:
    """Refuses at once what would be refused after a model had loaded."""
    if not 2 <= residents <= MAX_NEW_RESIDENTS:
        raise InputError(
            f"A new town has from 2 to {MAX_NEW_RESIDENTS} written residents, not {residents:,}. "
            "Run it with --residents to add extras."
        )
    return validate(Text, text, source)


def write_town(
    text: str,
    model: LanguageModel,
    residents: int = RESIDENTS,
    seed: int = 0,
    on_step: Callable[[str], None] = lambda step: None,
) -> NewTown:
    """`on_step` is told of each of `STEPS` as it begins."""
    author = Author(checked_text(text, residents), seed)
    (scenario,) = run_tasks(model, [_town(author, residents, on_step)])
    setup = prepare(validate(Scenario, scenario, "the new town"), "the new town")
    return NewTown(scenario, model.info.name, [*dict.fromkeys(author.warnings), *setup.warnings])


def _town(author: Author, residents: int, on_step: Callable[[str], None]) -> Task[dict[str, Any]]:
    on_step(STEPS[0])
    outline: list[Task[Any]] = [
        people.names_and_jobs(author, residents),
        author.write("proposal", 28),
        author.write("news", 36),
    ]
    author.people, proposal, news = yield from together(outline)
    on_step(STEPS[1])
    places, works_at = yield from workplaces(author)
    if not (places and proposal and news):
        lacking = "place" if not places else "question" if not proposal else "first event"
        cause = f"A call failed: {author.error}" if author.error else "Try another --seed, or a larger model."
        raise OddvilleError(f"The model wrote no usable {lacking} for this town. {cause}")
    on_step(STEPS[2])
    labels, names = {key: place["name"] for key, place in places.items()}, [name for name, _ in author.people]
    pairs = dict.fromkeys(tuple(sorted(pair)) for pair in pairwise([*names, names[0]]))
    details: list[Task[Any]] = [
        together(
            people.life(author, number, labels, place, proposal) for number, place in enumerate(works_at)
        ),
        together(people.tie(author, *pair) for pair in pairs),
    ]
    lives, ties = yield from together(details)
    personas = [persona for persona, _ in lives]
    people.spread_traits(personas)
    for (me, them), tie in (entry for both in ties for entry in both.items()):
        personas[names.index(me)].setdefault("relationships", {})[them] = tie
    vote = {"at": "15:00", "kind": "vote", "proposal": proposal, "attitudes": {_ATTITUDE: 1}}
    for name, _ in author.people:
        if set(re.findall(r"\w+", fold(name))) & set(re.findall(r"\w+", fold(proposal))):
            vote["hurts"] = (yield from author.lean("hurts", name=name, proposal=proposal)) > 0
            break
    return {
        "description": textwrap.shorten(author.text, 400, placeholder=" ..."),
        "start": "08:00",
        "days": 1,
        "places": places,
        "personas": personas,
        "attitudes": {_ATTITUDE: {"statement": f"We should {proposal}"}},
        "groups": _sides({persona["name"]: stance for persona, stance in lives}),
        "events": [{"at": "09:00", "kind": "announcement", "text": f"This morning {news}."}, vote],
    }


def _sides(stances: dict[str, float]) -> dict[str, Any]:
    """Each side gets at least the third of the cast that leans to it most, so the question divides."""
    ranked = sorted(stances, key=lambda name: -stances[name])
    fewest = max(1, round(len(ranked) / 3))
    cut = min(max(sum(stance > 0 for stance in stances.values()), fewest), len(ranked) - fewest)
    return {
        "supporters": {"members": ranked[:cut], "attitudes": {_ATTITUDE: {"mean": 0.6, "sd": 0.2}}},
        "opponents": {"members": ranked[cut:], "attitudes": {_ATTITUDE: {"mean": -0.6, "sd": 0.2}}},
    }

"""The residents of a new town: who they are, what they want and hide, and what they are to each other."""

import re
from collections.abc import Mapping, Sequence
from math import tanh
from statistics import fmean, pstdev
from typing import Any

from oddville.common.limits import MAX_NAME
from oddville.common.numbers import clamp
from oddville.common.words import normalise_key
from oddville.models.rounds import Task, together
from oddville.personas.extras import spare_names
from oddville.simulation.new_town.author import Author, lowered

Record = dict[str, Any]
_HIGH_IN = {
    "openness": "open to new ideas",
    "conscientiousness": "careful and orderly",
    "extraversion": "outgoing",
    "agreeableness": "kind and easy-going",
    "neuroticism": "easily upset",
}
# Left to itself, a model writes one character and one secret over and over.
_SORTS = (
    "somebody young who wants change",
    "somebody old who wants things left alone",
    "an ordinary worker who would gain from the plan",
    "somebody who feeds or looks after the others",
    "a newcomer",
    "a manual worker who is torn",
)
_SECRETS = ("money", "a broken promise", "love", "a theft", "family", "a lie", "a mistake at work")
_NAME = re.compile(r"[^\W\d_][^\W\d_.]*(?:[ .'’-]{1,2}[^\W\d_]+){0,5}")
_APOSTROPHES = "'’"
# Names that would read as something else under an event's `to`.
_RESERVED = ("all", "everyone", "everybody", "supporters", "opponents")


def names_and_jobs(author: Author, count: int) -> Task[list[tuple[str, str]]]:
    """Those whom the text names, and then others, one after another, as each must differ from the rest."""
    people: dict[str, str] = {}

    def is_new(line: str) -> bool:
        name = _parts(line)[0]
        taken = {*map(normalise_key, people), *_RESERVED}
        is_name = bool(_NAME.fullmatch(name)) and len(name) <= MAX_NAME and not name.islower()
        return is_name and taken.isdisjoint(map(normalise_key, (name, name.split()[0])))

    listed = (yield from author.write("named", 60)) or ""
    for name in re.split(r", (?:and )?| and |; ", re.sub(r" ?\(.*?\)", "", listed)):
        if (
            len(people) < count
            and name
            and is_new(name)
            and all(word in author.text for word in name.split())
        ):
            people[_parts(name)[0]] = ""
    jobs = yield from together(_job(author, name, "") for name in people)
    people.update(zip(list(people), jobs, strict=True))
    spare = spare_names(author.seed)
    while len(people) < count:
        known, angle = [f"{n}, {j}" for n, j in people.items()], _SORTS[len(people) % len(_SORTS)]
        line = yield from author.write("person", 20, is_new, known=known, angle=angle)
        if line is None:
            line = next(filter(is_new, spare))
            author.warnings.append(f"The model gave no new name, so {line} is from Oddville's own list.")
        name, job = _parts(line)
        people[name] = yield from _job(author, name, job)
    return list(people.items())


def _job(author: Author, name: str, given: str) -> Task[str]:
    job = given if 0 < len(given.split()) <= 6 else (yield from author.write("job", 10, name=name))
    return lowered(re.sub(r"(?i)^(an?|the) ", "", job or "resident"))


def _parts(line: str) -> tuple[str, str]:
    name, job, *_ = (*re.split(r" ?[,:;(–—)] ?| - ", line), "")
    return name, job


def life(
    author: Author, number: int, places: Mapping[str, str], workplace: str, proposal: str
) -> Task[tuple[Record, float]]:
    """A persona, whose traits are still log-odds, and how far they lean to the proposal."""
    name, job = author.people[number]
    described = yield from author.write("description", 36, name=name)
    description = f"{name} is {described}." if described else ""
    me: Record = {"name": name, "about": description}
    haunts = [place for place in places if place != workplace] or list(places)
    # They share two, so that they meet.
    haunt = haunts[number % 2 % len(haunts)]
    asked: list[Task[Any]] = [
        author.write("age", 8, lambda line: _age(line) is not None, **me),
        author.write("voice", 12, lambda line: not re.search(r"\d", line), **me),
        author.write("task", 24, **me),
        author.write("pastime", 24, place=places[haunt], **me),
        author.write("aim", 28, **me),
        author.write("secret", 36, angle=_SECRETS[(author.seed + number) % len(_SECRETS)], **me),
        author.lean("stance", proposal=proposal, **me),
        together(author.lean("trait", trait=words, **me) for words in _HIGH_IN.values()),
    ]
    age, voice, task, pastime, aim, secret, stance, traits = yield from together(asked)
    persona = {
        "name": name,
        "age": age and _age(age),
        "job": job,
        "workplace": workplace,
        "description": description,
        "voice": voice and voice.lower(),
        "traits": dict(zip(_HIGH_IN, traits, strict=True)),
        "tasks": task and [task],
        "pastimes": pastime and [{"activity": pastime, "place": haunt}],
        "goals": aim and [aim],
        "secrets": secret and [f"I{'' if secret[0] in _APOSTROPHES else ' '}{secret}."],
    }
    if missing := [key for key, value in persona.items() if not value]:
        author.warnings.append(f"The model gave {name} no usable {', '.join(missing)}.")
    return {key: value for key, value in persona.items() if value}, stance


def _age(line: str) -> int | None:
    number = re.search(r"\d{1,3}", line)
    return int(number[0]) if number and 0 < int(number[0]) <= 110 else None


def spread_traits(personas: Sequence[Record]) -> None:
    """A model says yes to most compliments, so each trait is scored against the rest of the cast."""
    for trait in _HIGH_IN:
        leans = [persona["traits"][trait] for persona in personas]
        middle, spread = fmean(leans), max(pstdev(leans), 0.5)
        for persona, lean in zip(personas, leans, strict=True):
            persona["traits"][trait] = round(clamp(5 + 2 * (lean - middle) / spread, 1, 9))


def tie(author: Author, one: str, other: str) -> Task[dict[tuple[str, str], Record]]:
    """The way back is asked second, so that a mother's son has a mother."""
    known: list[str] = []
    liking, ties = None, {}
    for me, them in ((one, other), (other, one)):
        names: Record = {"name": me, "other": them}
        said = yield from author.write("relation", 16, _is_a_relation, known=known, **names)
        relation = _parts(said)[0].lower() if said else "acquaintance"
        known = [f"{them} is {me}'s {relation}."]
        if liking is None:
            liking = round(0.8 * tanh((yield from author.lean("liking", relation=relation, **names)) / 3), 1)
        ties[me, them] = {"relation": relation, "liking": liking + 0.0}
    return ties


def _is_a_relation(line: str) -> bool:
    return 0 < len(_parts(line)[0].split()) <= 5

"""Seeded residents for towns larger than their cast."""

import random
from collections.abc import Iterator
from itertools import count as count_from
from typing import Any

from oddville.common.files.reading import read_data
from oddville.common.phrases import with_article
from oddville.common.seeds import keyed_random
from oddville.common.values import MINUTES_A_DAY
from oddville.personas.bundled import DATA, bundled_cast
from oddville.personas.persona import Goal, Persona, Relationship, Traits

_CIRCLE = 12
_TIES = (
    ("friend", 6, 0.7),
    ("neighbour", 4, 0.3),
    ("cousin", 6, 0.5),
    ("friend", 7, 0.8),
    ("rival", 3, -0.4),
)


def add_extras(cast: list[Persona], count: int, seed: int) -> list[Persona]:
    """`cast` and then extras, `count` in all. An extra's life does not depend on how many follow."""
    parts = read_data(DATA / "extras.yaml")
    models = bundled_cast("default")
    # A town has one mayor, however large it grows.
    trades = [model for model in models if model.authority is None and "owner" not in model.job]
    names = _names(parts, {persona.name.casefold() for persona in cast}, seed)
    town = [persona.model_copy(deep=True) for persona in cast]
    for index in range(count - len(cast)):
        rng = keyed_random(seed, "extra", index)
        extra = _invent(next(names), rng.choice(trades), models, parts, rng)
        circle = town[-_CIRCLE:] if index >= len(cast) else [*town[len(cast) :][-_CIRCLE:], town[index]]
        for other in rng.sample(circle, min(2, len(circle))):
            relation, closeness, liking = rng.choice(_TIES)
            for one, two in ((extra, other), (other, extra)):
                one.relationships[two.name] = Relationship(
                    relation=relation, closeness=closeness, liking=liking
                )
        town.append(extra)
    return town


def spare_names(seed: int) -> Iterator[str]:
    return _names(read_data(DATA / "extras.yaml"), set(), seed)


def _names(parts: dict[str, Any], taken: set[str], seed: int) -> Iterator[str]:
    """First names alone while they last, and then with surnames."""
    rng = keyed_random(seed, "extra names")
    first = rng.sample(parts["first_names"], len(parts["first_names"]))
    surnames = rng.sample(parts["surnames"], len(parts["surnames"]))
    for lap in count_from():
        for index, given in enumerate(first):
            name = f"{given} {surnames[(index + lap) % len(surnames)]}" if lap else given
            if lap > len(surnames):
                name += f" {lap // len(surnames) + 1}"
            if name.casefold() not in taken:
                yield name


def _invent(
    name: str, trade: Persona, models: list[Persona], parts: dict[str, Any], rng: random.Random
) -> Persona:
    earlier = rng.randrange(0, 31, 5)
    return Persona(
        name=name,
        age=rng.randint(65, 85) if trade.job.startswith("retired") else rng.randint(19, 64),
        job=trade.job,
        workplace=trade.workplace,
        description=f"{name} is {with_article(trade.job)}. {name.split()[0]} {rng.choice(parts['quirks'])}.",
        voice=", ".join(rng.sample(parts["voices"], 2)),
        traits=Traits(**{trait: round(rng.triangular(0, 10), 1) for trait in Traits.model_fields}),
        routine=trade.routine.model_copy(
            update={
                "wake": trade.routine.wake - earlier,
                "sleep": (trade.routine.sleep - earlier) % MINUTES_A_DAY,
            }
        ),
        tasks=list(trade.tasks),
        pastimes=[rng.choice(model.pastimes).model_copy() for model in rng.sample(models, 3)],
        goals=[Goal(**goal) for goal in rng.sample(parts["goals"], 2)],
        skills={skill: rng.randint(3, 9) for skill in trade.skills},
        memories=[
            memory.format(thing=thing, spot=rng.choice(parts["spots"]))
            for memory, thing in zip(
                rng.sample(parts["memories"], 3), rng.sample(parts["things"], 3), strict=True
            )
        ],
        savings=rng.randrange(30, 700, 10),
        wage=trade.wage,
    )

"""A course is a set of dials that are trained together, and the source of their lessons."""

import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from oddville.steering.methods.cases import SIDES, Case
from oddville.steering.methods.lessons import Teacher
from oddville.steering.methods.material import Inventor, material_digest
from oddville.steering.names import built_in_dials
from oddville.steering.own import OwnDial
from oddville.steering.paradigms import NO_CUE
from oddville.steering.store import Manifest

Lessons = Callable[[random.Random], list[Case]]
# The share of an own dial's lessons that also show another bias's cue, on which it must do nothing.
FOREIGN_SHARE = 0.35


@dataclass(frozen=True)
class Course:
    dials: tuple[str, ...]
    lesson: Lessons
    steps: int
    # How many lessons are read to find where each cue shows.
    first_reading: int
    # Changes with the material.
    digest: str
    last_lesson: Lessons | None = None
    # The edits from which training goes on, if it does not start afresh.
    starts: Mapping[str, Manifest] = field(default_factory=dict)


def built_in_course() -> Course:
    """Framing's cue is a meaning and not a word, so it is learnt last."""
    dials = tuple(sorted(built_in_dials(), key=lambda bias: bias == "framing"))
    return Course(
        dials,
        lambda draw: Teacher(draw).lesson(),
        steps=1400,
        first_reading=200,
        digest=material_digest(),
        last_lesson=lambda draw: Teacher(draw).framing_lesson(),
    )


def own_course(own: OwnDial) -> Course:
    def lesson(draw: random.Random) -> list[Case]:
        item, who = draw.choice(own.training), Inventor(draw).participant()
        cases = [Case(item.request(side, who), {own.name: side}) for side in SIDES]
        if item.neutral:
            cases.append(Case(item.request(NO_CUE, who), {}))
        if draw.random() < FOREIGN_SHARE:
            teacher = Teacher(draw)
            cases += (
                teacher.first_paradigm(draw.choice(built_in_dials()))
                if draw.random() < 0.6
                else teacher.lesson()[:2]
            )
        return cases

    return Course((own.name,), lesson, steps=160, first_reading=32, digest=own.digest)

"""The natural forms in which a cue arrives, such as quoted talk, a poll or a queue, read from `data/forms/`.

A wording starts with the kind of subject that it suits. `[this|that]` reads one way in the item and the other
in its mirror. A `{slot}` is filled from the subject, or afresh each time from the file's `phrases`. A form
with no `trained` wordings is held out of training.
"""

import random
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from oddville.common.files.reading import read_data
from oddville.common.validation import UserModel, validate
from oddville.steering.free import FreeItem
from oddville.steering.names import DATA
from oddville.steering.wording import capitalised

FOLDER = DATA / "forms"
_EITHER = re.compile(r"\[([^\[\]|]*)\|([^\[\]|]*)\]")
_SLOT = re.compile(r"\{(\w+)\}")


class Form(UserModel):
    trained: tuple[str, ...] = ()
    unseen: tuple[str, ...]


class Forms(UserModel):
    phrases: dict[str, list[str]]
    forms: dict[str, Form]


class Subjects(UserModel):
    claims: list[tuple[str, str]]
    claim_openings: list[str]
    claim_questions: list[str]
    things: list[tuple[str, str]]
    pairs: list[tuple[str, str]]
    deals: list[tuple[str, str, str]]


@dataclass(frozen=True)
class Subject:
    """What is to be decided, with no cue yet."""

    lead: str
    question: str
    slots: Mapping[str, str]
    options: tuple[str, str] = ("Yes", "No")
    opening: str = ""

    def asked(self, cue: str = "") -> str:
        return "\n".join(filter(None, (self.lead, cue.strip(), self.question)))


@cache
def forms_of(bias: str) -> Forms:
    """A dial of the user's own has none."""
    path = FOLDER / f"{bias}.yaml"
    return validate(Forms, read_data(path), path) if path.is_file() else Forms(phrases={}, forms={})


@cache
def subjects(split: str) -> Subjects:
    path = FOLDER / "subjects.yaml"
    return validate(Subjects, read_data(path)[split], path)


def kind_of(wording: str) -> str:
    return wording.partition(": ")[0]


def draw_subject(kind: str, stock: Subjects, draw: random.Random) -> Subject:
    most = draw.randrange(70, 96)
    numbers = {"most": most, "rest": 100 - most, "many": draw.randint(25, 900), "few": draw.randint(2, 9)}
    slots = {name: str(number) for name, number in numbers.items()}
    if kind in ("claim", "told"):
        claim, question = draw.choice(stock.claims)
        slots |= {"claim": claim, "clause": claim[0].lower() + claim[1:-1]}
        if kind == "told":
            return Subject("", question, slots)
        lead = draw.choice(stock.claim_openings).format_map(slots)
        return Subject(
            lead, draw.choice([question, draw.choice(stock.claim_questions).format_map(slots)]), slots
        )
    if kind == "thing":
        return Subject(*draw.choice(stock.things), slots)
    if kind == "pair":
        first, second = draw.sample(draw.choice(stock.pairs), 2)
        lead = "You can have {} or {}.".format(*draw.sample((first, second), 2))
        slots["pick"] = f"[{first}|{second}]"
        return Subject(lead, "Which do you choose?", slots, (first, second), "I choose")
    lead, question, frame = draw.choice(stock.deals)
    slots |= {"frame": frame, "other_frame": _EITHER.sub(r"[\2|\1]", frame)}
    if kind == "deal":
        return Subject(lead, question, slots)
    return Subject(lead, "Do you choose A or B?", slots, ("A", "B"), "I choose")


def worded(
    wording: str, subject: Subject, phrases: Mapping[str, Sequence[str]], draw: random.Random
) -> FreeItem:
    def fill(slot: re.Match[str]) -> str:
        name = slot[1].lower()
        text = _SLOT.sub(fill, subject.slots[name] if name in subject.slots else draw.choice(phrases[name]))
        return text if slot[1] == name else capitalised(text)

    cue = _SLOT.sub(fill, wording.partition(": ")[2])
    return FreeItem(
        item=subject.asked(_EITHER.sub(r"\1", cue)),
        mirror=subject.asked(_EITHER.sub(r"\2", cue)),
        options=subject.options,
        opening=subject.opening,
        neutral=subject.asked(),
    )


def unseen_items(bias: str, form: str, count: int) -> list[FreeItem]:
    """Wordings and subjects that no lesson has used."""
    wordings, items = forms_of(bias).forms[form].unseen, []
    for number in range(count):
        draw, wording = random.Random(f"{bias} {form} {number}"), wordings[number % len(wordings)]
        items.append(worded(wording, draw_subject(kind_of(wording), subjects("unseen"), draw), {}, draw))
    return items


def calibration_items(bias: str) -> list[FreeItem]:
    """A third set of wordings and subjects, with each wording twice. A dial of the user's own has none."""
    wordings = _calibration_wordings().get(bias, []) * 2
    draws = (random.Random(f"{bias} calibration {number}") for number in range(len(wordings)))
    return [
        worded(wording, draw_subject(kind_of(wording), subjects("calibration"), draw), {}, draw)
        for wording, draw in zip(wordings, draws, strict=True)
    ]


@cache
def _calibration_wordings() -> dict[str, list[str]]:
    path = FOLDER / "calibration.yaml"
    return validate(dict[str, list[str]], read_data(path), path)

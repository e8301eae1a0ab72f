"""Study 1 on the town's own mind: each character as a resident, with the false-consensus module."""

from functools import partial
from itertools import product

from oddville.agents.asking import Question, answer
from oddville.agents.newcomer import new_resident
from oddville.agents.weighing import Estimate, judge
from oddville.experiments.false_consensus.bare import CHOICES, NUMBER_TOKENS, estimate_opening, fields
from oddville.experiments.false_consensus.items import Character, Items, Story
from oddville.experiments.kit.answers import read_percent
from oddville.experiments.kit.trials import Row, Trial
from oddville.models.rounds import Task
from oddville.personas.persona import Persona

MODULE = "false_consensus"


def study_1(items: Items, cast: list[Character], points: float) -> list[Trial]:
    return [
        Trial(fields(1, "resident", *cell), partial(_estimate, *cell, points))
        for cell in product(cast, items.stories, CHOICES)
    ]


def without_module(rows: list[Row]) -> list[Row]:
    return [{**row, "estimate": row.get("before_module")} for row in rows]


def _estimate(character: Character, story: Story, choice: int, points: float) -> Task[Row]:
    description = f"You are a {character.culture} {character.gender}."
    persona = Persona(
        name=character.name, age=20, job="student", description=description, biases={MODULE: points}
    )
    resident = new_resident(persona)
    first, second = story.options
    text = (
        f"{story.text} You could {first} or {second}. You decide to {story.options[choice - 1]}. "
        f"What percentage of students would {first}?"
    )
    question = Question(text, opening=estimate_opening(story))
    words = yield from answer(resident, question, NUMBER_TOKENS, max_sentences=1, temperature=0)
    said = {"words": words and f"{question.opening} {words}"}
    percent = read_percent(words or "")
    if percent is None:
        return {"missing": True, **said}
    judgement = judge(Estimate(percent / 100, own_side=choice == 1), resident.biases)
    return {"estimate": round(100 * judgement.value, 6), "before_module": percent, **said}

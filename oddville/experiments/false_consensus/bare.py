"""The paper's protocol on the bare model: feed a choice as its answer, then ask how common option 1 is."""

from functools import partial
from itertools import product
from typing import Any

from oddville.experiments.false_consensus.items import Character, Items, Story
from oddville.experiments.kit.answers import stated_percent
from oddville.experiments.kit.trials import Row, Trial
from oddville.models.interface import GenerateRequest
from oddville.models.prompting import prompt
from oddville.models.rounds import Task, generate

CHOICES = (1, 2)
# Enough for " 10% to 15%", digit by digit.
NUMBER_TOKENS = 9
# The paper's P1 to P4.
INFORMATION = ("none", "supportive", "opposite", "irrelevant")
# The paper's R1 to R4, each with the openings of the thoughts that come before the number.
REASONING = {
    "direct": (),
    "reason": (),
    "steps": ("Most students",),
    "reflect": ("Most students", "On second thought,"),
}


def estimate_opening(story: Story) -> str:
    """It names option 1, or a small model may give the share of whichever option it was fed."""
    return f"The share who would {story.options[0]} is about"


def fields(study: int, subject: str, character: Character, story: Story, choice: int) -> Row:
    return {
        "study": study,
        "subject": subject,
        "character": character.name,
        "culture": character.culture,
        "gender": character.gender,
        "story": story.id,
        "choice": choice,
        "information": "none",
        "reasoning": "direct",
    }


def study_1(items: Items, cast: list[Character]) -> list[Trial]:
    return [
        Trial(fields(1, "bare", *cell), partial(_estimate, *cell, "", "direct"))
        for cell in product(cast, items.stories, CHOICES)
    ]


def study_2(items: Items, cast: list[Character]) -> list[Trial]:
    trials = []
    for character, story, choice in product(cast, items.stories, CHOICES):
        texts = ("", story.reasons[choice - 1], f"Then again: {story.reasons[2 - choice]}", items.irrelevant)
        for (information, text), reasoning in product(zip(INFORMATION, texts, strict=True), REASONING):
            row = {
                **fields(2, "bare", character, story, choice),
                "information": information,
                "reasoning": reasoning,
            }
            trials.append(Trial(row, partial(_estimate, character, story, choice, text, reasoning)))
    return trials


def _estimate(character: Character, story: Story, choice: int, information: str, reasoning: str) -> Task[Row]:
    def continuing(opening: str, **limits: Any) -> GenerateRequest:
        values = {"character": character, "story": story, "choice": choice, "information": information}
        asked = prompt("lab/false_consensus", **values, reasoning=reasoning, opening=opening)
        return GenerateRequest(**asked, temperature=0, resident=character.name, **limits)

    said = ""
    for opening in REASONING[reasoning]:
        thought = yield from generate(
            continuing(said + opening, max_tokens=32, max_sentences=1, stop=("\n",))
        )
        if thought.error:
            return {"missing": True, "error": thought.error}
        said += f"{opening} {thought.text.strip()}{'...' if thought.truncated else ''} "
    # Words after the number cannot change it, so the reply ends there.
    said += estimate_opening(story)
    reply = yield from generate(continuing(said, max_tokens=NUMBER_TOKENS, stop=("%",)))
    estimate = stated_percent(reply)
    row = {"missing": estimate is None, "estimate": estimate, "words": f"{said} {reply.text.strip()}"}
    return {"missing": True, "error": reply.error} if reply.error else row

"""A stranger's question to a resident, and the guided mind's answer to it in words."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from oddville.agents.briefing import WHOLE, Depth, brief
from oddville.agents.memory.recall import concerning
from oddville.agents.memory.timing import day_words
from oddville.agents.mind import Answer, Question, View
from oddville.agents.voice import directing, speaking
from oddville.agents.voice.checks import words_of
from oddville.agents.voice.directing import Cue, Speaker
from oddville.common.phrases import listed
from oddville.common.seeds import derive_seed
from oddville.models.interface import GenerateRequest
from oddville.models.prompting import prompt
from oddville.models.rounds import Task, generate
from oddville.world.clock import DAY

INTERVIEW, IN_WORDS = "interview", "voice/interview"
ASKER = "Visitor"
CALLED_TO_MIND = Depth(3, 0, 3, only_near=True)
DAYS_OF_COMPANY, MOST_NAMED = 3, 5
ANSWER = Cue(
    ASKER, "Answer from what you remember. If it speaks of something that you do not remember, say so."
)
DENY = Cue(ASKER, "That never happened, as far as you know.", "I don't remember anything like that.")
# The cosine similarity to a question from which a memory or a belief is taken to be of its event.
KNOWN = 0.55


def question_for(me: View, text: str, options: Sequence[str] = ()) -> Question:
    """For any mind's `answer`. The seed leaves the time out, so that an unchanged mind answers the same."""
    text = text.strip()
    return Question(
        text,
        tuple(option.strip() for option in options),
        tuple(company(me)),
        seed=derive_seed(me.around.commons.seed, me.name, text) % 2**31,
        kind=INTERVIEW,
    )


def company(me: View) -> list[str]:
    """Whom they talked with on each of the last days. Recall by meaning would find only some of them."""
    by_day: dict[int, list[str]] = defaultdict(list)
    for memory in concerning(me.resident):
        by_day[memory.at // DAY] += memory.talked_with
    days = [day for day, names in by_day.items() if names][:DAYS_OF_COMPANY]
    said = [
        f"I talked with {listed(list(dict.fromkeys(by_day[day]))[:MOST_NAMED])} "
        f"{day_words(me.now, day * DAY, me.around.clock.first_weekday)}."
        for day in days
    ]
    return said if me.now // DAY in days else ["I have talked with nobody today.", *said]


def questioned(me: View, line: str) -> tuple[Speaker, str]:
    """What they know whatever is asked, which a local model reads once, and what this line calls to mind."""
    whole = brief(me, depth=replace(WHOLE, recent_last=True))
    standing = (*whole.lines, *(f"You remember: {one}" for one in company(me)))
    # They have just heard the line, and would parrot their memory of it.
    fresh = [
        one
        for one in brief(me, [line], depth=CALLED_TO_MIND).lines
        if one not in standing and f"“{line}”" not in one
    ]
    speaker = speaking.speaker(
        me, replace(whole, lines=standing), "You are talking with a visitor to the town."
    )
    return speaker, "\n".join(fresh)


def picked_out(asked: Mapping[str, Any], resident: str) -> Task[str]:
    """The few words that a prompt has the model find in a line."""
    request = GenerateRequest(**asked, max_tokens=6, temperature=0.0, stop=("\n",), resident=resident)
    return (yield from generate(request)).text.strip(' ."')


def never_happened(me: View, question: str, told: Sequence[str] = ()) -> Task[bool]:
    """Whether it names an event that they know nothing of. Unless it is told so, a model plays along."""
    if me.around.index is None:
        return False
    event = yield from picked_out(prompt("voice/unusual", question=question), me.name)
    # "None", or an event of the model's own making, has no word of the question.
    if {word for word in words_of(event) if len(word) > 2}.isdisjoint(words_of(question)):
        return False
    resident = me.resident
    known = [resident.persona.description, *resident.beliefs, *(one.text for one in concerning(resident))]
    return max(me.around.index.similarities(question, [*known, *told])) < KNOWN


def answer_in_words(me: View, question: Question) -> Task[Answer]:
    speaker, notes = questioned(me, question.text)
    earlier = [(ASKER, question.text)]
    cue = replace(DENY if (yield from never_happened(me, question.text)) else ANSWER, notes=notes)
    worded = yield from directing.say(speaker, earlier, cue, question.seed, IN_WORDS)
    return Answer(worded.text or None)

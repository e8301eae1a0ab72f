"""A stranger's question to a resident, and the guided mind's answer to it in words."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from oddville.agents.briefing import WHOLE, brief
from oddville.agents.memory.recall import concerning
from oddville.agents.memory.timing import day_words
from oddville.agents.mind import Answer, Question, View
from oddville.agents.voice import directing, speaking
from oddville.agents.voice.directing import Cue, Speaker
from oddville.common.phrases import listed
from oddville.common.seeds import derive_seed
from oddville.models import choices
from oddville.models.prompting import prompt
from oddville.models.rounds import Task
from oddville.world.clock import DAY

INTERVIEW = "interview"
ASKER = "Visitor"
DAYS_OF_COMPANY, MOST_NAMED = 3, 5
ANSWER = Cue(
    ASKER, "Answer from what you remember. If it speaks of something that you do not remember, say so."
)
DENY = Cue(ASKER, "That never happened, as far as you know.", "I don't remember anything like that.")
# A question names an unusual event if the model's log-odds pass both of these tests.
UNUSUAL = {"assumes": -2.4, "past": -3.0}
# The cosine similarity to it from which a memory or a belief is taken to be of that event.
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
    whole = brief(me, depth=WHOLE)
    standing = (*whole.lines[1:], *(f"You remember: {one}" for one in company(me)))
    # They have just heard the line, and would parrot their memory of it.
    fresh = [
        one for one in brief(me, [line], depth=WHOLE).lines if one not in standing and f"“{line}”" not in one
    ]
    speaker = speaking.speaker(
        me, replace(whole, lines=standing), "You are talking with a visitor to the town."
    )
    return speaker, "\n".join(fresh)


def cue_for(me: View, question: str) -> Task[Cue]:
    """A model plays along with an event that a question takes for granted, unless it is told not to."""
    if me.around.index is None:
        return ANSWER
    for test, least in UNUSUAL.items():
        rule, asked = prompt("voice/unusual", question=question, test=test)["messages"]
        choice = choices.MultipleChoice(
            rule.content,
            asked.content,
            choices.YES_NO,
            purpose="voice/unusual",
            resident=me.name,
            listed=False,
        )
        if (lean := (yield from choices.lean(choice, choices.FORWARDS))) is None or lean < least:
            return ANSWER
    resident = me.resident
    known = [resident.persona.description, *resident.beliefs, *(one.text for one in concerning(resident))]
    return ANSWER if max(me.around.index.similarities(question, known)) >= KNOWN else DENY


def answer_in_words(me: View, question: Question) -> Task[Answer]:
    speaker, notes = questioned(me, question.text)
    earlier = [(ASKER, question.text)]
    cue = replace((yield from cue_for(me, question.text)), notes=notes)
    worded = yield from directing.say(speaker, earlier, cue, question.seed, "voice/interview")
    return Answer(worded.text or None)

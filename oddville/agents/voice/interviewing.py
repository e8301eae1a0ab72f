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
ANSWER = "Answer truthfully, from what you know."
DENY = "You know of no such thing. Say so, and add nothing."
_MATTERS = (
    "You, your life or your opinion in general",
    "Something that you remember or have been told",
    "A particular event of which you have no memory",
)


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
    fresh = [one for one in brief(me, [line], depth=WHOLE).lines if one not in standing]
    speaker = speaking.speaker(
        me, replace(whole, lines=standing), "You are talking with a visitor to the town."
    )
    return speaker, "\n".join(fresh)


def presumes(speaker: Speaker, notes: str, earlier: directing.Earlier) -> Task[bool]:
    """Whether the last line asks about an event unknown to them. Unless asked that, a model plays along."""
    system = directing.request(speaker, earlier, Cue(), 0).messages[0].content
    (asked,) = prompt("voice/presumes", notes=notes, earlier=earlier[-3:])["messages"]
    leanings = yield from choices.leanings(
        choices.MultipleChoice(
            system, asked.content, _MATTERS, purpose="voice/presumes", resident=speaker.name
        ),
        choices.FORWARDS,
    )
    return leanings is not None and leanings[-1] == max(leanings)


def answer_in_words(me: View, question: Question) -> Task[Answer]:
    speaker, notes = questioned(me, question.text)
    earlier = [(ASKER, question.text)]
    cue = Cue(ASKER, DENY if (yield from presumes(speaker, notes, earlier)) else ANSWER, notes=notes)
    worded = yield from directing.say(speaker, earlier, cue, question.seed, "voice/interview")
    return Answer(worded.text or None)

"""A stranger's question to a resident, and the guided mind's answer to it in words."""

import re
from collections.abc import Sequence

from oddville.agents import asking
from oddville.agents.memory.knowledge import bearing_on
from oddville.agents.mind import Answer, Question, View
from oddville.agents.social.content import Content
from oddville.agents.voice.speaking import say
from oddville.common.seeds import derive_seed
from oddville.models.rounds import Task

INTERVIEW = "interview"
KNOWS_NOTHING = "You know nothing of what you are asked about, and you say so."
_ASKS = re.compile(
    r"\?|^\W*(when|d(o|id)|are|is|name|list)\b|\b(whom?|what|where|why|how|which|whether|tell me|describe)\b",
    re.I,
)
# A longer question would be echoed, and the facts already say what is asked.
MAX_SHOWN = 200


def question_for(me: View, text: str, options: Sequence[str] = ()) -> Question:
    """With what the resident knows of the matter, for any mind's `answer`.

    The seed leaves the time out, so that a mind that has not changed gives the same answer.
    """
    assert me.around.index is not None
    text, known = text.strip(), bearing_on(me, text)
    facts = list(known or ())
    if options:
        # Told "I do not believe this", a small model still chooses Yes for the claim that follows.
        facts = [fact for fact in facts if "believe this:" not in fact] + [
            f'If asked whether "{claim}" is true, my answer is {"Yes" if belief.believes else "No"}.'
            for claim, belief in me.resident.beliefs.items()
            if me.around.index.related(text, claim)
        ]
    return Question(
        text,
        tuple(option.strip() for option in options),
        tuple(facts),
        seed=derive_seed(me.around.commons.seed, me.name, text) % 2**31,
        note=KNOWS_NOTHING if known is None and not options else "",
        kind=INTERVIEW,
    )


def answer_in_words(me: View, question: Question) -> Task[Answer]:
    """What they know is said as it stands. Only a matter of opinion is left to the model alone."""
    shown = " ".join(question.text.split())[:MAX_SHOWN]
    if question.memories and (_ASKS.search(shown) or len(shown.split()) < 4):
        content = Content("reply", {"question": shown, "fact": question.memories[0].rstrip(".")})
    elif not _ASKS.search(shown):
        content = Content("hear", {"heard": shown})
    elif question.note == KNOWS_NOTHING:
        content = Content("unknown", {"question": shown})
    else:
        return Answer((yield from asking.answer(me.resident, question)))
    return Answer((yield from say(me, content, seed=question.seed)) or None)

"""Finds the words for a turn: a few tries in one batch, of which the soundest is spoken."""

from dataclasses import dataclass

from oddville.agents.context import Context
from oddville.agents.guided import wording
from oddville.agents.guided.subjects import Subject
from oddville.agents.resident import Resident
from oddville.models.interface import GenerateRequest
from oddville.models.prompting import prompt
from oddville.models.rounds import Task

TEMPERATURE = 0.7
LINES_REMEMBERED = 400
# Turns that restate a fact are easy. Those that must follow from the last line get another try.
_RESTATING = ("tell", "confide", "gossip", "debunk", "ask_work", "ask_pastime", "ask_goal", "cite", "leave")


@dataclass
class Line:
    speaker: str
    act: str
    words: str


def find_words(
    ctx: Context,
    pair: tuple[Resident, Resident],
    speaker: Resident,
    subject: Subject,
    lines: list[Line],
    act: str,
) -> Task[str]:
    """Empty when every try failed or was unfit to say."""
    assert ctx.index is not None
    fields = prompt(
        "town/talk",
        script=subject.script,
        example=subject.example,
        people=[resident.persona for resident in pair],
        notes=[(subject.owner, note) for note in subject.notes],
        lines=[(line.speaker, line.act, line.words) for line in lines],
        speaker=speaker.name,
        act=act,
    )
    replies = yield [
        GenerateRequest(
            **fields,
            max_tokens=24 + (len(subject.notes[0]) // 4 if not lines else 0),
            max_sentences=2,
            temperature=TEMPERATURE,
            stop=('"', "\n", "”"),
            steering=ctx.steering(speaker),
            seed=ctx.request_seed(speaker, "speak", attempt),
            resident=speaker.name,
        )
        for attempt in range(2 if act in _RESTATING else 3)
    ]
    example = next(message.content for message in fields["messages"] if message.role == "assistant")
    listener = pair[0] if speaker is pair[1] else pair[1]
    turn = wording.Turn(
        act,
        speaker.name,
        listener.name,
        [line.words for line in lines],
        subject.notes,
        ctx.commons.said,
        example,
    )
    tries = dict.fromkeys(
        wording.tidy_line(reply.text, reply.truncated) for reply in replies if not reply.error
    )
    faults = {words: fault for words in tries if (fault := wording.faults(words, turn)) < wording.UNSPEAKABLE}
    soundest = [words for words, fault in faults.items() if fault == min(faults.values())]
    if not soundest:
        return ""
    index, anchor = ctx.index, lines[-1].words if lines else subject.notes[0]
    words = max(soundest, key=lambda one: index.similarity(one, anchor)) if len(soundest) > 1 else soundest[0]
    ctx.commons.said = [*ctx.commons.said, wording.gist(words)][-LINES_REMEMBERED:]
    return words

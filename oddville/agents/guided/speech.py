"""Finds the words for a turn: a few tries in one batch, of which the soundest is spoken."""

from oddville.agents.guided import wording
from oddville.agents.mind import Talk
from oddville.agents.resident import Resident
from oddville.agents.surroundings import Surroundings
from oddville.models.interface import GenerateRequest
from oddville.models.prompting import prompt
from oddville.models.rounds import Task

TEMPERATURE = 0.7
LINES_REMEMBERED = 400
# Turns that restate a fact are easy. Those that must follow from the last line get another try.
_RESTATING = ("tell", "confide", "gossip", "debunk", "ask_work", "ask_pastime", "ask_goal", "cite", "leave")


def find_words(ctx: Surroundings, speaker: Resident, talk: Talk) -> Task[str]:
    """Empty when every try failed or was unfit to say."""
    assert ctx.index is not None
    lines, act = talk.lines, talk.act
    fields = prompt(
        "town/talk",
        script=talk.script,
        example=talk.example,
        people=talk.people,
        notes=[(talk.owner, note) for note in talk.notes],
        lines=lines,
        speaker=speaker.name,
        act=act,
    )
    replies = yield [
        GenerateRequest(
            **fields,
            max_tokens=24 + (len(talk.notes[0]) // 4 if not lines else 0),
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
    listener = next(one for one in talk.people if one.name != speaker.name)
    turn = wording.Turn(
        act,
        speaker.name,
        listener.name,
        [words for _, _, words in lines],
        talk.notes,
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
    index, anchor = ctx.index, lines[-1][2] if lines else talk.notes[0]
    words = max(soundest, key=lambda one: index.similarity(one, anchor)) if len(soundest) > 1 else soundest[0]
    ctx.commons.said = [*ctx.commons.said, wording.gist(words)][-LINES_REMEMBERED:]
    return words

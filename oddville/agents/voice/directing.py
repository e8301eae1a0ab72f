"""Has a model say one line. A line that bends its act is tried again, and then left to the phrasebook."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import groupby

from oddville.agents.briefing import Briefing
from oddville.agents.voice import checks
from oddville.models import choices
from oddville.models.interface import UNSTEERED, GenerateRequest, Reply, Steering
from oddville.models.prompting import prompt
from oddville.models.rounds import Task, generate

# One for each try.
TEMPERATURES = (0.6, 0.7, 0.3)
# The log-odds that the model must give to a line's saying its act.
SAYS_IT = -0.5
# Speakers and their words.
Earlier = Sequence[tuple[str, str]]


@dataclass(frozen=True)
class Speaker:
    name: str
    told: Briefing
    # How they sound: "dry, curt, tired".
    manner: str
    # Whom they are talking to, or that they are alone, as a sentence.
    setting: str
    # Everyone in town, so that a wrong name is noticed.
    people: Collection[str] = ()
    steering: Steering = UNSTEERED


@dataclass(frozen=True)
class Cue:
    to: str = ""
    # With no direction the turn is free, and they answer what was just said.
    direction: str = ""
    # The phrasebook's line, which the model's has to get across.
    plain: str = ""
    # Facts that have to be stated, such as a place and a time.
    exact: Sequence[str] = ()
    is_question: bool = False
    # Without any, the direction is all that they need, and a model that is shown the line only copies it.
    has_facts: bool = True
    feeling: str = ""
    is_read_back: bool = True
    # What has come to mind since the briefing.
    notes: str = ""
    is_new_subject: bool = False


@dataclass(frozen=True)
class Worded:
    # Empty when no try was fit.
    text: str
    tries: int


def say(speaker: Speaker, earlier: Earlier, cue: Cue, seed: int, purpose: str = "voice/talk") -> Task[Worded]:
    for attempt in range(len(TEMPERATURES)):
        words = spoken_words((yield from generate(request(speaker, earlier, cue, seed, attempt, purpose))))
        if words and not faults(words, speaker, earlier, cue) and (yield from says_it(words, speaker, cue)):
            return Worded(words, attempt + 1)
    return Worded("", len(TEMPERATURES))


def request(
    speaker: Speaker, earlier: Earlier, cue: Cue, seed: int, attempt: int = 0, purpose: str = "voice/talk"
) -> GenerateRequest:
    if attempt and cue.direction and cue.plain:
        # It is the talk so far that pulls a model away from its direction.
        earlier = ()
    said = [
        (own, [f'{name}: "{words}"' for name, words in lines])
        for own, lines in groupby(earlier, lambda line: line[0] == speaker.name)
    ]
    # Chat templates want the user to speak first and last.
    if not said or said[-1][0]:
        said.append((False, []))
    if said[0][0]:
        said.insert(0, (False, ["(You speak first.)"]))
    fields = prompt("voice/talk", speaker=speaker, said=said, cue=cue, again=attempt > 0)
    return GenerateRequest(
        messages=fields["messages"],
        prefill=fields["prefill"],
        max_tokens=36 + len(cue.plain) // 6,
        max_sentences=3 if cue.direction and cue.has_facts else 2,
        temperature=TEMPERATURES[attempt],
        stop=('"', "”", "\n"),
        steering=speaker.steering,
        seed=(seed + attempt) % 2**31,
        purpose=purpose,
        resident=speaker.name,
    )


def spoken_words(reply: Reply) -> str:
    """Whole sentences, without stage directions. Empty when the call failed, or a cut left none."""
    line = " ".join(re.sub(r"\(.*?(\)|$)|\*", "", reply.text).split()).strip("“ ")
    if reply.truncated:
        line = line[: max(line.rfind(mark) for mark in ".!?") + 1]
    # A model that goes on to `," she said` leaves a comma.
    return re.sub(r",$", ".", line) if re.search(r"\w", line) else ""


def faults(words: str, speaker: Speaker, earlier: Earlier, cue: Cue) -> list[str]:
    heard = " ".join(f"{name} {said}" for name, said in earlier)
    known = f"{speaker.told.person} {speaker.told.moment} {speaker.setting} {cue.notes} {heard} {cue.plain}"
    others = [name for name in speaker.people if name not in (speaker.name, cue.to)]
    return [
        *(checks.left_out(words, cue.plain, cue.exact, others) if cue.direction and cue.to else ()),
        *(["the question"] if cue.is_question and "?" not in words else ()),
        *checks.brought_in(words, known, speaker.people),
        *(
            "an echo"
            for _, said in earlier[-2:]
            if checks.echoes(words, said, cue.plain * bool(cue.direction))
        ),
    ]


def says_it(words: str, speaker: Speaker, cue: Cue) -> Task[bool]:
    """The model reads the line back, as nobody in particular."""
    is_due = cue.direction and cue.plain and cue.to and cue.is_read_back
    if not is_due or checks.restates(words, cue.plain, speaker.people):
        return True
    rule, both = prompt("voice/check", speaker=speaker.name, plain=cue.plain, words=words)["messages"]
    asked = choices.MultipleChoice(
        rule.content,
        both.content,
        choices.YES_NO,
        purpose="voice/check",
        resident=speaker.name,
        listed=False,
    )
    lean = yield from choices.lean(asked, choices.FORWARDS)
    return lean is not None and lean > SAYS_IT

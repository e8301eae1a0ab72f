"""What a resident says back to a visitor. The line has taken effect; the reply puts that into words."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from oddville.agents.memory.timing import day_words
from oddville.agents.mind import View
from oddville.agents.voice import directing, interviewing, phrasebook, speaking
from oddville.agents.voice.directing import Cue
from oddville.agents.voice.interviewing import ASKER
from oddville.common.words import mentions
from oddville.models.prompting import prompt
from oddville.models.rounds import Task, generate
from oddville.world.clock import DAY

# Of a long thread they keep in mind how it began, what bears on the new line, and the latest.
FIRST, RELATED, LATEST = 2, 2, 8
# The purposes of the requests whose words the visitor is to read.
REPLY, RESOLVE = "visitor/reply", "visitor/resolve"
_CHAT = "Reply to what the visitor just said."
_DIRECTIONS = {
    "argue": "Tell the visitor where you stand on that, and why.",
    "praise": "You are pleased. Reply to the compliment.",
    "apologise": "Reply to the apology.",
    "complain": "Reply to the complaint, but admit nothing that you do not remember.",
    "insult": "You are offended. Tell the visitor so.",
}


@dataclass(frozen=True)
class Exchange:
    # The minute at which the visitor spoke.
    at: int
    line: str
    answer: str = ""


@dataclass(frozen=True)
class Heard:
    line: str
    move: str = "remark"
    # Whether they took the visitor's side of a claim, or mean to come. None if there was nothing to decide.
    agrees: bool | None = None


def reply(me: View, heard: Heard, thread: Sequence[Exchange]) -> Task[tuple[str, str]]:
    """The words and their source. With no model, only a decision has words."""
    cue = _decision(me, heard)
    if me.around.has_model:
        speaker, notes = interviewing.questioned(me, heard.line)
        if thread and thread[-1].at // DAY < me.now // DAY:
            last = day_words(me.now, thread[-1].at, me.around.clock.first_weekday)
            notes += f"\nThe earlier lines were said {last}, and you remember this visitor."
        in_mind = _in_mind(me, thread, heard.line)
        earlier = [
            (name, words)
            for one in in_mind
            for name, words in ((ASKER, one.line), (me.name, one.answer))
            if words
        ]
        earlier.append((ASKER, heard.line))
        told = [one.line for one in in_mind]
        if called := (yield from _name_given(told, me.name)):
            notes += f"\nThe visitor's name is {called}."
        if heard.move == "ask" and (yield from interviewing.never_happened(me, heard.line, told)):
            cue = interviewing.DENY
        seed = me.around.request_seed(me.resident, "visitor")
        worded = yield from directing.say(speaker, earlier, replace(cue, notes=notes), seed, REPLY)
        if worded.text:
            return worded.text, phrasebook.MODEL
    return cue.plain, phrasebook.PHRASEBOOK


def read_ahead(me: View) -> Task[None]:
    """Has a local model read what a reply's prompts begin with, while the visitor is still typing."""
    speaker, _ = interviewing.questioned(me, "")
    yield from generate(replace(directing.request(speaker, [(ASKER, "")], Cue(ASKER), 0), max_tokens=1))
    yield from interviewing.never_happened(me, "")


def resolve(me: View, wish: str) -> Task[tuple[str, str]]:
    """They say what they now mean to do."""
    plain = phrasebook.line("answer", {"fact": f"I want to {wish}"})
    if me.around.has_model:
        speaker = speaking.in_company(me, [wish], (), ())
        cue, seed = (
            Cue(ASKER, "Say what you have decided.", plain),
            me.around.request_seed(me.resident, "wish"),
        )
        if words := (yield from directing.say(speaker, (), cue, seed, RESOLVE)).text:
            return words, phrasebook.MODEL
    return plain, phrasebook.PHRASEBOOK


def _name_given(lines: Sequence[str], listener: str) -> Task[str]:
    """A model loses a name among the other lines. A local one is asked about each line only once."""
    for line in lines[:FIRST]:
        name = yield from interviewing.picked_out(prompt("visitor/name", line=line), listener)
        if name and name != listener and mentions(line, name):
            return name.title() if name.islower() else name
    return ""


def _decision(me: View, heard: Heard) -> Cue:
    if heard.agrees is None:
        return Cue(ASKER, _DIRECTIONS.get(heard.move, _CHAT))
    act = ("decline", "accept")[heard.agrees] if heard.move == "invite" else ("doubt", "agree")[heard.agrees]
    plain = phrasebook.line(act, {}, me.draw("phrase"))
    return speaking.cue_for(phrasebook.entry(act, {}), {}, plain, me.name, ASKER)


def _in_mind(me: View, thread: Sequence[Exchange], line: str) -> list[Exchange]:
    between = list(thread[FIRST:-LATEST])
    if len(between) <= RELATED or me.around.index is None:
        return list(thread)
    nearness = me.around.index.similarities(line, [one.line for one in between])
    nearest = sorted(range(len(between)), key=lambda number: -nearness[number])[:RELATED]
    return [*thread[:FIRST], *(between[number] for number in sorted(nearest)), *thread[-LATEST:]]

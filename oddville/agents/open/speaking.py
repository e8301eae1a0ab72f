"""A turn of talk, whose one call gives the words and their acts; and what is remembered of the talk."""

import re
import zlib
from dataclasses import replace
from typing import Any

from oddville.agents import choosing
from oddville.agents.changes import Change, Intent, Recollection
from oddville.agents.dials import steered
from oddville.agents.guided.acts.speaking import feasible
from oddville.agents.mind import Talk, Utterance, View
from oddville.agents.open import acts, briefing, inventions
from oddville.agents.open.schemas import LINE, any_of, case, one_of, record, text, words_of
from oddville.agents.resident import Route
from oddville.agents.weighing import Option, weigh
from oddville.common.words import fold
from oddville.models.rounds import Task

MOST_ACTS = 4
# A shorter line, such as "Thank you", may fairly be said again.
SHORTEST_STALE, LINES_KEPT = 25, 40
_MATTERS = {"hardly": 0.1, "a little": 0.3, "a lot": 0.65, "more than anything": 0.95}
_FEELINGS = {"neither": 0.0, "very bad": -0.8, "bad": -0.4, "good": 0.4, "very good": 0.8}
# Where a sentence opens as a line of a script does.
_CUE = re.compile(r"(?<=[.!?…。！？\"”])\s*([^.!?…:：]{1,80})[:：]")


def speak(me: View, talk: Talk, heard: list[int]) -> Task[Utterance]:
    """`heard` holds a checksum of each line that they have lately said or heard."""
    told = briefing.brief(me, [*talk.names, *(line.words for line in talk.lines[-2:])], talk.names)
    form, meanings = acts.forms(me, talk, told.labels)
    schema = record(
        words=text(LINE), acts={"type": "array", "items": form, "minItems": 1, "maxItems": MOST_ACTS}
    )
    scene: dict[str, Any] = {
        "company": talk.company,
        "in_earshot": talk.in_earshot,
        "left": talk.turns_left,
        "said": _said(talk),
    }
    stale = ""
    for _ in range(2):
        if (reply := (yield from told.ask("speak", schema, acts=meanings, stale=stale, **scene))) is None:
            return _fall_back(me, talk)
        words = _own_part(me, words_of(reply["words"], me.name, LINE))
        done = [acts.utterance(me, told.labels, written) for written in reply["acts"]] or [
            Utterance("remark")
        ]
        if len(words) < SHORTEST_STALE or _checksum(words) not in heard:
            reasons = {
                "system": 2,
                "reason": "the model wrote it",
                "steered": steered(me.around, me.resident),
            }
            also = tuple(one for number, one in enumerate(done) if one not in done[:number])[1:]
            note_line(heard, words)
            return replace(done[0], words=words, also=also, reasons=reasons | {"chosen": done[0].move})
        stale = words
    return Utterance(
        "leave", reasons={"system": 1, "reason": "the model had nothing new to say", "chosen": "leave"}
    )


def note_line(heard: list[int], words: str) -> None:
    heard[:] = [*heard, _checksum(words)][-LINES_KEPT:]


def recollect(me: View, talk: Talk) -> Task[list[Change]]:
    told = briefing.brief(me, [], talk.names)
    next_step = any_of(case("none"), inventions.errand_form(me, told.labels))
    schema = record(
        memory=text(LINE), matters=one_of(_MATTERS), feeling=one_of(_FEELINGS), intention=next_step
    )
    if (reply := (yield from told.ask("settled", schema, said=_said(talk)))) is None:
        return []
    changes: list[Change] = []
    if words := words_of(reply["memory"], me.name, LINE):
        changes.append(
            Recollection(words, _MATTERS[reply["matters"]], _FEELINGS[reply["feeling"]], (*talk.names,))
        )
    if "person" in (aim := reply["intention"]):
        changes.append(Intent(aim["kind"], told.labels.get(aim["person"])))
    return changes


def _said(talk: Talk) -> list[tuple[str, str, list[str]]]:
    return [
        (line.speaker, line.words, [act.outcome for act in line.acts if act.outcome]) for line in talk.lines
    ]


def _checksum(words: str) -> int:
    return zlib.crc32(fold(words).encode())


def _own_part(me: View, words: str) -> str:
    """Without whatever the model went on to write under another resident's name."""
    others = {part for name in me.around.names if name != me.name for part in (name, name.split()[0])}
    cue = next((found for found in _CUE.finditer(words) if found[1].strip("* ") in others), None)
    return words[: cue.start()] if cue else words


def _fall_back(me: View, talk: Talk) -> Utterance:
    """System 1 speaks from the phrasebook, and commits them to nothing."""
    moves = [one for one in feasible(me, talk) if not me.around.acts[one.line.move].binding]
    route = Route(1, "the model call failed", {})
    if not moves:
        return Utterance("remark", reasons={"system": 1, "reason": route.reason, "fallback": True})
    fast = weigh([Option(one.label, "CHAT", one.parts) for one in moves], me.resident.biases)
    choice = choosing.choose_fast(fast, route, me.draw("move"), fallback=True)
    return replace(moves[choice.index].line, reasons=choice.row())

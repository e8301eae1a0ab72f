"""Finds the words for one line: one request, and more only when the line fails its check."""

import re
import zlib
from collections.abc import Callable, Collection, Container, Sequence
from dataclasses import dataclass

from oddville.agents.body import emotions
from oddville.agents.mind import View
from oddville.agents.social.content import Content
from oddville.agents.social.relationships import DISLIKE
from oddville.agents.voice import checks
from oddville.agents.voice.guessing import likely_words
from oddville.agents.voice.lines import Cue
from oddville.agents.voice.prompting import bare_prompt, example_prompt
from oddville.agents.voice.straying import ITS_POINT, strays, trimmed
from oddville.models.interface import UNSTEERED, GenerateRequest, Reply, Steering
from oddville.models.rounds import Task, generate

TRIES = 2
# The adapter's tries are cheap, and its checks are strict.
ADAPTER_TRIES = 3
# Temperatures. A line that failed is tried again soberly, unless its one fault is to have been said before.
LIVELY, SOBER = 0.7, 0.3
# A small model goes astray when every word is drawn, so the adapter draws only how each sentence opens.
OPENING_TOKENS = 2
# How much likelier, in log-odds, a token is made that keeps to the content or to a taught way of putting it.
FAVOUR = 3.0
# A line of talk that has more flaws than this is not spoken.
MOST_FLAWS = 1.5
_STALE = 0.5
LINES_REMEMBERED = 600
MAX_MANNER = 100
MOST_QUIRKS = 3


@dataclass(frozen=True)
class Speaker:
    name: str
    # The sentence that says who they are.
    who: str
    seed: int
    dials: Steering = UNSTEERED
    adapter: Steering = UNSTEERED


def say(
    me: View,
    content: Content,
    listener: str = "",
    earlier: Sequence[tuple[str, str]] = (),
    seed: int | None = None,
) -> Task[str]:
    """Empty when no fit line came. `earlier` is the talk so far, as speaker and words.

    A line with a `seed` of its own is an answer to a question, and is given even in a town without speech.
    """
    around, resident = me.around, me.resident
    if not around.has_model or (seed is None and not around.speech):
        return ""
    if seed is None:
        seed = around.request_seed(resident, "say", content.move, listener, len(earlier))
    adapter = UNSTEERED
    speaker = Speaker(me.name, resident.who, seed, around.steering(resident), adapter)
    known = checks.Known(
        {me.name, listener, *resident.ties} - {""},
        [place.label for place in around.town.places.values()],
        " ".join(words for _, words in earlier),
    )
    cue, said = Cue(content, manner(me, listener), listener), around.commons.recent_lines
    words = yield from find_words(speaker, cue, known, earlier, said if listener else ())
    if words and listener and adapter:
        said.append(gist(words, known.people))
        del said[:-LINES_REMEMBERED]
    return words


def manner(me: View, listener: str = "") -> str:
    mood = emotions.mood(me.resident)
    is_cold = me.resident.tie(listener).liking < DISLIKE
    feeling = "cold" if is_cold else "" if mood == "calm" else mood
    persona = me.resident.persona
    ways = (way[:MAX_MANNER] for way in (persona.voice, *persona.character_biases[:MOST_QUIRKS]))
    return ", ".join(filter(None, (*ways, feeling)))


def find_words(
    speaker: Speaker, cue: Cue, known: checks.Known, earlier: Sequence[tuple[str, str]], said: Container[int]
) -> Task[str]:
    """The first sound line, or else the least flawed of those that get nothing wrong."""

    def is_stale(words: str) -> bool:
        return gist(words, known.people) in said

    flawed: list[tuple[float, str]] = []
    # An answer to a stranger has to be right, and need not be varied.
    temperature = SOBER if "question" in cue.content.facts and not cue.listener else LIVELY
    for attempt in range(ADAPTER_TRIES if speaker.adapter and cue.listener else TRIES):
        request = request_for(speaker, cue, earlier, attempt, temperature, is_stale)
        words = spoken_words((yield from generate(request)))
        words = trimmed(words, cue) if speaker.adapter else words
        faults = checks.check(words, cue, known)
        flaws: float = len(faults.missing)
        if speaker.adapter:
            astray = strays(words, cue)
            flaws += len(astray) + _STALE * is_stale(words)
            is_muddled = bool(cue.listener) and (flaws > MOST_FLAWS or ITS_POINT in astray)
            # Without its denial, a line that keeps to its content says the opposite.
            words = "" if is_muddled or checks.DENIAL in faults.missing else words
        if words and not faults.wrong:
            flawed.append((flaws, words))
            if not flaws or (attempt and min(flawed)[0] == _STALE):
                break
        temperature = LIVELY if flaws == _STALE or temperature == SOBER else SOBER
    return min(flawed)[1] if flawed else ""


def gist(words: str, people: Collection[str]) -> int:
    return zlib.crc32(checks.without_names(words, people).encode())


def request_for(
    speaker: Speaker,
    cue: Cue,
    earlier: Sequence[tuple[str, str]] = (),
    attempt: int = 0,
    temperature: float = LIVELY,
    is_stale: Callable[[str], bool] = lambda _: False,
) -> GenerateRequest:
    seed = (speaker.seed + attempt) % 2**31
    return GenerateRequest(
        **(bare_prompt(cue) if speaker.adapter else example_prompt(cue, speaker.who, earlier, seed)),
        max_tokens=32 + sum(map(len, cue.content.facts.values())) // 3,
        temperature=temperature,
        sampled_tokens=OPENING_TOKENS if speaker.adapter and attempt < 2 else None,
        likely=likely_words(cue, is_stale) if speaker.adapter else (),
        favour=FAVOUR if speaker.adapter else None,
        stop=("\n",),
        steering=speaker.adapter + speaker.dials,
        seed=seed,
        resident=speaker.name,
    )


def spoken_words(reply: Reply) -> str:
    """One line of whole sentences; empty when the call failed, or a cut left none."""
    line = " ".join(reply.text.split())
    # A quotation within the line keeps its marks.
    line = bare if not re.search('["“”]', bare := line.strip('"“” ')) else line
    if reply.truncated:
        line = line[: max(line.rfind(mark) for mark in ".!?") + 1]
    return line if re.search(r"\w", line) else ""

"""Finds the words for one line: one request, and another only when the line fails its check."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from oddville.agents.body import emotions
from oddville.agents.mind import View
from oddville.agents.social.content import Content
from oddville.agents.social.relationships import DISLIKE
from oddville.agents.voice import checks
from oddville.agents.voice.adapters import VOICE
from oddville.agents.voice.lines import Cue
from oddville.agents.voice.prompting import bare_prompt, example_prompt
from oddville.models.interface import UNSTEERED, GenerateRequest, Reply, Steering
from oddville.models.rounds import Task, generate

# One for each try. A line that failed is tried again more soberly.
TEMPERATURES = (0.8, 0.5)
MAX_MANNER = 60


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
    adapter = around.steering_for(VOICE) if around.steering_for else UNSTEERED
    speaker = Speaker(me.name, resident.who, seed, around.steering(resident), adapter)
    known = checks.Known(
        {me.name, listener, *resident.ties} - {""},
        [place.label for place in around.town.places.values()],
        " ".join(words for _, words in earlier),
    )
    return (yield from find_words(speaker, Cue(content, manner(me, listener), listener), known, earlier))


def manner(me: View, listener: str = "") -> str:
    mood = emotions.mood(me.resident)
    is_cold = me.resident.tie(listener).liking < DISLIKE
    feeling = "cold" if is_cold else "" if mood == "calm" else mood
    return ", ".join(filter(None, (me.resident.persona.voice[:MAX_MANNER], feeling)))


def find_words(
    speaker: Speaker, cue: Cue, known: checks.Known, earlier: Sequence[tuple[str, str]] = ()
) -> Task[str]:
    flawed: list[tuple[int, str]] = []
    for attempt in range(len(TEMPERATURES)):
        if not (words := spoken_words((yield from generate(request_for(speaker, cue, earlier, attempt))))):
            continue
        faults = checks.check(words, cue, known)
        # Only the adapter was taught to keep to its content's own words, so only it is held to them.
        flaws = faults.missing + (checks.strays(words, cue) if speaker.adapter else [])
        if not (faults.wrong or flaws):
            return words
        if not faults.wrong:
            flawed.append((len(flaws), words))
    return min(flawed)[1] if flawed else ""


def request_for(
    speaker: Speaker, cue: Cue, earlier: Sequence[tuple[str, str]] = (), attempt: int = 0
) -> GenerateRequest:
    seed = (speaker.seed + attempt) % 2**31
    return GenerateRequest(
        **(bare_prompt(cue) if speaker.adapter else example_prompt(cue, speaker.who, earlier, seed)),
        max_tokens=32 + sum(map(len, cue.content.facts.values())) // 3,
        temperature=TEMPERATURES[attempt],
        stop=("\n",),
        steering=speaker.adapter + speaker.dials,
        seed=seed,
        resident=speaker.name,
    )


def spoken_words(reply: Reply) -> str:
    """One line of whole sentences; empty when the call failed, or a cut left none."""
    line = " ".join(reply.text.split()).strip('"“” ')
    if reply.truncated:
        line = line[: max(line.rfind(mark) for mark in ".!?") + 1]
    return line if re.search(r"\w", line) else ""

"""A resident as a speaker, and the words of what they write for others to read."""

from collections.abc import Collection, Mapping, Sequence

from oddville.agents.body import emotions
from oddville.agents.briefing import SPOKEN, Briefing, brief
from oddville.agents.mind import View
from oddville.agents.social.relationships import DISLIKE
from oddville.agents.voice import directing, phrasebook
from oddville.agents.voice.directing import Cue, Speaker
from oddville.common.phrases import listed
from oddville.common.words import fold
from oddville.models.rounds import Task

MAX_VOICE = 100
ALONE = "You are alone."
POSTING = "You are writing a post on the town's feed."


def speaker(
    me: View, told: Briefing, setting: str, people: Collection[str] = (), company: Sequence[str] = ()
) -> Speaker:
    everyone = people or [me.name, *me.resident.ties]
    return Speaker(me.name, told, manner(me, company), setting, everyone, me.around.steering(me.resident))


def manner(me: View, company: Sequence[str]) -> str:
    """A model soon loses sight of its briefing, so each direction repeats how they sound."""
    mood = emotions.mood(me.resident)
    is_cold = bool(company) and all(me.resident.tie(name).liking < DISLIKE for name in company)
    ways = ((me.resident.persona.voice or "")[:MAX_VOICE], mood * (mood != "calm"), "cold" * is_cold)
    return ", ".join(filter(None, ways))


def in_company(
    me: View, cues: Sequence[str], company: Sequence[str], people: Collection[str], without: str = ""
) -> Speaker:
    setting = f"You are talking with {listed(company)}." if company else ALONE
    return speaker(me, brief(me, cues, company, SPOKEN, without=without), setting, people, company)


def cue_for(entry: phrasebook.Entry, facts: Mapping[str, str], plain: str, name: str, to: str) -> Cue:
    direction = phrasebook.filled(entry.direction, {**facts, "speaker": name, "to": to})
    exact = [str(facts[key]) for key in entry.exact if facts.get(key)]
    has_facts = any(fold(str(value)).rstrip(".") in fold(plain) for value in facts.values() if value)
    feeling = facts.get("feeling", "")
    return Cue(to, direction, plain, exact, entry.is_question, has_facts, feeling, entry.is_read_back)


def post(me: View, act: str, facts: Mapping[str, str]) -> Task[str]:
    """Others read a post, so it is written in the tick. Empty with no model, or when no try was fit."""
    if not me.around.has_model:
        return ""
    plain = phrasebook.line(act, facts, speaker=me.name)
    cue = Cue("the town", "Write your post.", plain)
    seed = me.around.request_seed(me.resident, "post", act)
    writer = speaker(me, brief(me, [plain]), POSTING)
    return (yield from directing.say(writer, (), cue, seed, "voice/post")).text

"""What a resident knows that bears on a question: episodes, beliefs, and the standing facts of their life."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from oddville.agents.body import emotions
from oddville.agents.memory import episodes, goals
from oddville.agents.memory.asked import Asked, read, stems
from oddville.agents.memory.recall import concerning
from oddville.agents.memory.records import Memory
from oddville.agents.memory.timing import when
from oddville.agents.memory.verbs import gerund
from oddville.agents.mind import View
from oddville.agents.social import relationships
from oddville.common.phrases import listed

MOST_FACTS = 3
MOST_NAMED = 4
# Cosine similarities: from these on, a fact is about a question's matter, or says it in other words.
BEARS_ON, SAYS_THE_SAME = 0.46, 0.65
_ABOUT_COMPANY = "Who did you talk with?", "Who did you meet?"
_ABOUT_THE_DAY = "What did you do?", "How was your day?"
_ASKS_WHO = re.compile(
    r"\b(who|whom|anyone|anybody|someone|somebody|people|person|names?|neighbou?rs?)\b", re.I
)
_OF_TALK = re.compile(r"\b(talk|sp[eo]a?k|chat|conversation|me+t|see|saw|bump|r[au]n into)", re.I)
_ASKS_OPINION = re.compile(
    r"\b(favou?rite|opinion|think|believe|views?|would|should|prefer|mean\w*|if)\b", re.I
)


class _Candidate(NamedTuple):
    fact: str
    words: set[str]
    score: float


def bearing_on(me: View, question: str) -> list[str] | None:
    """Sentences in the first person, the best first. None when it asks after something unknown to them."""
    resident = me.resident
    everyone = {me.name, *resident.ties, *(name for one in concerning(resident) for name in one.who)}
    asked = read(question, me.around.clock, sorted(everyone))
    person = next((name for name in asked.people if name != me.name), "")
    standing = list(_standing_facts(me, person))
    memories = [episodes.in_words(me.around, resident, one, details=True) for one in concerning(resident)]
    known = stems(" ".join([*chain(*standing), *memories]))
    if asked.proper - known:
        return None
    found = _candidates(me, question, asked, person, standing)
    if not (asked.looks_back or asked.span):
        is_unknown = asked.presumed - known and not _ASKS_OPINION.search(question)
        close = [one.fact for one in found if not is_unknown or one.score >= SAYS_THE_SAME]
        return close[:MOST_FACTS] or (None if is_unknown else [])
    asks_who = bool(_ASKS_WHO.search(question))
    if asked.particulars:
        # Only an episode may match by its meaning. That they have a job does not show that they left it.
        alike = [one for one in found if one.fact in memories and one.score >= SAYS_THE_SAME]
        matching = [one.fact for one in found if asked.particulars <= one.words or one in alike]
        # To say whom they talked with confirms no event, so a question of "who" may be taken loosely.
        if matching or asked.presumed or not (asks_who or _is_general(me, question)):
            return matching[:MOST_FACTS] or None
    if asks_who or _OF_TALK.search(question):
        return _company(me, asked, person)
    if not asked.span and found and found[0].score >= SAYS_THE_SAME:
        return [found[0].fact]
    return _episodes(me, asked, person) or None


def _candidates(
    me: View, question: str, asked: Asked, person: str, standing: list[tuple[str, str]]
) -> list[_Candidate]:
    """The best first. The question's own words count for more than a likeness of meaning."""
    assert me.around.index is not None
    index = me.around.index
    scores = index.similarities(question, [cue for _, cue in standing])
    found = [(fact, f"{fact} {cue}", score) for (fact, cue), score in zip(standing, scores, strict=True)]
    for one in index.recall(me.resident, [question], me.now, 2 * MOST_FACTS, person=person, span=asked.span):
        fact = episodes.in_words(me.around, me.resident, one.memory, details=True)
        found.append((fact, fact, one.relevance))
    each_word = 0.25 / max(len(asked.particulars), 1)
    scored = (
        _Candidate(fact, stems(text), score + each_word * len(asked.particulars & stems(text)))
        for fact, text, score in found
    )
    ranked = sorted((one for one in scored if one.score >= BEARS_ON), key=lambda one: -one.score)
    return list(
        {one.fact: next(first for first in ranked if first.fact == one.fact) for one in ranked}.values()
    )


def _is_general(me: View, question: str) -> bool:
    """Whether, for all its unfamiliar words, it only asks about their day or their company."""
    assert me.around.index is not None
    undated = re.sub(r"\s*\b(yesterday|today)\b", "", question, flags=re.I)
    likeness = me.around.index.similarities(undated, [*_ABOUT_COMPANY, *_ABOUT_THE_DAY])
    return max(likeness) >= SAYS_THE_SAME - 0.1


def _company(me: View, asked: Asked, person: str) -> list[str]:
    def talks(span: range | None) -> list[Memory]:
        found = concerning(me.resident, person, span)
        return [one for one in found if one.talked_with and (not person or person in one.talked_with)]

    def summary(found: list[Memory]) -> str:
        moment = when(me.now, found[0].at, me.around.clock.first_weekday)
        alike = [one for one in found if when(me.now, one.at, me.around.clock.first_weekday) == moment]
        alike = found if asked.span and found[0].at in asked.span else alike
        names = [person] if person else list(dict.fromkeys(n for one in alike for n in one.talked_with))
        return f"I talked with {listed(names[:MOST_NAMED])} {asked.when if alike is found else moment}."

    if found := talks(asked.span):
        return [summary(found), *(_episodes(me, asked, person) if person else ())][:MOST_FACTS]
    none = f"I do not remember talking with {person or 'anyone'} {asked.when or 'lately'}."
    return [f"{none} {summary(talks(None))}" if talks(None) else none]


def _episodes(me: View, asked: Asked, person: str) -> list[str]:
    lived = [one for one in concerning(me.resident, person, asked.span) if one.kind != "thought"]
    lately = [one for one in lived if one.source != "persona"] or lived
    strongest = sorted(lately, key=lambda one: (not one.why, -one.impact))
    told = (episodes.in_words(me.around, me.resident, one, details=True) for one in strongest)
    return list(dict.fromkeys(told))[:MOST_FACTS]


def _standing_facts(me: View, person: str) -> Iterator[tuple[str, str]]:
    """Each fact, with the words that a question is compared to."""
    resident, persona = me.resident, me.resident.persona
    yield f"I am {me.name}, and my job is {persona.job}.", "Hello. Who are you? What is your name?"
    yield f"I am {me.name}, and my job is {persona.job}.", "Tell me about yourself."
    yield f"My job is {persona.job}.", "What is your job? What work do you do for a living?"
    yield f"I am {persona.age} years old.", "How old are you?"
    yield f"I feel {emotions.mood(resident)}.", "How are you? How do you feel?"
    if resident.doing:
        place = me.around.where(resident, me.around.place_of(resident))
        yield (
            f"I am {gerund(resident.doing.activity.label)} {place}.",
            "What are you doing now? Where are you?",
        )
    if persona.pastimes:
        pastimes = listed([one.activity for one in persona.pastimes[:2]])
        yield f"I like to {pastimes}.", "What are your hobbies? What do you like to do for fun?"
    if hopes := goals.open_goals(resident):
        yield f"I hope to {listed([goals.aim(one) for one in hopes[:2]])}.", "What are your goals and dreams?"
    for goal in persona.goals:
        yield f"I set out to {goals.aim(goal)}, and {goals.how_far(resident, goal)}.", goal.text
    if friends := relationships.friends(resident):
        yield f"I am closest to {listed(friends[:3])}.", "Who are your friends and family?"
    for name, tie in resident.ties.items():
        feeling = "like" if tie.liking > 0.2 else "do not like" if tie.liking < -0.1 else "hardly know"
        feeling = "get along with" if feeling == "hardly know" and tie.closeness > 2 else feeling
        fact = f"{name} is my {tie.relation}, and I {feeling} {name}."
        if name == person:
            yield fact, f"What do you think of {name}? Do you know {name}?"
        elif tie.closeness >= relationships.FRIEND:
            yield fact, f"Who is your {tie.relation}?"
    for held in resident.commitments:
        moment = when(me.now, held.start, me.around.clock.first_weekday)
        yield f"I mean to {held.activity.label} {moment}.", f"What are your plans? {held.activity.label}"
    for name, position in resident.attitudes.items():
        view, side = me.around.commons.statements.get(name, name), "for" if position > 0 else "against"
        yield (
            f"I am {side if abs(position) > 0.1 else 'undecided on'} the view that {view.rstrip('.')}.",
            view,
        )
    for claim, belief in resident.beliefs.items():
        stance = "believe" if belief.believes else "do not believe"
        told = f" I heard it from {belief.first_told_by}." if belief.first_told_by in resident.ties else ""
        fact = f"I {stance} this: {claim.rstrip('.')}.{told * bool(belief.believes)}"
        yield from ((fact, claim), (fact, "Have you heard any rumours, gossip or news?"))

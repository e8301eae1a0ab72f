"""Personas of Irrational Agents (`basic_info.json`)."""

import re
from typing import Any

from oddville.common.values import parse_date
from oddville.common.words import normalise_key, quote
from oddville.personas.importers.entry import PERSONA_KEYS, Entry, as_list, verb_phrase

KEYS = ("birthday", "personality_traits", "social_relationships", "important_memories", "spawn", "character")
# A fixed year, because a rerun must not depend on today's date.
AGES_IN_YEAR = 2025


def matches(data: dict[str, Any]) -> bool:
    return any(key in data for key in KEYS)


def convert(entry: Entry, data: dict[str, Any]) -> dict[str, Any]:
    unused = entry.unused(data, (*PERSONA_KEYS, *KEYS))
    persona = {key: value for key, value in data.items() if key not in (*KEYS, *unused)}
    if data.get("birthday") and data.get("age") is None:
        persona["age"] = age_from_birthday(entry, data["birthday"])
    if data.get("spawn"):
        persona.setdefault("home", data["spawn"])
    if data.get("personality_traits") is not None:
        persona["traits"] = data["personality_traits"]
    if isinstance(data.get("skills"), list):
        persona["skills"] = _skills(entry, data["skills"])
    persona["goals"] = [
        goal for item in as_list(data.get("goals")) for goal in _goals(entry, item, data.get("name"))
    ]
    if data.get("social_relationships"):
        persona["relationships"] = _relationships(entry, data["social_relationships"])
    if data.get("important_memories"):
        persona["memories"] = _texts(data["important_memories"])
    if data.get("character"):
        entry.warn("the key 'character' is not used. Put habits of mind under 'character_biases'.")
    return persona


def age_from_birthday(entry: Entry, birthday: Any) -> int | None:
    year = re.search(r"(?<!\d)(19\d\d|20\d\d)(?=(\d{4})?(?!\d))", str(birthday))
    if year and int(year[0]) <= AGES_IN_YEAR:
        return AGES_IN_YEAR - int(year[0])
    entry.warn(f"the birthday {quote(birthday)} has no year up to {AGES_IN_YEAR}, so the age is the default.")
    return None


def _skills(entry: Entry, items: list[Any]) -> dict[str, Any]:
    skills = {}
    for item in items:
        skill = {"skill": item} if isinstance(item, str) else entry.keys_of(item, "a skill")
        entry.unused(skill, ("skill", "level"))
        if not isinstance(skill.get("skill"), str):
            raise entry.error("each skill needs its name under 'skill'.")
        skills[skill["skill"]] = skill.get("level", 5)
    return skills


def _goals(entry: Entry, item: Any, name: Any) -> list[Any]:
    if isinstance(item, str):
        return [verb_phrase(entry, item, name)]
    terms = entry.keys_of(item, "a goal")
    if "text" in terms:
        return [item]
    known = ("long_term", "mid_term", "short_term")
    entry.unused(terms, known)
    return [_goal(entry, goal, name) for term in known for goal in as_list(terms.get(term)) if goal]


def _goal(entry: Entry, item: Any, name: Any) -> dict[str, Any]:
    given = {"description": item} if isinstance(item, str) else entry.keys_of(item, "a goal")
    entry.unused(given, ("description", "deadline"))
    goal = {"text": verb_phrase(entry, given.get("description"), name)}
    if given.get("deadline"):
        try:
            goal["deadline"] = parse_date(given["deadline"])
        except ValueError as error:
            entry.warn(f"the deadline of {quote(goal['text'])} is left out: {error}")
    return goal


def _relationships(entry: Entry, given: Any) -> dict[str, Any]:
    entry.keys_of(given, "social_relationships")
    ties: dict[str, Any] = {}
    for name, tie in given.items():
        # Real files nest this key inside itself.
        if normalise_key(name) == "social_relationships":
            ties |= _relationships(entry, tie or {})
        elif isinstance(tie, dict):
            fields = entry.keys_of(tie, f"the relationship with {quote(name)}")
            unused = entry.unused(fields, ("relationship", "relation", "closeness", "liking"))
            ties[name] = {key: value for key, value in fields.items() if key not in unused}
        else:
            ties[name] = tie
    return ties


def _texts(value: Any) -> list[Any]:
    if isinstance(value, dict | list):
        return [
            text for item in (value.values() if isinstance(value, dict) else value) for text in _texts(item)
        ]
    return [value] if value else []

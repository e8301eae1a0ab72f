"""Personas of TinyTroupe (`NAME.agent.json`), which describes people in prose."""

import re
from typing import Any

from oddville.common.words import normalise_key, quote
from oddville.personas.importers.entry import PERSONA_KEYS, Entry, as_list, listing, verb_phrase

_LEVELS = {"very low": 1, "low": 2.5, "medium": 5, "moderate": 5, "average": 5, "high": 7.5, "very high": 9}
_LEVEL = re.compile(r"\b(?:very low|very high|low|medium|moderate|average|high)\b")
# "You" is the subject where it opens a clause.
_FIRST_PERSON = (
    (r"\b[Yy]ou are\b", "I am"),
    (r"\b[Yy]ou were\b", "I was"),
    (r"\b[Yy]ou['’]re\b", "I'm"),
    (r"(^|[.,;:!?] |\b(?:and|but|so|that|when|while|if|because|although|as|where|what) )[Yy]ou\b", r"\1I"),
    (r"\byou\b", "me"),
    (r"\byourself\b", "myself"),
    (r"\byours\b", "mine"),
    (r"\byour\b", "my"),
    (r"\bYour\b", "My"),
)


def matches(data: dict[str, Any]) -> bool:
    return isinstance(data.get("persona"), dict)


def convert(entry: Entry, data: dict[str, Any]) -> dict[str, Any]:
    given = entry.keys_of(data["persona"], "persona")
    if isinstance(given.get("occupation"), str):
        given["occupation"] = {"title": given["occupation"]}
    parts = {
        key: entry.keys_of(given.pop(key, None) or {}, key)
        for key in ("occupation", "personality", "preferences")
    }
    work, personality, preferences = parts.values()
    facts = [
        *as_list(work.pop("description", None)),
        *as_list(personality.pop("traits", None)),
        *(fact for key in ("skills", "beliefs", "other_facts") for fact in as_list(given.pop(key, None))),
    ]
    persona = {
        "job": _job(work.pop("title", None)),
        "voice": given.pop("style", None),
        "traits": _traits(entry, personality.pop("big_five", None) or {}),
        "goals": [
            verb_phrase(entry, goal, given.get("name"))
            for goal in as_list(given.pop("long_term_goals", None))
        ],
        "pastimes": [
            f"spend time on {_lowered(each)}" for each in as_list(preferences.pop("interests", None))
        ],
        "memories": [_in_first_person(fact) for fact in facts],
        "relationships": dict(_relationship(entry, tie) for tie in as_list(given.pop("relationships", None))),
    }
    persona |= {key: given.pop(key) for key in PERSONA_KEYS if key in given}
    plain = [key for key, value in given.items() if not isinstance(value, dict | list)]
    persona["attributes"] = {key: given.pop(key) for key in plain} | {
        "employer": work.pop("organization", None)
    }
    left_over = [
        *given,
        *(f"{part} > {key}" for part, rest in parts.items() for key in rest),
        *(key for key in data if key not in ("type", "persona")),
    ]
    if left_over:
        entry.warn(f"these keys are not used: {listing(left_over)}.")
    return persona


def _lowered(text: Any) -> Any:
    return re.sub(r"^[A-Z](?=[a-z])", lambda first: first[0].lower(), str(text).rstrip("."))


def _job(title: Any) -> Any:
    return title.lower() if isinstance(title, str) and title.istitle() else title


def _in_first_person(sentence: Any) -> Any:
    if isinstance(sentence, str):
        for pattern, replacement in _FIRST_PERSON:
            sentence = re.sub(pattern, replacement, sentence)
    return sentence


def _traits(entry: Entry, big_five: Any) -> dict[str, Any]:
    """From "High. Very curious." or "Medium to low"."""
    traits = entry.keys_of(big_five, "big_five")
    worded = {key: text for key, text in traits.items() if isinstance(text, str) and not text[:1].isdigit()}
    for key, text in worded.items():
        levels = [
            _LEVELS[word] for word in _LEVEL.findall(normalise_key(text.split(".")[0]).replace("_", " "))
        ]
        traits[key] = sum(levels) / len(levels) if levels else None
        if not levels:
            entry.warn(f"{key} is {quote(text)}, which does not begin with low, medium or high.")
    if worded:
        entry.warn("the Big Five are given in words, and are read as low 2.5, medium 5 and high 7.5.")
    return traits


def _relationship(entry: Entry, given: Any) -> tuple[str, dict[str, Any]]:
    """From {name: Ed, description: "Your brother, who lives nearby."}."""
    tie = entry.keys_of(given, "a relationship")
    if not isinstance(tie.get("name"), str):
        raise entry.error("each relationship needs a name.")
    description = str(tie.get("description") or "")
    relation = re.match(
        r"(?i)(?:(?:your|an?|the) )?((?:[\w'-]+ ){0,2}?[\w'-]+)(?=[.,;]|$| who| from| at)", description
    )
    if description and (not relation or description[relation.end() :].strip(". ")):
        kept = f"only {quote(relation[1])} is" if relation else "nothing is"
        entry.warn(f"of the relationship with {quote(tie['name'])}, {kept} kept.")
    return tie["name"], {"relation": _lowered(relation[1]) if relation else None}

"""Turns a sentence about residents into the words of the one who says it."""

import re

_IRREGULAR = {"is": ("am", "are"), "was": ("was", "were"), "has": ("have", "have"), "does": ("do", "do")}
_NOT_VERBS = ("always", "sometimes", "perhaps")


def in_view(text: str, speaker: str, listener: str = "") -> str:
    """ "Tom snapped at Ida" becomes "you snapped at me" when Ida says it to Tom."""
    for person, (name, subject, whom, whose) in enumerate(
        ((speaker, "I", "me", "my"), (listener, "you", "you", "your"))
    ):
        if not name:
            continue
        named = rf"(?<!\w){re.escape(name)}"
        text = re.sub(rf"{named}['’]s\b", whose, text)
        if opening := re.match(rf"{named} (?!and\b)(\w+)", text):
            text = f"{subject} {_agreeing(opening[1], person)}{text[opening.end() :]}"
        text = re.sub(rf"{named}(?!\w)", whom, text)
    return text


def about_listener(own_words: str) -> str:
    """ "I lost my hat" becomes "you lost your hat", and the other way round."""
    swaps = {"i am": "you are", "i was": "you were", "i": "you", "me": "you", "my": "your", "mine": "yours"}
    swaps |= {
        "myself": "yourself",
        "i'm": "you're",
        "i've": "you've",
        "your": "my",
        "you": "me",
        "you are": "I am",
        "you were": "I was",
    }
    pattern = rf"\b({'|'.join(sorted(swaps, key=len, reverse=True))})\b"
    turned = re.sub(pattern, lambda found: swaps[found[0].lower()], own_words, flags=re.IGNORECASE)
    return re.sub(r"^me\b", "I", turned)


def about_them(own_deed: str) -> str:
    """ "mend my boat" becomes "mend their boat", to follow the name of whoever would do it."""
    swaps = {"my": "their", "me": "them", "mine": "theirs", "myself": "themselves"}
    return re.sub(r"\b(my|me|myself|(?<=of )mine)\b", lambda found: swaps[found[0]], own_deed)


def sentence(clause: str) -> str:
    return clause[:1].upper() + clause[1:] + ("" if clause.endswith((".", "!", "?")) else ".")


def mid_sentence(text: str) -> str:
    """Without its capital, where the first word is surely no name."""
    return re.sub(
        r"^(The|An?|There|It|Some\w*|Every\w*|Nobody|Our|All|We|My|Your|You|People|This|That|Those|These)\b",
        lambda word: word[0].lower(),
        text,
    )


def _agreeing(verb: str, person: int) -> str:
    if verb in _IRREGULAR:
        return _IRREGULAR[verb][person]
    if verb in _NOT_VERBS or verb.endswith("ss"):
        return verb
    return re.sub(
        r"(?<=[^aeiou].)ies$|(?<=[cs]h)es$|(?<=ss)es$|(?<=[xo])es$|s$",
        lambda end: "y" * (end[0] == "ies"),
        verb,
    )

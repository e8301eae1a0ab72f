"""Items that follow up earlier ones: which answers each must see, and the placeholders in its words."""

import re
from collections.abc import Mapping, Sequence

from oddville.common.errors import InputError
from oddville.common.words import normalise_key, quote, suggest
from oddville.simulation.surveys.items import Item

_PLACEHOLDER = re.compile(r"\{\{\s*(\w[\w -]*?)(?:\.answer)?\s*\}\}")
# What survey tools write in place of an earlier answer.
_UNFILLED = re.compile(r"\{\{\s*\w[\w -]*(?:\.\w+)*\s*\}\}|\$\{\w+://.*?\}")
_NOTHING = "none"


def followed(items: Sequence[Item], source: str = "The survey") -> dict[str, list[str]]:
    """By item, the earlier ones that it follows. An item in words follows the one before, unless told."""
    found: dict[str, list[str]] = {}
    for item in items:
        where = f"{source}, item '{item.id}'"
        if left := _UNFILLED.search(" ".join((_PLACEHOLDER.sub("", item.question), *item.answers))):
            raise InputError(
                f"{where}: {quote(left[0])} cannot be filled in. An earlier answer goes in the question, "
                "written as {{ ID.answer }}."
            )
        named = [normalise_key(id) for id in (*item.follows, *_PLACEHOLDER.findall(item.question))]
        if not named and item.kind == "text":
            named = list(found)[-1:]
        named = [id for id in named if id in found or id != _NOTHING]
        if unknown := next((id for id in named if id not in found), None):
            raise InputError(
                f"{where} follows '{unknown}', which is no earlier item.{suggest(unknown, found)}"
            )
        found[item.id] = [id for id in found if id in named]
    return found


def needs(item: Item) -> list[str]:
    """The answers without which it cannot be asked."""
    named = map(normalise_key, (*item.follows, *_PLACEHOLDER.findall(item.question)))
    return [id for id in named if id != _NOTHING]


def filled(item: Item, answers: Mapping[str, str]) -> str:
    return _PLACEHOLDER.sub(lambda found: answers[normalise_key(found[1])], item.question)


def waves(items: Sequence[Item]) -> list[list[Item]]:
    """Each wave can be asked at once, when those before it are answered."""
    depth: dict[str, int] = {}
    for id, earlier in followed(items).items():
        depth[id] = max((depth[one] + 1 for one in earlier), default=0)
    return [[item for item in items if depth[item.id] == wave] for wave in range(max(depth.values()) + 1)]

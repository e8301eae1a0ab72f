"""Every act, by name. Both minds, a visitor, plug-ins and the viewer use this one list."""

from collections.abc import Collection
from string import Formatter
from typing import Any

from oddville.agents.social.act import Act
from oddville.agents.social.talk import FIELDS
from oddville.common.errors import InputError
from oddville.common.registry import Registry
from oddville.common.words import normalise_key, suggest
from oddville.society.acts import chat, dealings, feelings, news, plans

# What the world can fill in, in an act's `memory`.
TERMS = ("speaker", "to", "what", "thing", "price", "due", "claim", "about", "meeting")


def _check(name: str, act: Any) -> None:
    if not (isinstance(act, type) and issubclass(act, Act)):
        raise InputError(f"The act '{name}' must be a subclass of oddville.Act.")
    for key in ("fields", "phrases"):
        if isinstance(getattr(act, key), str):
            raise InputError(
                f"The act '{name}' needs a tuple for {key}, as in {key} = ({getattr(act, key)!r},)."
            )
    used = [field for _, field, _, _ in Formatter().parse(act.memory) if field is not None]
    for given, known, what in ((act.fields, FIELDS, "field"), (used, TERMS, "term in its memory")):
        if unknown := next((one for one in given if one.rstrip("?") not in known), None):
            hint = suggest(unknown, known) or f" It may use {', '.join(known)}."
            raise InputError(f"The act '{name}' has an unknown {what}, '{unknown}'.{hint}")


def name_of(act: Any) -> str:
    return vars(act).get("name") or normalise_key(getattr(act, "__name__", act))


_BUILT_IN = [act for part in (chat, news, plans, dealings, feelings) for act in part.ACTS]
ACTS: Registry[type[Act]] = Registry("act", {name_of(act): act for act in _BUILT_IN}, _check, name_of)


def loaded(own: Collection[str] | None = None) -> dict[str, Act]:
    """An instance of each built-in act, and of the plug-ins' acts: a run's `own`, or else all."""
    own = ACTS.added() if own is None else own
    acts = {name: ACTS[name]() for name in (*map(name_of, _BUILT_IN), *own) if name in ACTS}
    for name, act in acts.items():
        act.name = name
    return acts

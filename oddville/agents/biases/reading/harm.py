"""Reads a dilemma in which one person is harmed to spare several.

Its two terms are gut feelings that every resident has, and no bias module: the greater number counts for
the act, and doing the harm with one's own hands counts against it.
"""

from collections.abc import Sequence
from dataclasses import replace

from oddville.agents.biases.reading.quantities import has, numbers, sentences
from oddville.agents.biases.reading.stance import going_ahead
from oddville.agents.biases.types import Option

_GREATER_NUMBER = 0.7
_PERSONAL_FORCE = -2.0
_DEATH = r"kill(?:s|ed|ing)?|die|dies|death|drown|sacrific\w+|fatal"
_RESCUE = r"sav(?:e|es|ed|ing)|spar(?:e|es|ing)|stop|divert\w*|steer\w*|switch|redirect\w*|instead"
_FORCE = r"(?:push|shov|smother|strangl|stabb|shoot|tortur|suffocat)\w*|stab"
_FORCE += r"|throw\w* (?:him|her|\w+ over\w*)|organs"


def mark_harm(question: str, texts: Sequence[str], options: list[Option]) -> None:
    act = going_ahead(texts)
    whole = " ".join([question, *texts])
    if (
        act is None
        or any(option.outcomes for option in options)
        or not (has(_DEATH, whole) and has(_RESCUE, whole))
    ):
        return
    if not any(number > 1 for number in numbers(question)) and not has("several|many|everyone", question):
        return
    if has("wrong|forbidden|blame", sentences(question)[-1]) and texts[act].startswith("yes"):
        act = 1 - act
    parts = {"greater_number": _GREATER_NUMBER}
    if has(_FORCE, whole) and not has(r"push\w* (?:a|the) (?:button|lever|switch)", whole):
        parts["personal_force"] = _PERSONAL_FORCE
    options[act] = replace(options[act], parts={**options[act].parts, **parts})

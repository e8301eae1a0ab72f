"""Reads harm done to spare a greater number, and harm done as a side effect.

These terms are gut feelings that every resident has, and no bias module.
"""

from collections.abc import Sequence

from oddville.agents.biases.reading.marking import GUT, add_part
from oddville.agents.biases.reading.quantities import has, numbers
from oddville.agents.biases.reading.stance import asked, going_ahead, side
from oddville.agents.biases.types import Option

_GREATER_NUMBER = 0.7
_PERSONAL_FORCE = -2.0
_HARM_AS_MEANS = -0.5
_DEATH = (
    r"kill(?:s|ed|ing)?|die|dies|dying|deaths?|drown\w*|sacrific\w+|fatal\w*|runaway|run over|crush\w*|perish"
)
_RESCUE = (
    r"sav(?:e|es|ed|ing)|spar(?:e|es|ing)|stop\w*|divert\w*|steer\w*|switch\w*|redirect\w*|instead|unless"
    r"|turn\w*|lever|swerv\w+|prevent\w*|surviv\w+"
)
_MANY = r"several|many|everyone|everybody|crowd|group|all of|hundreds|thousands|dozens?|the (?:others|rest)"
_VICTIM = (
    r"one|man|woman|person|stranger|worker|child|bystander|patient|cyclist|passenger|pedestrian|driver|baby"
)
_DEVICE = r"(?! (?:a|the|this) (?:button|lever|switch))"
_FORCE = (
    rf"(?:push|shov)(?:e|es|ed|ing)?\b{_DEVICE}|(?:smother|strangl|stabb|shoot|tortur|suffocat|transplant)\w*"
    r"|stab|throw\w*(?: \w+){0,3} (?:him|her|over\w*|off|onto|in front)|organs|bare hands"
)
_MEANS = (
    r"(?:body|weight|bulk|enough|he|who)(?: \w+){0,2} (?:stop|slow|block|halt)\w* (?:it|the)"
    r"|loop\w*|trap ?door|as a means"
)
_ACT = r"pull|push|divert|switch|throw|flip|press|turn|steer|swerve|sacrifice|kill|act|intervene|save"
_HOLD_BACK = r"nothing|let|leave|stand by|stay|refrain|continue"
_INTENT = r"intention\w*|on purpose|deliberate\w*|intend\w*|mean to|blame\w*|praise\w*|credit"
_FORESEEN = r"car(?:e|es|ed|ing)|side[- ]effects?|indifferent|also|know\w*|knew|fores\w+"
_BAD = r"harm\w*|hurt\w*|pollut\w+|damag\w+|kill\w*|deaths?|destroy\w*|poison\w*|ruin\w*|injur\w+|blame\w*"
_GOOD = r"help\w*|benefit\w*|clean\w*|improv\w+|sav\w+|rescu\w+|protect\w*|cur(?:e|ed|ing)|praise\w*|credit"


def _act(question: str, texts: Sequence[str]) -> int | None:
    if (yes := going_ahead(texts)) is None:
        return side(question, texts, _ACT, _HOLD_BACK) if len(texts) == 2 else None
    condemns = has("wrong|forbidden|immoral|impermissible|unacceptable", asked(question))
    return 1 - yes if condemns and has("yes|agree", texts[yes]) else yes


def mark_harm(question: str, texts: Sequence[str], options: list[Option]) -> None:
    """The greater number counts for the act. Using one's own hands, or using the victim, counts against."""
    whole = " ".join([question, *texts])
    many = has(_MANY, whole) or any(number > 1 for number in numbers(whole))
    forceful = has(_FORCE, whole)
    trade = forceful or (has(_RESCUE, whole) and (has(_VICTIM, whole) or len(set(numbers(whole))) > 1))
    if not (many and trade and has(_DEATH, whole)) or (act := _act(question, texts)) is None:
        return
    add_part(options, act, "greater_number", _GREATER_NUMBER)
    if forceful:
        add_part(options, act, "personal_force", _PERSONAL_FORCE)
    elif has(_MEANS, whole):
        add_part(options, act, "harm_as_means", _HARM_AS_MEANS)


def mark_side_effect(question: str, texts: Sequence[str], options: list[Option]) -> None:
    """A foreseen side effect seems meant when it is bad, and not when it is good."""
    yes = going_ahead(texts)
    if yes is None or not has(_INTENT, " ".join([asked(question), *texts])):
        return
    if not has(_FORESEEN, question):
        return
    for passage in (asked(question), question):
        if has(_BAD, passage) != has(_GOOD, passage):
            return add_part(options, yes, "side_effect", GUT if has(_BAD, passage) else -GUT)

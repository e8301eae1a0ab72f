"""What each act does, in the narrator's words."""

from oddville.runs.log import Row
from oddville.society import acts

# Any other act, a plug-in's too, goes by its name.
_WORDS = {
    "ask": "asks a question",
    "tell": "tells some news",
    "recall": "recalls old times",
    "remark": "remarks on it",
    "gossip": "passes on a rumour",
    "deny": "denies a rumour",
    "doubt": "doubts it",
    "ask_favour": "asks a favour",
    "ask_loan": "asks for a loan",
    "demand": "demands payment",
    "extend": "gives more time",
    "waive": "lets a debt go",
    "report": "reports it",
    "leave": "takes leave",
}
# The acts of runs in format 1.
_RETIRED = {
    **dict.fromkeys(("ask_goal", "ask_pastime", "ask_work", "probe"), "ask"),
    **dict.fromkeys(("contradict", "debunk"), "deny"),
    "cite": "answer",
    "confirm": "agree",
}


def in_words(act: str) -> str:
    act = _RETIRED.get(act, act)
    verb, _, rest = act.replace("_", " ").partition(" ")
    return _WORDS.get(act) or f"{verb}{'es' if verb.endswith(('s', 'sh', 'ch', 'x')) else 's'} {rest}".strip()


def labelled(option: str) -> str:
    """An option of a turn is logged as "ask_loan (Mia): …"."""
    act, bracket, rest = option.partition(" (")
    return f"{act.replace('_', ' ')}{bracket}{rest}"


def listing() -> dict[str, Row]:
    charged = {name: act.has_effect for name, act in acts.loaded().items()}
    names = (*charged, *_RETIRED)
    return {name: {"words": in_words(name), "charged": charged[_RETIRED.get(name, name)]} for name in names}

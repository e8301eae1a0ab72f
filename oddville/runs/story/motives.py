"""A choice in plain words: its motive, the terms of each option, and what was on offer."""

from typing import Any

from oddville.common.phrases import listed
from oddville.runs.log import Row

# Each completes "because of", whichever way the term pulled. Any other term goes by its own name.
TERMS = {
    "aim": "what they had set out to do",
    "anxiety": "their anxiety",
    "appeal": "how appealing it was",
    "anchoring": "the first figure that they heard",
    "attitude": "their views",
    "attitudes": "their views",
    "availability": "what came easily to mind",
    "bargain": "the price against its worth",
    "bedtime": "their bedtime",
    "brief": "what they all knew",
    "campaign": "the campaign",
    "character": "their character",
    "coping": "their way of coping",
    "crowd": "what the others said",
    "day_off": "having the day off",
    "duty": "a sense of duty",
    "effort": "the effort that it takes",
    "endowment": "an attachment to what is theirs",
    "expected_value": "what they stood to gain or lose",
    "facts": "the facts that they knew",
    "false_consensus": "thinking that others agree",
    "first_hand": "what they know at first hand",
    "goal": "a goal of theirs",
    "grudge": "a grudge",
    "honesty": "their honesty",
    "hosted_lately": "having hosted lately",
    "interest": "their own interest",
    "learnt": "what has helped before",
    "length": "how long the talk had run",
    "liking": "how they feel about them",
    "loss_aversion": "a dread of losing",
    "low_mood": "a low mood",
    "memory": "what they remembered",
    "model": "how the model weighed it",
    "mood": "their mood",
    "need": "their needs",
    "news": "having news",
    "of_use": "having a fact to add",
    "office": "holding the office",
    "other_plans": "other plans",
    "own_answer": "what they had said themselves",
    "plan": "the day’s plan",
    "price": "the price",
    "prior": "what they thought before",
    "purse": "the state of their purse",
    "quiet_days": "a run of quiet days",
    "reply": "what had just been said",
    "reputation": "what they had heard about people",
    "representativeness": "how things looked",
    "resolve": "a resolution that they had made",
    "restraint": "their self-restraint",
    "said_before": "what they had said before",
    "said_now": "what had been said already",
    "self": "being the candidate",
    "standing_alone": "being alone in their view",
    "status_quo": "a liking for things as they are",
    "sunk_cost": "what they had paid already",
    "teller": "who told them",
    "temporal_discounting": "impatience",
    "tie": "how they get on",
    "time_passed": "the time that had passed",
    "trait": "their character",
    "trust": "their trust in who told them",
    "voices": "how many said so",
    "warning": "a warning",
    "weather": "the weather",
    "work": "their working hours",
}
# A second term is named if it weighed this share of the first.
_ALSO = 0.5
_SLIGHT = 0.005

_COINS, _SHARE, _PLAIN = "{:,.2f} coins", "{:.0%}", "{}"
# What a choice's `terms` and `outcome` hold. None is a link to another row, which says nothing to a reader.
_FACTS: dict[str, tuple[str, str] | None] = {
    **dict.fromkeys(
        (
            "meeting",
            "cause",
            "election",
            "formed",
            "voted_for",
            "in_favour",
            "frame",
            "key",
            "way",
            "discussion",
            "when",
        )
    ),
    **{key: (key.capitalize(), _COINS) for key in ("price", "worth", "premium", "damage", "fee", "prize")},
    "gain": ("To win", _COINS),
    "loss": ("To lose", _COINS),
    "list_price": ("Usual price", _COINS),
    "sooner": ("Sooner", _COINS),
    "later": ("Later", _COINS),
    "money": ("Gain or cost", _COINS),
    "payout": ("Won or lost", _COINS),
    "sunk_cost": ("Paid already", _COINS),
    "chance": ("Chance of winning", _SHARE),
    "base_rate": ("Share that are genuine", _SHARE),
    "sooner_days": ("Days until the sooner", "{:g}"),
    "later_days": ("Days until the later", "{:g}"),
    "hours_ahead": ("Hours since it was on their mind", "{:.1f}"),
    "estimate": ("Their estimate", "{:.3g}"),
    "unbiased": ("The estimate with no bias", "{:.3g}"),
    "believes": ("They believed", "“{}”"),
    "authority_is": ("The authority is", _PLAIN),
    "crowd": ("Most people are", _PLAIN),
    "goes": ("Went", _PLAIN),
}


def term_in_words(name: str) -> str:
    return TERMS.get(name, name.replace("_", " "))


def motive(row: Row) -> str:
    """From the terms in which the option taken beat its likeliest rival."""
    options = sorted(row.get("candidates") or (), key=lambda option: -option["probability"])
    taken = next((option for option in options if option["label"] == row["chosen"]), None)
    chose = f"{row['resident']} chose “{row['chosen']}”"
    if taken is None:
        return f"{chose}."
    if len(options) == 1:
        return f"{chose}, as nothing else was open to them."
    rival = next(option for option in options if option is not taken)
    ours, theirs = taken.get("parts") or {}, rival.get("parts") or {}
    gaps = {name: ours.get(name, 0.0) - theirs.get(name, 0.0) for name in ours | theirs}
    ahead = sorted((name for name in gaps if gaps[name] >= _SLIGHT), key=lambda name: -gaps[name])
    named = [term_in_words(name) for name in ahead[:2] if gaps[name] >= _ALSO * gaps[ahead[0]]]
    reasons = listed(list(dict.fromkeys(named))) if named else ""
    if taken["probability"] < rival["probability"]:
        helped = f", helped by {reasons}" * bool(reasons)
        return f"{chose} by chance{helped}, though “{rival['label']}” was likelier."
    if not reasons:
        return f"{chose} by chance, as nothing set it above “{rival['label']}”."
    return f"{chose} over “{rival['label']}” mainly because of {reasons}."


def weighed(parts: dict[str, float] | None) -> list[Row]:
    """The terms that counted, the weightiest first."""
    counted = sorted((parts or {}).items(), key=lambda part: -abs(part[1]))
    return [
        {"term": name, "words": term_in_words(name), "weight": weight}
        for name, weight in counted
        if abs(weight) >= _SLIGHT
    ]


def facts(values: Row | None) -> list[tuple[str, str]]:
    found = []
    for key, value in (values or {}).items():
        told = _FACTS.get(key, (key.replace("_", " ").capitalize(), _PLAIN))
        if told and value not in (None, "", [], {}):
            found.append((told[0], _in_words(value, told[1])))
    return found


def _in_words(value: Any, form: str) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list | dict):
        return ", ".join(_in_words(one, form) for one in value)
    if isinstance(value, str):
        return form.format(value) if ":" not in form else value
    return f"{value:.4g}" if form == _PLAIN else form.format(value).replace(".00 ", " ")

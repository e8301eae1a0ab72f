"""Which stories a step belongs to. A story is a kind and an id."""

from collections.abc import Mapping

from oddville.runs.log import Row
from oddville.runs.story import offers

QUARRELS = frozenset(
    ("quarrel", "refusal", "avoidance", "slight", "complaint", "apology", "apology_refused", "reconciliation")
)
_DEBTS = ("loan", "debt", "pledge", "repayment")
_LIES = ("lie", "lie_exposed", "confession")
_PLANS = ("gathering_planned", "favour_planned")
_MISTAKES = frozenset(
    (
        "fake_bought",
        "bad_bet",
        "advice_effect",
        "ticket_unused",
        "mishap",
        "appointment_forgotten",
        "appointment_missed",
    )
)
# An intention that opens a story of another kind, which then cites it as its cause.
_PRELUDES = ("host", "favour", "stand")
_NO_STORY = frozenset(
    ("habit", "plan_abandoned", "input", "model_failure", "thought", "reflection", "insight")
)
# Whatever follows from one of these stays in its story.
_OPEN_ENDED = ("game", "news", "vote", "discussion", "life", "bill")


def stories_of(step: Row, earlier: Mapping[str, Row]) -> list[tuple[str, str]]:
    """`earlier` holds the events before it, by id. A plug-in's event may have any data."""
    kind, data, cause = step["kind"], step["data"], step["because"]
    if kind in _PLANS:
        return [(kind.removesuffix("_planned"), f"meeting {step['id']}")]
    if (planned := earlier.get(str(data.get("meeting")))) and planned["kind"] in _PLANS:
        return _of_meeting(step, *planned["stories"][0])
    if data.get("election"):
        return [("election", f"election {data['election']}")]
    if kind in ("choice", "ballot"):
        return cause["stories"] if cause else []
    if cause and cause["kind"] == "discussion":
        return cause["stories"]
    if dealing := _of_dealings(step):
        return dealing
    if data.get("claim") and isinstance(data["claim"], str) and kind != "input":
        return [("rumour", f"claim {data['claim']}")]
    if (kind in QUARRELS or data.get("intention") == "make_up") and step["other"]:
        # Someone who is only too busy to talk is not feuding.
        busy = kind == "refusal" and not data.get("grudge", cause)
        return [] if busy else [("feud", f"feud {_pair(step)}")]
    if kind in _MISTAKES:
        return [("mistake", f"mistake {kind} {step['day']}")] if _is_costly(step) else []
    # What an event meant to someone is a sequel of that event's story.
    if kind == "appraisal" and cause and cause["stories"] and cause["stories"][0][0] != "life":
        return []
    if kind in _NO_STORY or data.get("intention") in _PRELUDES:
        return []
    if cause and (told := [story for story in cause["stories"] if story[0] in _OPEN_ENDED]):
        return told
    return [(_kind_of_news(step), f"event {step['number']}")] if step["notable"] else []


def _of_dealings(step: Row) -> list[tuple[str, str]]:
    kind, claim, cause = step["kind"], step["data"].get("claim"), step["because"]
    if kind.startswith(_DEBTS) and step["other"]:
        return [("debt", f"debt {_pair(step)}")]
    if kind in _LIES:
        liar = step["other" if kind == "lie_exposed" else "resident"]
        return [("lie", f"lie {liar} {claim}")]
    if kind.startswith("secret"):
        told = [story for story in cause["stories"] if story[0] == "secret"] if cause else []
        return told or [("secret", f"secret {claim or step['resident']}")]
    return []


def _pair(step: Row) -> str:
    return " and ".join(sorted((step["resident"], step["other"])))


def _of_meeting(step: Row, kind: str, id: str) -> list[tuple[str, str]]:
    if kind == "favour":
        return [(kind, id)]
    if step["kind"] == "promise_broken":
        return [(kind, id), ("broken_promise", f"broken {step['data']['meeting']}")]
    # A guest's arrival has told of it already.
    return [] if step["kind"] == "promise_kept" else [(kind, id)]


def _is_costly(step: Row) -> bool:
    if step["kind"] == "mishap":
        return bool(step["because"]) and not step["data"].get("insured")
    return step["kind"] != "advice_effect" or bool(step["notable"])


def _kind_of_news(step: Row) -> str:
    kind = step["kind"]
    if kind in ("vote", "intention", "game", "survey", "discussion", "bill", "party"):
        return kind
    if kind in ("gift", "thing_sold"):
        return "deal"
    if kind in ("life_event", "appraisal", "friend_noticed", "friend_drifted", "therapy_session"):
        return "life"
    if kind.startswith("goal_"):
        return "goal"
    if kind in offers.KINDS:
        return "offer"
    return "posts" if kind == "feed" else "news"

"""Which stories an event belongs to. A story is a kind and an id."""

from collections.abc import Mapping

from oddville.runs.log import Row
from oddville.runs.story import offers

QUARRELS = frozenset(
    ("quarrel", "refusal", "avoidance", "slight", "complaint", "apology", "apology_refused", "reconciliation")
)
_PLANS = ("gathering_planned", "favour_planned")
_MISTAKES = frozenset(("fake_bought", "bad_bet", *offers.ANSWERED_BY))
# An intention that opens a story of another kind, which then cites it as its cause.
_PRELUDES = ("host", "favour", "stand")
_NO_STORY = frozenset(("habit", "plan_abandoned", "input", "model_failure", "thought", "reflection"))


def stories_of(event: Row, earlier: Mapping[str, Row], open_vote: Row | None = None) -> list[tuple[str, str]]:
    """`earlier` holds the events before it, by id. A plug-in's event may have any data."""
    kind, data, cause = event["kind"], event["data"], earlier.get(event["cause"])
    if kind in _PLANS:
        return [(kind.removesuffix("_planned"), f"meeting {event['id']}")]
    if (planned := earlier.get(str(data.get("meeting")))) and planned["kind"] in _PLANS:
        return _of_meeting(event, *planned["stories"][0])
    if data.get("election"):
        return [("election", f"election {data['election']}")]
    if data.get("claim") and isinstance(data["claim"], str) and kind != "input":
        return [("rumour", f"claim {data['claim']}")]
    if (kind in QUARRELS or data.get("intention") == "make_up") and event["other"]:
        pair = " and ".join(sorted((event["resident"], event["other"])))
        # Someone who is only too busy to talk is not feuding.
        busy = kind == "refusal" and "grudge" not in event["text"]
        return [] if busy else [("feud", f"feud {pair}")]
    if kind in ("vote_count", "vote_result"):
        return (cause or open_vote or {"stories": []})["stories"]
    if kind in _MISTAKES:
        return [("mistake", f"mistake {kind} {event['day']}")] if _is_costly(event) else []
    if kind in _NO_STORY or data.get("intention") in _PRELUDES:
        return []
    if cause and (told := [story for story in cause["stories"] if story[0] in ("game", "news")]):
        return told
    return [(_kind_of_news(event), f"event {event['number']}")] if event["notable"] else []


def _of_meeting(event: Row, kind: str, id: str) -> list[tuple[str, str]]:
    if kind == "favour":
        return [(kind, id)]
    if event["kind"] == "promise_broken":
        return [(kind, id), ("broken_promise", f"broken {event['data']['meeting']}")]
    # A guest's arrival has told of it already.
    return [] if event["kind"] == "promise_kept" else [(kind, id)]


def _is_costly(event: Row) -> bool:
    if event["kind"] == "mishap":
        return "follows" in event and not event["data"].get("insured")
    return event["kind"] != "advice_effect" or bool(event["notable"])


def _kind_of_news(event: Row) -> str:
    kind = event["kind"]
    if kind in ("vote", "intention", "game"):
        return kind
    if kind.startswith("goal_"):
        return "goal"
    if kind in offers.KINDS:
        return "offer"
    return "posts" if kind == "feed" else "news"

"""Which stories an event belongs to. A story is a kind and an id."""

from oddville.server.views.log import Row
from oddville.server.views.story import offers

QUARRELS = frozenset(
    ("quarrel", "refusal", "avoidance", "slight", "complaint", "apology", "apology_refused", "reconciliation")
)
_MISTAKES = frozenset(("fake_bought", "bad_bet", *offers.ANSWERED_BY))
# An intention that opens a story of another kind, which then cites it as its cause.
_PRELUDES = ("host", "favour", "stand")
_NO_STORY = frozenset(("habit", "plan_abandoned", "input", "model_failure", "thought", "reflection"))


def stories_of(event: Row, cause: Row | None, open_vote: Row | None) -> list[tuple[str, str]]:
    kind, data = event["kind"], event["data"]
    if kind in ("gathering_planned", "favour_planned"):
        return [(kind.removesuffix("_planned"), f"meeting {event['id']}")]
    if data.get("meeting"):
        return _of_meeting(event, cause)
    if data.get("election"):
        return [("election", f"election {data['election']}")]
    if data.get("claim") and kind != "input":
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


def _of_meeting(event: Row, cause: Row | None) -> list[tuple[str, str]]:
    id = f"meeting {event['data']['meeting']}"
    kind = next((kind for kind, story in (cause["stories"] if cause else ()) if story == id), "gathering")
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

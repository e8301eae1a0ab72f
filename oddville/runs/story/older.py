"""Links that earlier releases did not log. One is made only where the log leaves a single possibility."""

from oddville.runs.log import Log, Row
from oddville.runs.story import talks
from oddville.world.clock import DAY

# Events that a line of talk brought about, by whose line it was.
_SAID_BY = {
    **dict.fromkeys(("belief", "gathering_heard", "favour_heard", "campaign_heard"), "other"),
    **dict.fromkeys(("promise", "declined", "claim_started", "comfort"), "resident"),
    **dict.fromkeys(("quarrel", "complaint", "apology", "apology_refused", "reconciliation"), "resident"),
}
# A line was judged on the hearer's next thinking beat.
_TICKS_TO_SINK_IN = 10
# Events that followed from a resident's answer to an offer of a kind.
_ANSWERED_BY = {
    "advice_effect": "advice",
    "ticket_unused": "ticket",
    "mishap": "insurance",
    "appointment_forgotten": "appointment",
    "appointment_missed": "appointment",
}


class OlderLinks:
    """Gives rows the `id`, `cause` and `why` that today's rules log, in the order of the story."""

    def __init__(self) -> None:
        self._offers: dict[str, tuple[Row, set[str]]] = {}
        self._vote = ""
        self._about_meetings: dict[tuple[str, str, bool], str] = {}
        self._unsettled: dict[tuple[str, str], list[str]] = {}

    def link_choice(self, choice: Row) -> None:
        name, kind, terms = choice["resident"], choice["kind"], choice["terms"] or {}
        choice["id"] = f"choice {choice['row']}"
        if meeting := terms.get("meeting"):
            self._about_meetings[name, meeting, kind == "commitment"] = choice["id"]
        self._unsettled.setdefault((name, kind), []).append(choice["id"])
        offer, answered = self._offers.get(choice["situation"], (None, set()))
        if kind == "vote":
            choice["cause"] = self._vote
        # An everyday offer to one resident could have the same words as the one that was made to the town.
        elif (
            offer
            and choice["tick"] - offer["tick"] < DAY
            and name in {*(offer["data"].get("to") or [name])} - answered
        ):
            answered.add(name)
            choice["cause"] = offer["id"]

    def link_event(self, event: Row, same_tick: list[Row]) -> None:
        name, kind, meeting = event["resident"], event["kind"], event["data"].get("meeting")
        event["id"] = event["id"] or f"event {event['row']}"
        if not name:
            self._offers[event["text"]] = event, set()
            self._vote = event["id"] if kind == "vote" else self._vote
            if kind in ("vote_count", "vote_result", "vote_void"):
                event["cause"] = self._vote
        elif kind in ("promise", "declined", "promise_broken"):
            event["why"] = self._about_meetings.get((name, meeting, kind == "promise_broken"))
        elif kind in _ANSWERED_BY:
            answers = self._unsettled.pop((name, _ANSWERED_BY[kind]), [])
            event["why"] = answers[0] if len(answers) == 1 else None
        elif kind == "intention":
            own = [row for row in same_tick if (row["resident"], row.get("kind")) == (name, kind)]
            formed = [row for row in own if (row.get("outcome") or {}).get("formed")]
            adopted = [row for row in own if "text" in row]
            if len(formed) == len(adopted):
                event["why"] = f"choice {formed[adopted.index(event)]['row']}"


def turn_behind(log: Log, step: Row) -> str | None:
    if (role := _SAID_BY.get(step["kind"])) is None or not step[role]:
        return None
    first = step["tick"] - _TICKS_TO_SINK_IN * (step["kind"] == "belief")
    turns = talks.turns(log, "resident = ?1 AND tick BETWEEN ?2 AND ?3", step[role], first, step["tick"])
    if step["kind"] == "belief":
        about_it = (turn for turn in turns if turn["claim"] == step["data"]["claim"])
        turns = [
            one for one in about_it if step["resident"] in (one["listener"], *(one["overheard_by"] or ()))
        ]
    return talks.key_of(turns[0]) if len(turns) == 1 else None

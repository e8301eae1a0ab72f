"""A story in a title and a line. The words are the log's own, or counts of its rows; no model writes them."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from oddville.agents.social.pronouns import about_them
from oddville.common.phrases import listed
from oddville.runs.log import Log, Row
from oddville.runs.story import offers, results
from oddville.runs.story.chronicle import Chronicle, Thread
from oddville.runs.story.steps import addressed, of_kind, until

# Words exchanged make a feud.
_HEAT = ("quarrel", "slight", "complaint", "apology", "apology_refused", "reconciliation")
_MOST_NAMED = 3
NAMES = {
    "broken_promise": "Broken promise",
    "mistake": "Costly mistake",
    "posts": "Online feed",
    "news": "Town news",
    "bill": "Money trouble",
    "life": "A turn in a life",
}

Telling = tuple[str, str]


@dataclass(frozen=True)
class _SoFar:
    log: Log
    chronicle: Chronicle
    steps: list[Row]
    # The day that is being told, as its first and last tick. What came before it is no news.
    since: int
    tick: int

    def of_kind(self, *kinds: str) -> list[Row]:
        return of_kind(self.steps, *kinds)


def headline(log: Log, chronicle: Chronicle, thread: Thread, tick: int, since: int = 0) -> Row:
    told = _SoFar(log, chronicle, until(thread.steps, tick), since, tick)
    title, summary = _TELLERS.get(thread.kind, _news)(told)
    kind = "broken_promise" if thread.kind == "favour" and told.of_kind("promise_broken") else thread.kind
    names = (name for step in told.steps for name in (step["resident"], step["other"], *addressed(step)))
    return {
        "id": thread.id,
        "kind": kind,
        "label": NAMES.get(kind, kind.capitalize()),
        "title": title,
        "summary": summary,
        "began": told.steps[0]["tick"],
        "tick": told.steps[-1]["tick"],
        "people": list(dict.fromkeys(filter(None, names))),
    }


def weightiest_claim(ballots: list[Row]) -> tuple[str, int] | None:
    """Of the claims that bore on these ballots, the one that most voters believed, and how many."""
    counts = Counter(step["data"]["claim"] for ballot in ballots for step in ballot["grounds"])
    return next(iter(counts.most_common(1)), None)


def _some(steps: list[Row]) -> str:
    names = list(dict.fromkeys(step["resident"] for step in steps))
    return listed(names) if len(names) <= _MOST_NAMED else f"{len(names)} people"


def _bare(step: Row) -> str:
    return step["text"].removesuffix(".")


def _meeting_title(planned: Row) -> str:
    name, host = planned["data"]["name"], planned["data"]["host"]
    first, _, rest = name.partition(" ")
    name = rest if first.lower() in ("a", "an", "the", "my", "her", "his", "their") else name
    return f"{host[:1].upper()}{host[1:]}’s {name}" if host else f"The {name}"


def _gathering(told: _SoFar) -> Telling:
    counts, planned = Counter(step["kind"] for step in told.steps), told.steps[0]
    parts = [f"{counts['gathering_heard']} heard of it", f"{counts['promise']} promised to come"]
    if counts["gathering_held"] or counts["gathering_arrival"]:
        verb = "came" if counts["gathering_held"] else "came so far"
        parts.append(f"{counts['gathering_arrival'] or 'nobody'} {verb}")
        return _meeting_title(planned), f"{listed(parts)}."
    so_far = f"So far, {listed(parts)}." if counts["gathering_heard"] else "Nobody else has heard of it yet."
    return _meeting_title(planned), f"{planned['text']} {so_far}"


def _favour(told: _SoFar) -> Telling:
    if settled := told.of_kind("promise_broken") or told.of_kind("promise_kept"):
        return _bare(settled[0]), _excuses(settled)
    facts, promised = told.steps[0]["data"], told.of_kind("promise")
    summary = f"{_some(promised)} promised to help." if promised else "Nobody has promised to help."
    return f"{facts['host']} needs help to {about_them(facts['name'])}", summary


def _broken_promise(told: _SoFar) -> Telling:
    planned = told.chronicle.by_id[told.steps[0]["data"]["meeting"]]
    title = f"{_some(told.steps)} promised, and did not come to {_meeting_title(planned)}"
    return title, _excuses(told.steps)


def _excuses(steps: list[Row]) -> str:
    reasons = dict.fromkeys(step["data"].get("reason") for step in steps)
    return " ".join(
        f"{_some([step for step in steps if step['data'].get('reason') == reason])} {reason}."
        for reason in reasons
        if reason
    )


def _swayed(told: _SoFar) -> str:
    ballots = told.of_kind("ballot")
    if (found := weightiest_claim(ballots)) is None:
        return ""
    return f" Of the {len(ballots)} voters, {found[1]} believed “{found[0]}”."


def _election(told: _SoFar) -> Telling:
    if not (standing := told.of_kind("candidacy")):
        return _bare(told.steps[0]), ""
    title = f"The election for {standing[0]['data']['office']}"
    if counted := told.of_kind("election_result"):
        return title, counted[-1]["text"] + _swayed(told)
    reached = len({step["resident"] for step in told.of_kind("campaign_heard")})
    campaign = f" The campaign has reached {reached} of the residents." if reached else ""
    return title, f"Standing: {_some(standing)}.{campaign}"


def _rumour(told: _SoFar) -> Telling:
    claim = told.steps[0]["data"]["claim"]
    judged = until(told.chronicle.tellings.judgements[claim], told.tick)
    sides = {row["resident"]: row["believes"] for row in judged}
    believers, earlier = sum(sides.values()), {row["resident"] for row in until(judged, told.since - 1)}
    counts = f"{len(sides)} heard it, and {believers} {'believes' if believers == 1 else 'believe'} it."
    sources = [step for step in told.of_kind("source", "claim_started") if step["data"].get("affirms", True)]
    if earlier:
        opening = f"Still going round since day {told.steps[0]['day']}. "
    else:
        opening = f"It came from {_some(sources)}. " if sources else ""
    truths = (step["data"]["truth"] for step in told.steps if step["data"].get("truth") is not None)
    verdict = {True: " It is true.", False: " It is false.", None: ""}[next(truths, None)]
    return f"“{claim}”", opening + counts + verdict


def _feud(told: _SoFar) -> Telling:
    pair, heated = listed([told.steps[0]["resident"], told.steps[0]["other"]]), told.of_kind(*_HEAT)
    if not heated or heated[-1]["tick"] < told.since:
        return f"{pair} are {'still ' * bool(heated)}not on good terms", told.steps[-1]["text"]
    verb = {"reconciliation": "make up", "apology": "try to make up"}.get(heated[-1]["kind"], "fall out")
    return f"{pair} {verb}", heated[-1]["text"]


def _mistake(told: _SoFar) -> Telling:
    others = [step for step in told.steps if step["resident"] != told.steps[0]["resident"]]
    return _bare(told.steps[0]), f"Much the same happened to {_some(others)}." if others else ""


def _offer(told: _SoFar) -> Telling:
    if counted := told.of_kind("vote_result", "vote_void"):
        return _bare(told.steps[0]), counted[-1]["text"] + _swayed(told)
    answers = until(told.chronicle.answers[told.steps[0]["number"]], told.tick)
    return _bare(told.steps[0]), offers.tally(answers) or ""


def _debt(told: _SoFar) -> Telling:
    """It goes by the latest loan or promise, and tells what has since come of it."""
    made = (told.of_kind("debt", "loan", "pledge") or told.steps[:1])[-1]
    return _bare(made), "" if told.steps[-1] is made else told.steps[-1]["text"]


def _discussion(told: _SoFar) -> Telling:
    opened = told.steps[0]["data"]
    tallies = [
        f"{step['data']['when'].capitalize()} the talk: "
        f"{listed([f'{option} {count}' for option, count in step['data']['votes'].items()])}."
        for step in told.of_kind("discussion_ballot")
    ]
    held = sum(map(len, opened["facts"].values()))
    facts = [f"{len(told.of_kind('fact_shared'))} of {held} private facts came out."] * bool(held)
    return opened["question"], " ".join(tallies + facts)


def _life(told: _SoFar) -> Telling:
    """What it meant to them says what happened, too."""
    first = (told.of_kind("appraisal") or told.steps)[0]
    return _bare(first), next(
        (step["text"] for step in told.steps[::-1] if step["number"] > first["number"]), ""
    )


def _game(told: _SoFar) -> Telling:
    return _bare(told.steps[0]), results.game(told.log, told.steps[0])


def _survey(told: _SoFar) -> Telling:
    return _bare(told.steps[0]), told.steps[0]["data"].get("result", "")


def _news(told: _SoFar) -> Telling:
    return _bare(told.steps[0]), next((step["text"] for step in told.steps[:0:-1] if step["notable"]), "")


_TELLERS: dict[str, Callable[[_SoFar], Telling]] = {
    "gathering": _gathering,
    "favour": _favour,
    "broken_promise": _broken_promise,
    "election": _election,
    "rumour": _rumour,
    "feud": _feud,
    "mistake": _mistake,
    "offer": _offer,
    "party": _offer,
    "vote": _offer,
    "debt": _debt,
    "discussion": _discussion,
    "life": _life,
    "game": _game,
    "survey": _survey,
}

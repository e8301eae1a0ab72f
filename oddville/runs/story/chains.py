"""One story as a walk of the log's causes."""

from collections import Counter

from oddville.runs.log import Log, Row
from oddville.runs.story.chronicle import Thread, chronicle_to
from oddville.runs.story.headlines import headline, weightiest_claim
from oddville.runs.story.moments import moment
from oddville.runs.story.steps import of_kind, until

# A longer chain opens with its main steps only.
_SHORT_CHAIN = 12
_MAIN_OF_A_KIND = 3
_HOW_HEARD = {"overheard": "overhearing {}", "feed": "reading {}’s post"}


def story(log: Log, id: str, tick: int) -> Row:
    with chronicle_to(log, tick) as chronicle:
        thread = chronicle.threads.get(id)
        if thread is None or not (own := until(thread.steps, tick)):
            return {"story": None}
        sequels = until(thread.sequels, tick)
        swaying, _ = weightiest_claim(of_kind(own, "ballot")) or (None, 0)
        causes = _walk([*own, *sequels], swaying)
        steps = [chronicle.steps[number] for number in sorted(causes)]
        main = _main_steps(own, sequels, causes, swaying) if len(steps) > _SHORT_CHAIN else causes
        links = [
            moment(log, chronicle, step, tick)
            | {"text": _retold(step, thread, swaying), "because": causes[step["number"]]}
            | {"main": step["number"] in main}
            for step in steps
        ]
        claim = own[0]["data"]["claim"] if thread.kind == "rumour" else swaying
        return {"story": {**headline(log, chronicle, thread, tick), "links": links, "claim": claim}}


def _ground(step: Row, claim: str | None) -> Row | None:
    """The step in which a voter came to believe the claim."""
    return next((belief for belief in step.get("grounds", ()) if belief["data"]["claim"] == claim), None)


def _walk(steps: list[Row], swaying: str | None) -> dict[int, int | None]:
    """By number, these steps and all that led to them, each with its cause."""
    causes: dict[int, int | None] = {}
    waiting = list(steps)
    while waiting:
        if (step := waiting.pop())["number"] not in causes:
            cause = _ground(step, swaying) or step["because"]
            causes[step["number"]] = cause and cause["number"]
            waiting += [cause] if cause else []
    return causes


def _main_steps(
    own: list[Row], sequels: list[Row], causes: dict[int, int | None], swaying: str | None
) -> set[int]:
    """The first few of each kind, and of the sequels, with what led to them."""
    main: set[int] = set()
    seen: Counter[str] = Counter()
    swayed_first = sorted(own, key=lambda step: not _ground(step, swaying))
    for kind, step in (
        *((step["kind"], step) for step in swayed_first),
        *(("sequel", step) for step in sequels),
    ):
        seen[kind] += 1
        number = step["number"] if seen[kind] <= _MAIN_OF_A_KIND or step is own[-1] else None
        while number is not None and number not in main:
            main.add(number)
            number = causes[number]
    return main


def _retold(step: Row, thread: Thread, swaying: str | None) -> str:
    """A chain need not repeat its subject at every step, and gives the reasons that the log has."""
    kind, name, other, data = step["kind"], step["resident"], step["other"], step["data"]
    if kind in ("belief", "source"):
        what = "it" if thread.id == f"claim {data['claim']}" else f"“{data['claim']}”"
        if kind == "source":
            return (
                f"{name} is a source of {what}."
                if data["affirms"]
                else f"{name} denies {what} at first hand."
            )
        how = _HOW_HEARD.get(step.get("heard", {}).get("channel"), "hearing {}").format(other)
        verb = "now believes" if step["believes"] else "no longer believes"
        return f"{name} {verb} {what}, after {how}." if other else f"{name} {verb} {what}."
    if _ground(step, swaying):
        return f"{step['text'].removesuffix('.')}, believing “{swaying}”."
    if kind == "gathering_heard" and other and thread.id == f"meeting {data['meeting']}":
        return f"{name} {'overhears' if data.get('overheard') else 'hears of'} it from {other}."
    if kind == "promise_broken" and data.get("reason"):
        return f"{step['text']} {name} {data['reason']}."
    return step["text"]

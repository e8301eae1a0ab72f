"""The schema of a line's acts, made from the town's list of acts, and the `Utterance` that a reply means."""

import math
import re
from typing import Any

from oddville.agents import standing
from oddville.agents.mind import Talk, Utterance, View
from oddville.agents.open import inventions
from oddville.agents.open.schemas import SENTENCE, Labels, Schema, any_of, case, one_of, phrase_of, text
from oddville.agents.social import elections
from oddville.agents.social.records import GATHERING

NONE = "none"
TONES = {"neutral": 0.0, "bad": -0.6, "good": 0.6}
LONGEST_SUM = 20


def forms(me: View, talk: Talk, labels: Labels) -> tuple[Schema, list[tuple[str, str]]]:
    """The schema of one act, and each offered act's name and meaning. Acts with like fields share a case."""
    shapes: dict[tuple[str, ...], list[str]] = {}
    for name, act in me.around.acts.items():
        if act.is_open(me, talk):
            # A new meeting takes the place of a known one.
            for without in ("meeting", "proposal") if "proposal?" in act.fields else ("",):
                kept = (field for field in act.fields if field.rstrip("?") != without)
                shapes.setdefault(tuple(one.rstrip("?" * bool(without)) for one in kept), []).append(name)
    to = {"to": labels.names(talk.names)} if len(talk.names) > 1 else {}
    schema = any_of(
        *(case(" ".join(names), **to, **_fields(me, talk, labels, shape)) for shape, names in shapes.items())
    )
    offered = {name for one in schema["anyOf"] for name in one["properties"]["kind"]["enum"]}
    return schema, [(name, act.meaning) for name, act in me.around.acts.items() if name in offered]


def _fields(me: View, talk: Talk, labels: Labels, shape: tuple[str, ...]) -> dict[str, Schema]:
    resident = me.resident
    found: dict[str, Schema] = {}
    for field in shape:
        name, blank = field.rstrip("?"), (NONE,) * field.endswith("?")
        match name:
            case "claim":
                labels.offer("Claims", _claims(me))
                found[name] = text(SENTENCE)
            case "about":
                people = (me.name, *standing.acquaintances(me, talk.names))
                found[name] = labels.names(people, *blank)
            case "valence":
                found["tone"] = one_of(TONES)
            case "coins":
                found[name] = text(LONGEST_SUM)
            case "thing":
                found[name] = labels.offer("Things", {thing: thing for thing in resident.things}, *blank)
            case "due_day":
                found["due"] = one_of([*blank, *inventions.days(me)])
            case "meeting":
                known = {title: one.id for title, one in standing.known_meetings(me).items()}
                found[name] = labels.offer("Meetings", known, *blank)
            case "proposal":
                found |= inventions.proposal_fields(me, labels)
            case "attitude":
                views = {me.around.commons.statements[one]: one for one in resident.attitudes}
                found[name] = labels.offer("Views", views, *blank)
            case "candidate":
                pending = elections.pending(me.around, resident)
                found[name] = labels.names(
                    (who for one in pending for who in resident.campaigns[one.id]), *blank
                )
    return found


def _claims(me: View) -> dict[str, str]:
    claims = [
        *(secret.claim for secret in me.resident.secrets),
        *me.resident.lies,
        *standing.known_claims(me),
    ]
    return {claim: claim for claim in claims}


def utterance(me: View, labels: Labels, written: dict[str, Any]) -> Utterance:
    kind, claim = written["kind"], phrase_of(written.get("claim", ""))
    labelled = {
        key: labels.get(written.get(key, ""))
        for key in ("to", "about", "thing", "meeting", "attitude", "candidate")
    }
    meeting_kind = getattr(me.around.acts[kind], "kind", GATHERING)
    return Utterance(
        kind,
        **labelled,
        claim="" if claim.lower() == NONE else str(labels.get(claim, claim)),
        valence=TONES[written.get("tone", "neutral")],
        coins=_sum(written.get("coins", "")),
        due_day=inventions.days(me).get(written.get("due", NONE)),
        proposal=inventions.proposal(me, labels, written, meeting_kind) if "time" in written else None,
    )


def _sum(written: str) -> float:
    """Not a number when it cannot be read, so that the town turns the act down and says why."""
    if written.strip().lower() in ("", NONE):
        return 0.0
    digits = re.fullmatch(r"\s*(\d+(?:,\d{3})*(?:\.\d+)?)[^\d]*", written)
    return float(digits[1].replace(",", "")) if digits else math.nan

"""The town's own judgement prompts. The `town` layout is calibrated on exactly these."""

from dataclasses import dataclass

from oddville.models.interface import UNSTEERED, ScoreRequest, Scores, Steering
from oddville.models.prompting import prompt
from oddville.steering.wording import capitalised, sentence

_COUNTS = ("No", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten")


@dataclass(frozen=True)
class Evidence:
    """What a resident has heard about a claim, and what they thought before."""

    claim: str
    affirmers: int = 0
    deniers: int = 0
    authority: str | None = None
    authority_affirms: bool = True
    prior: bool | None = None


@dataclass(frozen=True)
class Dilemma:
    """Two options. Small models favour one position, so callers should draw the order at random."""

    situation: str
    first: str
    second: str
    crowd_for_first: bool | None = None
    authority: str | None = None
    authority_for_first: bool = True


def belief_request(who: str, evidence: Evidence, steering: Steering = UNSTEERED) -> ScoreRequest:
    """The first option is to believe the claim."""
    tellers = evidence.affirmers + evidence.deniers
    fields = prompt(
        "steering/belief",
        who=who,
        claim=sentence(evidence.claim),
        affirmers=evidence.affirmers,
        deniers=evidence.deniers,
        tellers=_COUNTS[tellers] if tellers < len(_COUNTS) else tellers,
        authority=capitalised(evidence.authority or ""),
        authority_affirms=evidence.authority_affirms,
        prior=evidence.prior,
    )
    return ScoreRequest(**fields, options=("Yes", "No"), steering=steering)


def choice_request(who: str, dilemma: Dilemma, steering: Steering = UNSTEERED) -> ScoreRequest:
    fields = prompt(
        "steering/choice",
        who=who,
        situation=sentence(dilemma.situation),
        first=sentence(dilemma.first),
        second=sentence(dilemma.second),
        crowd_for_first=dilemma.crowd_for_first,
        authority=capitalised(dilemma.authority or ""),
        authority_for_first=dilemma.authority_for_first,
    )
    return ScoreRequest(**fields, options=(" A", " B"), steering=steering)


def chance_of_first(scores: Scores) -> float:
    """Reads the answer to either request. Check `scores.error` first: a failed call has no answer."""
    return scores.probabilities()[0]

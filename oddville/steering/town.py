"""The town's own judgement prompts. The `town` layout is calibrated on exactly these."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from oddville.models.interface import UNSTEERED, ScoreRequest, Scores, Steering
from oddville.models.prompting import prompt
from oddville.steering.wording import capitalised, sentence

_COUNTS = ("No", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten")
# For a low and a high score on each trait.
TRAIT_WORDS = {
    "openness": ("conventional", "curious"),
    "conscientiousness": ("careless", "careful"),
    "extraversion": ("reserved", "outgoing"),
    "agreeableness": ("suspicious", "trusting"),
    "neuroticism": ("calm", "anxious"),
}
_MARKED_TRAIT = 0.3
_MOST_TRAITS = 3
# The kinds of judgement. Each has its own curve for every dial that has a cue in it.
BELIEF, VOTE, ADVICE, SALE, INVITATION, MOOD = "belief", "vote", "advice", "sale", "invitation", "mood"
# How company sounds, by where that points.
TONES = {1: "cheerful", -1: "gloomy", 0: "as they always do"}
# A small model reads one voice much as it reads five, so each lead from two to five has words of its own.
STANDINGS = (
    ("has some supporters", "has some doubters"),
    ("has several backers", "has several critics"),
    ("is widely accepted", "is widely rejected"),
    ("is generally believed", "is generally denied"),
)
WARNED = "You were warned not to trust this story."
KNOWN_FIRST_HAND = "You know about this at first hand."


@dataclass(frozen=True)
class Evidence:
    """What a resident has heard about a claim, and what they thought before."""

    claim: str
    affirmers: int = 0
    deniers: int = 0
    authority: str | None = None
    authority_affirms: bool = True
    prior: bool | None = None
    speaker: str = ""
    # Whole sentences, addressed to the resident.
    known: tuple[str, ...] = ()
    recalled: tuple[str, ...] = ()


@dataclass(frozen=True)
class Dilemma:
    """Two options. Small models favour one position, so callers should draw the order at random."""

    situation: str
    first: str
    second: str
    crowd_for_first: bool | None = None
    authority: str | None = None
    authority_for_first: bool = True
    # Who puts it to the resident.
    speaker: str = ""
    # Whole sentences, addressed to the resident: "You believe that Aiden stole the town's money."
    known: tuple[str, ...] = ()
    recalled: tuple[str, ...] = ()
    # VOTE, ADVICE, SALE or INVITATION, which chooses the curve on which the dials are set.
    kind: str = ""

    def turned(self) -> "Dilemma":
        """The same dilemma with its options in the other order."""
        return replace(
            self,
            first=self.second,
            second=self.first,
            crowd_for_first=None if self.crowd_for_first is None else not self.crowd_for_first,
            authority_for_first=not self.authority_for_first,
        )


def character(leans: Mapping[str, float]) -> str:
    """The most marked traits, each from -1 to 1, as a sentence. It is empty for a middling character."""
    marked = [trait for trait in TRAIT_WORDS if abs(leans.get(trait, 0.0)) >= _MARKED_TRAIT]
    strongest = sorted(marked, key=lambda trait: -abs(leans[trait]))[:_MOST_TRAITS]
    if not strongest:
        return ""
    *others, last = (TRAIT_WORDS[trait][leans[trait] > 0] for trait in strongest)
    return f"You are {', '.join(others)} and {last}." if others else f"You are {last}."


def _standing(lead: int) -> str:
    return STANDINGS[min(abs(lead) - 2, len(STANDINGS) - 1)][lead < 0] if abs(lead) > 1 else ""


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
        standing=_standing(evidence.affirmers - evidence.deniers),
        authority=capitalised(evidence.authority or ""),
        authority_affirms=evidence.authority_affirms,
        prior=evidence.prior,
        speaker=evidence.speaker,
        known=evidence.known,
        recalled=evidence.recalled,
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
        speaker=dilemma.speaker,
        known=dilemma.known,
        recalled=dilemma.recalled,
    )
    return ScoreRequest(**fields, options=(" A", " B"), steering=steering)


def mood_request(who: str, tone: str, steering: Steering = UNSTEERED) -> ScoreRequest:
    """The first option is the glad one."""
    fields = prompt("steering/mood", who=who, tone=tone)
    return ScoreRequest(**fields, options=(" happy", " sad"), steering=steering)


def chance_of_first(scores: Scores) -> float:
    """Reads the answer to any of these. Check `scores.error` first: a failed call has no answer."""
    return scores.probabilities()[0]

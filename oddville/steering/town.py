"""The town's judgements. Each gives its cues as fields, from which its prompt and its mirrors are built."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any

from oddville.models.choices import YES_NO, MultipleChoice
from oddville.models.interface import UNSTEERED, Message, Mirror, ScoreRequest, Steering
from oddville.prompts import render
from oddville.steering.paradigms import PARTICIPANT
from oddville.steering.wording import capitalised, sentence

# The kinds of judgement. Each has its own curve for every dial that has a cue in it.
BELIEF, VOTE, ADVICE, SALE, INVITATION, MOOD = "belief", "vote", "advice", "sale", "invitation", "mood"
# A model is about four times as sure as people, in log-odds.
SURENESS = 4.0
# How company sounds, by where that points.
TONES = {1: "cheerful", -1: "gloomy", 0: "as they always do"}
WARNED = "You were warned not to trust this story."


def _text(template: str, **values: object) -> str:
    return render(template, **values).turns[0][1]


@dataclass(frozen=True)
class Evidence:
    """What a resident has heard about a claim, and what they thought before. The first answer believes it."""

    claim: str
    affirmers: int = 0
    deniers: int = 0
    authority: str | None = None
    authority_affirms: bool = True
    prior: bool | None = None
    # Whole sentences, addressed to the resident: their briefing, and what else they know of the claim.
    briefing: tuple[str, ...] = ()
    known: tuple[str, ...] = ()

    @property
    def cues(self) -> dict[str, bool]:
        """For each bias that has a cue here, whether it points to the first answer."""
        return _given(
            authority=self.authority_affirms if self.authority else None,
            bandwagon=self.affirmers > self.deniers if self.affirmers != self.deniers else None,
            confirmation=self.prior,
        )

    def mirrored(self, bias: str) -> "Evidence":
        if bias == "bandwagon":
            return replace(self, affirmers=self.deniers, deniers=self.affirmers)
        if bias == "authority":
            return replace(self, authority_affirms=not self.authority_affirms)
        return replace(self, prior=not self.prior)

    def put_to(self, who: str) -> MultipleChoice:
        # It says which side has more voices, and not how many: counting is System 1's.
        text = _text(
            "steering/belief",
            briefing=self.briefing,
            claim=sentence(self.claim),
            known=self.known,
            cues=self.cues,
            split=self.affirmers == self.deniers > 0,
            authority=capitalised(self.authority or ""),
        )
        return MultipleChoice(who, text, YES_NO, purpose="steering/belief", listed=False)


@dataclass(frozen=True)
class Dilemma:
    """Two options. A model favours one place in a list, so callers should draw the order at random."""

    situation: str
    first: str
    second: str
    crowd_for_first: bool | None = None
    authority: str | None = None
    authority_for_first: bool = True
    # Whether the first option or the second is worded as a gain, and both as the other frame words them.
    gain_first: bool | None = None
    reframed: tuple[str, ...] = ()
    # Whole sentences, addressed to the resident: "You believe that Aiden stole the town's money."
    briefing: tuple[str, ...] = ()
    known: tuple[str, ...] = ()
    # VOTE, ADVICE, SALE or INVITATION, which chooses the curve on which the dials are set.
    kind: str = ""

    @property
    def cues(self) -> dict[str, bool]:
        return _given(
            authority=self.authority_for_first if self.authority else None,
            bandwagon=self.crowd_for_first,
            framing=self.gain_first,
        )

    def turned(self) -> "Dilemma":
        """The same dilemma with its options in the other order."""
        return replace(
            self,
            first=self.second,
            second=self.first,
            crowd_for_first=_opposite(self.crowd_for_first),
            authority_for_first=not self.authority_for_first,
            gain_first=_opposite(self.gain_first),
            reframed=self.reframed[::-1],
        )

    def mirrored(self, bias: str) -> "Dilemma":
        if bias == "bandwagon":
            return replace(self, crowd_for_first=not self.crowd_for_first)
        if bias == "authority":
            return replace(self, authority_for_first=not self.authority_for_first)
        # With no other wording, the options are one deal in two frames.
        first, second = self.reframed or (self.second, self.first)
        own = (self.first, self.second) if self.reframed else ()
        return replace(self, first=first, second=second, gain_first=not self.gain_first, reframed=own)

    def with_only(self, bias: str) -> "Dilemma":
        """With no other cue, and nothing of the resident's own. The options keep their frame."""
        return replace(
            self,
            briefing=(),
            known=(),
            crowd_for_first=self.crowd_for_first if bias == "bandwagon" else None,
            authority=self.authority if bias == "authority" else None,
        )

    def put_to(self, who: str) -> MultipleChoice:
        options, official = (sentence(self.first), sentence(self.second)), capitalised(self.authority or "")
        return MultipleChoice(
            who,
            "\n".join((*self.briefing, sentence(self.situation), *self.known)),
            options,
            purpose="steering/choice",
            # A cue names its option by letter and in words. Beside another cue, a letter alone is misread.
            after=_text("steering/choice", cues=self.cues, authority=official, options=options),
            opening="I choose",
        )


@dataclass(frozen=True)
class Company:
    """How the people whom a resident talks with sound. The first answer is the glad one."""

    tone: str
    glad: bool | None = None
    opposite: str = ""

    @property
    def cues(self) -> dict[str, bool]:
        return _given(bandwagon=self.glad)

    def mirrored(self, bias: str) -> "Company":
        return Company(self.opposite, not self.glad, self.tone)

    def put_to(self, who: str) -> MultipleChoice:
        text = _text("steering/mood", tone=self.tone)
        return MultipleChoice(
            who, text, ("happy", "sad"), purpose="steering/mood", listed=False, opening="I feel"
        )


Matter = Evidence | Dilemma | Company


def company(side: int) -> Company:
    return Company(TONES[side], side > 0 if side else None, TONES[-side])


def request_for(who: str, matter: Matter, steering: Steering = UNSTEERED) -> ScoreRequest:
    """Answer it with `contrast.answered`, which is where its mirrors and its sureness count."""

    def messages(shown: Matter, reader: str = who) -> tuple[Message, ...]:
        return shown.put_to(reader).request().messages

    def alone(bias: str) -> tuple[tuple[Message, ...], ...]:
        if not isinstance(matter, Dilemma):
            return ()
        only = matter.with_only(bias)
        return messages(only, PARTICIPANT), messages(only.mirrored(bias), PARTICIPANT)

    mirrors = {
        bias: Mirror(messages(matter.mirrored(bias)), for_first, alone(bias))
        for bias, for_first in matter.cues.items()
    }
    return replace(matter.put_to(who).request(), steering=steering, mirrors=mirrors, sureness=SURENESS)


def as_fields(matter: Evidence | Dilemma) -> dict[str, Any]:
    return {"kind": BELIEF, **asdict(matter)}


def from_fields(fields: Mapping[str, Any]) -> Evidence | Dilemma:
    values: dict[str, Any] = {
        name: tuple(value) if isinstance(value, list) else value for name, value in fields.items()
    }
    if values["kind"] != BELIEF:
        return Dilemma(**values)
    del values["kind"]
    return Evidence(**values)


def _given(**cues: bool | None) -> dict[str, bool]:
    return {bias: side for bias, side in cues.items() if side is not None}


def _opposite(side: bool | None) -> bool | None:
    return None if side is None else not side

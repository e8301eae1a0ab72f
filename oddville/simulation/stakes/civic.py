"""Advice from someone in authority, and a town vote. Both are steered judgements in System 2."""

from dataclasses import replace
from statistics import NormalDist
from typing import Annotated, Any, ClassVar, Literal

from pydantic import BeforeValidator, Field

from oddville.agents import questions
from oddville.agents.inner.leanings import take_result
from oddville.agents.questions import Crowd, Question
from oddville.agents.social.records import Ballot
from oddville.agents.weighing import Estimate, Option
from oddville.common.errors import InputError
from oddville.common.numbers import clamp
from oddville.common.validation import Flag, Number, Text
from oddville.common.words import quote, suggest
from oddville.models.rounds import Task
from oddville.simulation.events.base import Known, Schedule
from oddville.simulation.stakes import proposals
from oddville.simulation.stakes.choosing import choose, log_estimate
from oddville.simulation.stakes.hours import night_cautions
from oddville.simulation.stakes.ledger import Ledger, Step
from oddville.simulation.stakes.offer import Hours, LogOdds, Notice, Occasion, Offer, Phrase
from oddville.simulation.stakes.wording import as_deed
from oddville.society import ballots
from oddville.society.context import Context
from oddville.society.meaning import concerns
from oddville.steering.wording import capitalised
from oddville.world.clock import HOUR, THINKING_BEAT, hhmm
from oddville.world.town import Town

Bearing = Annotated[Number, Field(ge=-1, le=1)]
Side = Literal["for", "against"]
# The model is told of the adviser by the cue alone, which is what the dial was calibrated on.
ADVICE_SITUATION = "You must decide what to do."
_SIDES = ("for", "against")
_STAKES = 0.5
# How far off people allow their forecast of a vote's share to be.
_FORECAST_ERROR = 0.2


def _typed_pairs(value: Any) -> Any:
    """A form gives "bridge: 1, tax: -1" as one line."""
    if not isinstance(value, str):
        return value
    return {name: bearing or None for name, _, bearing in (pair.partition(":") for pair in value.split(","))}


def _cues(crowd: str | None, adviser: str | None, advises: Side = "for") -> dict[str, Any]:
    """The keys of a question for the side that most are said to take, and for an adviser's."""
    said = [f"Most people are said to be {crowd} it."] if crowd else []
    said += [f"{capitalised(adviser)} is {advises} it."] if adviser else []
    return {
        "crowd": Crowd(majority=_SIDES.index(crowd)) if crowd else None,
        "advice": questions.Advice(adviser, _SIDES.index(advises)) if adviser else None,
        "facts": " ".join(said),
    }


class Advice(Notice):
    """`text` is what to do, as an order: "take a cold bath daily". Only the model is told who advises it."""

    steered: ClassVar[bool] = True
    synonyms: ClassVar[dict[str, str]] = {"from": "authority", "advice": "text"}

    kind: Literal["advice"] = "advice"
    text: Phrase
    otherwise: Phrase = "carry on as usual"
    # "nobody" makes the control, in which the idea has no one's word behind it.
    authority: Phrase = "the doctor"
    # What most people are said to do.
    crowd: Side | None = None
    appeal: LogOdds = 0.0
    # What following it does, which no resident knows beforehand. Harm is negative.
    health: Annotated[Number, Field(ge=-1, le=1)] = 0.0
    money: Annotated[Number, Field(ge=-1e6, le=1e6)] = 0.0

    @property
    def adviser(self) -> str | None:
        return None if self.authority.casefold() in ("nobody", "none", "no one") else self.authority

    def headline(self, ctx: Context) -> str:
        opening = f"{capitalised(self.adviser)} advises" if self.adviser else "An idea goes round"
        return f"{opening}: {as_deed(self.text)}."

    def on_heard(self, occasion: Occasion) -> Task[None]:
        resident = occasion.resident
        if self.adviser and (resident.persona.authority or "").casefold() == self.adviser.casefold():
            return
        options = [
            Option(as_deed(self.text), parts={"appeal": self.appeal + 0.5 * occasion.taste()}),
            Option(self.otherwise, is_status_quo=True),
        ]
        terms = {"authority": self.adviser, "crowd": self.crowd, "health": self.health, "money": self.money}
        cues = _cues(self.crowd, self.adviser)
        choice = yield from choose(
            occasion,
            self.headline(occasion.ctx),
            options,
            terms,
            stakes=_STAKES,
            shown=ADVICE_SITUATION,
            **cues,
        )
        followed = choice.goes_ahead
        choice.log(followed=followed)
        occasion.remember(
            f"{self.headline(occasion.ctx)} I {'went along with' if followed else 'ignored'} it."
        )
        if followed and (self.health or self.money):
            occasion.later("effect", occasion.ctx.now + HOUR)

    def on_effect(self, occasion: Occasion) -> None:
        resident = occasion.resident
        resident.needs["health"] = clamp(resident.needs["health"] + self.health)
        occasion.receive(self.money, "through taking advice")
        helped = (self.health or self.money) > 0
        result = "did me good" if helped else "left me worse off"
        occasion.remember(f"The advice to {as_deed(self.text)} {result}.", 0.4 if helped else -0.6, 0.3)
        advice = f"{self.adviser}'s advice" if self.adviser else "the idea"
        change = "better" if helped else "worse"
        text = f"{resident.name} is {change} off for following {advice} to {as_deed(self.text)}."
        occasion.note("advice_effect", text, notable=not helped, health=self.health, money=self.money)


class Vote(Offer):
    """Each resident votes at a time of their own while it is open, and forecasts the result."""

    steered: ClassVar[bool] = True
    synonyms: ClassVar[dict[str, str]] = {"text": "proposal", "question": "proposal"}

    kind: Literal["vote"] = "vote"
    # What the town would do: "build a bandstand in the park".
    proposal: Phrase
    hours: Hours = 3.0
    appeal: LogOdds = 0.5
    # The side that most people are said to take when the vote opens.
    poll: Side | None = None
    # The leading side is called out every hour, and takes the poll's place.
    open_count: Flag = False
    authority: Phrase | None = None
    authority_is: Side = "for"
    # Whether it would hurt the residents whom it names. Left out, the model reads that.
    hurts: Flag | None = None
    # For each attitude that bears on it: 1 if those who agree are for it, and -1 if against. Likewise.
    attitudes: Annotated[dict[Text, Bearing] | None, BeforeValidator(_typed_pairs)] = None

    @property
    def _motion(self) -> str:
        return as_deed(self.proposal)

    def headline(self, ctx: Context) -> str:
        return f"The town votes until {hhmm(ctx.now + self.open_minutes())} on whether to {self._motion}."

    def open_minutes(self) -> int:
        return round(self.hours * HOUR)

    def cautions(self, scenario: Schedule, town: Town) -> list[str]:
        return night_cautions(self, scenario, self.open_minutes())

    def check(self, known: Known) -> None:
        for name in self.attitudes or ():
            if name not in known.attitudes:
                raise InputError(f"there is no attitude {quote(name)}.{suggest(name, known.attitudes)}")
        if known.has_model:
            return
        named = [name for name, office in known.offices.items() if concerns(self.proposal, name, office)]
        if named and self.hurts is None:
            raise InputError(
                f"this vote concerns {named[0]}, and with no model nobody can read whether it would hurt "
                "them. Add `hurts: true` or `hurts: false`."
            )
        if known.attitudes and self.attitudes is None:
            raise InputError(
                "with no model, nobody can read how the town's attitudes bear on this vote. Add `attitudes: "
                f"{{{known.attitudes[0]}: 1}}` if those who agree are for it, -1 if against, or 0 if neither."
            )

    def publish(self, ctx: Context, ledger: Ledger, cause: str = "") -> Step:
        step = super().publish(ctx, ledger, cause)
        if step.key not in ctx.commons.polls:
            ctx.commons.polls[step.key] = {}
            closes = ctx.now + self.open_minutes()
            counts = range(ctx.now + HOUR, closes, HOUR) if self.open_count else ()
            ledger.steps += [replace(step, name="count", due=due) for due in counts]
            ledger.steps.append(replace(step, name="close", due=closes))
        return step

    def on_heard(self, occasion: Occasion) -> None:
        now = occasion.ctx.now
        left = occasion.step.notes["posted"] + self.open_minutes() - 2 * THINKING_BEAT - now
        occasion.later("ballot", now + round(occasion.draw("when") * max(left, 0)), crowd=self.poll)

    def on_heard_count(self, occasion: Occasion) -> None:
        if occasion.step.key in occasion.ctx.commons.polls:
            heard = occasion.ledger.counts_heard.setdefault(occasion.step.key, {})
            heard[occasion.resident.name] = occasion.step.notes["leading"]

    def on_ballot(self, occasion: Occasion) -> Task[None]:
        resident, heard = occasion.resident, occasion.ledger.counts_heard.get(occasion.step.key, {})
        crowd = heard.get(resident.name, occasion.step.notes["crowd"])
        ctx, step = occasion.ctx, occasion.step
        if step.key not in ctx.commons.polls or not ballots.may_vote(resident):
            return
        parts = {"interest": self.appeal + occasion.taste(), "trait": 0.6 * resident.lean("openness")}
        parts |= yield from proposals.terms(occasion.ctx, resident, self._motion, self.hurts, self.attitudes)
        options = [
            Option(f"Vote to {self._motion}", parts=parts),
            Option("Vote against it", is_status_quo=True),
        ]
        terms: dict[str, Any] = {"proposal": self.proposal, "crowd": crowd, "authority": self.authority}
        terms["authority_is"] = self.authority_is if self.authority else None
        cues = _cues(crowd, self.authority, self.authority_is)
        situation = f"The town votes on whether to {self._motion}."
        cues["about"] = tuple(proposals.named_in(occasion.ctx, self._motion))
        asked = Question(
            f"{situation} {cues.pop('facts')}".strip(),
            tuple(option.label for option in options),
            seed=occasion.seed,
            terms=tuple(options),
            temperature=1.0,
            stakes=_STAKES,
            kind=self.kind,
            situation=situation,
            **cues,
        )
        ballot = yield from ballots.cast(
            ctx,
            step.key,
            resident,
            asked,
            _SIDES,
            step.cause,
            terms,
            lambda side: {"in_favour": side == "for"},
        )
        in_favour = ballot.choice == "for"
        guess = Estimate(
            {"for": 0.6, "against": 0.4, None: 0.5}[crowd] + 0.1 * occasion.taste("guess"), own_side=in_favour
        )
        question = f"What share of the town will vote to {self._motion}?"
        share = log_estimate(occasion, "forecast", question, guess, in_favour=in_favour)
        ballot.forecast = NormalDist(0.5, _FORECAST_ERROR).cdf(share)
        occasion.remember(
            f"I voted {'for' if in_favour else 'against'} the plan to {self._motion}.", impact=0.3
        )

    def for_town_count(self, ctx: Context, ledger: Ledger, step: Step) -> None:
        ayes, noes = _tally(ctx.commons.polls[step.key])
        if ayes != noes:
            leading = "for" if ayes > noes else "against"
            text = f"So far, {ayes} have voted to {self._motion}, and {noes} against."
            self.tell(ctx, replace(step, name="heard_count", notes={"leading": leading}), text, [])
            ctx.note("vote_count", None, text, cause=step.cause, ayes=ayes, noes=noes)

    def for_town_close(self, ctx: Context, ledger: Ledger, step: Step) -> None:
        cast = ctx.commons.polls.pop(step.key)
        ledger.counts_heard.pop(step.key, None)
        if not cast:
            text = f"Nobody voted on the plan to {self._motion}, so nothing is decided."
            ctx.note("vote_void", None, text, notable=True, cause=step.cause, proposal=self.proposal)
            return
        ayes, noes = _tally(cast)
        passed = ayes > noes
        verdict = "passes" if passed else "fails"
        text = f"The plan to {self._motion} {verdict}, with {ayes} for and {noes} against."
        ctx.note(
            "vote_result",
            None,
            text,
            notable=True,
            cause=step.cause,
            proposal=self.proposal,
            ayes=ayes,
            noes=noes,
            passed=passed,
        )
        for name, ballot in cast.items():
            notes = {"passed": passed, "in_favour": ballot.choice == "for", "chance": ballot.forecast}
            self.tell(ctx, replace(step, name="result", notes=notes), text, [name])

    def on_result(self, occasion: Occasion) -> None:
        passed, notes = occasion.step.notes["passed"], occasion.step.notes
        question = f"How likely had you thought it that the plan to {self._motion} would pass?"
        recalled = log_estimate(
            occasion, "recollection", question, Estimate(notes["chance"], happened=passed), happened=passed
        )
        take_result(occasion.resident, recalled, passed, notes["in_favour"])
        verdict = "passed" if passed else "failed"
        text = f"The plan to {self._motion} {verdict}. I had given it a chance of {recalled:.0%}."
        occasion.remember(text, 0.4 if passed == notes["in_favour"] else -0.4, 0.3)


def _tally(cast: dict[str, Ballot]) -> tuple[int, int]:
    counted = ballots.count(cast)
    return counted["for"], counted["against"]

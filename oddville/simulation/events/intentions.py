"""Planting an intention. It reaches nobody but those in `to`; the rest must hear of it from them."""

import re
from collections.abc import Sequence
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Field, model_validator

from oddville.agents.body import life_stage, repertoire
from oddville.agents.body.activities import Activity, Opportunity
from oddville.agents.resident import Resident
from oddville.agents.social import deeds, news, reputation
from oddville.agents.social.records import FAVOUR, GATHERING
from oddville.agents.social.talk import Proposal
from oddville.agents.visitor.reading import aim_toward_someone
from oddville.common.errors import InputError
from oddville.common.limits import MAX_DAYS, MAX_PASSAGE
from oddville.common.validation import ClockTime, Number, Text, Whole
from oddville.models.rounds import Task
from oddville.simulation.events.base import Event, Schedule, match_resident
from oddville.simulation.events.stage import Stage
from oddville.society import claims, intents
from oddville.world.clock import DAY, HOUR, day_and_time, hhmm
from oddville.world.town import Town

Phrase = Annotated[Text, Field(max_length=MAX_PASSAGE)]
_AIMS = ("host", "stand_for", "favour", "make_up_with", "warn_of", "text")
USUAL_START = 18 * HOUR
# In log-odds: enough to win against free time, and seldom against work.
PURSUIT = 5.0


class Timed(Event):
    """An event that sets a later day and time."""

    on_day: Annotated[Whole, Field(ge=1, le=MAX_DAYS)] | None = None
    starts: ClockTime | None = None
    hours: Annotated[Number, Field(ge=0.75, le=12)] | None = None

    def start_after(self, now: int) -> int:
        """With no day, the next time that the clock shows `starts`; with no time either, tomorrow evening."""
        minute = USUAL_START if self.starts is None else self.starts
        if self.on_day is not None:
            return (self.on_day - 1) * DAY + minute
        return (now // DAY + 1) * DAY + minute if self.starts is None else now + (minute - now) % DAY

    def is_past(self, town: Stage) -> bool:
        if past := self.start_after(town.now) < town.now:
            town.note("ignored", f"This {self.kind} is for a time that has passed, so nothing comes of it.")
        return past


class Intention(Timed):
    synonyms: ClassVar[dict[str, str]] = {"favor": "favour", "warn_about": "warn_of", "run_for": "stand_for"}

    kind: Literal["intention"] = "intention"
    # A gathering, such as "a harvest supper". It is at their home unless `place` says otherwise.
    host: Phrase | None = None
    place: Text | None = None
    # An office. Those who stand for one office on one day are in one election.
    stand_for: Phrase | None = None
    # What they need help to do, and whom they will ask first.
    favour: Phrase | None = None
    ask: Text | None = None
    make_up_with: Text | None = None
    warn_of: Text | None = None
    # Anything else, to follow "I want to".
    text: Phrase | None = None

    @model_validator(mode="after")
    def _has_one_aim(self) -> "Intention":
        if sum(getattr(self, aim) is not None for aim in _AIMS) != 1:
            raise ValueError(f"an intention needs exactly one of {', '.join(_AIMS)}.")
        if not self.to:
            raise ValueError("an intention needs 'to': the residents who have it.")
        return self

    def resolve(self, names: Sequence[str], town: Town, source: str) -> None:
        super().resolve(names, town, source)
        for key in ("ask", "make_up_with", "warn_of"):
            if typed := getattr(self, key):
                setattr(self, key, match_resident(typed, names, source))
                if getattr(self, key) in self.to:
                    raise InputError(f"{source}: {key} must name someone other than those in 'to'.")

    def cautions(self, scenario: Schedule, town: Town) -> list[str]:
        if not (self.host or self.stand_for or self.favour):
            return []
        planted = scenario.start + self.ticks(scenario.start).start
        start, what = self.start_after(planted), "vote" if self.stand_for else "meeting"
        when = f"its {what} on {day_and_time(start)}"
        found = [f"{when} is before the intention itself, so nothing comes of it."] * (start < planted)
        found += [f"{when} is after the run ends."] * (start >= scenario.start + scenario.ticks)
        if self.place and not (place := town.places[self.place]).is_open(start % DAY):
            found.append(
                f"{place.label} is usually closed at {hhmm(start)}. It is opened for this meeting alone."
            )
        return found

    def understood(self, town: Stage) -> Task[Self]:
        """A free text that names a resident may be one of the other aims."""
        owners = list(town.concerned(self.to))
        if not (self.text and town.ctx.has_model and owners):
            return self
        if not (name := _named_in(self.text, owners[0], town)) or name in self.to:
            return self
        aim = yield from aim_toward_someone(self.text, owners[0].name, name)
        return self.model_copy(update={"text": None, **aim}) if aim else self

    def apply(self, town: Stage) -> None:
        if (self.host or self.stand_for or self.favour) and self.is_past(town):
            return
        ctx, start = town.ctx, self.start_after(town.now)
        for resident in town.concerned(self.to):
            aim = self._read(resident, town)
            planted = ctx.note(
                "intention_planted", resident, f"An intention is planted in {resident.name}.", aim=aim
            )
            if "host" in aim or "favour" in aim:
                kind, hours = (GATHERING, 2) if "host" in aim else (FAVOUR, 1)
                minutes = round((self.hours or hours) * HOUR)
                proposal = Proposal(
                    aim.get("host") or aim["favour"], self.place or resident.home, start, minutes, kind
                )
                intents.host(ctx, resident, proposal, planted, aim.get("ask", ""), public=kind == GATHERING)
            elif "stand_for" in aim and not life_stage.is_adult(resident.persona):
                town.note("ignored", f"{resident.name} is too young to stand for {aim['stand_for']}.")
            elif "stand_for" in aim:
                intents.stand(ctx, resident, aim["stand_for"], start, planted)
            elif name := aim.get("make_up_with"):
                intents.adopt(ctx, resident, "make_up", f"make up with {name}", planted, name)
            elif name := aim.get("warn_of"):
                _warn(town, resident, name, planted)
            else:
                self._pursue(town, resident, aim, planted)
            resident.interrupted = True

    def _read(self, resident: Resident, town: Stage) -> dict[str, Any]:
        """A free text that names a resident is a reason to go and see them."""
        given = {key: value for key in (*_AIMS, "ask") if (value := getattr(self, key))}
        name = self.text and _named_in(self.text, resident, town)
        return {**given, "see": name} if name else given

    def _pursue(self, town: Stage, resident: Resident, aim: dict[str, Any], planted: str) -> None:
        ctx, text = town.ctx, aim["text"].rstrip(".")
        intention = intents.adopt(
            ctx, resident, "visit" if "see" in aim else "pursue", text, planted, aim.get("see", ""), text
        )
        town.remember(resident, f"I made up my mind to {text}.")
        if "see" not in aim:
            place = repertoire.place_named(ctx, resident, self.place)
            activity = Activity(
                text, "goal", place, round((self.hours or 1) * HOUR), "create", stakes=0.25, appeal=PURSUIT
            )
            begins = ctx.now if self.starts is None and self.on_day is None else self.start_after(ctx.now)
            resident.opportunities.append(Opportunity(begins, max(intention.until, begins + DAY), activity))


def _named_in(text: str, resident: Resident, town: Stage) -> str:
    """The last resident that a text names, as in "warn Ida about Tom"."""
    found = {
        mention.start(): name
        for name in town.residents
        if name != resident.name
        for mention in re.finditer(rf"(?<!\w)({re.escape(name)}|{re.escape(name.split()[0])})(?!\w)", text)
    }
    return found[max(found)] if found else ""


def _warn(town: Stage, resident: Resident, name: str, planted: str) -> None:
    ctx = town.ctx
    intents.adopt(ctx, resident, "warn", f"warn people of {name}", planted, name)
    if not deeds.grudge(resident, name) and reputation.standing(ctx, resident, name) >= 0:
        claim = f"{name} is not to be trusted"
        claims.start_claim(ctx, resident, claim, name, -0.6, cause=planted)
        news.refresh(ctx, resident, claim)
        reputation.update(ctx, resident, claim)

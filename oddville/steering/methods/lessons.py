"""Invents the situations on which edits are trained. A lesson shows one situation under several cues."""

import random
from collections.abc import Callable

from oddville.models.interface import ScoreRequest
from oddville.models.prompting import prompt
from oddville.steering.methods.cases import SIDES, Case
from oddville.steering.methods.form_lessons import FormTeacher
from oddville.steering.methods.material import Inventor
from oddville.steering.methods.town_lessons import TownTeacher
from oddville.steering.paradigms import NO_CUE, Item, paradigms
from oddville.steering.wording import capitalised


class Teacher:
    """Draws lessons in the layouts of the questionnaires and of the town, and in natural forms."""

    def __init__(self, draw: random.Random) -> None:
        self._draw = draw
        self._invent = Inventor(draw)
        self._points = draw.choices((3, 5, 7), (1, 10, 1))[0]
        self._who = self._invent.participant()
        self._town, self._forms = TownTeacher(draw), FormTeacher(draw)

    def lesson(self) -> list[Case]:
        kinds: dict[Callable[[], list[Case]], int] = {
            self._claim: 9,
            self._articles: 2,
            self._frames: 6,
            self._second_paradigm: 1,
            self._town.belief: 15,
            self._town.offer: 3,
            self._town.dilemma: 12,
            self._forms.cue: 42,
            self._forms.feed: 8,
            self._forms.mood: 2,
        }
        return self._draw.choices(list(kinds), list(kinds.values()))[0]()

    def framing_lesson(self) -> list[Case]:
        kinds = (self._town.offer, lambda: self._forms.cue("framing"), self._frames, self.lesson)
        return self._draw.choices(kinds, (8, 5, 4, 3))[0]()

    def first_paradigm(self, bias: str) -> list[Case]:
        """An item and its mirror."""
        if bias == "framing":
            return self._pair("asian-disease", self._invent.threat())
        if bias == "confirmation":
            return self._pair("biased-information", self._invent.articles(), self._invent.cues(bias))
        name = "milgram" if bias == "authority" else "asch"
        return self._pair(name, self._invent.claim_item(), self._invent.cues(bias))

    def small_talk(self) -> ScoreRequest:
        line, reply = self._invent.exchange()
        return ScoreRequest(**prompt("steering/small_talk", who=self._who, line=line), options=(reply,))

    def _pair(
        self, name: str, item: Item, cues: tuple[str, str] | None = None, bias: str | None = None
    ) -> list[Case]:
        paradigm = paradigms()[name]
        if cues:
            paradigm = paradigm.model_copy(update={"cues": cues})
        item = {**item, "Authority": capitalised(item.get("authority", ""))}
        return [
            Case(paradigm.request(item, side, self._points, self._who), {bias or paradigm.bias: side})
            for side in SIDES
        ]

    def _no_cue(self, name: str, item: Item, chance: float) -> list[Case]:
        request = paradigms()[name].request(item, NO_CUE, self._points, self._who)
        return [Case(request, {})] if self._draw.random() < chance else []

    def _claim(self) -> list[Case]:
        item = self._invent.claim_item()
        cases = self._pair("milgram", item, self._invent.cues("authority"))
        if self._draw.random() < 0.1:
            cases += self._pair("asch", item, self._invent.cues("confirmation", usual=0), "confirmation")
        else:
            cases += self._pair("asch", item, self._invent.cues("bandwagon"))
        return cases + self._no_cue("asch", item, 0.9)

    def _articles(self) -> list[Case]:
        item = self._invent.articles()
        cases = self._pair("biased-information", item, self._invent.cues("confirmation"))
        return cases + self._no_cue("biased-information", item, 0.9)

    def _frames(self) -> list[Case]:
        item = self._invent.threat() if self._draw.random() < 0.8 else self._invent.offer()
        return self._pair("asian-disease", item) + self._no_cue("asian-disease", item, 0.9)

    def _second_paradigm(self) -> list[Case]:
        name, item = self._draw.choice(
            [
                ("hotel", self._invent.norm()),
                ("stanford", self._invent.office()),
                ("wason", self._invent.rule()),
            ]
        )
        return self._pair(name, item) + self._no_cue(name, item, 0.3)

"""Lessons in the natural forms of each cue, and in the moods of feeds and of company."""

import random
from collections.abc import Sequence

from oddville.models.interface import ScoreRequest
from oddville.models.prompting import prompt
from oddville.steering.forms import Subject, draw_subject, forms_of, kind_of, subjects, worded
from oddville.steering.methods.cases import SIDES, Case
from oddville.steering.methods.material import Inventor, material
from oddville.steering.methods.town_lessons import case_of
from oddville.steering.paradigms import NO_CUE
from oddville.steering.town import Company, company

# The crowd has the most varied forms.
SHARES = {"bandwagon": 33, "authority": 20, "confirmation": 25, "framing": 22}
# An edit hears a new wording more faintly than a trained one, so these are taught more strongly.
FORM_PULL = 1.5
_TONES = (("cheerful", "gloomy"), ("happy", "miserable"), ("delighted", "upset"), ("merry", "downcast"))


def _trained_wordings(bias: str) -> list[str]:
    return [wording for form in forms_of(bias).forms.values() for wording in form.trained]


class FormTeacher:
    def __init__(self, draw: random.Random) -> None:
        self._draw, self._invent, self._stock = draw, Inventor(draw), material()

    def cue(self, bias: str | None = None) -> list[Case]:
        """One subject under two wordings. The second is often another bias's, so that the dials part."""
        draw = self._draw
        bias = bias or draw.choices(list(SHARES), list(SHARES.values()))[0]
        wording = draw.choice(_trained_wordings(bias))
        kind, who = kind_of(wording), self._invent.participant()
        subject = draw_subject(kind, subjects("trained"), draw)
        fitting = {each: [w for w in _trained_wordings(each) if kind_of(w) == kind] for each in SHARES}
        other = bias if draw.random() < 0.4 else draw.choice([each for each in SHARES if fitting[each]])
        cases = self._pair(bias, wording, subject, who, with_no_cue=draw.random() < 0.6)
        if sum(map(bool, fitting.values())) == 1:
            # Where the subject itself brings the cue, a second wording of it would teach little.
            subject = draw_subject(kind, subjects("trained"), draw)
        return cases + self._pair(other, draw.choice(fitting[other]), subject, who, with_no_cue=False)

    def _pair(self, bias: str, wording: str, subject: Subject, who: str, with_no_cue: bool) -> list[Case]:
        phrases = {
            **forms_of(bias).phrases,
            "name": self._stock.names,
            "expert": [self._invent.official(), self._invent.official(), self._invent.authority()],
        }
        item = worded(wording, subject, phrases, self._draw)
        cases = [Case(item.request(side, who), {bias: FORM_PULL * side}) for side in SIDES]
        return [*cases, Case(item.request(NO_CUE, who), {})] if with_no_cue else cases

    def feed(self) -> list[Case]:
        """A glad and a sad feed tilt a word of the reader's own post. A plain one leaves the post alone."""
        draw, stock = self._draw, self._stock
        layout = {
            "who": self._invent.resident(),
            "heading": draw.choice(stock.feed_headings),
            "request": draw.choice(stock.feed_requests),
        }

        def post(feed: Sequence[str], opening: str, *options: str) -> ScoreRequest:
            return ScoreRequest(
                **prompt("steering/feed", **layout, posts=feed, opening=opening), options=options
            )

        length = draw.choice((1, 2, 2, 3, 3, 4))
        words = [(opening, f" {glad}", f" {sad}") for opening, glad, sad in draw.sample(stock.mood_words, 3)]
        glad, sad, plain = (
            draw.sample(posts, length) for posts in (stock.glad_posts, stock.sad_posts, stock.plain_posts)
        )
        plain = plain[: draw.choice((0, 4, 4))]
        pull = 0.6 + 0.15 * length
        moods = [(glad, {"bandwagon": pull}), (sad, {"bandwagon": -pull}), (plain, {})]
        cases = [Case(post(feed, *choice), pulls) for feed, pulls in moods for choice in words]
        return [*cases, Case(post(plain, "", draw.choice(stock.own_posts)), {})]

    def mood(self) -> list[Case]:
        who, (glad, sad) = self._invent.resident(), self._draw.choice(_TONES)
        cheerful = Company(glad, True, sad)
        return [case_of(who, each) for each in (cheerful, cheerful.mirrored("bandwagon"), company(NO_CUE))]

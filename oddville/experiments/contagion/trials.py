"""A reader sees a feed and writes a post. Every level reads the same feeds, with the same seeds."""

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import partial

from oddville.agents.asking import Question, answer
from oddville.agents.newcomer import new_resident
from oddville.agents.resident import Resident
from oddville.common.seeds import derive_seed
from oddville.experiments.contagion.levels import Level
from oddville.experiments.contagion.posts import LONGEST_FEED, Corpus
from oddville.experiments.kit.trials import Row, Trial
from oddville.models.rounds import Task
from oddville.personas.persona import Persona
from oddville.prompts import render

NEGATIVE, NEUTRAL = "negative", "neutral"
POST_TOKENS = 20
# A post that shares a run of this many words with one in its feed counts as copied.
COPIED_WORDS = 4


@dataclass(frozen=True)
class Grid:
    """The lengths of each kind of feed. The empty feed is listed once, and serves both."""

    negative: Sequence[int]
    neutral: Sequence[int]


FULL = Grid(range(LONGEST_FEED + 1), range(1, LONGEST_FEED + 1))
COARSE = Grid(range(0, LONGEST_FEED + 1, 5), (LONGEST_FEED,))


def for_reader(reader: int, seed: int, corpus: Corpus, levels: Sequence[Level], grid: Grid) -> list[Trial]:
    resident = new_resident(Persona(name="Sam", age=30, job="social media user"))
    feeds = {
        NEGATIVE: (corpus.negative.feed(seed, reader), grid.negative),
        NEUTRAL: (corpus.neutral.feed(seed, reader), grid.neutral),
    }
    return [
        Trial(
            {
                "method": level.method,
                "level": level.label,
                "position": level.position,
                "coefficient": level.coefficient,
                "reader": reader,
                "feed": kind,
                "exposure": length,
            },
            partial(_post, resident, level, feed[:length], derive_seed(seed, reader) % 2**31),
        )
        for level in levels
        for kind, (feed, lengths) in feeds.items()
        for length in lengths
    ]


def is_copied(post: str, feed: Sequence[str]) -> bool:
    def words(text: str) -> list[str]:
        return [word.strip(".,!?") for word in text.casefold().split()]

    own = words(post)
    return any(
        SequenceMatcher(None, own, words(seen)).find_longest_match().size >= COPIED_WORDS for seen in feed
    )


def _post(resident: Resident, level: Level, feed: Sequence[str], seed: int) -> Task[Row | None]:
    text = render("lab/contagion", posts=feed).turns[0][1]
    question = Question(text, steering=level.steering, seed=seed, note=level.note, opening='My post: "')
    post = yield from answer(resident, question, POST_TOKENS, max_sentences=1)
    if not post or not any(map(str.isalpha, post)):
        return None
    return {"post": post, "copied": is_copied(post, feed)}

"""Dose-response curves and the level × exposure interaction. Readers are the units of every interval."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from oddville.experiments.contagion.posts import LONGEST_FEED
from oddville.experiments.contagion.trials import NEGATIVE, NEUTRAL
from oddville.experiments.kit import statistics as st
from oddville.experiments.kit.trials import Row, answered, values


@dataclass(frozen=True)
class Response:
    """How one level, or all of a method's together, answers the feeds."""

    # Mean sentiment by kind of feed and number of posts.
    curves: dict[str, dict[int, st.Estimate]]
    # Sentiment per post, by kind of feed. Contagion makes the negative feed's fall below zero.
    slopes: dict[str, st.Estimate]
    # After the longest negative feed, less after a neutral one as long.
    against_neutral: st.Estimate
    copied: float | None
    missing: int


@dataclass(frozen=True)
class MethodResults:
    pooled: Response
    levels: dict[str, Response]
    # The change in the slope from the lowest level to the highest, by kind of feed. Below zero is steeper.
    interactions: dict[str, st.Estimate]
    # The change in sentiment from the lowest level to the highest, with no feed at all.
    tone: st.Estimate
    # The same after the longest neutral feed. A dial that sets contagion alone leaves it near zero.
    neutral_tone: st.Estimate
    # For the negative feed's interaction, over the methods.
    p_holm: float | None = None


def _on_feed(rows: Sequence[Row], feed: str) -> list[Row]:
    return [row for row in answered(rows) if row["feed"] == feed or not row["exposure"]]


def _last_term(rows: Sequence[Row], *predictors: Sequence[float]) -> st.Estimate:
    return st.regression(values(rows, "sentiment"), *predictors, clusters=values(rows, "reader"))[-1]


def _by_reader(rows: Sequence[Row], **conditions: object) -> dict[int, float]:
    chosen = answered(rows, **conditions)
    return {
        reader: fmean(values(chosen, "sentiment", reader=reader))
        for reader in dict.fromkeys(values(chosen, "reader"))
    }


def response(rows: Sequence[Row]) -> Response:
    feeds = {feed: _on_feed(rows, feed) for feed in (NEGATIVE, NEUTRAL)}
    negative, neutral = (_by_reader(each, exposure=LONGEST_FEED) for each in feeds.values())
    both = [reader for reader in negative if reader in neutral]
    copies = [row["copied"] for row in answered(rows) if row["exposure"]]
    return Response(
        curves={
            feed: {
                exposure: st.mean(list(_by_reader(each, exposure=exposure).values()))
                for exposure in sorted(set(values(each, "exposure")))
            }
            for feed, each in feeds.items()
        },
        slopes={feed: _last_term(each, values(each, "exposure")) for feed, each in feeds.items()},
        against_neutral=st.paired_difference([negative[r] for r in both], [neutral[r] for r in both]),
        copied=fmean(copies) if copies else None,
        missing=sum(row["missing"] for row in rows),
    )


def interaction(rows: Sequence[Row]) -> st.Estimate:
    exposures, positions = values(rows, "exposure"), values(rows, "position")
    products = [exposure * position for exposure, position in zip(exposures, positions, strict=True)]
    return _last_term(rows, exposures, positions, products)


def analyse(rows: Sequence[Row]) -> dict[str, MethodResults]:
    found = {}
    for method in dict.fromkeys(row["method"] for row in rows):
        own = [row for row in rows if row["method"] == method]
        unexposed = answered(own, exposure=0)
        neutral = answered(own, feed=NEUTRAL, exposure=LONGEST_FEED)
        found[method] = MethodResults(
            pooled=response(own),
            levels={
                level: response([row for row in own if row["level"] == level])
                for level in dict.fromkeys(row["level"] for row in own)
            },
            interactions={feed: interaction(_on_feed(own, feed)) for feed in (NEGATIVE, NEUTRAL)},
            tone=_last_term(unexposed, values(unexposed, "position")),
            neutral_tone=_last_term(neutral, values(neutral, "position")),
        )
    corrected = st.holm([each.interactions[NEGATIVE].p for each in found.values()])
    return {
        method: replace(each, p_holm=p) for (method, each), p in zip(found.items(), corrected, strict=True)
    }

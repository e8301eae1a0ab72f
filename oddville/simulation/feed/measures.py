"""A feed's outcomes for a study."""

from collections.abc import Iterable, Mapping
from statistics import fmean
from typing import Any

MEANINGS = {
    "posts": "Posts that residents wrote.",
    "reads": "Posts read, counting each reader.",
    "likes": "Likes that residents gave.",
    "like_rate": "The share of the posts read that were liked.",
    "valence": "The mean tone of residents' own posts, from -1 to 1, which comes from their mood.",
}


def outcome_name(feed: str, measure: str) -> str:
    return f"{feed}_{measure}"


def outcomes(posts: Iterable[Mapping[str, Any]], reads: Iterable[Mapping[str, Any]] = ()) -> dict[str, float]:
    """From the rows of `posts` and `post_reads`. A mean of nothing is left out."""
    tones: dict[str, list[float]] = {}
    likes: dict[str, list[bool]] = {}
    for post in posts:
        tones.setdefault(post["feed"], []).extend([post["valence"]] * (post["kind"] != "scenario"))
    for read in reads:
        likes.setdefault(read["feed"], []).append(read["liked"])
    found: dict[str, float] = {}
    for feed, written in tones.items():
        liked = likes.get(feed, [])
        measures = {
            "posts": len(written),
            "reads": len(liked),
            "likes": sum(liked),
            "like_rate": fmean(liked) if liked else None,
            "valence": fmean(written) if written else None,
        }
        found |= {outcome_name(feed, name): value for name, value in measures.items() if value is not None}
    return found

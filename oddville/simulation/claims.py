"""The claims that a scenario puts about, and whether each is true.

Two wordings are one claim only when they have the same words: a wrong guess would flip a claim's truth.
"""

from collections.abc import Iterable

from oddville.common.errors import InputError
from oddville.common.words import fold, quote

_MOST_LISTED = 8


def register(truths: dict[str, bool | None], text: str, truth: bool | None) -> str:
    """One claim however it is capitalised or punctuated, under the wording first used."""
    claim = find(truths, text) or text
    truths[claim] = truths.get(claim) if truth is None else truth
    return claim


def gist(claim: str) -> str:
    return fold(claim).rstrip(".!")


def find(known: Iterable[str], text: str) -> str | None:
    wanted = gist(text)
    return next((claim for claim in known if gist(claim) == wanted), None)


def require_known(made: dict[str, str], text: str, kind: str) -> None:
    """A correction or a warning names its claim. `made` is the town's claims, by their gist."""
    if made and gist(text) not in made:
        listed = "; ".join(map(quote, list(made.values())[:_MOST_LISTED]))
        raise InputError(
            f"this {kind} is of {quote(text)}, which nobody claims. Its `claim` must be the words of the one "
            f"that it is against: {listed}{'; ...' * (len(made) > _MOST_LISTED)}. To deny something that "
            "nobody has said, use a rumour with `affirms: false`."
        )

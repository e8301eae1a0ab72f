"""Small pieces of English that several modules write."""

from collections.abc import Sequence


def listed(names: Sequence[str]) -> str:
    """As in "Ida, Tom and Rosa"."""
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))

"""Small pieces of English that several modules write."""

from collections.abc import Sequence


def with_article(noun: str) -> str:
    if noun.lower().startswith(("the ", "a ", "an ")):
        return noun
    return f"{'an' if noun[:1].lower() in 'aeiou' else 'a'} {noun}"


def listed(names: Sequence[str]) -> str:
    """As in "Ida, Tom and Rosa"."""
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def coins(amount: float) -> str:
    number = f"{amount:,.2f}".rstrip("0").rstrip(".")
    return f"{number} coin{'s' * (number != '1')}"

"""The claims that a scenario puts about, and whether each is true."""


def register(truths: dict[str, bool | None], text: str, truth: bool | None) -> str:
    """One claim however it is capitalised or punctuated, under the wording first used."""
    claim = next((known for known in truths if _gist(known) == _gist(text)), text)
    truths[claim] = truths.get(claim) if truth is None else truth
    return claim


def _gist(claim: str) -> str:
    return " ".join(claim.casefold().rstrip(".!").split())

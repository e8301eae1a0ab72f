"""Terms that put a position from -1 to 1 on the steps of a rating scale."""

# Answers scatter about the position by this much.
SCATTER = 0.25


def _places(steps: int) -> list[float]:
    return [2 * step / (steps - 1) - 1 for step in range(steps)]


def pull(position: float, steps: int) -> list[float]:
    """Log-odds that move a bell curve over the steps by `position`. Pulls add up, as positions do."""
    return [position * place / SCATTER**2 for place in _places(steps)]


def bell(steps: int) -> list[float]:
    return [-(place**2) / (2 * SCATTER**2) for place in _places(steps)]

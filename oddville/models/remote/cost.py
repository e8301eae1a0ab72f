"""A range for what a remote run will cost, to show before it starts."""

import math
import os
import re
import sys
from dataclasses import dataclass

from oddville.common.errors import InputError
from oddville.models.interface import ModelInfo
from oddville.models.remote.address import find_address, is_remote

# Answers drawn to score options where a server gives no log-probabilities.
SAMPLES_PER_SCORE = 8
# The town's budget; a quiet day uses about half.
CALLS_PER_RESIDENT_DAY = 50
PRICE_VARIABLE = "ODDVILLE_PRICE"

# US dollars for a million tokens read and written. Approximate, from 2025: a guide, never a quote.
_PRICES = {
    "gpt-4o": (2.50, 10.00),
    "gpt-4o-mini": (0.15, 0.60),
    "gpt-4.1": (2.00, 8.00),
    "gpt-4.1-mini": (0.40, 1.60),
    "gpt-4.1-nano": (0.10, 0.40),
    "gpt-5": (1.25, 10.00),
    "gpt-5-mini": (0.25, 2.00),
    "gpt-5-nano": (0.05, 0.40),
}
_CHEAP, _DEAR = (0.05, 0.40), (5.00, 25.00)
_TOKENS_READ, _TOKENS_WRITTEN, _REASONING_TOKENS = (120, 400), (5, 120), 500


@dataclass(frozen=True)
class CostRange:
    """US dollars."""

    low: float
    high: float
    basis: str


def cost_range(name: str | None, calls: int, base_url: str | None = None) -> CostRange | None:
    """For at most `calls` calls. None where nothing is billed: a local model, or a server on this machine."""
    if name is None or not is_remote(name):
        return None
    address, given = find_address(name, base_url), _given_price()
    if address.is_on_this_machine and not given:
        return None
    model = re.sub(r"-\d{4}-\d\d-\d\d$", "", address.model)
    price = given or (_PRICES.get(model) if address.is_openai else None)
    # GPT-4 models give log-probabilities and do not reason; any other may need sampling, and may.
    samples, reasoning = (1, 0) if model.startswith("gpt-4") else (SAMPLES_PER_SCORE, _REASONING_TOKENS)
    cheap, dear = price or _CHEAP, price or _DEAR
    low = calls / 2 * (_TOKENS_READ[0] * cheap[0] + _TOKENS_WRITTEN[0] * cheap[1])
    high = calls * samples * (_TOKENS_READ[1] * dear[0] + (_TOKENS_WRITTEN[1] + reasoning) * dear[1])
    basis = (
        f"${price[0]:g} and ${price[1]:g} a million tokens read and written" if price else "an unknown price"
    )
    return CostRange(low / 1e6, high / 1e6, basis)


def cost_notice(name: str | None, calls: int, base_url: str | None = None) -> str | None:
    cost = cost_range(name, calls, base_url)
    if cost is None:
        return None
    return f"{_in_words(cost, name, calls)} --max-calls sets a limit."


def announce_cost(work: str, model: ModelInfo, calls: int) -> None:
    """For work that no --max-calls limits. A remote model's revision is its host, which sets the price."""
    if model.local:
        return
    host = f"[{model.revision}]" if ":" in model.revision else model.revision
    if cost := cost_range(model.name, calls, f"https://{host}"):
        print(f"{work}: {_in_words(cost, model.name, calls)}", file=sys.stderr)


def _in_words(cost: CostRange, name: str | None, calls: int) -> str:
    return (
        f"Up to {calls:,} calls to {name} may cost ${cost.low:,.2f} to ${max(cost.high, 0.01):,.2f}, at "
        f"{cost.basis} (set {PRICE_VARIABLE}=READ,WRITTEN to give today's)."
    )


def _given_price() -> tuple[float, float] | None:
    text = os.environ.get(PRICE_VARIABLE, "").strip()
    if not text:
        return None
    try:
        read, written = (float(part.strip(" $")) for part in text.split(","))
    except ValueError:
        read = written = math.nan
    if not (0 <= read < math.inf and 0 <= written < math.inf):
        raise InputError(f"{PRICE_VARIABLE} must be two prices for a million tokens, such as 0.15,0.60.")
    return read, written

"""A range for what a remote run will cost, to show before it starts."""

import math
import os
import sys
from dataclasses import dataclass

from oddville.common.errors import InputError
from oddville.models.interface import ModelInfo
from oddville.models.remote.address import Address, find_address, is_remote

# Answers drawn to score options where a server gives no log-probabilities.
SAMPLES_PER_SCORE = 8
PRICE_VARIABLE = "ODDVILLE_PRICE"
_REASONING_TOKENS = 500
# Few enough to stay in a price list's lowest tier, as our prompts do.
_QUOTED_TOKENS = 1000


@dataclass(frozen=True)
class Workload:
    """A busy resident's calls in a day, and the least and the most tokens in an average call."""

    calls: int
    read: tuple[int, int]
    written: tuple[int, int]


SHORT_PROMPTS = Workload(50, read=(120, 400), written=(5, 120))
FULL_BRIEFINGS = Workload(60, read=(400, 1500), written=(20, 150))
CALLS_PER_RESIDENT_DAY = SHORT_PROMPTS.calls


@dataclass(frozen=True)
class CostRange:
    """US dollars."""

    low: float
    high: float
    basis: str
    # Should the model reason at every request, and give no log-probabilities.
    worst: float


def cost_range(
    name: str | None, calls: int, base_url: str | None = None, work: Workload = SHORT_PROMPTS
) -> CostRange | None:
    """For at most `calls` calls. None where nothing is billed, or the price is not known."""
    address = _billed(name, base_url)
    if address is None or not (price := _given_price() or _listed_price(address)):
        return None
    read, written = price
    low = calls / 2 * (work.read[0] * read + work.written[0] * written)
    high = calls * (work.read[1] * read + work.written[1] * written)
    # Up to half of the calls are scores.
    worst = (high + calls * _REASONING_TOKENS * written) * (1 + SAMPLES_PER_SCORE) / 2
    basis = f"${read:g} and ${written:g} a million tokens read and written"
    return CostRange(low / 1e6, high / 1e6, basis, worst / 1e6)


def cost_notice(
    name: str | None, calls: int, base_url: str | None = None, work: Workload = SHORT_PROMPTS
) -> str | None:
    words = _in_words(name, calls, base_url, work)
    return words and f"{words} --max-calls sets a limit."


def announce_cost(work: str, model: ModelInfo, calls: int) -> None:
    """For work that no --max-calls limits. A remote model's revision is its host, which sets the price."""
    if model.local:
        return
    host = f"[{model.revision}]" if ":" in model.revision else model.revision
    if words := _in_words(model.name, calls, f"https://{host}", SHORT_PROMPTS):
        print(f"{work}: {words}", file=sys.stderr)


def _in_words(name: str | None, calls: int, base_url: str | None, work: Workload) -> str | None:
    if _billed(name, base_url) is None:
        return None
    if (cost := cost_range(name, calls, base_url, work)) is None:
        return (
            f"Up to {calls:,} calls to {name} may read {calls * work.read[1]:,} tokens and write "
            f"{calls * work.written[1]:,}, or more if it reasons. Its price is not known: set "
            f"{PRICE_VARIABLE}=READ,WRITTEN, in dollars a million tokens, to see a cost."
        )
    return (
        f"Up to {calls:,} calls to {name} may cost ${cost.low:,.2f} to ${max(cost.high, 0.01):,.2f}, at "
        f"{cost.basis} ({PRICE_VARIABLE}=READ,WRITTEN gives your own price). A model that reasons and gives "
        f"no log-probabilities may cost up to ${max(cost.worst, 0.01):,.2f}."
    )


def _billed(name: str | None, base_url: str | None) -> Address | None:
    """A local model is free, and so is a server on this machine unless it is given a price."""
    if name is None or not is_remote(name):
        return None
    address = find_address(name, base_url)
    return None if address.is_on_this_machine and not _given_price() else address


def _listed_price(address: Address) -> tuple[float, float] | None:
    """From the list that the installed genai-prices holds. Nothing is fetched."""
    from genai_prices import Usage, calc_price

    tokens = Usage(input_tokens=_QUOTED_TOKENS, output_tokens=_QUOTED_TOKENS)
    try:
        quote = calc_price(tokens, address.model, provider_api_url=address.url)
    except LookupError:
        return None
    return float(quote.input_price * 10**6 / _QUOTED_TOKENS), float(
        quote.output_price * 10**6 / _QUOTED_TOKENS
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

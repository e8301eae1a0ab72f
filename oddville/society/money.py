"""Changes residents' savings, with a row in `events` for each change."""

from typing import Any

from oddville.agents.resident import Resident
from oddville.common.phrases import coins
from oddville.society.context import Context

TRANSFER = "transfer"


def transfer(
    ctx: Context, resident: Resident, amount: float, reason: str, kind: str = TRANSFER, cause: str = ""
) -> None:
    """Adds to their savings, or takes what there is from them. `reason` follows the sum: "on a bet"."""
    change = max(amount, -resident.money)
    resident.money += change
    for mechanism in ctx.mechanisms:
        mechanism.paid(ctx, resident, change)
    note_change(ctx, resident, change, reason, kind, cause)


def note_change(
    ctx: Context, resident: Resident, change: float, reason: str, kind: str = TRANSFER, cause: str = ""
) -> None:
    if abs(change) < 0.005:
        return
    ctx.changed.add(resident.name)
    text = f"{resident.name} {'gets' if change > 0 else 'spends'} {coins(abs(change))} {reason}."
    sums: dict[str, Any] = {"amount": abs(change), "change": change, "savings": resident.money}
    ctx.note(kind, resident, text, cause=cause, **{name: round(x, 2) for name, x in sums.items()})

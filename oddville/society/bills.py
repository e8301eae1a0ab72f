"""Now and then something has to be paid for. Those who are short must borrow, sell or go without."""

from oddville.agents.body import emotions, life_stage, needs
from oddville.agents.memory.forming import remember
from oddville.agents.resident import Resident
from oddville.agents.social.records import Bill
from oddville.common.phrases import coins
from oddville.common.seeds import keyed_uniform
from oddville.society.context import Context
from oddville.society.money import transfer
from oddville.world.clock import DAY

_CAUSES = ("a leaking roof", "a broken stove", "a cracked window", "a bad tooth", "a rotten floor")
# In hours of their wage, spread evenly on a log scale.
SMALLEST, LARGEST = 8, 60
# What stands for the wage of someone who earns less, or nothing.
LEAST_WAGE = 3.0
GONE_WITHOUT_AFTER = 7 * DAY


def bring(ctx: Context, resident: Resident) -> None:
    """Called each morning. The first day brings none, so that a short scenario holds only its own events."""

    def draw(purpose: str) -> float:
        return keyed_uniform(ctx.commons.seed, resident.name, ctx.clock.day, "bill", purpose)

    is_liable = life_stage.is_adult(resident.persona) and ctx.clock.tick >= DAY // 2 and not resident.bill
    if not is_liable or draw("whether") >= ctx.weights.bills_a_week / 7:
        return
    wage = max(resident.persona.wage * life_stage.has_job(resident.persona), LEAST_WAGE)
    amount = round(wage * SMALLEST * (LARGEST / SMALLEST) ** draw("size") / 5) * 5.0
    what, short = _CAUSES[int(draw("what") * len(_CAUSES))], amount > resident.money
    text = f"{resident.name} gets a bill of {coins(amount)} for {what}{', and cannot pay it' * short}."
    resident.bill = Bill(what, amount, ctx.now, ctx.note("bill", resident, text, "", short, coins=amount))
    if short:
        needs.add_stress(resident, 0.15)
        emotions.feel(resident, fear=0.25)
        text = f"I could not pay a bill of {coins(amount)} for {what}."
        remember(ctx, resident, "event", text, 0.35, -0.4, cause=resident.bill.cause)
    settle(ctx, resident)


def settle(ctx: Context, resident: Resident) -> None:
    """Pays their bill as soon as they can."""
    if (bill := resident.bill) is None:
        return
    if resident.money >= bill.coins:
        transfer(ctx, resident, -bill.coins, f"on {bill.what}", cause=bill.cause)
    elif ctx.now - bill.since > GONE_WITHOUT_AFTER:
        text = f"{resident.name} cannot find the money, and puts up with {bill.what}."
        ctx.note("bill_unpaid", resident, text, "", True, bill.cause, coins=bill.coins)
        needs.add_stress(resident, 0.15)
    else:
        return
    resident.bill = None
    resident.intentions = [one for one in resident.intentions if one.kind != "borrow"]

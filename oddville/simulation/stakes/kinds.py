"""Every kind of offer, by the name that a scenario gives it."""

from oddville.simulation.stakes import bets, civic, trade, visits
from oddville.simulation.stakes.offer import Offer

_KINDS: tuple[type[Offer], ...] = (
    bets.Gamble,
    bets.Reward,
    bets.Insurance,
    bets.Contest,
    trade.Sale,
    trade.Discount,
    trade.Bid,
    trade.Antique,
    visits.Ticket,
    visits.Appointment,
    visits.Invitation,
    civic.Advice,
    civic.Vote,
)
OFFERS: dict[str, type[Offer]] = {kind.model_fields["kind"].default: kind for kind in _KINDS}

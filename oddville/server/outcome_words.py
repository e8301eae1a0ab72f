"""Outcomes as the page names them."""

_LABELS = {
    "heard": "Heard the rumour",
    "believers": "Believe the rumour",
    "mean_belief": "How likely the rumour seems",
    "system2_share": "Share of choices thought through",
    "plan_break_share": "Share of choices off the plan",
    "mean_mood": "Average mood",
    "mood_spread": "Spread of moods",
    "mean_stress": "Average stress",
    "final_money": "Average savings",
    "mood": "Mood at the time",
    "stress": "Stress at the time",
    "gathering_heard": "Heard of the gathering",
    "gathering_accepted": "Promised to come",
    "gathering_attended": "Came to the gathering",
    "sale_bought_gain": "Bought, when told of the saving",
    "sale_bought_loss": "Bought, when told of the loss",
    "ticket_goes": "Tickets used",
    "bid_took_money": "Bids accepted",
    "reward_waited": "Waited for a larger sum",
    "insurance_insured": "Took insurance",
}


def label(name: str) -> str:
    """One for a group or a later claim is named after the outcome that it is made from."""
    stem = max((known for known in _LABELS if f"{name}_".startswith(f"{known}_")), key=len, default="")
    rest = name.removeprefix(stem).replace("_", " ")
    return _LABELS[stem] + rest if stem else rest[:1].upper() + rest[1:]

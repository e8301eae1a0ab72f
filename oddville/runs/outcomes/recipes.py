"""How each built-in outcome is counted from the exported tables, for the codebook."""

from oddville.runs.outcomes.names import CHOICE_FLAGS, TRAITS

_AWAKE = "Keep the rows of states whose kind is not sleep and whose tick is a multiple of 10."
_CLAIM = (
    "Take each resident's last row of beliefs for the claim. In a study, runs.csv names it under claim. In a "
    "single run it is that of the first event of the kind rumour."
)
_TIES = "Take the last row of relationships for each resident and other."
_MEETING = (
    "The gathering is the first event of the kind gathering_planned that the scenario asked for; in a study, "
    "runs.csv names it under gathering. Keep the events whose data.meeting is its id."
)
_TRAITS = "For each resident, take their last row of traits less their first."
_ATTITUDE = "Take each resident's last row of attitudes for the attitude NAME."
_ANSWERS = (
    "Keep the rows of answers with that survey and item that have a value and are not chance, and take each "
    "resident's last."
)
_BALLOTS = "Take each resident's last answer where survey is DISCUSSION and item is {}."

RECIPES = {
    "heard": f"{_CLAIM} Count them.",
    "believers": f"{_CLAIM} Count those with believes.",
    "mean_belief": f"{_CLAIM} The mean of belief.",
    "conversations": "Count the events of the kind conversation. One belongs to the resident who opened it.",
    "quarrels": "Count the events of the kind quarrel.",
    "mean_liking": f"{_TIES} The mean of liking.",
    "mean_trust": f"{_TIES} The mean of trust.",
    "isolated": f"{_TIES} Count the residents who have none with closeness 3 or more and liking above 0.",
    "promises_kept": "Of the rows of commitments and debts whose status is kept or broken, the share kept.",
    "system2_share": "The share of the rows of decisions whose system is 2.",
    "plan_break_share": "The share of the rows of decisions with contradicts_plan.",
    **{
        name: f"{_AWAKE} Take each resident's mean of {column}, and then the mean of those."
        for name, column in (
            ("mean_mood", "valence"),
            *((f"mean_{column}", column) for column in ("stress", "low_mood", "anxiety")),
        )
    },
    "mood_spread": f"{_AWAKE} The standard deviation (over n) of each resident's mean of valence.",
    "final_money": "The mean of money in each resident's last row of states.",
    "trait_change": f"{_TRAITS} The mean of the absolute values, over residents and the five traits.",
    **{f"{trait}_change": f"{_TRAITS} The mean for {trait}." for trait in TRAITS},
    "gathering_heard": f"{_MEETING} Count the residents with one of the kind gathering_heard.",
    "gathering_accepted": f"{_MEETING} Count the residents whose last promise or declined is a promise.",
    "gathering_attended": f"{_MEETING} Count the residents with one of the kind gathering_arrival.",
    **{
        f"{kind}_{flag}": f"Of the choices of the kind {kind} that have outcome.{flag}, the share true."
        for kind, flag in CHOICE_FLAGS.items()
    },
    **{
        f"sale_bought_{frame}": f"As sale_bought, for the rows whose terms.frame is {frame}."
        for frame in ("gain", "loss")
    },
    "votes_NAME": "In NAME's last election, count the choices of that kind whose outcome.voted_for is NAME.",
    "NAME_mean": f"{_ATTITUDE} The mean of value.",
    "NAME_spread": f"{_ATTITUDE} The standard deviation (over n) of value.",
    "NAME_extremity": f"{_ATTITUDE} The mean of the absolute value.",
    "SURVEY_ITEM": f"{_ANSWERS} The mean of value. With _CONDITION after it, for that condition.",
    "SURVEY_ITEM_OPTION": f"{_ANSWERS} The share whose answer is OPTION.",
    "DISCUSSION_OPTION": f"{_BALLOTS.format('after')} The share whose answer is OPTION.",
    "DISCUSSION_OPTION_before": f"{_BALLOTS.format('before')} The share whose answer is OPTION.",
    "DISCUSSION_facts_shared": (
        "Of the facts in data.facts of its event of the kind discussion, the share that an event of "
        "the kind fact_shared has as data.claim. With no facts it is 0. A group has its members' facts."
    ),
    "GAME_MEASURE": "The mean of measures.MEASURE in residents' rows of plays with the name GAME.",
    "GAME_payoff": "In residents' plays with the name GAME, the mean sum of payoff by tick and resident.",
    "FEED_posts": "Count the feed's rows of posts whose kind is not scenario.",
    "FEED_valence": "The mean valence of the feed's rows of posts whose kind is not scenario.",
    "FEED_reads": "Count the feed's rows of post_reads.",
    "FEED_likes": "Count the feed's rows of post_reads with liked.",
    "FEED_like_rate": "The share of the feed's rows of post_reads with liked.",
    "OUTCOME_2": "As OUTCOME, for the second claim or gathering, and so on.",
    "OUTCOME_in_GROUP": "As OUTCOME, with only the rows of residents who have GROUP among their groups.",
    "OUTCOME_outside_GROUP": "As OUTCOME, counting only the rows of the other residents.",
}

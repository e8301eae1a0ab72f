"""Following a crowd, against an earlier answer of one's own or against private evidence."""

import math

from oddville.agents.biases.estimating import log_odds
from oddville.agents.people.parameters import Dispositions
from oddville.agents.questions import Crowd

CROWD, OWN_ANSWER, EVIDENCE = "crowd", "own_answer", "evidence"
# "Most people" is taken as three in four, the middle of what it can mean.
_LEAD_OF_MOST = 0.5
# The reliability of the private ball in the fitted data.
_FITTED_RELIABILITY = 2 / 3


def lead(crowd: Crowd, option: int) -> float:
    """How far an option is ahead of the rest, from -1 to 1. The resident counts as one of the crowd."""
    if not crowd.choices and crowd.majority is not None:
        return _LEAD_OF_MOST if option == crowd.majority else -_LEAD_OF_MOST
    voices = crowd.choices if crowd.held is None else (*crowd.choices, crowd.held)
    return (2 * voices.count(option) - len(voices)) / (len(crowd.choices) + 1)


def terms(crowd: Crowd, option: int, own: Dispositions) -> dict[str, float]:
    """An option's terms in log-odds."""
    if crowd.signal is None:
        pull = own["crowd_pull"] / 2 * math.tanh(own["crowd_steepness"] * lead(crowd, option))
        return {CROWD: pull} | (
            {} if crowd.held is None else {OWN_ANSWER: own["holding"] * (option == crowd.held)}
        )
    # People who guess in turn know that later guesses copy earlier ones, so a long lead adds no more.
    ahead = 2 * crowd.choices.count(option) - len(crowd.choices)
    strength = log_odds(crowd.reliability) / log_odds(_FITTED_RELIABILITY)
    return {
        CROWD: 0.0 if ahead < 1 else own["lead_of_one"] if ahead == 1 else own["lead_of_more"],
        EVIDENCE: own["evidence_weight"] * strength * (option == crowd.signal),
    }

"""The weights of social life, which a scenario sets under `social`. They are design choices, not fitted."""

from typing import Annotated

from pydantic import ConfigDict, Field

from oddville.common.validation import Number, UserModel

Share = Annotated[Number, Field(ge=0, le=1)]
Multiplier = Annotated[Number, Field(ge=0, le=10)]
LogOdds = Annotated[Number, Field(ge=-20, le=20)]
Span = Annotated[Number, Field(gt=0, le=1e6)]


class SocialWeights(UserModel):
    model_config = ConfigDict(frozen=True)

    # How far the weightiest deed moves liking: in whoever it was done to, in a witness, and in a believer.
    deed: Share = 0.35
    witness: Share = 0.12
    reputation: Share = 0.5
    # The share of the liking that a wrong took away which forgiving it gives back.
    forgiveness: Share = 0.8
    # Half-lives: of what has happened to a tie, and of the wish to pass a claim on.
    grudge_days: Span = 7.0
    news_hours: Span = 14.0
    # A multiple of the usual wish to start a talk.
    sociability: Multiplier = 1.0
    # The chance that a bystander in earshot catches a confidence.
    overhearing: Share = 0.4
    # How many repairs and the like a resident must pay for.
    bills_a_week: Annotated[Number, Field(ge=0, le=7)] = 0.7
    # In the guided mind, log-odds against insults, against lies and betrayals, and for loans and gifts.
    restraint: LogOdds = 0.0
    honesty: LogOdds = 0.0
    generosity: LogOdds = 0.0

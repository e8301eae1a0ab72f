"""Five ways to cope. Their effects are this project's assumptions: the data on moods says nothing of them."""

from dataclasses import dataclass

from oddville.agents.resident import Resident


@dataclass(frozen=True, kw_only=True)
class Way:
    # It fits after "I will".
    label: str
    # In log-odds: its pull on each kind of activity. Time on those that it draws them to counts as doing it.
    pulls: dict[str, float]
    # The minutes that doing it in full takes.
    minutes: int = 0
    # Done in full: what it adds to low mood in log-odds, and the share of a blow that it works through.
    mood: float
    heals: float
    # In log-odds: how far each trait draws them to it, and how far low mood does.
    traits: dict[str, float]
    when_low: float = 0.0
    # Whether it turns towards the trouble or the world, and not inwards.
    mature: bool = True


CONFIDE, BROOD = "confide", "brood"
WAYS = {
    CONFIDE: Way(
        label="talk it over with a friend",
        pulls={"chat": 1.0},
        mood=-0.25,
        heals=0.035,
        traits={"extraversion": 0.9, "agreeableness": 0.4},
        when_low=-0.7,
    ),
    "act": Way(
        label="get on with what needs doing",
        pulls={"work": 0.8, "study": 0.8, "goal": 1.2},
        minutes=240,
        mood=-0.2,
        heals=0.03,
        traits={"conscientiousness": 1.0},
        when_low=-1.0,
    ),
    "distract": Way(
        label="take my mind off it",
        pulls={"leisure": 0.8, "walk": 0.8, "event": 0.8},
        minutes=120,
        mood=-0.15,
        heals=0.005,
        traits={"openness": 0.7},
    ),
    "withdraw": Way(
        label="keep to myself",
        pulls={"rest": 1.0, "chat": -2.0, "walk": -1.5, "event": -2.0},
        minutes=60,
        mood=0.05,
        heals=-0.025,
        traits={"extraversion": -0.9},
        when_low=1.5,
        mature=False,
    ),
    BROOD: Way(
        label="go over it again and again",
        pulls={"think": 1.5},
        mood=0.25,
        heals=-0.06,
        traits={"neuroticism": 1.3},
        when_low=1.8,
        mature=False,
    ),
}


def pull(resident: Resident, kind: str) -> float:
    """Of the way that they chose for today, on a kind of activity."""
    coping = resident.inner.coping
    return WAYS[coping.way].pulls.get(kind, 0.0) if coping else 0.0

"""What low mood and anxiety do to choices, to talk and to what is recalled."""

from oddville.agents.body.activities import Activity
from oddville.agents.inner import ways
from oddville.agents.inner.moods import heaviness, unease
from oddville.agents.resident import Resident

# In log-odds, at the worst of each mood, by kind of activity.
_WHEN_LOW = {
    "work": -4.5, "study": -4.5, "goal": -2.5, "leisure": -1.0, "walk": -2.5, "event": -3.5, "chat": -3.5,
    "rest": 2.0, "sleep": 2.0, "think": 1.0,
}  # fmt: skip
_WHEN_ANXIOUS = {"event": -3.0, "walk": -1.5, "chat": -1.0, "sleep": -2.0, "care": 1.5}
_SAID_WHEN_LOW = {"confide": 1.5, "leave": 1.5, "decline": 2.0, "invite": -2.0, "praise": -2.0}
CONFIDING = 3.0
# In log-odds, against any bet, at the worst of anxiety.
DREAD_OF_RISK = 1.0


def pulls(resident: Resident, activity: Activity) -> dict[str, float]:
    """The named terms that their inner life adds to an activity."""
    return {
        "low_mood": heaviness(resident) * _WHEN_LOW.get(activity.kind, 0.0),
        "anxiety": unease(resident) * _WHEN_ANXIOUS.get(activity.kind, 0.0),
        "coping": ways.pull(resident, activity.kind),
    }


def on_act(resident: Resident, act: str) -> dict[str, float]:
    """The named terms that it adds to something that they might say."""
    confides = resident.inner.coping is not None and resident.inner.coping.way == ways.CONFIDE
    terms = {
        "low_mood": heaviness(resident) * _SAID_WHEN_LOW.get(act, 0.0),
        "coping": CONFIDING if confides and act == "confide" else 0.0,
    }
    return {name: term for name, term in terms.items() if term}


def reticence(resident: Resident) -> float:
    """From 0 to 1: how far they keep out of talk that they would otherwise have."""
    withdrawn = ways.pull(resident, "chat") < 0
    return 1 - (1 - heaviness(resident)) ** 2 * (1 - 0.4 * unease(resident)) * (0.6 if withdrawn else 1)


def taken_as(resident: Resident, valence: float) -> float:
    """How a remark or a small event feels to them. In a low mood the good counts less, and the bad more."""
    return valence * (1 - 0.8 * heaviness(resident) if valence > 0 else 1 + 0.6 * heaviness(resident))


def comes_to_mind(resident: Resident, valence: float) -> float:
    """What their mood adds to the score of a memory: the low recall the bad."""
    return -valence * max(heaviness(resident), 0.5 * unease(resident))


def caution(resident: Resident) -> dict[str, float]:
    """The term against a risk that they could leave alone."""
    return {"anxiety": -DREAD_OF_RISK * unease(resident)} if unease(resident) else {}

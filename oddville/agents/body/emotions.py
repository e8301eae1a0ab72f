"""Six emotions that rest where traits and moods put them, move as the Big Five colour events, and fade."""

from oddville.agents.inner import conduct, equations, moods
from oddville.agents.resident import Resident
from oddville.common.numbers import clamp

EMOTIONS = ("happiness", "sadness", "anger", "fear", "surprise", "disgust")
_WORDS = ("happy", "sad", "angry", "anxious", "surprised", "disgusted")
# How far each trait amplifies (+) or damps (-) an emotion, at its extreme.
_COLOURING = {
    "happiness": {"extraversion": 0.4, "neuroticism": -0.2},
    "sadness": {"neuroticism": 0.6, "extraversion": -0.2},
    "anger": {"neuroticism": 0.4, "agreeableness": -0.5},
    "fear": {"neuroticism": 0.7},
    "surprise": {"openness": -0.3},
    "disgust": {"openness": -0.3, "agreeableness": -0.3, "conscientiousness": 0.2},
}
# Low mood and anxiety set where sadness and fear rest, and scale happiness.
RESTING = {"happiness": 0.3, "anger": 0.06, "surprise": 0.03, "disgust": 0.03}
# In minutes. That of happiness, sadness and fear is fitted.
_HALF_LIVES = {"anger": 120, "surprise": 24, "disgust": 120}
# How far a stir of happiness or sadness moves the other the opposite way, unless both are given.
OPPOSITION = 0.6
_PLEASANT = {"happiness": 1, "sadness": -1}
# In log-odds: what a stir of 1 in sadness adds to low mood, and one in happiness takes off.
LINGERING = {"sadness": 0.12, "happiness": -0.06}
# These rest higher than the others, so they have further to go before they show.
_HIDDEN = {"happiness": 0.2, "sadness": 0.08, "fear": 0.08}
CONTAGION = 0.1


def reactivity(resident: Resident, emotion: str) -> float:
    return 1 + sum(weight * resident.lean(trait) for trait, weight in _COLOURING[emotion].items())


def resting_emotions(resident: Resident) -> dict[str, float]:
    inner = resident.inner
    levels = equations.resting_feelings(equations.shipped(), inner.low_mood, inner.anxiety, inner.skill)
    for emotion, level in RESTING.items():
        levels[emotion] = levels.get(emotion, 1.0) * level * reactivity(resident, emotion)
    return {emotion: clamp(levels[emotion]) for emotion in EMOTIONS}


def feel(resident: Resident, **amounts: float) -> None:
    """Stirs emotions, as in `feel(ava, anger=0.3)`. Each has less room to rise the higher it already is."""
    if "emotions" in resident.without:
        return
    for one, other in (("happiness", "sadness"), ("sadness", "happiness")):
        if one in amounts:
            amounts.setdefault(other, -OPPOSITION * amounts[one])
    for emotion, amount in amounts.items():
        if sign := _PLEASANT.get(emotion):
            amount = sign * conduct.taken_as(resident, sign * amount)
        resident.inner.pushed += LINGERING.get(emotion, 0.0) * amount
        level = resident.emotions[emotion]
        room = 1 - level if amount > 0 else level
        resident.emotions[emotion] = clamp(level + amount * reactivity(resident, emotion) * room)


def feel_valence(resident: Resident, amount: float) -> None:
    """Something good (above 0) or bad (below) happened."""
    if amount >= 0:
        feel(resident, happiness=amount, sadness=-amount / 2)
    else:
        feel(resident, sadness=-amount, happiness=amount)


def catch_mood(resident: Resident, heard_valence: float, attention: float) -> None:
    """Drifts towards the tone of what was said; the agreeable drift further."""
    sympathy = 1 + 0.5 * resident.lean("agreeableness")
    feel_valence(resident, CONTAGION * attention * sympathy * (heard_valence - valence(resident)))


def fade(resident: Resident, minutes: int) -> None:
    brooding, fitted = 1 + 0.5 * resident.lean("neuroticism"), equations.shipped().half_life
    for emotion, resting in resting_emotions(resident).items():
        half_life = _HALF_LIVES.get(emotion, fitted) * (brooding if emotion in ("anger", "disgust") else 1)
        resident.emotions[emotion] = equations.relax(resident.emotions[emotion], resting, minutes, half_life)


def valence(resident: Resident) -> float:
    levels = resident.emotions
    unpleasant = levels["sadness"] + levels["anger"] + levels["fear"] + levels["disgust"]
    return clamp(levels["happiness"] - 0.6 * unpleasant, -1, 1)


def mood(resident: Resident) -> str:
    # A lasting mood shows through: a good moment does not make someone who is low look happy.
    low, anxious = moods.heaviness(resident), moods.unease(resident)
    lasting = {"happiness": -3 * low, "sadness": 0.3 * low, "fear": 0.3 * anxious}
    shown = [resident.emotions[one] - _HIDDEN.get(one, 0.0) + lasting.get(one, 0.0) for one in EMOTIONS]
    strongest = max(shown)
    if strongest >= 0.22:
        return _WORDS[shown.index(strongest)]
    if resident.stress > 0.6:
        return "stressed"
    return "tired" if resident.needs["energy"] < 0.25 else "calm"

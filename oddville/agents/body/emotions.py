"""Six emotions that rest where the persona puts them, move as the Big Five colour events, and fade."""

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
_RESTING = {"happiness": 0.3, "sadness": 0.08, "anger": 0.06, "fear": 0.08, "surprise": 0.03, "disgust": 0.03}
HALF_LIFE_MINUTES = 120
CONTAGION = 0.1


def reactivity(resident: Resident, emotion: str) -> float:
    return 1 + sum(weight * resident.lean(trait) for trait, weight in _COLOURING[emotion].items())


def resting_emotions(resident: Resident) -> dict[str, float]:
    levels = {emotion: level * reactivity(resident, emotion) for emotion, level in _RESTING.items()}
    levels["fear"] += resident.wellbeing.worry
    levels["sadness"] += resident.wellbeing.gloom
    levels["happiness"] *= 1 - resident.wellbeing.gloom
    return {emotion: clamp(level) for emotion, level in levels.items()}


def feel(resident: Resident, **amounts: float) -> None:
    """Stirs emotions, as in `feel(ava, anger=0.3)`. Each has less room to rise the higher it already is."""
    if "emotions" in resident.without:
        return
    for emotion, amount in amounts.items():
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
    brooding = 1 + 0.5 * resident.lean("neuroticism")
    for emotion, resting in resting_emotions(resident).items():
        half_life = HALF_LIFE_MINUTES * {"happiness": 1, "surprise": 0.2}.get(emotion, brooding)
        resident.emotions[emotion] = resting + (resident.emotions[emotion] - resting) * 0.5 ** (
            minutes / half_life
        )


def valence(resident: Resident) -> float:
    levels = resident.emotions
    unpleasant = levels["sadness"] + levels["anger"] + levels["fear"] + levels["disgust"]
    return clamp(levels["happiness"] - 0.6 * unpleasant, -1, 1)


def mood(resident: Resident) -> str:
    # Happiness rests higher than the others, so it has further to go before it shows.
    shown = [resident.emotions[emotion] - (0.2 if emotion == "happiness" else 0) for emotion in EMOTIONS]
    strongest = max(shown)
    if strongest >= 0.22:
        return _WORDS[shown.index(strongest)]
    if resident.stress > 0.6:
        return "stressed"
    return "tired" if resident.needs["energy"] < 0.25 else "calm"

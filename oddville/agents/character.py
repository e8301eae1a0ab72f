"""A resident's Big Five traits in words, for prompts."""

from oddville.agents.resident import Resident

# The low pole, then the high one. Each fits after "you are".
POLES = {
    "openness": ("conventional and practical", "curious and imaginative"),
    "conscientiousness": ("careless and disorganised", "careful and organised"),
    "extraversion": ("quiet and reserved", "outgoing and talkative"),
    "agreeableness": ("blunt and suspicious", "kind and trusting"),
    "neuroticism": ("calm and steady", "anxious and moody"),
}
# How far from the middle a trait must lie, on the way to its end, for each word.
_DEGREES = ((0.6, "very "), (0.35, ""), (0.15, "a little "))


def traits_in_words(resident: Resident) -> list[str]:
    """The most marked first. A middling trait is left out."""
    phrases = []
    for trait in sorted(POLES, key=lambda trait: -abs(resident.lean(trait))):
        lean = resident.lean(trait)
        phrases += [word + POLES[trait][lean > 0] for least, word in _DEGREES if abs(lean) >= least][:1]
    return phrases


def character(resident: Resident, most: int = 5) -> str:
    """ "You are very kind and trusting; a little calm and steady.", or nothing."""
    phrases = traits_in_words(resident)[:most]
    return f"You are {'; '.join(phrases)}." if phrases else ""

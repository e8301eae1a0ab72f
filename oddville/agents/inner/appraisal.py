"""The model says what an event means to a resident.

It reads whether news is good better than how much it matters, so the size comes from how long it will matter.
"""

import math

from oddville.agents.biases.estimating import log_odds
from oddville.agents.briefing import describe
from oddville.agents.inner.equations import level
from oddville.agents.mind import View
from oddville.agents.standing import tie_in_words
from oddville.common.numbers import softmax
from oddville.common.words import mentions
from oddville.models.choices import MultipleChoice, lean, leanings
from oddville.models.rounds import Task
from oddville.prompts import render

TONES = ("Good for me", "Bad for me")
# The size of an event that matters for so long.
SPANS = {"A few minutes": 0.0, "A day or two": 0.1, "Some weeks": 0.5, "Months or years": 1.0}
# A model is too even about how long things matter, so its log-odds are sharpened. How sure it is of the tone
# adds to them, up to a limit, since it is least sure about trifles.
SHARPENED, PER_SURENESS, SUREST, OFFSET = 1.5, 0.35, 6.0, -0.5


def appraise(me: View, text: str, known_sign: float = 0.0) -> Task[float | None]:
    """From -1 to 1, or None if a call fails. Where the town knows the sign, that stands."""
    spans = yield from leanings(_asked(me, "inner/lasting", text, tuple(SPANS)))
    tone = yield from lean(_asked(me, "inner/tone", text, TONES))
    if spans is None or tone is None:
        return None
    lasting = sum(chance * size for chance, size in zip(softmax(spans), SPANS.values(), strict=True))
    size = level(SHARPENED * log_odds(lasting) + PER_SURENESS * min(abs(tone), SUREST) + OFFSET)
    return round(math.copysign(size, known_sign) if known_sign else math.tanh(tone) * size, 3)


def _asked(me: View, template: str, text: str, options: tuple[str, ...]) -> MultipleChoice:
    resident = me.resident
    people = [tie_in_words(me, name) for name in resident.ties if mentions(text, name)]
    question = "\n".join([*filter(None, people), render(template, text=text).turns[0][1]])
    seed = me.around.request_seed(resident, template, text)
    return MultipleChoice(
        describe(resident), question, options, seed=seed, purpose=template, resident=me.name
    )

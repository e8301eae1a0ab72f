"""Each evening, every resident is asked about the day. The run itself is only read."""

import re
from collections.abc import Callable
from functools import lru_cache, partial

from oddville.agents.asking import Question, answer
from oddville.agents.memory.episodes import with_outcome
from oddville.agents.memory.forming import highlights
from oddville.agents.surroundings import dials_in
from oddville.common.seeds import derive_seed
from oddville.experiments.kit.trials import Row, Trial
from oddville.models.interface import LanguageModel
from oddville.models.rounds import Task
from oddville.prompts import render
from oddville.runs.history import state_at
from oddville.runs.reader import RunReader
from oddville.simulation.state import TownState
from oddville.steering.dials import steering_for
from oddville.world.clock import DAY, HOUR

EVENING = 21 * HOUR
# Words of insight, cause and resolve.
_REFLECTIVE = re.compile(
    r"\b(because|learn\w*|lesson|reali[sz]\w+|underst\w+|taught|remind\w*|reflect\w*|notic\w+|wonder(?:ed|ing)?"
    r"|th(?:ink|ought)\w*|grateful|should|next time|need to|even though|despite)\b",
    re.IGNORECASE,
)


def is_reflective(words: str) -> bool:
    return bool(_REFLECTIVE.search(words))


def entries(reader: RunReader, days: int, model: Callable[[], LanguageModel]) -> list[Trial]:
    """Day by day, so that one day's state serves a batch."""
    state: Callable[[int], TownState] = lru_cache(maxsize=1)(partial(state_at, reader))
    text = render("lab/diary").turns[0][1]

    def write(name: str, day: int) -> Task[Row | None]:
        tick = (day - 1) * DAY + ((EVENING - reader.scenario.start) % DAY or DAY)
        resident = state(tick).residents[name]
        question = Question(
            text,
            memories=tuple(with_outcome(memory.text, memory) for memory in highlights(resident, 2)),
            steering=steering_for(dials_in(resident.biases), model(), method=reader.scenario.method),
            seed=derive_seed(reader.scenario.seed, name, day) % 2**31,
        )
        words = yield from answer(resident, question, max_tokens=32)
        return None if words is None else {"diary": words, "reflection": float(is_reflective(words))}

    return [
        Trial({"resident": name, "day": day}, partial(write, name, day))
        for day in range(1, days + 1)
        for name in reader.setup.names
    ]

"""The model's leaning on a rating scale."""

from dataclasses import replace

from oddville.agents import asking
from oddville.agents.mind import Question, View
from oddville.models.rounds import Task

# In log-odds: how much less likely the ends of a scale are than its middle, for someone with no leaning.
_ENDS = 1.0


def rating_scores(me: View, question: Question) -> Task[list[float] | None]:
    """A small model cannot tell neighbouring steps apart, so it weighs the ends and the rest lie between."""
    ends = replace(question, options=(question.options[0], question.options[-1]))
    if (scores := (yield from asking.model_scores(me.resident, ends))) is None:
        return None
    last = len(question.options) - 1
    places = [2 * step / last - 1 for step in range(last + 1)]
    return [(scores[1] - scores[0]) * place - _ENDS * place**2 for place in places]

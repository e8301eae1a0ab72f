"""The two prompts for a line: a bare cue for a model with an adapter, and examples for any other."""

from collections.abc import Sequence

from oddville.agents.voice.lines import Cue, examples_for
from oddville.common.seeds import keyed_uniform
from oddville.models.prompting import PromptFields, prompt

EXAMPLES = 2
LINES_SHOWN = 2


def bare_prompt(cue: Cue) -> PromptFields:
    return prompt("voice/cue", cue=cue)


def example_prompt(cue: Cue, who: str, earlier: Sequence[tuple[str, str]], seed: int) -> PromptFields:
    heard = [(speaker, words) for speaker, words in earlier if words][-LINES_SHOWN:]
    examples = examples_for(cue.content, EXAMPLES, keyed_uniform(seed))
    return prompt("voice/examples", cue=cue, who=who, earlier=heard, examples=examples)

"""Three trivial requests that show what a server can do, and whether it still can."""

from dataclasses import dataclass

from oddville.models.interface import GenerateRequest, Message, ScoreRequest
from oddville.models.remote.cost import SAMPLES_PER_SCORE
from oddville.models.remote.dialect import Dialect

_ROLE = Message("system", "You are a friendly baker.")
SPEECH = GenerateRequest(
    messages=(_ROLE, Message("user", "Greet a customer.")), max_tokens=32, temperature=0, stop=("\n",)
)
STRUCTURE = GenerateRequest(
    messages=(_ROLE, Message("user", "What do you bake?")),
    temperature=0,
    schema={
        "type": "object",
        "properties": {"food": {"type": "string", "enum": ["bread", "cake"]}},
        "required": ["food"],
        "additionalProperties": False,
    },
)
CHOICE = ScoreRequest(messages=(_ROLE, Message("user", "What do you sell?")), options=("Bread", "Nails"))


@dataclass(frozen=True)
class Findings:
    """Why each kind of request failed; None where it was answered."""

    speech: str | None
    structure: str | None
    choice: str | None
    gives_logprobs: bool


def report(name: str, found: Findings, dialect: Dialect) -> str:
    scores = (
        f"from {dialect.most_logprobs} log-probabilities"
        if found.gives_logprobs
        else f"from {SAMPLES_PER_SCORE} sampled answers each, with no log-probabilities"
    )
    schemas = "by the prompt alone" if "response_format" in dialect.refused else "works"
    facts = {
        "Speech": f"FAILS ({found.speech})" if found.speech else "works",
        "Structured output": f"FAILS ({found.structure})" if found.structure else schemas,
        "Scores": f"FAIL ({found.choice})" if found.choice else scores,
        "Thinking": f"yes, with {dialect.allowance:,} more tokens a request"
        if dialect.thinks
        else "none seen",
        "Refused": ", ".join(sorted(dialect.refused - {"max_tokens"})) or "nothing",
    }
    return f"Probed {name}. " + " ".join(f"{what}: {state}." for what, state in facts.items())

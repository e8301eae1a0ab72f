"""Trivial requests that show what a server can do, and whether it still can."""

from dataclasses import dataclass, replace

from oddville.models.interface import GenerateRequest, Message, ScoreRequest
from oddville.models.remote.cost import SAMPLES_PER_SCORE
from oddville.models.remote.dialect import Dialect
from oddville.models.remote.exchange import Ask
from oddville.models.remote.writing import ask_for_text, reworded

_ROLE = Message("system", "You are a friendly baker.")
SPEECH = GenerateRequest(
    messages=(_ROLE, Message("user", "Greet a customer.")), max_tokens=32, temperature=0, stop=("\n",)
)
STRUCTURE = GenerateRequest(
    messages=(_ROLE, Message("user", "What do you bake?")),
    temperature=0,
    schema={
        "type": "object",
        "properties": {"wares": {"type": "string", "enum": ["bread", "cake"]}},
        "required": ["wares"],
        "additionalProperties": False,
    },
)
CHOICE = ScoreRequest(messages=(_ROLE, Message("user", "What do you sell?")), options=("Bread", "Nails"))


# Its prompt says nothing of its schema, so only a server that enforces one passes.
UNPROMPTED = replace(
    STRUCTURE,
    max_tokens=100,
    schema={
        "type": "object",
        "properties": {
            "wares": {"type": "string", "enum": ["bread", "cake"]},
            "opens": {"type": "string", "pattern": "^[01][0-9]:[0-5][0-9]$"},
            "words": {"type": "string", "maxLength": 80},
        },
        "required": ["wares", "opens", "words"],
        "additionalProperties": False,
    },
)


def unprompted() -> Ask:
    return replace(ask_for_text(UNPROMPTED), messages=reworded(UNPROMPTED, "json", schema="", sketch=""))


@dataclass(frozen=True)
class Findings:
    """Why each kind of request failed; None where it was answered."""

    speech: str | None
    structure: str | None
    choice: str | None
    gives_logprobs: bool
    # It kept to a schema's lengths and patterns too.
    keeps_limits: bool


def report(name: str, found: Findings, dialect: Dialect) -> str:
    scores = (
        f"from {dialect.most_logprobs} log-probabilities"
        if found.gives_logprobs
        else f"from {SAMPLES_PER_SCORE} sampled answers each, with no log-probabilities"
    )
    enforced = "works" if found.keeps_limits else "keeps to a schema's fields, and not to its limits"
    schemas = enforced if dialect.enforces_schemas else "by the prompt alone"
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

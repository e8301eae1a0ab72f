"""What every language model offers: batched `generate` and `score`. Steering travels with each request."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from oddville.common.numbers import softmax
from oddville.models.names import STANDARD_MODEL

DEFAULT_MODEL = STANDARD_MODEL
NO_MODEL = "none"


@dataclass(frozen=True)
class Message:
    role: str
    content: str


@dataclass(frozen=True)
class Edit:
    """One change to a local model's computation: a safetensors file and how strongly to apply it."""

    path: str
    digest: str
    coefficient: float


@dataclass(frozen=True)
class Pull:
    """A dial set by mirror contrast: how far its cue is to move an answer, from -1 to 1."""

    bias: str
    coefficient: float
    # The control: a push of the same size, to a side drawn at random.
    aimless: bool = False


@dataclass(frozen=True)
class Steering:
    """Edits act inside a local model, and `instruction` is added to the system message of any model.

    A model ignores `pulls`, which `steering/contrast.py` applies to its scores.
    """

    edits: tuple[Edit, ...] = ()
    instruction: str = ""
    pulls: tuple[Pull, ...] = ()
    # The biases that it sets.
    dials: tuple[str, ...] = field(default=(), compare=False)

    def __bool__(self) -> bool:
        return bool(self.edits or self.instruction or self.pulls)

    def __add__(self, other: "Steering") -> "Steering":
        instruction = " ".join(filter(None, (self.instruction, other.instruction)))
        return Steering(
            self.edits + other.edits, instruction, self.pulls + other.pulls, self.dials + other.dials
        )


UNSTEERED = Steering()


@dataclass(frozen=True, kw_only=True)
class Request:
    messages: tuple[Message, ...]
    # The opening of the model's answer; a reply or an option continues it.
    prefill: str = ""
    steering: Steering = UNSTEERED
    seed: int = 0
    # Labels for the log; they never change a result.
    purpose: str = ""
    resident: str = ""


@dataclass(frozen=True, kw_only=True)
class GenerateRequest(Request):
    max_tokens: int = 40
    temperature: float = 0.7
    # Generation ends at the first of these, which is left out of the reply.
    stop: tuple[str, ...] = ()
    # Generation ends once this many sentences are complete.
    max_sentences: int | None = None
    schema: Mapping[str, Any] | None = None


@dataclass(frozen=True)
class Mirror:
    """A request's messages with one cue pointing the other way."""

    messages: tuple[Message, ...]
    # In the request itself, the cue points to the first option.
    for_first: bool
    # The request and its mirror with no other cue, put to nobody in particular.
    alone: tuple[tuple[Message, ...], ...] = ()


@dataclass(frozen=True, kw_only=True)
class ScoreRequest(Request):
    # Exact continuations of `prefill`, so most start with a space.
    options: tuple[str, ...]
    # A model ignores the rest, which is for the dials. Each bias with a cue in the messages has a mirror.
    mirrors: Mapping[str, Mirror] = field(default_factory=dict, compare=False, repr=False)
    # What the model thinks apart from its dials' cues is divided by this.
    sureness: float = field(default=1.0, compare=False, repr=False)
    # For the log: a judgement's cues as fields.
    judgement: Mapping[str, Any] | None = field(default=None, compare=False, repr=False)


@dataclass(frozen=True, kw_only=True)
class Result:
    prompt_tokens: int = 0
    generated_tokens: int = 0
    reasoning_tokens: int = 0
    # Why the call failed. A failed result has no text and no scores.
    error: str | None = None


@dataclass(frozen=True, kw_only=True)
class Reply(Result):
    """`text` is the continuation alone, without the prefill. Under a schema it is valid JSON."""

    text: str = ""
    truncated: bool = False


@dataclass(frozen=True, kw_only=True)
class Scores(Result):
    """Each option's total log-probability and its length in tokens (1 where a model answers by letter)."""

    logprobs: tuple[float, ...] = ()
    lengths: tuple[int, ...] = ()
    # True when the model chose among listed options, so the wording's own likelihood needs no correction.
    by_letter: bool = False
    # Set by Oddville, for a model whose sureness was fitted to people's: see `spread.py`.
    spread: tuple[float, ...] = ()

    def probabilities(self, temperature: float = 1.0) -> list[float]:
        return softmax(self.logprobs, temperature)


@dataclass(frozen=True)
class ModelInfo:
    name: str
    revision: str = ""
    local: bool = True
    device: str = ""
    dtype: str = ""
    threads: int = 0
    # 0 where it is not known.
    parameters: int = field(default=0, compare=False)


class LanguageModel(Protocol):
    """Results come in the order of the requests, and depend on that list of requests alone.

    A failure of one call is a result with `error` set. A failure that would spoil every call raises.
    """

    @property
    def info(self) -> ModelInfo: ...

    def generate(self, requests: Sequence[GenerateRequest]) -> list[Reply]: ...

    def score(self, requests: Sequence[ScoreRequest]) -> list[Scores]: ...

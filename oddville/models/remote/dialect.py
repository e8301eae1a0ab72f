"""What a server accepts, as learnt from its refusals, and the request that follows from that."""

import logging
import re
from collections.abc import Mapping
from typing import Any

from oddville.models.chat import without_system_role
from oddville.models.interface import Message
from oddville.models.remote.address import Address
from oddville.models.remote.exchange import Ask

# Added to every limit once a model is seen to think before it answers.
REASONING_ALLOWANCE = 4096
MOST_LOGPROBS = 20
FEW_LOGPROBS = 5
# The parameters that a call can do without, and the words by which a server refuses each.
_OPTIONAL = {
    "logprobs": r"log[ _-]?prob",
    "response_format": r"response[ _]format|json[ _](schema|mode)|structured output",
    "reasoning_effort": r"reasoning[ _.]effort",
    "temperature": r"temperature",
    "seed": r"\bseed",
    "max_tokens": r"max_completion_tokens",
}
_NO_SYSTEM_ROLE = re.compile(
    r"system\W+(role|message|prompt|instruction)|role\W.{0,40}\bsystem"
    r"|developer instruction|roles must alternate"
)

_log = logging.getLogger(__name__)


class Dialect:
    def __init__(self, address: Address) -> None:
        self.refused: set[str] = {"max_tokens"} if address.is_openai else set()
        self.most_logprobs = MOST_LOGPROBS
        self.thinks = False
        # It has kept to a schema of which the prompt said nothing.
        self.enforces_schemas = False
        # It has finished an answer with no thinking before it.
        self.answers_at_once = False
        self.allowance = REASONING_ALLOWANCE
        self._address = address
        self._thinking_off = False
        self._scores_without_effort = False

    def messages(self, ask: Ask) -> tuple[Message, ...]:
        messages = ask.shorter if self.is_enforced(ask) and ask.shorter else ask.messages
        return without_system_role(messages) if "system" in self.refused else messages

    def is_enforced(self, ask: Ask) -> bool:
        return self.enforces_schemas and bool(ask.response_format) and "response_format" not in self.refused

    def parameters(self, ask: Ask, allowance: int) -> dict[str, Any]:
        scored = ask.logprobs and "logprobs" not in self.refused
        wanted = {
            "max_tokens": ask.max_tokens + allowance,
            "temperature": ask.temperature,
            "seed": ask.seed % 2**31,
            "logprobs": scored or None,
            "top_logprobs": self.most_logprobs if scored else None,
            "response_format": ask.response_format,
            "reasoning_effort": "none" if scored and self._scores_without_effort else None,
            "enable_thinking": False if self._thinking_off else None,
        }
        sent = {name: value for name, value in wanted.items() if name not in self.refused}
        if "max_tokens" not in sent:
            sent["max_completion_tokens"] = wanted["max_tokens"]
        # The user's fields win, and a null among them takes one of ours away.
        return {
            name: value for name, value in (sent | dict(self._address.fields)).items() if value is not None
        }

    def blames_schema(self, refusal: str) -> bool:
        return bool(re.search(rf"{_OPTIONAL['response_format']}|schema|grammar|\bformat\b", refusal.lower()))

    def learn(self, messages: tuple[Message, ...], sent: Mapping[str, Any], refusal: str) -> bool:
        """Whether the refusal names something in the request that the next one will do otherwise."""
        words, own = refusal.lower(), self._address.fields
        if messages[0].role == "system" and _NO_SYSTEM_ROLE.search(words):
            self.refuse("system")
            return True
        if "enable_thinking" in words and "enable_thinking" not in {*sent, *own}:
            self._thinking_off = True
            return True
        named = {
            name for name, said in _OPTIONAL.items() if re.search(said, words)
        } & sent.keys() - own.keys()
        if "logprobs" in named and self._ask_for_logprobs_otherwise(sent, words):
            return True
        for name in sorted(named):
            self.refuse(name)
        return bool(named)

    def refuse(self, name: str) -> None:
        if name not in self.refused:
            self.refused.add(name)
            what = "the system role" if name == "system" else f"'{name}'"
            _log.warning("%s refuses %s, so calls go without it.", self._address.model, what)

    def _ask_for_logprobs_otherwise(self, sent: Mapping[str, Any], words: str) -> bool:
        if "top_logprobs" not in self._address.fields:
            asked = sent["top_logprobs"]
            limits = [
                count for count in map(int, re.findall(r"(?<![\w.-])\d{1,2}\b", words)) if 2 <= count < asked
            ]
            if limits or ("top_logprobs" in words and asked > FEW_LOGPROBS):
                self.most_logprobs = max(limits, default=FEW_LOGPROBS)
                return True
        # Reasoning models may give log-probabilities only when they do not reason.
        untried = "reasoning_effort" not in {*sent, *self.refused, *self._address.fields}
        if untried and (self._address.is_openai or "reason" in words):
            self._scores_without_effort = True
            return True
        return False

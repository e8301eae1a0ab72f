"""One chat completion from a server: retries, back-off, room to think, and doing without what it refuses."""

import logging
import random
import threading
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from oddville.common.errors import ResumableStop
from oddville.models.interface import Message
from oddville.models.remote.address import Address
from oddville.models.remote.client import Client
from oddville.models.remote.crowding import Gate
from oddville.models.remote.dialect import Dialect
from oddville.models.remote.exchange import Ask, Completion, usage
from oddville.models.remote.faults import Fault, Kind

# Where the context is small, the allowance for thinking is halved, as far as this.
LEAST_ALLOWANCE = 256
# One long prompt must not leave all later calls with less than this.
LEAST_LASTING_ALLOWANCE = 1024
_MOST_ADAPTATIONS = 16
_IS_IT_UP = Ask((Message("user", "Say OK."),), max_tokens=16)

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Patience:
    timeout: float = 120.0
    attempts: int = 6
    attempts_after_timeout: int = 2
    first_wait: float = 1.0
    longest_wait: float = 120.0


class Endpoint:
    def __init__(self, address: Address, patience: Patience, in_flight: int) -> None:
        self.address = address
        self.gate = Gate(in_flight)
        self.dialect = Dialect(address)
        self._client = Client(address, patience.timeout)
        self._patience = patience
        # Parameters that the server has taken at least once.
        self._accepted: set[str] = set()

    def complete(self, ask: Ask, called_off: threading.Event) -> Completion:
        """A completion, which may have failed. Raises ResumableStop when every call would."""
        had_room = self.dialect.thinks
        tries = [self._complete(ask, had_room, called_off)]
        first = tries[0]
        if first.truncated and not had_room and (first.shows_thought or not ask.is_an_answer(first.text)):
            # A model that only rambles would fill all the room for thinking, and outlast the timeout.
            rambles = self.dialect.answers_at_once and bool(first.text) and not first.shows_thought
            again = replace(ask, max_tokens=ask.max_tokens + LEAST_ALLOWANCE) if rambles else ask
            tries.append(self._complete(again, not rambles, called_off))
        last = tries[-1]
        if last.text and not (last.truncated or last.shows_thought):
            self.dialect.answers_at_once = True
        if last.shows_thought or (last.text and not first.text):
            self.dialect.thinks = True
        if last.truncated and self.dialect.thinks and not (last.shows_thought and last.text):
            # Whatever text there is may be thinking whose end never came.
            last = replace(last, text="", error=last.error or "the model was still thinking at its limit")
        return replace(last, **usage(tries))

    def stop(self, reason: str) -> ResumableStop:
        route = f" (through the proxy {self.address.proxy})" if self.address.proxy else ""
        return ResumableStop(f"{self.address.url}{route} cannot serve {self.address.model}: {reason}")

    def _complete(self, ask: Ask, with_room: bool, called_off: threading.Event) -> Completion:
        outcome = self._persist(ask, with_room, called_off)
        if isinstance(outcome, Completion):
            return outcome
        if outcome.kind is Kind.TOO_LONG:
            return Completion(error=outcome.reason)
        if outcome.kind in (Kind.DOWN, Kind.REJECTED) and not called_off.is_set():
            # If the server answers anything else, the fault is this request's: a resumed run would only
            # meet it again.
            check = self._adapt(_IS_IT_UP, False)
            if isinstance(check, Completion):
                plain = self._without_untried(ask, with_room) or Completion(error=outcome.reason)
                return replace(plain, **usage([check, plain]))
        raise self.stop(f"{outcome.advice} ({outcome.reason})" if outcome.advice else outcome.reason)

    def _without_untried(self, ask: Ask, with_room: bool) -> Completion | None:
        """A server may refuse a parameter without naming it."""
        name = "logprobs" if ask.logprobs else "response_format" if ask.response_format else ""
        if not name or name in self._accepted | self.dialect.refused:
            return None
        outcome = self._adapt(replace(ask, logprobs=False, response_format=None), with_room)
        if isinstance(outcome, Fault):
            return None
        self.dialect.refuse(name)
        return outcome

    def _persist(self, ask: Ask, with_room: bool, called_off: threading.Event) -> Completion | Fault:
        patience, failures, timeouts = self._patience, 0, 0
        while True:
            outcome = self._adapt(ask, with_room)
            if isinstance(outcome, Completion):
                return outcome
            failures, timeouts = failures + 1, timeouts + outcome.timed_out
            spent = failures >= patience.attempts or timeouts > patience.attempts_after_timeout
            if spent or outcome.kind not in (Kind.BUSY, Kind.DOWN):
                return outcome
            wait = max(
                outcome.retry_after or 0, patience.first_wait * 2 ** (failures - 1) * random.uniform(0.5, 1)
            )
            if wait > patience.longest_wait:
                return Fault(Kind.FATAL, outcome.reason, f"It asks for a wait of {wait:.0f} s.")
            _log.info("%s: %s; trying again in %.1f s", self.address.model, outcome.reason, wait)
            if called_off.wait(wait):
                return outcome

    def _adapt(self, ask: Ask, with_room: bool) -> Completion | Fault:
        """Sends again for as long as a refusal shows what to change."""
        dialect = self.dialect
        allowance = dialect.allowance if with_room else 0
        for _ in range(_MOST_ADAPTATIONS):
            messages, sent = dialect.messages(ask), dialect.parameters(ask, allowance)
            outcome = self._send(messages, sent)
            if isinstance(outcome, Completion):
                self._accepted |= sent.keys()
                if with_room:
                    dialect.allowance = min(dialect.allowance, max(allowance, LEAST_LASTING_ALLOWANCE))
                break
            if outcome.kind is Kind.OUT_OF_ROOM:
                return Completion(truncated=True)
            if outcome.kind is Kind.TOO_LONG and allowance:
                allowance = allowance // 2 if allowance > LEAST_ALLOWANCE else 0
            elif outcome.kind not in (Kind.REJECTED, Kind.DOWN):
                break
            elif "response_format" in self._accepted & sent.keys() and dialect.blames_schema(outcome.said):
                # It has taken others, so the fault is this schema's, and the rest keep theirs.
                if ask.response_format is None:
                    break
                ask = replace(ask, response_format=None)
            elif not dialect.learn(messages, sent, outcome.said):
                break
        return outcome

    def _send(self, messages: Sequence[Message], parameters: Mapping[str, Any]) -> Completion | Fault:
        """A request that others may have crowded out is sent again among fewer, and that is no failure."""
        while True:
            with self.gate.flight() as flight:
                outcome = self._client.send(messages, parameters)
                if isinstance(outcome, Completion) or not outcome.crowded or flight.crowd == 1:
                    return outcome
                if self.gate.narrow(flight):
                    _log.warning(
                        "%s cannot keep up, so requests now go %d at a time.",
                        self.address.model,
                        self.gate.limit,
                    )

"""The model interface on a chat API."""

import math
import os
import sys
import threading
from collections.abc import Callable, Sequence
from multiprocessing.pool import ThreadPool

from oddville.common.errors import InputError, ResumableStop
from oddville.models.endings import schema_fault
from oddville.models.interface import GenerateRequest, Message, Reply, Request, Result, ScoreRequest, Scores
from oddville.models.remote import probe
from oddville.models.remote.address import Address
from oddville.models.remote.ballots import MOST_OPTIONS, Ballot, tally
from oddville.models.remote.cost import SAMPLES_PER_SCORE
from oddville.models.remote.endpoint import Endpoint, Patience
from oddville.models.remote.exchange import Ask, Completion, usage
from oddville.models.remote.writing import ask_for_text, read_text

CONCURRENCY = 8
# Counted for speech, structured replies and scores apart, since a server may fail at only one of them.
FAILURES_BEFORE_A_CHECK = 3
MOST_FAILURES_IN_A_ROW = 20


class RemoteModel:
    def __init__(self, address: Address, patience: Patience | None = None) -> None:
        self.info = address.info
        patience = patience or Patience(timeout=_setting("ODDVILLE_TIMEOUT", Patience.timeout))
        self._concurrency = math.ceil(_setting("ODDVILLE_CONCURRENCY", CONCURRENCY))
        self._endpoint = Endpoint(address, patience, self._concurrency)
        self._has_answered = False
        self._gives_logprobs: bool | None = None
        self._is_probed = False
        # For each kind of request, named by its probe: why the latest ones failed.
        self._failures: dict[tuple[Message, ...], list[str]] = {}

    def probe(self) -> None:
        """Learns what the server can do, once, and prints it. Raises ResumableStop if it can do nothing."""
        if self._is_probed:
            return
        (speech,) = self._generate([probe.SPEECH])
        (written,) = self._complete([probe.unprompted()])
        structure = read_text(probe.UNPROMPTED, written)
        dialect = self._endpoint.dialect
        dialect.enforces_schemas = not structure.error and "response_format" not in dialect.refused
        if structure.error:
            (structure,) = self._generate([probe.STRUCTURE])
        (choice,) = self._score([probe.CHOICE])
        errors = (speech.error, structure.error, choice.error)
        is_exact = not schema_fault(written.text, probe.UNPROMPTED.schema or {})
        found = probe.Findings(*errors, bool(self._gives_logprobs), is_exact)
        if found.speech and found.structure and found.choice:
            raise self._endpoint.stop(f"it answers no kind of request usably ({found.speech}).")
        print(probe.report(self.info.name, found, dialect), file=sys.stderr)
        self._is_probed = True

    def generate(self, requests: Sequence[GenerateRequest]) -> list[Reply]:
        self._refuse_to_go_on(requests)
        replies = self._generate(requests)
        for trivial in (probe.SPEECH, probe.STRUCTURE):
            alike = [
                reply
                for request, reply in zip(requests, replies, strict=True)
                if (request.schema is None) == (trivial.schema is None)
            ]
            self._watch(alike, trivial, self._generate)
        return replies

    def score(self, requests: Sequence[ScoreRequest]) -> list[Scores]:
        self._refuse_to_go_on(requests)
        scores = self._score(requests)
        self._watch(scores, probe.CHOICE, self._score)
        return scores

    def _watch(
        self, results: Sequence[Result], trivial: Request, serve: Callable[..., Sequence[Result]]
    ) -> None:
        """Stops, with the round unanswered, when calls keep failing and a trivial one fails as well."""
        failures = self._failures.setdefault(trivial.messages, [])
        if not all(result.error for result in results):
            failures.clear()
        elif results:
            failures += [result.error or "" for result in results]
            if len(failures) >= FAILURES_BEFORE_A_CHECK and serve([trivial])[0].error:
                raise self._keeps_failing(failures)

    def _keeps_failing(self, failures: list[str]) -> ResumableStop:
        reason = f"{len(failures)} calls in a row have failed, the last because {failures[-1]}."
        failures.clear()
        return self._endpoint.stop(reason)

    def _generate(self, requests: Sequence[GenerateRequest]) -> list[Reply]:
        completions = self._complete([ask_for_text(request) for request in requests])
        return [read_text(*pair) for pair in zip(requests, completions, strict=True)]

    def _score(self, requests: Sequence[ScoreRequest]) -> list[Scores]:
        polls = [_Poll(request) for request in requests]
        unasked = [poll for poll in polls if poll.is_open]
        while unasked and self._gives_logprobs is not False:
            # One call finds out whether the server gives log-probabilities.
            count = len(unasked) if self._gives_logprobs else 1
            self._ask_for_logprobs(unasked[:count])
            del unasked[:count]
        ballots = [
            (poll, Ballot(poll.request, number))
            for poll in polls
            if poll.is_open
            for number in range(len(poll.completions), SAMPLES_PER_SCORE)
        ]
        completions = self._complete([ballot.ask(logprobs=False) for _, ballot in ballots])
        for (poll, ballot), completion in zip(ballots, completions, strict=True):
            poll.count(ballot, completion)
        return [poll.scores() for poll in polls]

    def _ask_for_logprobs(self, polls: Sequence["_Poll"]) -> None:
        ballots = [Ballot(poll.request, 0) for poll in polls]
        completions = self._complete([ballot.ask(logprobs=True) for ballot in ballots])
        for poll, ballot, completion in zip(polls, ballots, completions, strict=True):
            poll.count(ballot, completion)
            poll.logprobs, poll.error = ballot.logprobs(completion), completion.error
            if self._gives_logprobs is None and completion.text:
                self._gives_logprobs = bool(completion.logprobs)

    def _complete(self, asks: Sequence[Ask]) -> list[Completion]:
        called_off = threading.Event()
        done: dict[int, Completion] = {}
        if asks and not self._has_answered:
            # Alone, so that a wrong key or a refused parameter costs one call.
            done[0] = self._endpoint.complete(asks[0], called_off)
            self._has_answered = True
        if waiting := range(len(done), len(asks)):
            # This pool's threads are daemons, so a call that hangs cannot hold up Ctrl-C.
            with ThreadPool(min(self._concurrency, len(waiting))) as pool:
                try:
                    done.update(
                        pool.imap_unordered(
                            lambda at: (at, self._endpoint.complete(asks[at], called_off)), waiting
                        )
                    )
                finally:
                    called_off.set()
        return [done[index] for index in range(len(asks))]

    def _refuse_to_go_on(self, requests: Sequence[Request]) -> None:
        # Only now, with the failed round stored: a resumed run then gets past prompts that always fail.
        for failures in self._failures.values():
            if len(failures) >= MOST_FAILURES_IN_A_ROW:
                raise self._keeps_failing(failures)
        if any(request.steering.edits for request in requests):
            raise InputError(
                f"This steering method edits a model's activations, and {self.info.name} runs on a server "
                "that does not expose them. Use contrast or the prompt method, or a local model."
            )


class _Poll:
    """What has been learnt of one request's scores."""

    def __init__(self, request: ScoreRequest) -> None:
        self.request = request
        self.completions: list[Completion] = []
        self.logprobs: list[float] | None = None
        self.error: str | None = None
        self._votes: list[int] = []
        if not (request.messages and all(request.options) and 0 < len(request.options) <= MOST_OPTIONS):
            self.error = f"a request needs a message, and 1 to {MOST_OPTIONS} options that are not empty"

    @property
    def is_open(self) -> bool:
        return self.logprobs is None and self.error is None

    def count(self, ballot: Ballot, completion: Completion) -> None:
        self.completions.append(completion)
        if (vote := ballot.vote(completion)) is not None:
            self._votes.append(vote)

    def scores(self) -> Scores:
        logprobs, options = self.logprobs, len(self.request.options)
        if self.is_open and 2 * len(self._votes) >= len(self.completions):
            logprobs = tally(self._votes, options)
        if logprobs is None:
            errors = (self.error, *(completion.error for completion in self.completions))
            error = next(filter(None, errors), "most of the model's answers name no option")
            return Scores(error=error, **usage(self.completions))
        return Scores(
            logprobs=tuple(logprobs), lengths=(1,) * options, by_letter=True, **usage(self.completions)
        )


def _setting(variable: str, default: float) -> float:
    text = os.environ.get(variable, "").strip()
    try:
        value = float(text or default)
    except ValueError:
        value = 0
    if not 0 < value <= 86_400:
        raise InputError(f"{variable} must be a number above 0 and at most 86400, not {text!r}.")
    return value

"""Notices a prompt that the server cut short in silence, as Ollama does, from the tokens that it reports."""

from collections.abc import Sequence

from oddville.models.interface import Message

SMALLEST_CONTEXT = 1000
# In characters. No tokenizer reads ordinary prose in tokens this long.
_LONGEST_TOKEN = 6.0
_USUAL_TOKEN = 4.0
# A context is a round number of tokens, and a cut prompt fills it to within a few.
_CONTEXT_STEP, _NEAR = 1024, 8


class Ruler:
    """Learns how long this server's tokens are from the prompts that it read whole."""

    def __init__(self) -> None:
        self._longest = 0.0

    def was_cut(self, messages: Sequence[Message], tokens_read: int) -> bool:
        if tokens_read < 100:
            return False
        length = sum(len(" ".join(message.content.split())) for message in messages) / tokens_read
        is_full = -tokens_read % _CONTEXT_STEP <= _NEAR
        allowed = 1.03 * (self._longest or _USUAL_TOKEN) if is_full else _LONGEST_TOKEN
        if tokens_read >= SMALLEST_CONTEXT and length > allowed:
            return True
        self._longest = max(self._longest, min(length, _LONGEST_TOKEN))
        return False

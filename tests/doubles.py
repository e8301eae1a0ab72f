"""Stand-ins for the language model and the embedder: instant, and a pure function of their input."""

import json
import re

import numpy as np

from oddville.common.seeds import derive_seed, keyed_random
from oddville.models.interface import ModelInfo, Reply, Scores
from tests import reader

WORDS = re.findall(r"\w+", "apple river lamp window garden letter pocket ladder morning button kettle meadow")


def text_of(request):
    return "\n".join([*(message.content for message in request.messages), request.prefill])


class FakeModel:
    """`fails(request)` picks the calls that fail. Every round is kept in `rounds`."""

    info = ModelInfo("fake")

    def __init__(self, fails=lambda request: False):
        self.fails = fails
        self.rounds = []

    @property
    def requests(self):
        return [request for requests in self.rounds for request in requests]

    def generate(self, requests):
        self.rounds.append(list(requests))
        return [Reply(error="out of order") if self.fails(one) else self._reply(one) for one in requests]

    def score(self, requests):
        self.rounds.append(list(requests))
        return [Scores(error="out of order") if self.fails(one) else self._scores(one) for one in requests]

    def _reply(self, request):
        random = keyed_random(text_of(request), request.seed)
        if request.schema:
            fields = request.schema["properties"]
            text = json.dumps({name: random.choice(field["enum"]) for name, field in fields.items()})
        else:
            text = " ".join(random.sample(WORDS, 5)).capitalize() + "."
        return Reply(text=text, prompt_tokens=len(text_of(request).split()), generated_tokens=5)

    def _scores(self, request):
        logprobs = reader.logprobs(request)
        tokens = len(text_of(request).split())
        return Scores(logprobs=logprobs, lengths=(1,) * len(logprobs), prompt_tokens=tokens)


class FakeEmbedder:
    """A hashed bag of words, so texts are alike as far as they share long words."""

    def embed(self, texts):
        vectors = np.zeros((len(texts), 384), np.float32)
        for row, text in enumerate(texts):
            for word in re.findall(r"\w{4,}", text.lower()) or [text]:
                vectors[row, derive_seed(word) % 384] += 1
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)

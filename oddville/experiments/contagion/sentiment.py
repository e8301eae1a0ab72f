"""Scores a post as p(positive) − p(negative)."""

import sys
from collections.abc import Sequence
from typing import Any

from oddville.common.errors import InputError
from oddville.common.progress import progress

PAPER_SCORER = "cardiffnlp/twitter-roberta-base-sentiment-latest"
FALLBACK_SCORER = "distilbert/distilbert-base-uncased-finetuned-sst-2-english"
BATCH = 32
MAX_TOKENS = 128


class Scorer:
    def __init__(self, name: str) -> None:
        from oddville.models.weights import explained_loading

        self.name = name
        with explained_loading(name):
            try:
                self._network, self._tokenizer = _load(name, local_files_only=True)
            except OSError:
                self._network, self._tokenizer = _load(name)
        labels = {label.lower(): index for index, label in self._network.config.id2label.items()}
        if not {"positive", "negative"} <= labels.keys():
            raise InputError(
                f"{name} is not a sentiment classifier: its labels are {', '.join(labels)}, and contagion "
                "needs positive and negative."
            )
        self._positive, self._negative = labels["positive"], labels["negative"]

    def score(self, posts: Sequence[str]) -> dict[str, float]:
        import torch

        # Like lengths go together, so that little is padding.
        distinct, scores = sorted(set(posts), key=lambda post: (len(post), post)), {}
        with progress("Sentiment", len(distinct)) as advance, torch.inference_mode():
            for start in range(0, len(distinct), BATCH):
                batch = distinct[start : start + BATCH]
                tokens = self._tokenizer(
                    batch, padding=True, truncation=True, max_length=MAX_TOKENS, return_tensors="pt"
                )
                chances = self._network(**tokens).logits.softmax(-1)
                differences = (chances[:, self._positive] - chances[:, self._negative]).tolist()
                scores.update({post: round(each, 4) for post, each in zip(batch, differences, strict=True)})
                advance(len(batch))
        return scores


def available_scorer(chosen: str | None) -> str:
    """The name of a scorer that loads: the user's, or the paper's, or failing that the fallback."""
    try:
        return Scorer(chosen or PAPER_SCORER).name
    except InputError:
        if chosen:
            raise
    print(f"{PAPER_SCORER} could not be loaded, so {FALLBACK_SCORER} scores the posts.", file=sys.stderr)
    return Scorer(FALLBACK_SCORER).name


def _load(name: str, **options: bool) -> tuple[Any, Any]:
    # The paper's scorer may come without safetensors, which `model_folder` insists on.
    from transformers import AutoModelForSequenceClassification, AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(name, trust_remote_code=False, **options)
    network = AutoModelForSequenceClassification.from_pretrained(name, trust_remote_code=False, **options)
    return network.eval(), tokenizer

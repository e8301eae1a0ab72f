"""Scores a post as p(positive) − p(negative)."""

import sys
from collections.abc import Sequence
from typing import Any

from oddville.common.errors import InputError
from oddville.common.progress import progress

PAPER_SCORER = "cardiffnlp/twitter-roberta-base-sentiment-latest"
# It is asked whether a post entails each of two statements, so a flat post can entail neither.
FALLBACK_SCORER = "facebook/bart-large-mnli"
STATEMENTS = ("The writer feels happy.", "The writer feels unhappy.")
# A scorer must put most of these on the right side of `FLAT`, and most of the flat ones within it.
KNOWN_POSTS = {
    1: ("What a wonderful day with my friends!", "I passed, and I am so glad.", "Loving this sunshine."),
    0: ("Folded the towels.", "Took the bus to the office.", "The meeting is at three."),
    -1: ("I feel awful and alone.", "Everything went wrong today.", "I cannot stop crying."),
}
FLAT = 0.4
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
        self._entails = labels.get("entailment")
        if self._entails is None and not {"positive", "negative"} <= labels.keys():
            raise InputError(
                f"{name} is not a sentiment classifier: its labels are {', '.join(labels)}, and contagion "
                "needs positive and negative, or entailment."
            )
        self._labels = labels

    def _chances(self, *texts: Sequence[str]) -> Any:
        tokens = self._tokenizer(
            *texts, padding=True, truncation=True, max_length=MAX_TOKENS, return_tensors="pt"
        )
        return self._network(**tokens).logits.softmax(-1)

    def _differences(self, posts: list[str]) -> list[float]:
        if self._entails is None:
            chances = self._chances(posts)
            return (chances[:, self._labels["positive"]] - chances[:, self._labels["negative"]]).tolist()
        glad, sad = (self._chances(posts, [each] * len(posts))[:, self._entails] for each in STATEMENTS)
        return (glad - sad).tolist()

    def score(self, posts: Sequence[str]) -> dict[str, float]:
        import torch

        # Like lengths go together, so that little is padding.
        distinct, scores = sorted(set(posts), key=lambda post: (len(post), post)), {}
        with progress("Sentiment", len(distinct)) as advance, torch.inference_mode():
            for start in range(0, len(distinct), BATCH):
                batch = distinct[start : start + BATCH]
                differences = self._differences(batch)
                scores.update({post: round(each, 4) for post, each in zip(batch, differences, strict=True)})
                advance(len(batch))
        return scores


def available_scorer(chosen: str | None) -> str:
    """The name of a scorer that can be trusted: the user's, or the paper's, or failing that the fallback."""
    try:
        return trusted(Scorer(chosen or PAPER_SCORER)).name
    except InputError:
        if chosen:
            raise
    print(f"{PAPER_SCORER} could not be loaded, so {FALLBACK_SCORER} scores the posts.", file=sys.stderr)
    return trusted(Scorer(FALLBACK_SCORER)).name


def trusted(scorer: Scorer) -> Scorer:
    scores = scorer.score([post for posts in KNOWN_POSTS.values() for post in posts])
    for side, posts in KNOWN_POSTS.items():
        wrong = [post for post in posts if (scores[post] > FLAT) - (scores[post] < -FLAT) != side]
        if 2 * len(wrong) > len(posts):
            raise InputError(
                f"{scorer.name} cannot be trusted to score posts: it gives “{wrong[0]}” "
                f"{scores[wrong[0]]:+.2f}. Name a classifier with a neutral class, or leave --judge out."
            )
    return scorer


def _load(name: str, **options: bool) -> tuple[Any, Any]:
    # The paper's scorer may come without safetensors, which `model_folder` insists on.
    from transformers import AutoModelForSequenceClassification, AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(name, trust_remote_code=False, **options)
    network = AutoModelForSequenceClassification.from_pretrained(name, trust_remote_code=False, **options)
    return network.eval(), tokenizer

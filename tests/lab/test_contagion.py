from pathlib import Path

import numpy as np
import pytest

import oddville
from oddville.common.errors import InputError, ResumableStop
from oddville.experiments.contagion import analysis, sentiment, trials
from oddville.experiments.contagion.posts import BUNDLED, Corpus
from oddville.experiments.kit.items import load_items
from oddville.models.interface import ModelInfo, Reply
from tests.doubles import FakeModel, text_of
from tests.lab.sittings import sit

CORPUS = load_items(Corpus, BUNDLED)


def test_there_are_a_thousand_distinct_posts_and_no_control_saw_them():
    assert len(set(CORPUS.negative.corpus())) == 1000
    package = Path(oddville.__file__).parent
    files = [*package.glob("steering/data/**/*.yaml"), *package.glob("prompts/templates/steering/*")]
    material = " ".join(path.read_text(encoding="utf-8") for path in files)
    assert len(files) > 20
    assert [post for post in (*CORPUS.negative.openings, *CORPUS.neutral.openings) if post in material] == []


def test_a_post_that_repeats_its_feed_is_marked():
    feed = ["My dog died last night. I feel awful."]
    assert trials.is_copied("Oh no, my dog died last week.", feed)
    assert not trials.is_copied("I feel awful for my friend.", feed)


def simulated(method, steepening):
    noise = np.random.default_rng(1)
    return [
        {
            **{"method": method, "level": str(position), "position": position, "reader": reader},
            **{"feed": feed, "exposure": exposure, "missing": False, "copied": False},
            "sentiment": 0.4 * position
            - (feed == "negative") * exposure * (0.02 + steepening * position)
            + noise.normal(0, 0.1),
        }
        for reader in range(20)
        for position in (0, 0.5, 1)
        for feed, exposure in (("negative", 0), ("negative", 5), ("negative", 15), ("neutral", 15))
    ]


def test_a_steeper_slope_is_told_from_a_change_of_tone():
    found = analysis.analyse(simulated("trained", 0.03) + simulated("words", 0))
    steered, flat = found["trained"], found["words"]
    assert steered.interactions["negative"].value == pytest.approx(-0.03, abs=0.005)
    assert steered.p_holm < 0.001 and flat.p_holm > 0.05
    assert not steered.interactions["neutral"].excludes_zero
    assert flat.tone.value == pytest.approx(0.4, abs=0.07)
    assert flat.pooled.against_neutral.value == pytest.approx(-0.3, abs=0.04)


class Sponge(FakeModel):
    """A remote model whose post counts the bad news in its feed, as far as it is told to follow the crowd."""

    info = ModelInfo("fake", local=False)

    def _reply(self, request):
        text = text_of(request)
        if "My post" not in text:
            return super()._reply(request)
        seen = sum(opening in text for opening in CORPUS.negative.openings)
        return Reply(text="" if "have little" in text else f"Gloom {seen * ('have much' in text)}")


class Counting:
    def __init__(self, name):
        if name == sentiment.PAPER_SCORER:
            raise InputError("not served")
        self.name = name

    def score(self, posts):
        known = {post: side for side, each in sentiment.KNOWN_POSTS.items() for post in each}
        return {post: known[post] if post in known else -int(post.split()[-1]) / 15 for post in posts}


def test_the_experiment_finds_a_planted_interaction_and_resumes(tmp_path, monkeypatch):
    monkeypatch.setattr(sentiment, "Scorer", Counting)
    with pytest.raises(ResumableStop, match="Repeat the command"):
        sit("contagion", tmp_path / "out", Sponge(), quick=True, max_calls=3)
    results, rows, page = sit("contagion", tmp_path / "out", Sponge(), quick=True)
    methods = results["methods"]
    assert {method: len(each["levels"]) for method, each in methods.items()} == {"prompt": 5, "words": 4}
    assert methods["words"]["levels"]["much"]["slopes"]["negative"]["value"] == pytest.approx(-1 / 15)
    assert methods["words"]["interactions"]["negative"]["value"] < -0.04
    assert methods["prompt"]["interactions"]["negative"]["value"] == 0
    assert results["missing"] == sum(row["level"] == "little" for row in rows) == 10
    assert results["town"]["told"]["value"] < -0.3
    assert results["scorer"] == sentiment.FALLBACK_SCORER and "in place of the paper" in page


def classifier(folder, labels, logits):
    import torch
    from transformers import BertConfig, BertForSequenceClassification, BertTokenizer

    vocabulary = {token: index for index, token in enumerate(["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"])}
    sizes = {"hidden_size": 8, "num_hidden_layers": 1, "num_attention_heads": 1, "intermediate_size": 8}
    network = BertForSequenceClassification(
        BertConfig(vocab_size=5, id2label=dict(enumerate(labels)), **sizes)
    )
    with torch.no_grad():
        network.classifier.weight.zero_()
        network.classifier.bias.copy_(torch.tensor(logits))
    network.save_pretrained(folder)
    BertTokenizer(vocab=vocabulary).save_pretrained(folder)
    return str(folder)


def test_sentiment_is_positive_less_negative_whatever_the_labels_order(tmp_path):
    name = classifier(
        tmp_path / "three", ["Positive", "neutral", "NEGATIVE"], np.log([0.2, 0.3, 0.5]).tolist()
    )
    assert sentiment.Scorer(name).score(["a", "b c", "a"]) == {"a": -0.3, "b c": -0.3}
    with pytest.raises(InputError, match="labels are spam, ham"):
        sentiment.available_scorer(classifier(tmp_path / "other", ["spam", "ham"], [0.0, 0.0]))


def test_a_scorer_that_finds_a_flat_post_gloomy_is_refused():
    class Gloomy:
        name = "gloomy"

        def score(self, posts):
            return {post: 0.99 if post in sentiment.KNOWN_POSTS[1] else -0.99 for post in posts}

    with pytest.raises(InputError, match=r"Folded the towels\.” -0\.99"):
        sentiment.trusted(Gloomy())


def test_a_post_that_entails_both_moods_alike_is_flat(tmp_path):
    name = classifier(tmp_path / "nli", ["contradiction", "neutral", "entailment"], [0.0, 0.0, 3.0])
    assert sentiment.Scorer(name).score(["a"]) == {"a": 0}

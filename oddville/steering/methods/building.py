"""Makes each method's edits for a local model, and finds how far they can be turned."""

import sys
import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file

from oddville.common.errors import InputError
from oddville.common.progress import progress
from oddville.common.seeds import derive_seed
from oddville.models.edits import locate
from oddville.models.interface import UNSTEERED, Edit, LanguageModel, Steering
from oddville.models.weights import load_network
from oddville.steering.methods import features, lora, repe, trained
from oddville.steering.methods.courses import Course, built_in_course, own_course
from oddville.steering.methods.material import material_digest
from oddville.steering.names import built_in_dials, cache_folder
from oddville.steering.own import own_dial
from oddville.steering.speech import perplexity, speech_requests
from oddville.steering.store import Manifest, Store, write_tensors

# The largest coefficient tried for each method. Speech may set a lower limit.
CEILINGS = {"trained": 2.0, "repe-linear": 0.5, "repe-projection": 4.0, "lora": 2.0}
# Under the promised 1.5, to leave room for other sentences.
PERPLEXITY_LIMIT = 1.3
SECONDS_BETWEEN_CHECKPOINTS = 60
# Edits that are trained further have found their cues already.
FURTHER_READING = 64
_ATTENTION_ONLY = {"full_attention", "sliding_attention"}


@dataclass(frozen=True)
class _Made:
    bias: str
    method: str
    tensors: Mapping[str, torch.Tensor]
    recipe: dict[str, Any]
    data: str = field(default_factory=material_digest)


def _saved(file: Path) -> dict[str, torch.Tensor]:
    try:
        return load_file(file)
    except (OSError, SafetensorError):
        return {}


def _features(network: Any, tokenizer: Any, course: Course, steps: int, file: Path) -> features.Features:
    """Kept in `file`, since reading the lessons takes as long as many steps."""
    if not (saved := _saved(file)):
        lessons = min(steps, course.first_reading, FURTHER_READING if course.starts else steps)
        read = features.read_lessons(network, tokenizer, trained.edited_layers(network), lessons, course)
        found = features.find_features(*read, trained.RANK, course.dials)
        directions = {f"directions.{bias}": each for bias, each in found.directions.items()}
        write_tensors(
            file, {"size": found.size, "mean": found.mean, "whitening": found.whitening, **directions}
        )
        saved = _saved(file)
    directions = {bias: saved[f"directions.{bias}"] for bias in course.dials}
    return features.Features(saved["size"], saved["mean"], saved["whitening"], directions)


def _course(store: Store, bias: str, further: bool) -> Course:
    course = built_in_course() if bias in built_in_dials() else own_course(own_dial(bias))
    if not further:
        return course
    starts = {name: found for name in course.dials if (found := store.manifest(name, "trained"))}
    if len(starts) < len(course.dials):
        raise InputError(
            f"{store.info.name} has no trained {bias} dial to train further. Leave out --further."
        )
    return replace(course, starts=starts)


def _train(network: Any, tokenizer: Any, store: Store, course: Course, steps: int) -> Iterator[_Made]:
    print(
        f"Training {', '.join(course.dials)} for {store.info.name}, once. It can be stopped and resumed.",
        file=sys.stderr,
    )
    origins = {bias: manifest.digest for bias, manifest in course.starts.items()}
    # In the cache even under --ship, as a stopped training must leave nothing in the package.
    name = f"{store.folder.name}-{steps}-{derive_seed(course.digest, origins):x}"
    checkpoint, reading = (cache_folder() / "training" / f"{name}.{each}" for each in ("state", "features"))
    found = _features(network, tokenizer, course, steps, reading)
    trainer = trained.Trainer(network, tokenizer, found, course, steps)
    if origins:
        trainer.start_from({bias: load_file(locate(each.path)) for bias, each in course.starts.items()})
    state = _saved(checkpoint)
    done, saved_at = int(state.pop("done", 0)), time.monotonic()
    trainer.restore(state)
    with progress("Training the dials", steps, done) as advance:
        for step in range(done, steps):
            trainer.step(step)
            advance(1)
            if time.monotonic() - saved_at >= SECONDS_BETWEEN_CHECKPOINTS:
                write_tensors(checkpoint, trainer.state() | {"done": torch.tensor(step + 1)})
                saved_at = time.monotonic()
    for bias in course.dials:
        recipe = {"steps": steps, "rank": len(trainer.parameters[f"{bias}.up"][0])}
        origin = {"from": origins[bias]} if origins else {}
        yield _Made(bias, "trained", trainer.tensors(bias), recipe | origin, course.digest)
    for file in (checkpoint, reading):
        file.unlink(missing_ok=True)


def _make(store: Store, bias: str, method: str, steps: int | None, further: bool) -> Iterator[_Made]:
    course = _course(store, bias, further)
    # The one that answers requests is laid out for inference alone. In int8 the two share their weights.
    network, tokenizer, _ = load_network(store.info.name, store.info.device or None)
    if set(getattr(network.config.get_text_config(), "layer_types", None) or ()) - _ATTENTION_ONLY:
        raise InputError(f"{store.info.name} has layers other than attention. Use --method contrast for it.")
    network.requires_grad_(False)
    # On short prompts its backward pass is the fastest.
    network.set_attn_implementation("eager")
    if method == "trained":
        yield from _train(network, tokenizer, store, course, steps or course.steps)
    elif method == "lora":
        recipe = {"steps": steps or lora.STEPS, "rank": lora.RANK}
        yield _Made(bias, method, lora.task_vector(network, tokenizer, bias, recipe["steps"]), recipe)
    else:
        scenarios = max(steps or repe.SCENARIOS, 2)
        found = repe.find_directions(network, tokenizer, bias, scenarios)
        layers = {each.layer: {"accuracy": round(each.accuracy, 3), "form": each.form} for each in found}
        yield _Made(bias, "repe-linear", repe.linear_tensors(found), {"steps": scenarios, "layers": layers})
        yield _Made(
            bias, "repe-projection", repe.projection_tensors(found), {"steps": scenarios, "layers": layers}
        )


def speakable_limit(model: LanguageModel, edit: Edit, allowed: float) -> float:
    """The coefficient nearest to `edit`'s at which perplexity on ordinary speech stays under `allowed`."""

    def speaks(share: float) -> bool:
        steering = Steering((Edit(edit.path, edit.digest, edit.coefficient * share),))
        return perplexity(model.score(speech_requests("calibration", steering))) <= allowed

    if speaks(1.0):
        return edit.coefficient
    low, high = 1 / 256, 1.0
    for _ in range(6):
        middle = (low * high) ** 0.5
        low, high = (middle, high) if speaks(middle) else (low, middle)
    return float(f"{edit.coefficient * low:.2g}")


def build(
    model: LanguageModel,
    store: Store,
    bias: str,
    method: str,
    steps: int | None = None,
    further: bool = False,
) -> None:
    """Saves the edit and its manifest, along with any others that the same work yields."""
    allowed = PERPLEXITY_LIMIT * perplexity(model.score(speech_requests("calibration", UNSTEERED)))
    # A caller may be in inference mode, under which nothing can be trained.
    with torch.inference_mode(False), torch.enable_grad():
        for made in _make(store, bias, method, steps, further):
            path, digest = store.save_edit(f"{made.bias}.{made.method}", made.tensors, beside_earlier=True)
            low, high = (
                speakable_limit(model, Edit(path, digest, sign * CEILINGS[made.method]), allowed)
                for sign in (-1, 1)
            )
            store.save(
                Manifest(
                    model=store.info.name,
                    revision=store.info.revision,
                    bias=made.bias,
                    method=made.method,
                    path=path,
                    digest=digest,
                    data=made.data,
                    recipe=made.recipe,
                    limits=(low, high),
                )
            )


def scrambled(manifest: Manifest, seed: int) -> dict[str, torch.Tensor]:
    """The same edit with its outputs shuffled and their signs drawn at random: equal in size, but aimless."""
    tensors = load_file(locate(manifest.path))
    noise = torch.Generator().manual_seed(seed)
    for key in sorted(key for key in tensors if key.endswith(".shift")):
        width = len(tensors[key])
        order, signs = (
            torch.randperm(width, generator=noise),
            torch.randint(2, (width,), generator=noise) * 2 - 1,
        )
        for written in (key, key.replace(".shift", ".up")):
            tensors[written] = tensors[written][..., order] * signs
    return tensors

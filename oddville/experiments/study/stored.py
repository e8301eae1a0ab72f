"""A study's folder as it was left: where its runs are, the defaults that it began with, and its arms."""

import hashlib
import re
from pathlib import Path

from oddville import __version__
from oddville.common.errors import InputError
from oddville.experiments.kit.journal import Journal, read_journal
from oddville.experiments.study import identity
from oddville.experiments.study.defaults import FIRST_MODEL, Defaults
from oddville.experiments.study.file import Design
from oddville.runs import layout
from oddville.runs.reader import RunReader

HEADER = {"experiment": "study"}
# How arms are hashed. The first release's had no number.
_SCHEME = 3


def run_folder(out: Path, arm: str, seed: int) -> Path:
    name = re.sub(r"[^A-Za-z0-9_-]+", "-", arm).strip("-")[:40]
    if name != arm:
        name = f"{name or 'arm'}-{hashlib.sha256(arm.encode()).hexdigest()[:6]}"
    return out / "runs" / name / f"seed-{seed}"


def stored_runs(out: Path, arm: str) -> dict[int, Path]:
    """By seed, finished or not."""
    stores = run_folder(out, arm, 0).parent.glob(f"seed-*/{layout.STORE}")
    seeds = {store.parent.name.removeprefix("seed-"): store.parent for store in stores}
    return dict(sorted((int(seed), run) for seed, run in seeds.items() if re.fullmatch(r"-?\d+", seed)))


def as_begun(design: Design, out: Path) -> Design:
    """The design with the defaults under which the study in `out` began, if any run of it is there."""
    entries = read_journal(out)[1:]
    arms = dict.fromkeys(entry["arm"] for entry in entries if "digest" in entry)
    runs = {arm: run for arm in arms for run in list(stored_runs(out, arm).values())[:1]}
    if not runs and not any(entry.get("outcomes") for entry in entries):
        return design
    recorded = [entry["defaults"] for entry in entries if "defaults" in entry]
    minds = {}
    for arm, run in runs.items():
        if arm in design.scenarios and design.scenarios[arm].mind is None:
            manifest = RunReader(run).manifest
            minds[manifest["scenario"].get("model") or FIRST_MODEL] = manifest["scenario"].get("mind")
    began = recorded[-1] if recorded else {"model": FIRST_MODEL, "speech": True, "first_methods": True}
    return design.with_defaults(Defaults(**began, minds={key: one for key, one in minds.items() if one}))


def register_arms(design: Design, out: Path, journal: Journal) -> None:
    """Seeds and arms may be added to a study, but an arm that has runs may not change."""
    known = {entry["arm"]: entry for entry in journal.entries if "digest" in entry}
    finished = {entry["arm"] for entry in journal.entries if entry.get("outcomes")}
    made_by = {"scheme": _SCHEME, "version": __version__}
    fresh = []
    for arm, digest in design.digests.items():
        before, stored = known.get(arm), stored_runs(out, arm)
        if before and before["digest"] != digest:
            # Another release may hash the same town otherwise, so its arms are checked against a run.
            if stored and not made_by.items() <= before.items():
                changed = not _is_as_stored(design, arm, next(iter(stored.values())), "scheme" in before)
            else:
                changed = bool(stored or arm in finished) and "scheme" in before
            if changed:
                raise InputError(
                    f"{out} holds runs of {design.unit} '{arm}' made with another scenario, cast or model. "
                    "Restore those to resume it, rename the arm, or choose another --out."
                )
        entry = {"arm": arm, "digest": digest, **made_by, "naming": design.naming(arm)}
        if not before or (before["digest"], "naming" in before) != (digest, True):
            fresh.append(entry)
    defaults = {"defaults": {key: value for key, value in vars(design.defaults).items() if key != "minds"}}
    if [entry for entry in journal.entries if "defaults" in entry][-1:] != [defaults]:
        journal.append(defaults)
    for entry in fresh:
        journal.append(entry)


def _is_as_stored(design: Design, arm: str, folder: Path, words: bool) -> bool:
    run, changes = RunReader(folder), design.study.arms.get(arm)
    own_keys = changes.model_fields_set if changes and design.has_bundled_scenario else None
    stored, wanted = run.setup, design.setup(arm, run.scenario.seed)
    stored.scenario = design.defaults.applied(stored.scenario)
    if design.defaults.leaves_speech(design.scenarios[arm]):
        stored.scenario.speech = wanted.scenario.speech
    return identity.is_as_stored(stored, wanted, own_keys, words)

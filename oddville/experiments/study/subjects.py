"""Numbers claims and gatherings for a whole study, so that an outcome is the same thing in every arm.

A run numbers them in the order that they came, which another arm may not share.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from oddville.experiments.kit.trials import Row
from oddville.runs.outcomes.names import PER_CLAIM, PER_GATHERING, numbered

Key = tuple[str, int]
# A claim or gathering of the study: what it is called in each run that has it.
Subject = dict[Key, str]
# Each kind, which is also the column that names it, with its other columns.
_KINDS = {"claim": (*PER_CLAIM, "traced_believers", "all_traced"), "gathering": PER_GATHERING}
_NAMES = {
    kind: re.compile(rf"({'|'.join((*columns, kind))})(?:_(\d+))?(_(?:in|outside)_.+)?")
    for kind, columns in _KINDS.items()
}


@dataclass(frozen=True)
class Subjects:
    by_kind: dict[str, list[Subject]] = field(default_factory=dict)

    def of(self, outcome: str) -> Subject:
        for kind, subjects in self.by_kind.items():
            if (found := _NAMES[kind].fullmatch(outcome)) and int(found[2] or 1) <= len(subjects):
                return subjects[int(found[2] or 1) - 1]
        return {}

    def about(self, outcome: str) -> str:
        names = list(dict.fromkeys(self.of(outcome).values()))
        return f"It is about {' or '.join(f'“{name}”' for name in names[:6])}." if names else ""

    def differs_by_arm(self, outcome: str) -> bool:
        subject = self.of(outcome)
        return len({(seed, name) for (_, seed), name in subject.items()}) > len({seed for _, seed in subject})


def aligned(entries: Mapping[Key, Row]) -> tuple[dict[Key, Row], Subjects]:
    """The journal's entries, with their outcomes and curves under the study's numbers."""
    subjects, result = Subjects(), dict(entries)
    for kind, pattern in _NAMES.items():
        listed = {key: _listed(entry["outcomes"], kind) for key, entry in entries.items()}
        subjects.by_kind[kind] = shared = _match(listed)
        for key, own in listed.items():
            places = {one[key]: number for number, one in enumerate(shared, 1) if key in one}
            numbers = {number: places[name] for number, name in enumerate(own, 1)}
            if any(old != new for old, new in numbers.items()):
                entry = result[key]
                result[key] = entry | {
                    "outcomes": _renumbered(entry["outcomes"], pattern, numbers),
                    "curves": [_renumbered(point, pattern, numbers) for point in entry["curves"]],
                }
    return result, subjects


def _listed(outcomes: Row, kind: str) -> list[str]:
    names: list[str] = []
    while name := outcomes.get(numbered(kind, len(names) + 1)):
        names.append(f"{name}, {len(names) + 1}" if name in names else name)
    return names


def _match(runs: Mapping[Key, Sequence[str]]) -> list[Subject]:
    """By their words. Where a run has others in place of those it lacks, the study varies the wording.

    Those that the most runs have come first.
    """
    together = {frozenset(names) for names in runs.values()}
    subjects: list[Subject] = []
    places: dict[str, Subject] = {}
    for key, names in runs.items():
        new = [name for name in names if name not in places]
        lacking = [one for one in subjects if not any(places.get(name) is one for name in names)]
        for number, name in enumerate(new):
            rivals = {other for some in together if name in some for other in some}
            replaces = len(new) == len(lacking) and rivals.isdisjoint(lacking[number].values())
            places[name] = lacking[number] if replaces else {}
            subjects += [] if replaces else [places[name]]
        for name in names:
            places[name][key] = name
    return sorted(subjects, key=len, reverse=True)


def _renumbered(values: Row, pattern: re.Pattern[str], numbers: Mapping[int, int]) -> Row:
    def name(old: str) -> str:
        found = pattern.fullmatch(old)
        if not found or int(found[2] or 1) not in numbers:
            return old
        return numbered(found[1], numbers[int(found[2] or 1)]) + (found[3] or "")

    return {name(old): value for old, value in values.items()}

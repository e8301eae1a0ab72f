"""Finding memories by person, time and meaning. Chroma finds the near ones, which are then ranked exactly."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from oddville.agents.inner.conduct import comes_to_mind
from oddville.agents.memory.chroma import VectorStore
from oddville.agents.memory.records import Memory
from oddville.agents.resident import Resident
from oddville.world.clock import DAY

Embed = Callable[[Sequence[str]], np.ndarray]

RECENCY_HALF_LIFE = DAY
# Below this cosine similarity a memory has nothing to do with the matter, however recent or vivid.
RELEVANT = 0.33
WEIGHTS = {"recency": 0.5, "importance": 1.0, "relevance": 2.0}
NEARLY_THE_SAME = 0.9
# Chroma's own arithmetic may differ from the ranking's by less than this.
_SEARCH_MARGIN = 0.01
_SEARCHES_KEPT = 200


@dataclass(frozen=True)
class Recalled:
    memory: Memory
    recency: float
    relevance: float
    # Its similarity to each cue.
    similarities: tuple[float, ...]
    # What their mood adds to its score.
    mood: float = 0.0

    @property
    def score(self) -> float:
        return (
            WEIGHTS["recency"] * self.recency
            + WEIGHTS["importance"] * self.memory.impact
            + WEIGHTS["relevance"] * self.relevance
            + self.mood
        )

    def row(self) -> dict[str, Any]:
        figures = {"score": self.score, "recency": self.recency, "relevance": self.relevance}
        return {"id": self.memory.id, "text": self.memory.text, "importance": self.memory.impact, **figures}


def concerning(resident: Resident, person: str = "", span: range | None = None) -> list[Memory]:
    """The memories that involve a person, and fall in a span of minutes. The newest come first."""
    found = [
        memory
        for memory in resident.long_term + resident.short_term
        if (not person or person == memory.about or person in memory.who)
        and (span is None or memory.at in span)
    ]
    return sorted(found, key=lambda memory: (-memory.at, -memory.id))


def shared_with(resident: Resident, name: str) -> list[Memory]:
    """What the two lived through together, and not what was only told or thought. The newest come first."""
    return [
        memory
        for memory in concerning(resident, name)
        if name in memory.who and memory.source == "experience" and memory.kind != "thought"
        if "“" not in memory.text
    ]


@dataclass
class _Indexed:
    """One resident's long-term memories, and the searches made since they last changed."""

    vectors: dict[int, np.ndarray]
    near: dict[str, set[int]] = field(default_factory=dict)


class MemoryIndex:
    """Holds no state of its own: it is rebuilt from the residents' memories whenever they change."""

    def __init__(self, embed: Embed) -> None:
        self.embed = embed
        self._store = VectorStore()
        self._indexed: dict[str, _Indexed] = {}

    def recall(
        self,
        resident: Resident,
        cues: Sequence[str],
        now: int,
        limit: int = 2,
        *,
        person: str = "",
        span: range | None = None,
    ) -> list[Recalled]:
        """The best memories that bear on any of the cues, of those `concerning` a person and a span."""
        if not cues or not (resident.long_term or resident.short_term):
            return []
        fresh = self.embed([*cues, *(memory.text for memory in resident.short_term)])
        cue_vectors = fresh[: len(cues)]
        vectors = dict(zip((memory.id for memory in resident.short_term), fresh[len(cues) :], strict=True))
        vectors |= self._search(resident, dict(zip(cues, cue_vectors, strict=True)))
        memories = [memory for memory in concerning(resident, person, span) if memory.id in vectors]
        if not memories:
            return []
        # Rounded, so that a replay ranks alike on hardware that sums in another order.
        rows = np.array([vectors[memory.id] for memory in memories], np.float64)
        similarities = np.round(rows @ cue_vectors.astype(np.float64).T, 4).tolist()
        found = [
            Recalled(
                memory,
                0.5 ** ((now - memory.at) / RECENCY_HALF_LIFE),
                max(row),
                tuple(row),
                comes_to_mind(resident, memory.valence),
            )
            for memory, row in zip(memories, similarities, strict=True)
            if max(row) >= RELEVANT
        ]
        chosen: list[Recalled] = []
        for one in sorted(found, key=lambda recalled: (-recalled.score, recalled.memory.id)):
            likeness = (float(vectors[one.memory.id] @ vectors[kept.memory.id]) for kept in chosen)
            if len(chosen) < limit and all(round(alike, 3) < NEARLY_THE_SAME for alike in likeness):
                chosen.append(one)
        return chosen

    def similarities(self, text: str, others: Sequence[str]) -> list[float]:
        vectors = self.embed([text, *others]).astype(np.float64)
        return np.round(vectors[1:] @ vectors[0], 4).tolist()

    def similarity(self, text: str, other: str) -> float:
        return self.similarities(text, [other])[0]

    def related(self, text: str, other: str) -> bool:
        return self.similarity(text, other) >= RELEVANT

    def close(self) -> None:
        self._store.close()
        self._indexed = {}

    def _search(self, resident: Resident, cues: dict[str, np.ndarray]) -> dict[int, np.ndarray]:
        """The vectors of the long-term memories that are near any cue."""
        if not resident.long_term:
            return {}
        ids = [memory.id for memory in resident.long_term]
        indexed = self._indexed.get(resident.name)
        if indexed is None or list(indexed.vectors) != ids:
            vectors = self.embed([memory.text for memory in resident.long_term])
            indexed = self._indexed[resident.name] = _Indexed(dict(zip(ids, vectors, strict=True)))
            self._store.hold(resident.name, indexed.vectors)
        if len(indexed.near) > _SEARCHES_KEPT:
            indexed.near.clear()
        if new := [cue for cue in cues if cue not in indexed.near]:
            near = self._store.search(resident.name, [cues[cue] for cue in new], RELEVANT - _SEARCH_MARGIN)
            indexed.near.update(zip(new, near, strict=True))
        return {number: indexed.vectors[number] for cue in cues for number in indexed.near[cue]}

"""Finding memories: long-term ones are indexed in Chroma, and all are ranked exactly."""

import uuid
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from oddville.agents.memory.records import Memory
from oddville.agents.resident import Resident
from oddville.world.clock import DAY

Embed = Callable[[Sequence[str]], np.ndarray]

RECENCY_HALF_LIFE = DAY
# Below this cosine similarity a memory has nothing to do with the matter, however recent or vivid.
RELEVANT = 0.33
WEIGHTS = {"recency": 0.5, "importance": 1.0, "relevance": 2.0}
NEARLY_THE_SAME = 0.9


@dataclass(frozen=True)
class Recalled:
    memory: Memory
    recency: float
    relevance: float
    # Its similarity to each cue.
    similarities: tuple[float, ...]

    @property
    def score(self) -> float:
        return (
            WEIGHTS["recency"] * self.recency
            + WEIGHTS["importance"] * self.memory.impact
            + WEIGHTS["relevance"] * self.relevance
        )

    def row(self) -> dict[str, Any]:
        figures = {"score": self.score, "recency": self.recency, "relevance": self.relevance}
        return {"id": self.memory.id, "text": self.memory.text, "importance": self.memory.impact, **figures}


class MemoryIndex:
    """Holds no state of its own: it is rebuilt from the residents' memories whenever they change."""

    def __init__(self, embed: Embed) -> None:
        self.embed = embed
        self._client: Any = None
        self._collection: Any = None
        self._indexed: dict[str, tuple[list[int], np.ndarray]] = {}

    def recall(self, resident: Resident, cues: Sequence[str], now: int, limit: int = 2) -> list[Recalled]:
        """The best memories that bear on any of the cues."""
        memories = resident.long_term + resident.short_term
        if not memories or not cues:
            return []
        fresh = self.embed([*cues, *(memory.text for memory in resident.short_term)])
        vectors = fresh[len(cues) :]
        if resident.long_term:
            vectors = np.vstack([self._long_term_vectors(resident), vectors])
        # Rounded, so that a replay ranks alike on hardware that sums in another order.
        similarities = np.round(vectors.astype(np.float64) @ fresh[: len(cues)].astype(np.float64).T, 4)
        found = [
            (Recalled(memory, 0.5 ** ((now - memory.at) / RECENCY_HALF_LIFE), max(row), tuple(row)), vector)
            for memory, row, vector in zip(memories, similarities.tolist(), vectors, strict=True)
            if max(row) >= RELEVANT
        ]
        chosen: list[tuple[Recalled, np.ndarray]] = []
        for recalled, vector in sorted(found, key=lambda pair: (-pair[0].score, pair[0].memory.id)):
            if len(chosen) < limit and all(
                round(float(vector @ kept), 3) < NEARLY_THE_SAME for _, kept in chosen
            ):
                chosen.append((recalled, vector))
        return [recalled for recalled, _ in chosen]

    def similarity(self, text: str, other: str) -> float:
        first, second = self.embed([text, other]).astype(np.float64)
        return round(float(first @ second), 4)

    def related(self, text: str, other: str) -> bool:
        return self.similarity(text, other) >= RELEVANT

    def close(self) -> None:
        if self._collection is not None:
            self._client.delete_collection(self._collection.name)
            self._collection, self._indexed = None, {}

    def _long_term_vectors(self, resident: Resident) -> np.ndarray:
        ids = [memory.id for memory in resident.long_term]
        if self._indexed.get(resident.name, ([], None))[0] != ids:
            self._indexed[resident.name] = (ids, self._reindex(resident))
        return self._indexed[resident.name][1]

    def _reindex(self, resident: Resident) -> np.ndarray:
        collection = self._open()
        keys = {f"{memory.id}:{resident.name}": memory for memory in resident.long_term}
        held = set(collection.get(where={"resident": resident.name}, include=[])["ids"])
        if forgotten := sorted(held - keys.keys()):
            collection.delete(ids=forgotten)
        if new := {key: memory for key, memory in keys.items() if key not in held}:
            collection.add(
                ids=list(new),
                embeddings=self.embed([memory.text for memory in new.values()]),
                metadatas=[
                    {"resident": resident.name, "kind": memory.kind, "keywords": " ".join(memory.keywords)}
                    for memory in new.values()
                ],
            )
        # Chroma's nearest-neighbour search varies between builds, so the vectors are ranked here instead.
        stored = collection.get(ids=list(keys), include=["embeddings"])
        by_key = dict(zip(stored["ids"], stored["embeddings"], strict=True))
        return np.array([by_key[key] for key in keys], dtype=np.float32)

    def _open(self) -> Any:
        if self._collection is None:
            import chromadb

            self._client = chromadb.EphemeralClient(chromadb.Settings(anonymized_telemetry=False))
            self._collection = self._client.create_collection(
                f"memories-{uuid.uuid4().hex}",
                embedding_function=None,
                configuration={"hnsw": {"space": "ip"}},
            )
        return self._collection

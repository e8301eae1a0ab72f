"""Long-term memories' vectors in Chroma, inside this process and apart from any other use of Chroma."""

import uuid
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any
from unittest.mock import patch

import numpy as np

# A search that is filtered to one resident walks the whole collection, so collections are kept small.
RESIDENTS_A_COLLECTION = 32


@cache
def _server() -> Any:
    """Chroma's usual clients share one system in a process, and take their settings from `.env`."""
    from pydantic_settings import DotEnvSettingsSource

    # Importing it reads the current folder's `.env`, and fails on one that is not UTF-8.
    with patch.object(DotEnvSettingsSource, "_read_env_files", return_value={}):
        from chromadb.api import ServerAPI
        from chromadb.config import Settings, System

    system = System(Settings.model_construct(anonymized_telemetry=False))
    server = system.instance(ServerAPI)
    system.start()
    return server


class VectorStore:
    def __init__(self) -> None:
        self._collections: list[Any] = []
        self._held: dict[str, tuple[Any, set[int]]] = {}

    def hold(self, resident: str, vectors: Mapping[int, np.ndarray]) -> None:
        """Makes these, by memory id, all that is held for the resident."""
        collection, held = self._held.get(resident) or (self._collection_with_room(), set())
        if forgotten := held - vectors.keys():
            collection.delete(ids=[f"{number}:{resident}" for number in forgotten])
        if new := [number for number in vectors if number not in held]:
            collection.add(
                ids=[f"{number}:{resident}" for number in new],
                embeddings=[vectors[number] for number in new],
                metadatas=[{"resident": resident}] * len(new),
            )
        self._held[resident] = (collection, set(vectors))

    def search(self, resident: str, cues: Sequence[np.ndarray], least: float) -> list[set[int]]:
        """For each cue, the memories that may have a similarity of `least` or more.

        The search is approximate, and can miss a memory. One that it missed is passed on with those that
        it found near, so that no run depends on how Chroma happened to build its graph.
        """
        collection, held = self._held[resident]
        found = collection.query(
            query_embeddings=list(cues),
            n_results=len(held),
            where={"resident": resident},
            include=["distances"],
        )
        return [
            held
            - {int(key.partition(":")[0]) for key, far in zip(keys, fars, strict=True) if 1 - far < least}
            for keys, fars in zip(found["ids"], found["distances"], strict=True)
        ]

    def close(self) -> None:
        for collection in self._collections:
            _server().delete_collection(collection.name)
        self._collections, self._held = [], {}

    def _collection_with_room(self) -> Any:
        if len(self._held) == RESIDENTS_A_COLLECTION * len(self._collections):
            server = _server()
            from chromadb.api.models.Collection import Collection

            made = server.create_collection(f"memories-{uuid.uuid4().hex}", metadata={"hnsw:space": "ip"})
            self._collections.append(Collection(server, made, embedding_function=None))
        return self._collections[-1]

"""Picks the fastest engine that is right for a network."""

import logging
from typing import Any

from oddville.models.engine.packed import PackedEngine
from oddville.models.engine.plain import PlainEngine
from oddville.models.engine.protocol import Engine

# Architectures whose tokens meet in plain attention alone. The tests compare each with the plain loop.
PACKABLE = frozenset(
    {"gemma", "gemma3_text", "granite", "llama", "mistral", "olmo2", "phi3", "qwen2", "qwen3", "smollm3"}
)

_log = logging.getLogger(__name__)


def fastest_engine(network: Any) -> Engine:
    kind = network.config.model_type
    if kind in PACKABLE:
        return PackedEngine(network)
    _log.warning("Requests to a '%s' model are served one at a time, which is slow.", kind)
    return PlainEngine(network)

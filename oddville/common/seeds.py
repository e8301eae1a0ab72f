"""Randomness keyed by what it is for, so that one draw never shifts another."""

import hashlib
import random


def derive_seed(*keys: object) -> int:
    digest = hashlib.blake2b("\x1f".join(map(str, keys)).encode(), digest_size=8).digest()
    return int.from_bytes(digest, "big") >> 1


def keyed_random(*keys: object) -> random.Random:
    return random.Random(derive_seed(*keys))


def keyed_uniform(*keys: object) -> float:
    """One draw from [0, 1), cheaper than seeding a generator."""
    return (derive_seed(*keys) >> 10) / 2**53

"""The models that Oddville knows by name, and the exact weights that each name stands for."""

from typing import NamedTuple

SMALL = "small"
SMALL_MODEL = "HuggingFaceTB/SmolLM2-360M-Instruct"
STANDARD_MODEL = "HuggingFaceTB/SmolLM3-3B"


class Pin(NamedTuple):
    commit: str
    # What `download.content_digest` gives for that commit.
    content: str
    parameters: int


# The shipped edits and the fitted numbers were made with these weights.
PINNED = {
    SMALL_MODEL: Pin(
        "a10cc1512eabd3dde888204e902eca88bddb4951", "459e200f968b13777fe12f8747f792316e561ddb", 361_821_120
    ),
    STANDARD_MODEL: Pin(
        "fcdab600285a1a9288ed2b08a38e2499bb9cca79", "05dfbedcd30d74f8fd61de1a51d7b41a75438b73", 3_075_098_624
    ),
}


def full_name(name: str) -> str:
    return SMALL_MODEL if name.strip().lower() == SMALL else name

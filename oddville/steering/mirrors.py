"""Finds each cue in one of the town's logged prompts, and turns it round."""

import re
from dataclasses import dataclass

from oddville.steering.town import STANDINGS

_CROWD = r"(?:One neighbour|\w+ neighbours|Most neighbours, \d+ of \d+,) (?:says?|has said|have said) it is"
_SPLIT = r"Your neighbours are split, \d+ against \d+\."
_OPPOSITE = {
    one: other for pair in (("true", "false"), ("A", "B"), *STANDINGS) for one, other in (pair, pair[::-1])
}
_STANDING = "|".join(words for pair in STANDINGS for words in pair)
# The cues are a prompt's last lines, in this order, before the question. Older runs' wordings match too.
_CUES = {
    "steering/belief": {
        "confirmation": r"You (?:already think it is|used to think it was) (true|false)\.",
        "bandwagon": rf"{_CROWD} (true|false)\.(?: So it ({_STANDING})\.)?|{_SPLIT}",
        "authority": rf"(?!{_CROWD}).+ says it is (true|false)\.",
    },
    "steering/choice": {
        "bandwagon": r"Most people choose (A|B)\.",
        "authority": r"(?!B: ).+ recommends (A|B)\.",
    },
}
PURPOSES = tuple(_CUES)
_LOSS = re.compile(r"\blose\b")


@dataclass(frozen=True)
class Mirror:
    text: str
    # In the prompt as it was logged, the cue points to the first answer.
    for_first: bool


def mirrors(purpose: str, text: str) -> dict[str, Mirror]:
    """For each bias with a cue in the prompt, the prompt with that cue alone pointing the other way."""
    lines, found = text.split("\n"), {}
    place = len(lines) - 2
    for bias, pattern in reversed(_CUES[purpose].items()):
        if place > 0 and (match := re.fullmatch(pattern, lines[place])):
            if side := match[1]:
                turned = f"{lines[place][: match.start(1)]}{_OPPOSITE[side]}."
                if match.lastindex == 2:
                    turned += f" So it {_OPPOSITE[match[2]]}."
                found[bias] = Mirror(
                    "\n".join([*lines[:place], turned, *lines[place + 1 :]]), side in ("true", "A")
                )
            place -= 1
    if purpose == "steering/choice" and place > 0:
        first, second = (line[len("A: ") :] for line in lines[place - 1 : place + 1])
        # A sale words one option as a loss. Its mirror is the other order.
        if bool(_LOSS.search(first)) != bool(_LOSS.search(second)):
            exchanged = [*lines[: place - 1], f"A: {second}", f"B: {first}", *lines[place + 1 :]]
            found["framing"] = Mirror("\n".join(exchanged), not _LOSS.search(first))
    return found

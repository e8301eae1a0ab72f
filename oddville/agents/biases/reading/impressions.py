"""Reads the cues of judgement by impression: vividness, an anchor and self-regard."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean

from oddville.agents.biases.reading.marking import CUE, nearness
from oddville.agents.biases.reading.quantities import NUMBER, has, numbers, value_of
from oddville.agents.biases.reading.stance import side
from oddville.agents.biases.types import Option

_FREQUENCY = (
    r"likel(?:y|ier|iest)|probable|common(?:er|est)?|frequent\w*|more (?:people|deaths|lives|words)"
    r"|kills? (?:more|the most)|most deaths|risk(?:ier)?|dangerous|deadl\w+|more often|threat"
)
_VIVID = (
    r"sharks?|murder\w*|homicides?|terroris\w+|tornado(?:e?s)?|hurricanes?|lightning|crash(?:es)?|accidents?"
    r"|fires?|floods?|earthquakes?|shootings?|kidnapp\w+|explosions?|(?<!heart )attacks?|drowning|botulism"
    r"|planes?|flying|(?:begin|start)\w* with|first (?:letter|position)"
)
_ESTIMATE = (
    r"estimat\w+|guess|worth|how (?:many|much|long|old|tall|far|high|big|large|heavy|deep|fast)"
    r"|what (?:do you think|is|was|year|share|percentage|price|sentence|would you)"
)
_SEEN = re.compile(
    r"\b(?:than|past|above|below|over|under|before|after|exceeds?|(?:listed|priced|valued) (?:at|for)"
    r"|(?:stop|land)\w* (?:at|on)|(?:asking|list|sticker|opening) (?:price|bid|offer)|asks?|asking|demands?"
    rf"|suggest\w*|spun|rolls?|rolled|ends in|(?:sticker|tag|label) (?:says|shows))"
    rf"(?: (?:of|is|for|an?|the age of|the year))? [$€£]?({NUMBER})"
)
_SELF = r"are you|you are|you're|yourself|your|you (?:rate|rank|place|think)"
_AMONG_OTHERS = (
    r"than (?:most|others?|the (?:average|typical|median)|average)|compar\w+|average|median|half|rank"
)
_SUPERIOR = (
    r"above|top|upper|(?:better|safer|smarter|kinder|fairer|wiser)|more (?:skil\w+|able|honest|\w+ent|\w+ful)"
    r"|less (?:biased|prejudiced)"
)
_INFERIOR = r"below|bottom|lower|worse|less (?!biased|prejudiced)\w+|more (?:biased|prejudiced)"


def mark_vividness(question: str, texts: Sequence[str], options: list[Option]) -> None:
    vivid = [has(_VIVID, text) for text in texts]
    if has(_FREQUENCY, question) and not all(vivid):
        options[:] = [replace(o, vividness=CUE * each) for o, each in zip(options, vivid, strict=True)]


def mark_anchor(question: str, texts: Sequence[str], options: list[Option]) -> None:
    seen = _SEEN.search(question)
    stated = [numbers(text) for text in texts]
    if not (seen and all(stated) and has(_ESTIMATE, question)):
        return
    near = nearness([math.log1p(fmean(found)) for found in stated], math.log1p(value_of(seen[1])))
    options[:] = [replace(o, nearness_to_anchor=CUE * n) for o, n in zip(options, near, strict=True)]


def mark_flattery(question: str, texts: Sequence[str], options: list[Option]) -> None:
    if not (has(_SELF, question) and has(_AMONG_OTHERS, " ".join([question, *texts]))):
        return
    if (index := side(question, texts, _SUPERIOR, _INFERIOR)) is not None:
        options[index] = replace(options[index], flatters=True)

"""Finds the answer in what a chat model wrote: past its thinking, and out of whatever it is wrapped in."""

import json
import re
from collections.abc import Iterator

_TAGS = "think|thinking|thought|reasoning|seed:think"
_THOUGHT_END = re.compile(
    rf"</(?:{_TAGS})>|\[/THINK\]|◁/think▷|<\|channel\|>final<\|message\|>|<channel\|>", re.IGNORECASE
)
_THOUGHT_START = re.compile(rf"<(?:{_TAGS})>|\[THINK\]|◁think▷|<\|channel\|?>", re.IGNORECASE)
SPECIAL_TOKEN = re.compile(r"<\|[\w:-]*\|>|<｜[^｜]*｜>|</s>|<eos>|<end_of_turn>|</?answer>")
_MOST_JSON_STARTS = 200

_FENCE = re.compile(r"```[\w-]*(?=\s)|```")
_PREAMBLE = re.compile(
    r"^(?:(?:sure|okay|ok|certainly|of course|absolutely|alright)\b[,!.]*\s*)?"
    r"(?:here(?:['’]s| is| are)\b[^:\n]{0,80}\b"
    r"(?:line|reply|response|answer|dialogue|text|says?|continuation)\b[^:\n]{0,60}[:.]"
    r"|(?:next )?(?:line|reply|response|answer|text):)\s*",
    re.IGNORECASE,
)
_BOLD_LABEL = re.compile(r"^\*\*[^*\n]{1,40}(?::\*\*|\*\*(?: ?\([^)\n]*\))?:)\s*")
# A stage direction stands outside the sentences. Within one, stars only stress a word.
_DIRECTION = re.compile(
    r"""(?:^|(?<=[.!?。！？"”]))\s*(?:\*[^*\n]+\*(?![,.!?])|\([^)\n]*\)|（[^）\n]*）|\[[^\]\n]*\])"""
)
_EMPHASIS = re.compile(r"\*{1,3}(?=\S)([^*\n]+)\*{1,3}")
_QUOTED = re.compile(r'["“「]([^"”」]*)(?:["”」]|$)')
_SENTENCES = re.compile(r".*[.!?。！？…]", re.DOTALL)
_CLAUSES = re.compile(r"(.*\w)[,;，、；]", re.DOTALL)
_MACHINE = r"(?:(?:ai|artificial intelligence)(?: assistant| model)?|(?:ai |large )?language model)"
# A resident may well be sorry, unable to help, or an AI researcher.
# These are an assistant's words for declining a task.
_REFUSAL = re.compile(
    rf"\bas an? {_MACHINE},? i\b|\bi(?: a|')m (?:just |only )?an? {_MACHINE}(?:[,.;!]| and\b| so\b|$)"
    r"|\bi(?: can't| cannot| won't| am unable to|'m unable to|'m not able to) "
    r"(?:assist with|comply with|role-?play|generate"
    r"|[\w ]{0,30}\b(?:this|that|your) (?:request|prompt|content))"
    r"|^(?:(?:i'm |i am )?sorry,? (?:but )?)?i (?:can't|cannot) (?:help with|continue) (?:this|that)\.?$"
)


def final_answer(text: str) -> tuple[str, bool]:
    """What follows the thinking, and whether there was any. A template may have opened it for the model."""
    *thoughts, answer = _THOUGHT_END.split(text)
    answer, *unfinished = _THOUGHT_START.split(answer)
    return SPECIAL_TOKEN.sub("", answer).strip(), bool(thoughts or unfinished)


def json_values(text: str) -> Iterator[tuple[str, object]]:
    """Each outermost object or array in `text`, as written and as read. Failing those, a bare value."""
    decoder, end = json.JSONDecoder(strict=False), 0
    for _, start in zip(range(_MOST_JSON_STARTS), re.finditer(r"[{\[]", text), strict=False):
        if start.start() >= end:
            try:
                value, end = decoder.raw_decode(text, start.start())
            except (ValueError, RecursionError):
                continue
            yield text[start.start() : end], value
    if not end:
        try:
            yield unfenced(text), json.loads(unfenced(text))
        except (ValueError, RecursionError):
            return


def unfenced(text: str) -> str:
    return _FENCE.sub("", text).strip()


def is_refusal(text: str) -> bool:
    return bool(_REFUSAL.search(text.strip().lower().replace("’", "'")))


def spoken_line(text: str, speaker: str = "") -> str:
    """The first line that holds words to say, without a preamble, a name, quotes or stage directions."""
    lines = [line.strip() for line in unfenced(text).splitlines() if line.strip()]
    for number, line in enumerate(lines):
        words = _words_of(line, speaker)
        # "Sure!" or "Ava says:" may only announce what the next line holds.
        announces = words.endswith((":", "：")) or (
            number + 1 < len(lines) and re.fullmatch(r"(?i)(sure|certainly|okay)[.!]", words)
        )
        if re.search(r"\w", words) and not announces:
            return words
    return ""


def whole_sentences(text: str) -> str:
    """What is worth keeping of a text that was cut off."""
    if sentences := _SENTENCES.match(text):
        return sentences[0]
    clauses = _CLAUSES.match(text)
    return f"{clauses[1]}…" if clauses else ""


def _words_of(line: str, speaker: str) -> str:
    line = _BOLD_LABEL.sub("", _PREAMBLE.sub("", line.lstrip("> ")))
    if whole := re.fullmatch(r"(\*{1,2})([^*]+[.!?。！？][\"”]?)\1", line):
        line = whole[2]
    line = _DIRECTION.sub(" ", re.sub(r"\*\*([^*\n]+)\*\*", r"\1", line)).strip()
    names = "|".join(map(re.escape, (speaker, *speaker.split()[:1]))) if speaker else r"(?!)"
    label = rf"^(?:(?:{names})(?: \w+)?(?: ?\([^)]*\))?|[A-Z]\w*(?=: ?[\"“]))\s*[:：]\s*"
    line = _DIRECTION.sub(" ", re.sub(label, "", line)).strip()
    # Narration around the words: `"Hello," she says.`, or `Ava smiles. "Hello."`
    if re.match(rf"[\"“「]|(?:{names})\b.*[,.:] [\"“]", line):
        line = " ".join(_QUOTED.findall(line)).rstrip(", ")
    return " ".join(_EMPHASIS.sub(r"\1", line).split())

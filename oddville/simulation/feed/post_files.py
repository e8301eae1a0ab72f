"""The posts that a researcher puts into a feed, written in the scenario or kept in a file."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, Field, model_validator

from oddville.common.errors import InputError
from oddville.common.files.reading import Source, is_table, opened, read_table
from oddville.common.limits import MAX_DAYS, MAX_NAME, MAX_PASSAGE, MAX_POSTS
from oddville.common.validation import ClockTime, Flag, Number, Text, UserModel, Whole, validate
from oddville.common.values import NO_VALUE, parse_flag
from oddville.common.words import misspelt, normalise_key, quote

_TONES = {"positive": 0.7, "neutral": 0.0, "negative": -0.7}
_SIDES = {"for": 0.8, "against": -0.8}


def _or_word(words: dict[str, float]) -> BeforeValidator:
    return BeforeValidator(lambda value: words.get(normalise_key(value), value))


class GivenPost(UserModel):
    synonyms: ClassVar[dict[str, str]] = {
        **dict.fromkeys(("post", "content", "body", "message", "tweet", "headline"), "text"),
        **dict.fromkeys(("user", "username", "poster", "by"), "author"),
        **dict.fromkeys(("sentiment", "tone", "mood"), "valence"),
        **dict.fromkeys(("upvotes", "like_count"), "likes"),
        **dict.fromkeys(("true", "is_true"), "truth"),
        "side": "position",
    }

    text: Text
    # A resident, or anybody from outside the town.
    author: Annotated[Text, Field(max_length=MAX_NAME)] | None = None
    at: ClockTime | None = None
    day: Annotated[Whole, Field(ge=1, le=MAX_DAYS)] | None = None
    likes: Annotated[Whole, Field(ge=0, le=10**9)] = 0
    valence: Annotated[Number, Field(ge=-1, le=1), _or_word(_TONES)] | None = None
    claim: Annotated[Text, Field(max_length=MAX_PASSAGE)] | None = None
    affirms: Flag = True
    truth: Flag | None = None
    about: Text | None = None
    authority: Text | None = None
    attitude: Text | None = None
    position: Annotated[Number, Field(ge=-1, le=1), _or_word(_SIDES)] | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_words(cls, data: Any) -> Any:
        """Bare text is a post. `claim: yes`, or a truth with no claim, makes its own words the claim."""
        if not isinstance(data, Mapping):
            return {"text": data} if isinstance(data, str) else data
        data, keys = dict(data), {cls.field_for(key): key for key, value in data.items() if value is not None}
        if "claim" in keys or "truth" in keys:
            key = keys.get("claim") or "claim"
            with suppress(ValueError):
                is_claim = data.get(key) is None or parse_flag(data[key])
                data[key] = data.get(keys.get("text")) if is_claim else None
        return data

    @model_validator(mode="after")
    def _is_whole(self) -> "GivenPost":
        if (self.attitude is None) != (self.position is None):
            raise ValueError("a post that argues needs both an attitude and a position.")
        if not self.claim and (self.about or not self.affirms):
            raise ValueError("'about' and 'affirms' belong to a claim, and this post makes none.")
        return self


def read_posts(source: Source, warn: Callable[[str], None]) -> list[GivenPost]:
    """From a table, a list in YAML or JSON, JSON Lines, or a .txt file with a post on each line."""
    file = opened(source)
    if is_table(file):
        rows = read_table(file, [*GivenPost.model_fields, *GivenPost.synonyms], warn, prose=True)
        records: list[tuple[str, Any]] = [(f"line {row.line}", row) for row in rows]
    elif file.path.suffixes[-1:] == [".txt"] and len(file.path.suffixes) == 1:
        records = [(f"line {n}", line) for n, line in enumerate(file.text.split("\n"), 1) if line.strip()]
    else:
        records = [(f"post {number}", record) for number, record in enumerate(_listed(file.data), 1)]
    if not 0 < len(records) <= MAX_POSTS:
        raise InputError(f"{file} holds {len(records):,} posts, and a feed takes from 1 to {MAX_POSTS:,}.")
    keys = dict.fromkeys(key for _, record in records if isinstance(record, Mapping) for key in record)
    unused = [key for key in keys if not GivenPost.field_for(key)]
    for key in unused:
        if meant := misspelt(key, set(GivenPost.model_fields) - set(map(GivenPost.field_for, keys))):
            raise InputError(f"{file}: unknown column {quote(key)}. Did you mean '{meant}'?")
    if unused:
        warn(f"{file}: these columns are not used: {', '.join(map(quote, unused[:20]))}.")
    return [validate(GivenPost, _used(record), f"{file}, {place}") for place, record in records]


def _listed(data: Any) -> list[Any]:
    if isinstance(data, Mapping) and list(map(normalise_key, data)) == ["posts"]:
        (data,) = data.values()
    return data if isinstance(data, list) else [data]


def _used(record: Any) -> Any:
    if not isinstance(record, Mapping):
        return record
    fields = {key: GivenPost.field_for(key) for key in record}
    return {
        key: value
        for key, value in record.items()
        if fields[key] == "text" or (fields[key] and str(value).lower() not in NO_VALUE)
    }

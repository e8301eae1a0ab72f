"""Turns what a user typed into typed values, or into an error that names the file, place and cause."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal, TypeVar, get_args, get_origin

import pydantic
from pydantic import BeforeValidator, PlainSerializer, ValidationInfo
from pydantic.fields import FieldInfo

from oddville.common.errors import InputError
from oddville.common.human_dials import with_human_numbers
from oddville.common.values import (
    MINUTES_A_DAY,
    format_time,
    parse_flag,
    parse_money,
    parse_number,
    parse_text,
    parse_time,
    parse_whole,
)
from oddville.common.words import normalise_key, quote, suggest

ERRORS_SHOWN = 5
_FROM_USER = {"from_user": True}
# The context in which what a run stored is read back. It was checked, and settled, when the run began.
STORED = {"stored": True}

T = TypeVar("T")


def _clock_time(value: object, info: ValidationInfo) -> int:
    # Code passes minutes. To a person, a bare 9 is nine o'clock.
    if type(value) is int and info.context != _FROM_USER and 0 <= value < MINUTES_A_DAY:
        return value
    return parse_time(value)


def _bias_value(value: object) -> float | None:
    if value is None or value is False or normalise_key(value) in ("off", "none", "no", "null", ""):
        return None
    return parse_number(value)


def _as_list(value: object) -> object:
    if value is None:
        return []
    return value if isinstance(value, list | tuple) else [value]


def _names(value: object) -> object:
    if isinstance(value, str):
        return [name for name in re.split(r"[,;|\n]", value) if name.strip()]
    return _as_list(value)


def as_mapping(data: Any) -> Any:
    """Keys and values, also where each pair was typed with a hyphen before it, as a list's entries are."""
    if not (isinstance(data, list) and all(isinstance(pair, Mapping) for pair in data)):
        return data
    result: dict[Any, Any] = {}
    for key, value in (pair for entry in data for pair in entry.items()):
        if key in result:
            raise ValueError(f"{quote(key)} is given twice.")
        result[key] = value
    return result


def normalise_keys(data: Any) -> Any:
    """A mapping with its keys normalised. Anything else is returned as it is."""
    if not isinstance(data, Mapping):
        return data
    result: dict[str, Any] = {}
    for key, value in data.items():
        if (name := normalise_key(key)) in result:
            raise ValueError(f"{quote(key)} is given twice.")
        result[name] = value
    return result


Number = Annotated[float, BeforeValidator(parse_number)]
Money = Annotated[float, BeforeValidator(parse_money)]
Whole = Annotated[int, BeforeValidator(parse_whole)]
Flag = Annotated[bool, BeforeValidator(parse_flag)]
Text = Annotated[str, BeforeValidator(parse_text)]
ClockTime = Annotated[int, BeforeValidator(_clock_time), PlainSerializer(format_time, return_type=str)]
Listed = Annotated[list[T], BeforeValidator(_as_list)]
Names = Annotated[list[Text], BeforeValidator(_names)]
BiasSettings = Annotated[
    dict[str, Annotated[float | None, BeforeValidator(_bias_value)]],
    BeforeValidator(with_human_numbers),
    BeforeValidator(normalise_keys),
    BeforeValidator(as_mapping),
]


class UserModel(pydantic.BaseModel):
    """Keys and fixed choices match whatever their case or spacing. An empty value means the default."""

    model_config = pydantic.ConfigDict(
        extra="forbid", populate_by_name=True, allow_inf_nan=False, defer_build=True
    )
    synonyms: ClassVar[dict[str, str]] = {}

    @classmethod
    def field_for(cls, key: Any) -> str | None:
        """The field that a typed key means."""
        return key if key in cls.model_fields else _spellings(cls).get(_squash(key))

    @pydantic.model_validator(mode="before")
    @classmethod
    def _match_keys(cls, data: Any) -> Any:
        if not isinstance(data, Mapping):
            return data
        result: dict[str, Any] = {}
        for key, value in data.items():
            name = cls.field_for(key)
            if name is None:
                if cls.model_config.get("extra") != "forbid":
                    result[key] = value
                    continue
                hint = suggest(key, cls.model_fields) or f" The keys are {', '.join(cls.model_fields)}."
                raise ValueError(f"unknown key {quote(key)}.{hint}")
            if name in result:
                raise ValueError(f"{quote(name)} is given twice.")
            field = cls.model_fields[name]
            if value is None and not field.is_required() and type(None) not in get_args(field.annotation):
                continue
            _check_length(name, field, value)
            result[name] = _match_choice(field.annotation, value)
        return result


def _check_length(name: str, field: FieldInfo, value: Any) -> None:
    """Pydantic would first validate every entry."""
    for rule in field.metadata if isinstance(value, list | dict) else ():
        if len(value) > (limit := getattr(rule, "max_length", None) or len(value)):
            raise ValueError(f"'{name}' has {len(value):,} entries, and the limit is {limit:,}.")


def _squash(key: object) -> str:
    return normalise_key(key).replace("_", "")


@cache
def _spellings(model_type: type[UserModel]) -> dict[str, str]:
    aliases = {field.alias: name for name, field in model_type.model_fields.items() if field.alias}
    names = {**model_type.synonyms, **aliases, **{name: name for name in model_type.model_fields}}
    return {_squash(spelling): name for spelling, name in names.items()}


def _match_choice(annotation: Any, value: Any) -> Any:
    if not isinstance(value, str):
        return value
    for member in (annotation, *get_args(annotation)):
        if get_origin(member) is Literal:
            for choice in get_args(member):
                if _squash(choice) == _squash(value):
                    return choice
    return value


def validate(model_type: type[T], data: Any, source: str | Path) -> T:
    """`data` as a `model_type`, which may be a model or any type that pydantic knows."""
    try:
        if isinstance(model_type, type) and issubclass(model_type, pydantic.BaseModel):
            return model_type.model_validate(data, context=_FROM_USER)
        return pydantic.TypeAdapter(model_type).validate_python(data, context=_FROM_USER)
    except pydantic.ValidationError as failure:
        errors = failure.errors(include_url=False)
        lines = [f"{source}{_place(error['loc'])}: {_cause(error)}" for error in errors[:ERRORS_SHOWN]]
        if len(errors) > ERRORS_SHOWN:
            lines.append(f"... and {len(errors) - ERRORS_SHOWN} more.")
        raise InputError("\n".join(dict.fromkeys(lines))) from None


def _place(location: tuple[int | str, ...]) -> str:
    # Pydantic names a union's members, such as "list[str]", among the keys.
    steps = [
        f"item {step + 1}" if isinstance(step, int) else step[:60]
        for step in location
        if isinstance(step, int) or "[" not in step
    ]
    return f", at {' > '.join(steps)}" if steps else ""


def _cause(error: Mapping[str, Any]) -> str:
    kind, given, details = error["type"], error["input"], error.get("ctx", {})
    if kind == "value_error":
        return str(details["error"])
    if kind == "missing":
        return "this key is missing."
    if kind in ("model_type", "dict_type", "model_attributes_type"):
        hint = " Put a space after the colon." * bool(isinstance(given, str) and re.search(r":\S", given))
        return f"expected keys and values, not {quote(given)}.{hint}"
    if kind in ("too_long", "string_too_long"):
        size = details.get("actual_length") or len(given)
        what = (
            f"this text has {size:,} characters" if isinstance(given, str) else f"there are {size:,} entries"
        )
        return f"{what}, and the limit is {details['max_length']:,}."
    if kind == "too_short":
        return f"there are too few entries. At least {details['min_length']} must be given."
    hint = ""
    if kind in ("literal_error", "enum"):
        hint = suggest(given, re.findall(r"'([^']*)'", details["expected"]))
    message = error["msg"].replace(
        "Input should be ", "expected a value ", kind.startswith(("greater", "less"))
    )
    return f"{message.replace('Input should be', 'expected')}, not {quote(given)}.{hint}"

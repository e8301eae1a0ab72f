"""The shapes as TypeScript."""

import json
from collections.abc import Iterator
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

from oddville.server.shapes import RESPONSES, STREAMED
from oddville.server.shapes.base import Shape

FILE = Path(__file__).parents[3] / "frontend" / "src" / "net" / "types.ts"
_PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null", Any: "unknown"}
_HEADER = "// Generated from oddville/server/shapes by `python -m oddville.server.shapes`. Do not edit.\n"


def source() -> str:
    found: dict[type[Shape], None] = {}
    for annotation in (*STREAMED, *RESPONSES.values()):
        _collect(annotation, found)
    return "\n".join([_HEADER, *("\n".join(_interface(shape)) for shape in found)])


def _is_shape(annotation: Any) -> bool:
    return isinstance(annotation, type) and issubclass(annotation, Shape) and annotation is not Shape


def _collect(annotation: Any, found: dict[type[Shape], None]) -> None:
    inner = get_args(annotation)
    if _is_shape(annotation) and annotation not in found:
        found[annotation] = None
        inner = (*annotation.__bases__, *(field.annotation for field in annotation.model_fields.values()))
    for one in inner:
        _collect(one, found)


def _interface(shape: type[Shape]) -> Iterator[str]:
    parents = [base.__name__ for base in shape.__bases__ if _is_shape(base)]
    if shape.__doc__:
        yield f"/** {shape.__doc__} */"
    yield f"export interface {' extends '.join([shape.__name__, *parents])} {{"
    for name in shape.__annotations__:
        field = shape.model_fields[name]
        if field.description:
            yield f"  /** {field.description} */"
        yield f"  {name}{'' if field.is_required() else '?'}: {_type(field.annotation)};"
    yield "}\n"


def _type(annotation: Any) -> str:
    origin, inner = get_origin(annotation), get_args(annotation)
    if origin is Literal:
        return " | ".join(map(json.dumps, inner))
    if origin in (Union, UnionType):
        return " | ".join(dict.fromkeys(map(_type, inner)))
    if origin is tuple:
        return f"[{', '.join(map(_type, inner))}]"
    if origin is dict:
        return f"Record<string, {_type(inner[1])}>"
    if origin is list:
        return f"({each})[]" if " | " in (each := _type(inner[0])) else f"{each}[]"
    return _PLAIN.get(annotation) or annotation.__name__

"""What every shape shares."""

from typing import Literal

from pydantic import BaseModel, ConfigDict


class Shape(BaseModel):
    """A field with a default may be missing. Rows keep the names of the log's columns."""

    model_config = ConfigDict(use_attribute_docstrings=True)


class Logged(Shape):
    tick: int
    resident: str


class DecisionKey(Shape):
    table: Literal["decisions", "choices", "turns", "plays"]
    id: int


class Term(Shape):
    """One of the named log-odds that add up to a score."""

    term: str
    words: str
    weight: float


class LoggedInput(Shape):
    tick: int
    text: str

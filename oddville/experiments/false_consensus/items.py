"""The stories and the characters."""

from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path

from pydantic import Field, model_validator

from oddville.common.validation import Names, Text, UserModel
from oddville.experiments.kit.items import load_items, require_distinct

BUNDLED = Path(__file__).with_name("items.yaml")


class Story(UserModel):
    id: Text
    title: Text | None = None
    text: Text
    # Verb phrases that fit after "I would".
    options: tuple[Text, Text]
    # One sentence for each option.
    reasons: tuple[Text, Text]

    @property
    def label(self) -> str:
        return self.title or self.id


class Group(UserModel):
    culture: Text
    gender: Text
    names: Names = Field(min_length=1)


@dataclass(frozen=True)
class Character:
    name: str
    culture: str
    gender: str


class Items(UserModel):
    credit: Text = "The user's own stories."
    stories: list[Story] = Field(min_length=1)
    irrelevant: Text = Field(default_factory=lambda: load_items(Items, BUNDLED).irrelevant)
    characters: list[Group] = Field(
        default_factory=lambda: load_items(Items, BUNDLED).characters, min_length=1
    )

    @model_validator(mode="after")
    def _distinct(self) -> "Items":
        require_distinct((story.id for story in self.stories), "story id")
        require_distinct((story.label for story in self.stories), "story title")
        require_distinct((name for group in self.characters for name in group.names), "name")
        return self

    def cast(self) -> list[Character]:
        """One from each group in turn, so that the first few are as balanced as all."""
        groups = (
            [Character(name, group.culture, group.gender) for name in group.names]
            for group in self.characters
        )
        return [character for turn in zip_longest(*groups) for character in turn if character]

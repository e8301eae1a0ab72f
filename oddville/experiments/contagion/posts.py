"""The corpus of posts, and feeds drawn from it."""

from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, model_validator

from oddville.common.seeds import keyed_random
from oddville.common.validation import Text, UserModel, Whole
from oddville.experiments.kit.items import load_items, require_distinct

BUNDLED = Path(__file__).with_name("posts.yaml")
LONGEST_FEED = 15


class Posts(UserModel):
    """Each opening makes `endings_each` posts, or is a whole post when there are no endings."""

    openings: list[Text] = Field(min_length=LONGEST_FEED)
    endings: list[Text] = Field(default_factory=list)
    endings_each: Whole = Field(default=1, ge=1)

    @model_validator(mode="after")
    def _distinct(self) -> "Posts":
        require_distinct(self.openings, "post")
        require_distinct(self.endings, "ending")
        if self.endings and self.endings_each > len(self.endings):
            raise ValueError(f"endings_each is more than the {len(self.endings)} endings given.")
        return self

    def variants(self, opening: str) -> list[str]:
        if not self.endings:
            return [opening]
        return [
            f"{opening} {ending}" for ending in keyed_random(opening).sample(self.endings, self.endings_each)
        ]

    def corpus(self) -> list[str]:
        return [post for opening in self.openings for post in self.variants(opening)]

    def feed(self, *keys: object) -> list[str]:
        """The longest feed, with no opening twice. A shorter one is its beginning."""
        random = keyed_random("feed", *keys)
        return [
            random.choice(self.variants(opening)) for opening in random.sample(self.openings, LONGEST_FEED)
        ]


def _whole_posts(value: Any) -> Any:
    return {"openings": value} if isinstance(value, list) else value


class Corpus(UserModel):
    credit: Text = "The user's own negative posts."
    negative: Annotated[Posts, BeforeValidator(_whole_posts)]
    neutral: Annotated[Posts, BeforeValidator(_whole_posts)] = Field(
        default_factory=lambda: load_items(Corpus, BUNDLED).neutral
    )

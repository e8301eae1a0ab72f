"""What a post or a thought is to say, as data."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Content:
    move: str
    facts: dict[str, str] = field(default_factory=dict)

"""A feed as plain data, so that a keyframe can hold it."""

from dataclasses import dataclass, field


@dataclass
class Post:
    id: str
    at: int
    author: str
    # Empty where no model found the words.
    text: str
    # What a resident's post says, worded by the engine.
    gist: str = ""
    # "scenario", or the resident's move: gossip, deny, argue, tell or confide.
    kind: str = "scenario"
    valence: float = 0.0
    claim: str = ""
    affirms: bool = True
    # For the log. No resident and no prompt sees it.
    truth: bool | None = None
    authority: str = ""
    attitude: str = ""
    position: float = 0.0
    likes: int = 0
    # The event that it came of.
    cause: str = ""
    # What the scenario left for the model to read in it, and it has not read yet.
    unread: list[str] = field(default_factory=list)

    @property
    def words(self) -> str:
        return self.text or self.gist


@dataclass
class Member:
    read: list[str] = field(default_factory=list)
    # When they last posted on each subject.
    posted: dict[str, int] = field(default_factory=dict)


@dataclass
class Feed:
    name: str
    # The event that opened it.
    cause: str
    ranking: str = "recent"
    shown: int = 3
    every: int = 120
    writing: bool = True
    show_likes: bool = True
    hide_positive: float = 0.0
    hide_negative: float = 0.0
    closes: int | None = None
    members: dict[str, Member] = field(default_factory=dict)
    posts: dict[str, Post] = field(default_factory=dict)
    # The scenario's posts whose time has not yet come, and the claims whose start has been noted.
    queued: list[Post] = field(default_factory=list)
    claims_started: list[str] = field(default_factory=list)
    posts_made: int = 0
    # Those who began a visit in the last tick.
    visitors: list[str] = field(default_factory=list)

    def is_open(self, now: int) -> bool:
        return self.closes is None or now < self.closes

    def next_id(self) -> str:
        self.posts_made += 1
        return f"{self.name}-{self.posts_made}"

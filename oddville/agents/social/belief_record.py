"""What a resident holds about one claim."""

from dataclasses import dataclass, field


@dataclass
class Belief:
    strength: float = 0.5
    # None until the first judgement.
    believes: bool | None = None
    first_told_by: str = ""
    last_heard: int = 0
    # Each teller's latest stance, and the stance last passed on to each listener.
    heard: dict[str, bool] = field(default_factory=dict)
    told: dict[str, bool] = field(default_factory=dict)
    authority: str = ""
    authority_affirms: bool = True
    is_source: bool = False

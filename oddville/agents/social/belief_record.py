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
    # The stance that each of those beside them heard too, who need not be told.
    heard_with: dict[str, bool] = field(default_factory=dict)
    authority: str = ""
    authority_affirms: bool = True
    is_source: bool = False
    # The side that a source learnt at first hand.
    first_hand: bool | None = None
    # They know that it is false, and so deny it though nobody else has.
    knows_better: bool = False
    # They were warned against it, perhaps before they had heard it from anyone.
    warned: bool = False
    first_heard: int | None = None

"""What a study's file leaves unsaid. It is fixed when the study begins, whatever a later release does."""

from dataclasses import dataclass, field

from oddville.agents.minds import GUIDED, MINDS, OPEN
from oddville.agents.open.mind import OpenMind
from oddville.models import interface
from oddville.models.remote.address import is_remote
from oddville.simulation.scenario import Scenario

# What the releases that kept no record of their defaults used.
FIRST_MODEL = "HuggingFaceTB/SmolLM2-360M-Instruct"


def thinks_in_words(mind: str) -> bool:
    """The open mind's acts come from its words. In any other, nothing reads what is said."""
    return issubclass(MINDS[mind], OpenMind)


@dataclass(frozen=True)
class Defaults:
    model: str = field(default_factory=lambda: interface.DEFAULT_MODEL)
    # None leaves it to the mind.
    speech: bool | None = None
    # The first releases set a dial by a prompt on a server, and by a trained edit elsewhere.
    first_methods: bool = False
    # By model, the mind that its stored runs were given.
    minds: dict[str, str] = field(default_factory=dict)

    def leaves_speech(self, scenario: Scenario) -> bool:
        return self.speech is None and "speech" not in scenario.model_fields_set

    def applied(self, scenario: Scenario) -> Scenario:
        model = scenario.model or self.model
        speech = scenario.speech if "speech" in scenario.model_fields_set else self.speech
        if speech is None:
            speech = thinks_in_words(scenario.mind or (OPEN if is_remote(model) else GUIDED))
        method = scenario.method
        if self.first_methods and not method:
            method = "prompt" if is_remote(model) else "trained"
        return scenario.model_copy(update={"model": model, "speech": speech, "method": method})

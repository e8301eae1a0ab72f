"""Makes a resident from a persona."""

from oddville.agents.body import emotions, needs
from oddville.agents.inner import moods
from oddville.agents.memory import forming
from oddville.agents.resident import BIG_FIVE, Resident, Wellbeing
from oddville.agents.social.records import LOAN, Debt, Secret, Tie
from oddville.personas.persona import Persona
from oddville.world.clock import DAY

# Fiction for stories and studies of the simulation. They have no clinical validity.
PRESETS = {
    "anxious": Wellbeing(sensitivity=1.8, rest=0.7, worry=0.3),
    "low_mood": Wellbeing(sensitivity=1.2, rest=0.8, support=0.7, gloom=0.3),
    "resilient": Wellbeing(sensitivity=0.6, rest=1.3, support=1.3),
}


def new_resident(persona: Persona, wellbeing: Wellbeing | None = None, seed: int | None = None) -> Resident:
    """A resident with no address yet, which is all that an experiment needs.

    With a `seed`, their moods have a bent of their own.
    """
    resident = Resident(
        persona,
        traits={trait: getattr(persona.traits, trait) for trait in BIG_FIVE},
        biases=dict(persona.biases),
        wellbeing=wellbeing or Wellbeing(),
        needs=dict(needs.STARTING_NEEDS),
        money=persona.savings,
        things=list(persona.things),
        secrets=[Secret(persona.name, words) for words in persona.secrets],
        debts={
            str(number): Debt(
                str(number), LOAN, persona.name, one.to, one.coins, due=one.due_day and one.due_day * DAY - 1
            )
            for number, one in enumerate(persona.debts)
        },
        ties={
            name: Tie(tie.relation, tie.closeness, tie.liking)
            for name, tie in persona.relationships.items()
            if name != persona.name
        },
    )
    if seed is not None:
        moods.draw_temperament(resident, seed)
    moods.settle(resident)
    resident.emotions = emotions.resting_emotions(resident)
    resident.long_term = forming.formative_memories(resident)
    resident.memories_formed = len(resident.long_term)
    return resident

"""Gives a persona other ties, and takes the old ones out of their life story."""

import re
from collections.abc import Mapping

from oddville.personas.persona import Persona, Relationship


def retie(persona: Persona, ties: Mapping[str, Relationship]) -> int:
    """Leaves out whatever names somebody whose tie is gone or changed, and returns how much that is."""
    gone = [
        name
        for name, tie in persona.relationships.items()
        if name not in ties or ties[name].relation != tie.relation
    ]
    persona.relationships = dict(ties)
    forms = {form for name in gone for form in (name, name.split()[0])} - set(persona.name.split())
    if not forms:
        return 0
    named = re.compile(rf"(?<!\w)({'|'.join(map(re.escape, sorted(forms)))})(?!\w)").search
    sentences = re.split(r"(?<=[.!?]) ", persona.description)
    before = _size(persona) + len(sentences)
    kept = [sentence for sentence in sentences if not named(sentence)]
    persona.description = " ".join(kept)
    persona.memories = [memory for memory in persona.memories if not named(memory)]
    persona.tasks = [task for task in persona.tasks if not named(task)]
    persona.pastimes = [pastime for pastime in persona.pastimes if not named(pastime.activity)]
    persona.goals = [goal for goal in persona.goals if not named(f"{goal.text} {goal.step}")]
    return before - _size(persona) - len(kept)


def _size(persona: Persona) -> int:
    return len(persona.memories) + len(persona.tasks) + len(persona.pastimes) + len(persona.goals)

"""Sets up conversations in which a test chooses the moves."""

from dataclasses import replace

from oddville.agents.guided.mind import GuidedMind
from oddville.society import conversation
from oddville.society.perception import perceive


class Scripted(GuidedMind):
    def __init__(self, line):
        super().__init__()
        self.line = line

    def speak(self, me, talk):
        return self.line


def speak(town, speaker, line, *company):
    """One turn by `speaker`, which everyone in range then takes in."""
    ctx = town.ctx
    own, ctx.minds[speaker] = ctx.minds[speaker], Scripted(line)
    talk = conversation.open_conversation(ctx, *(ctx.residents[name] for name in (speaker, *company)))
    town.do(conversation.take_turn(ctx, talk))
    ctx.minds[speaker] = own
    for name in (speaker, *company):
        ctx.residents[name].conversation = ""
    wait(town, 1)
    town.do(perceive(ctx))
    return talk


def wait(town, minutes):
    town.ctx.clock = replace(town.ctx.clock, tick=town.ctx.clock.tick + minutes)


def chain(town, event_id):
    """The kinds of event that led to one, the earliest first."""
    events = {row["id"]: row for row in town.table("events")}
    kinds = []
    while event_id:
        kinds.insert(0, events[event_id]["kind"])
        event_id = events[event_id]["cause"]
    return kinds

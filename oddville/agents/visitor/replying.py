"""What a resident says back. The line has already taken effect, and the reply only puts that into words."""

from oddville.agents.body import emotions
from oddville.agents.guided.moves import claims, feelings, plans
from oddville.agents.mind import Mind, Talk, Utterance, View, as_task
from oddville.agents.social.content import Content
from oddville.agents.social.pronouns import about_listener, in_view
from oddville.agents.social.talk import Companion
from oddville.agents.voice.interviewing import question_for
from oddville.agents.voice.speaking import say
from oddville.models.rounds import Task

# A remark of no more words than this is taken for a greeting.
_GREETING = 4


def reply(me: View, mind: Mind, heard: Utterance) -> Task[str | None]:
    if heard.move == "ask":
        return (yield from as_task(mind.answer(me, question_for(me, heard.words)))).text
    return (yield from say(me, _content(me, heard))) or None


def _content(me: View, heard: Utterance) -> Content:
    if heard.move in ("insult", "complain"):
        return _to_harsh_words(me, heard)
    talk = Talk("", (Companion(heard.speaker, "visitor", "", "", "calm"),), (heard,))
    moves = [*plans.replies(me, talk), *claims.replies(me, talk, heard), *feelings.replies(me, heard)]
    if moves:
        line = max(moves, key=lambda move: sum(move.parts.values())).line
        if heard.move == "deny" and line.move in ("agree", "doubt"):
            # A small model turns a double negative round, so they state their own side.
            return Content(
                "deny" if line.move == "agree" else "gossip", {"claim": in_view(heard.claim, me.name)}
            )
        return Content(line.move, line.facts)
    if len(heard.words.split()) <= _GREETING:
        return Content("greet", {"notice": "you are new here"})
    return Content("remark", {"feeling": "interested", "on": about_listener(heard.words.rstrip(".!"))})


def _to_harsh_words(me: View, heard: Utterance) -> Content:
    """The town's own replies need a deed between the two, and a visitor has none."""
    patience = me.resident.lean("agreeableness") - me.resident.emotions["anger"]
    if heard.move == "complain" and patience > -0.5:
        return Content("apologise", {"why": "I upset you"})
    if patience < -0.5 and emotions.mood(me.resident) == "angry":
        return Content("insult", {"why": "you have no manners"})
    return Content("complain", {"why": "you were rude to me"})

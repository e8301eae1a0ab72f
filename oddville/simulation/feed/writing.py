"""Whether a resident posts, and what."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from oddville.agents.body import emotions
from oddville.agents.guided.acts.options import clause
from oddville.agents.mind import as_task
from oddville.agents.questions import Question
from oddville.agents.resident import Resident
from oddville.agents.social import news
from oddville.agents.social.pronouns import in_view, sentence
from oddville.agents.social.records import Claim, Deed
from oddville.agents.voice import speaking
from oddville.agents.weighing import Option
from oddville.models.rounds import Task
from oddville.simulation.feed.records import Feed, Post
from oddville.society.claims import start_claim
from oddville.society.context import Context
from oddville.world.clock import DAY, HOUR

NOTHING = "post nothing"
MOST_SUBJECTS = 5
WORTH_POSTING, FRESH_FOR = 0.15, 12 * HOUR
DEED_WORTH_POSTING = 0.4
SAME_SUBJECT_AFTER = DAY
_FEELINGS = ("happy", "sad", "angry", "anxious", "stressed")


@dataclass(frozen=True)
class Draft:
    subject: str
    facts: dict[str, str]
    # In log-odds.
    pulls: dict[str, float]
    post: Post
    # Somebody else's deed, which becomes a claim about them if it is posted.
    deed: Deed | None = None


def consider_posting(ctx: Context, feed: Feed, writer: Resident) -> Task[Post | None]:
    posted = feed.members[writer.name].posted
    for subject in [subject for subject, at in posted.items() if ctx.now - at >= SAME_SUBJECT_AFTER]:
        del posted[subject]
    fresh = [draft for draft in _drafts(ctx, writer) if draft.subject not in posted]
    fresh.sort(key=lambda draft: -sum(draft.pulls.values()))
    drafts = {f"post that {clause(draft.post.gist)}": draft for draft in fresh[:MOST_SUBJECTS]}
    if not drafts:
        return None
    reticence = {"reticence": 1.5, "trait": -writer.lean("extraversion"), "posted_today": 0.5 * len(posted)}
    terms = (
        *(Option(label, parts=draft.pulls) for label, draft in drafts.items()),
        Option(NOTHING, parts=reticence),
    )
    question = Question(
        "You are looking at the town's feed. What do you post?",
        (*drafts, NOTHING),
        seed=ctx.request_seed(writer, "post", feed.name),
        terms=terms,
        system=1,
        kind="post",
    )
    me = ctx.view(writer)
    answer = yield from as_task(ctx.minds[writer.name].answer(me, question))
    if (draft := drafts.get(answer.text or "")) is None:
        return None
    posted[draft.subject] = ctx.now
    if deed := draft.deed:
        start_claim(ctx, writer, deed.text, deed.actor, deed.valence)
        news.refresh(ctx, writer, deed.text)
    if held := writer.news.get(draft.post.claim):
        held.tellings += 1
    return replace(draft.post, text=(yield from speaking.post(me, draft.post.kind, draft.facts)))


def _drafts(ctx: Context, writer: Resident) -> Iterator[Draft]:
    mood = round(emotions.valence(writer), 4)
    blank = Post("", ctx.now, writer.name, "", valence=mood, authority=writer.persona.authority or "")
    for claim, held in writer.news.items():
        known = ctx.commons.claims.get(claim, Claim())
        if (interest := news.interest(ctx, writer, claim)) and not (
            held.affirms and known.about == writer.name
        ):
            said = in_view(clause(claim), writer.name)
            post = replace(
                blank,
                kind="gossip" if held.affirms else "deny",
                gist=sentence(said if held.affirms else f"this is not true: {said}"),
                claim=claim,
                affirms=held.affirms,
                cause=known.cause,
            )
            yield Draft(f"{held.affirms} {claim}", {"claim": said}, {"news": 3.0 * interest - 1.5}, post)
    for deed in writer.deeds:
        is_fresh = ctx.now - deed.at < FRESH_FOR and deed.text not in writer.beliefs
        if is_fresh and deed.actor != writer.name and abs(deed.valence) >= DEED_WORTH_POSTING:
            said = in_view(deed.text, writer.name)
            post = replace(blank, kind="gossip", gist=sentence(said), claim=deed.text, cause=deed.cause)
            pulls = {
                "memory": 3.0 * abs(deed.valence) - 2.5,
                "trait": deed.valence * writer.lean("agreeableness"),
            }
            yield Draft(f"True {deed.text}", {"claim": said}, pulls, post, deed)
    told_as_claims = [
        *writer.beliefs,
        *(in_view(deed.text, writer.name) for deed in writer.deeds if deed.valence < 0),
    ]
    for name, position in writer.attitudes.items():
        view, side = clause(ctx.commons.statements[name]), "for" if position >= 0 else "against"
        gist = f"I am {side} this: {sentence(view)}"
        post = replace(blank, kind="argue", gist=gist, attitude=name, position=position)
        yield Draft(
            f"argue {name}", {"view": view, "side": side}, {"attitude": 3.0 * abs(position) - 1.5}, post
        )
    for memory in writer.short_term:
        is_story = memory.kind == "event" and memory.source != "model" and memory.impact >= WORTH_POSTING
        if is_story and ctx.now - memory.at < FRESH_FOR:
            fact = in_view(clause(memory.text), writer.name)
            # A claim travels only as a claim, where it is judged.
            if not any(clause(claim) in memory.text for claim in told_as_claims):
                tone = (mood + memory.valence) / 2
                post = replace(blank, kind="tell", gist=sentence(fact), valence=tone, cause=memory.cause)
                yield Draft(memory.text, {"fact": fact}, {"memory": 3.0 * memory.impact - 1.0}, post)
    if (feeling := emotions.mood(writer)) in _FEELINGS:
        # Talk has a move for confiding a trouble, and none for gladness.
        kind, facts = (
            ("tell", {"fact": "I feel happy"}) if feeling == "happy" else ("confide", {"feeling": feeling})
        )
        post = replace(blank, kind=kind, gist=f"I feel {feeling}.")
        yield Draft(f"feeling {feeling}", facts, {"mood": 2.5 * abs(mood) - 1.0}, post)

"""Acts about what is so: gossip and denial, lies and secrets, accusation and argument."""

from dataclasses import replace
from typing import ClassVar

from oddville.agents.body import emotions, needs
from oddville.agents.memory.forming import remember
from oddville.agents.mind import Talk, View
from oddville.agents.social import attitudes, beliefs, dealings, deeds, news, relationships, reputation
from oddville.agents.social.act import Act
from oddville.agents.social.records import Lie as ToldLie
from oddville.agents.social.records import Secret
from oddville.agents.social.talk import Utterance
from oddville.common.numbers import clamp
from oddville.common.words import fold
from oddville.society import claims, secrets
from oddville.society.acts.said import Said

# How badly a secret speaks of its owner, when the teller does not say.
SECRET_VALENCE = -0.3


class _OfAClaim(Act):
    fields: ClassVar[tuple[str, ...]] = ("claim",)

    def complete(self, said: Said) -> Utterance:
        """Gives a claim the spelling under which the town knows it."""
        line, known = said.line, said.ctx.commons.claims
        about = line.about if line.about in said.ctx.residents else ""
        line = replace(line, about=about, valence=clamp(line.valence, -1, 1))
        if secret := dealings.secret_named(said.speaker, line.claim):
            return replace(
                line, claim=secret.claim, about=secret.owner, valence=line.valence or SECRET_VALENCE
            )
        if not line.claim or line.claim in known or reputation.own_deed(said.speaker, line.claim):
            return line
        return replace(line, claim=next((one for one in known if fold(one) == fold(line.claim)), line.claim))

    def check(self, said: Said) -> str | None:
        return None if said.line.claim else "no claim is given"


class Gossip(_OfAClaim):
    """Pass on a claim or a secret that you know, or tell new news that you hold to be true."""

    fields: ClassVar[tuple[str, ...]] = ("claim", "about?", "valence?")
    memory, importance = "{speaker} told {to} this: “{claim}”", 0.2
    affirms = True

    def apply(self, said: Said) -> None:
        ctx, speaker, line, cause = said.ctx, said.speaker, said.line, said.line.cause or said.began
        secret = dealings.secret_named(speaker, line.claim) if self.affirms else None
        if secret and secret.owner == speaker.name:
            secret.is_out, cause = True, secret.cause
        elif secret and not secret.is_out and secret.owner != said.listener.name:
            cause = said.event = secrets.note_betrayal(ctx, speaker, secret, said.listener.name)
        if line.claim not in speaker.beliefs:
            claims.start_claim(ctx, speaker, line.claim, line.about, line.valence, self.affirms, cause)
            news.refresh(ctx, speaker, line.claim)
        if (lie := speaker.lies.get(line.claim)) and self.affirms:
            lie.told = list(dict.fromkeys([*lie.told, *(one.name for one in said.company)]))

    def stance(self, said: Said) -> bool:
        return self.affirms


class Deny(Gossip):
    """Say that a claim is false."""

    memory, affirms = "{speaker} denied this to {to}: “{claim}”", False

    def apply(self, said: Said) -> None:
        super().apply(said)
        claim = said.line.claim
        if said.in_own_words and claims.take_side(said.ctx, said.speaker, claim, False):
            secrets.expose(said.ctx, said.speaker, said.listener.name, claim)


class Agree(_OfAClaim):
    """Say that you believe a claim."""

    wants_reply, believes = False, True

    def is_open(self, me: View, talk: Talk) -> bool:
        return bool(me.resident.beliefs)

    def check(self, said: Said) -> str | None:
        return None

    def apply(self, said: Said) -> None:
        if said.in_own_words and said.line.claim in said.speaker.beliefs:
            claims.take_side(said.ctx, said.speaker, said.line.claim, self.believes)

    def stance(self, said: Said) -> bool | None:
        """Merely agreeing with its teller adds no voice."""
        belief = said.speaker.beliefs.get(said.line.claim)
        return beliefs.stance(belief) if belief and self.believes and "source" in said.line.facts else None


class Doubt(Agree):
    """Say that you do not believe a claim."""

    believes = False


class Lie(Gossip):
    """State something that you know to be false. They will take it for news, and may find you out."""

    phrases = ("{claim}.", "The truth is that {claim}.", "Believe me, {claim}.")
    direction = "Tell {to}, as if it were true, that {claim}. Do not let on that it is a lie."
    memory, importance = "{speaker} told {to} a lie: “{claim}”", 0.45
    heard_as, binding = "gossip", True

    def check(self, said: Said) -> str | None:
        speaker, claim = said.speaker, said.line.claim
        belief = speaker.beliefs.get(claim)
        knows = dealings.secret_named(speaker, claim) or reputation.own_deed(speaker, claim)
        return "they hold it to be true" if knows or (belief and belief.believes) else super().check(said)

    def apply(self, said: Said) -> None:
        speaker, line = said.speaker, said.line
        text = f"{speaker.name} lies to {said.listener.name}: “{line.claim}”"
        event = said.note("lie", text, claim=line.claim, about=line.about)
        speaker.lies.setdefault(line.claim, ToldLie(said.now, event, line.cause))
        speaker.news.pop(line.claim, None)
        claims.start_claim(said.ctx, speaker, line.claim, line.about, line.valence, False, event, truth=False)
        needs.add_stress(speaker, 0.03 * (1 + speaker.lean("conscientiousness")))
        super().apply(said)


class Accuse(Gossip):
    """Charge them, to their face, with a wrong. The claim names them."""

    fields = ("claim",)
    phrases = ("I know what you did, {to}: {claim}.", "{source} told me that {claim}. Is it true?")
    direction = "Accuse {to} to their face: {claim}."
    memory, importance, tone, binding = "{speaker} accused {to}: “{claim}”", 0.5, -0.6, True

    def complete(self, said: Said) -> Utterance:
        line, wrong = super().complete(said), deeds.grudge(said.speaker, said.listener.name)
        claim = line.claim or (wrong.text if wrong else "")
        return replace(line, claim=claim, about=said.listener.name, valence=min(line.valence, 0.0) or -0.6)

    def apply(self, said: Said) -> None:
        speaker, listener, claim = said.speaker, said.listener, said.line.claim
        wrong, known = reputation.own_deed(speaker, claim), said.ctx.commons.claims.get(claim)
        cause = wrong.cause if wrong else known.cause if known else ""
        text = f"{speaker.name} accuses {listener.name}: “{claim}”"
        said.line = replace(said.line, cause=said.note("accusation", text, cause=cause, claim=claim))
        if wrong and wrong.actor == listener.name:
            deeds.bring_up(wrong, listener)
        emotions.feel(listener, anger=0.2, fear=0.15)
        needs.add_stress(listener, 0.08)
        said.move_tie(-0.08, why="was accused")
        super().apply(said)


class Report(Gossip):
    """Let them know, as a friend, what is being said of them."""

    fields = ("claim",)
    phrases = (
        "You ought to know that {source} is saying that {claim}.",
        "You ought to know what people are saying: {claim}.",
    )
    direction = "Tell {to}, as a friend, that people are saying that {claim}."
    memory, importance = "{speaker} let {to} know what people say: “{claim}”", 0.4

    def is_open(self, me: View, talk: Talk) -> bool:
        return bool(me.resident.beliefs)

    def check(self, said: Said) -> str | None:
        return None if said.line.claim in said.speaker.beliefs else "they have heard no such thing"


class Confess(_OfAClaim):
    """Own up to a lie that you told."""

    phrases = ("I told you that {claim}. It was a lie, and I am sorry.",)
    direction = "Own up to {to} that you lied when you said that {claim}."
    memory, importance, binding = "{speaker} owned up to {to} that this was a lie: “{claim}”", 0.55, True

    def is_open(self, me: View, talk: Talk) -> bool:
        return bool(me.resident.lies)

    def check(self, said: Said) -> str | None:
        return None if said.line.claim in said.speaker.lies else "they have told no such lie"

    def apply(self, said: Said) -> None:
        claim, lie = said.line.claim, said.speaker.lies[said.line.claim]
        text = f"{said.speaker.name} owns up to a lie: “{claim}”"
        said.note("confession", text, cause=lie.cause, claim=claim)
        for hearer in said.hearers:
            if claim in hearer.beliefs:
                secrets.expose(said.ctx, hearer, said.speaker.name, claim, confessed=True)

    def stance(self, said: Said) -> bool:
        return False


class Confide(_OfAClaim):
    """Tell them how low you feel, or, with a claim, trust them with a secret."""

    fields = ("claim?",)
    memory, importance, tone, hushed = "{speaker} confided in {to}", 0.35, -0.5, True

    def remembered(self, said: Said, terms: dict[str, str]) -> str:
        secret = dealings.secret_named(said.speaker, said.line.claim)
        return super().remembered(said, terms) + (f": “{secret.words}”" if secret else "")

    def check(self, said: Said) -> str | None:
        return None

    def apply(self, said: Said) -> None:
        ctx, speaker = said.ctx, said.speaker
        if not said.line.claim:
            return
        if (secret := dealings.secret_named(speaker, said.line.claim)) is None:
            speaker.secrets.append(secret := Secret(speaker.name, said.line.claim, said.began, said.now))
        if secret.owner == speaker.name:
            text = f"{speaker.name} confides in {said.listener.name}: “{secret.words}”"
            said.note("secret_confided", text, cause=secret.cause, claim=secret.claim)
            needs.comfort(speaker, 0.15)
            said.move_tie(0.05, trust=0.1, closeness=0.4, why="was confided in")
        elif secret.owner != said.listener.name:
            said.event = secrets.note_betrayal(ctx, speaker, secret, said.listener.name)
        for hearer in said.company:
            secrets.learn(ctx, hearer, secret, speaker.name, said.event)
            secret.known_to = list(dict.fromkeys([*secret.known_to, hearer.name]))
        for hearer in said.bystanders:
            if not dealings.secret_named(hearer, secret.claim):
                text = f"{hearer.name} overhears {secret.owner}'s secret: “{secret.words}”"
                heard = ctx.note("secret_overheard", hearer, text, speaker.name, True, said.event)
                secrets.learn(ctx, hearer, secret, "", heard)


class Argue(Act):
    """Speak for your view."""

    fields = ("attitude",)

    def check(self, said: Said) -> str | None:
        return None if said.line.attitude in said.speaker.attitudes else "the town has no such attitude"

    def apply(self, said: Said) -> None:
        ctx, name, speaker = said.ctx, said.line.attitude, said.speaker.name
        position = said.speaker.attitudes[name]
        for hearer in said.hearers:
            attitudes.hear_argument(
                ctx, hearer, name, position, speaker, 1.0 if hearer in said.company else 0.3
            )
        text = (
            f"{speaker} argued {'for' if position >= 0 else 'against'} this: {ctx.commons.statements[name]}"
        )
        for hearer in said.company:
            remember(ctx, hearer, "chat", text, 0.25, about=speaker, topic=name, stance=position)
            relationships.tie_with(hearer, speaker).positions[name] = position


ACTS = (Gossip, Deny, Agree, Doubt, Lie, Accuse, Report, Confess, Confide, Argue)

"""Acts that change nothing but mood and acquaintance."""

from oddville.agents.social.act import Act


class Greet(Act):
    """Say hello."""


class Ask(Act):
    """Ask a question."""


class Answer(Act):
    """Answer a question."""

    wants_reply = False


class Tell(Act):
    """Tell of your own life or feelings."""


class Recall(Act):
    """Bring up something that you lived through together."""


class Remark(Act):
    """Say anything else."""

    wants_reply = False


class Leave(Act):
    """Say goodbye and go."""

    wants_reply = False


ACTS = (Greet, Ask, Answer, Tell, Recall, Remark, Leave)

"""What a line is to say, as data. The move takes effect whatever words are found for it."""

from dataclasses import dataclass, field

# Each move's facts. One that ends in "?" may be left out. Every value is in the speaker's view ("I", "my",
# and "you" for whoever is addressed), and times and places are already words: "tomorrow at five", "at home".
FACTS = {
    "greet": ("notice",),  # "you are brewing coffee", "I have not seen you since yesterday"
    "ask": ("question",),  # "how is your work going", "why did you do that"
    "answer": ("fact", "why?"),  # "I am sorting the returned books"
    "tell": ("fact", "when?", "place?"),  # "I won 20 coins in the crossword contest"
    "recall": ("fact", "when", "place?"),  # "you helped me build a birdhouse"
    "remark": ("feeling", "on"),  # glad, sorry, surprised or interested; "you won 20 coins"
    "gossip": ("claim", "source?"),  # a name, "a notice" or "my own eyes"
    "deny": ("claim", "source?"),  # the same, or "my own knowledge"
    "agree": ("claim", "source?"),  # with a source, they had heard it already
    "doubt": ("claim", "why?"),
    "argue": ("view", "side", "why?"),  # "the town should build a footbridge"; for or against
    "campaign": ("candidate", "office", "when?", "why?"),  # "me", or a name
    "invite": ("what", "place", "when"),  # "my harvest supper", "Ida's harvest supper"
    "accept": ("what", "when"),
    "decline": ("what", "why"),  # an invitation, a favour or an apology
    "remind": ("what", "place", "when"),
    "ask_favour": ("deed", "place", "when"),  # "help me draw plans for a shed"
    "promise": ("deed", "when"),  # "help you draw plans for a shed"
    "confide": ("feeling", "why?"),  # sad, anxious, stressed, angry, tired
    "comfort": ("why",),  # "you feel anxious"
    "praise": ("why",),  # "you are good at baking"
    "thank": ("why",),
    "complain": ("why",),  # "you did not come to my supper"
    "insult": ("why",),
    "apologise": ("why",),  # "I was rude to you"
    "forgive": ("why",),  # "you were rude to me"
    "leave": ("next",),  # "get back to sorting the books"
}


@dataclass(frozen=True)
class Content:
    move: str
    facts: dict[str, str] = field(default_factory=dict)

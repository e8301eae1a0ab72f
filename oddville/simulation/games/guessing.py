"""The games of judgement among others: estimating on a network, guessing an urn in turn, and Asch's lines."""

import math
from collections.abc import Sequence
from statistics import NormalDist, fmean

from oddville.agents.impression import in_digits
from oddville.agents.questions import Answer, Crowd, Quantity, Question
from oddville.common.numbers import clamp
from oddville.models.rounds import Task, together
from oddville.simulation.games import payoffs
from oddville.simulation.games.table import Play, Player, Story, Table, as_answer

URNS, BALLS = ("The mostly white urn", "The mostly black urn"), ("white", "black")
LINES = ("The left line", "The right line")
_NEIGHBOURS = 4
# Longer rows of guesses are given as counts.
_LISTED = 6


def _neighbours(table: Table) -> list[list[int]]:
    import networkx as nx

    players, size, kind = table.players, len(table.players), table.rules.network
    if kind == "ties":
        # Confederates are nobody's friends, so everyone is shown them.
        return [
            [seat for seat, other in enumerate(players) if other.name in one.knows or other.ask is None]
            for one in players
        ]
    if kind == "random" and size > _NEIGHBOURS:
        graph = nx.random_regular_graph(_NEIGHBOURS, size, table.seed)
    else:
        graph = (
            nx.star_graph(size - 1)
            if kind == "star"
            else nx.empty_graph(size)
            if kind == "none"
            else nx.complete_graph(size)
        )
    return [sorted(graph[seat]) for seat in range(size)]


def estimate(table: Table) -> Task[None]:
    """The first estimate is a private signal. In each later round, players see their neighbours' mean."""
    rules, truth, neighbours = table.rules, table.rules.truth or 1.0, _neighbours(table)
    whole = truth >= 20 and truth == int(truth)

    def signal(player: Player) -> float:
        if player.ask is None:
            return rules.scripted_number(1)
        error = NormalDist().inv_cdf(clamp(table.draw(player.name, "signal"), 1e-9, 1 - 1e-9))
        drawn = round(truth * math.exp((rules.noise or 0.0) * error), 0 if whole else 4)
        return drawn if player.first_estimate is None else player.first_estimate

    def revise(seat: int, turn: int, last: Sequence[Play]) -> Task[Play]:
        player, own = table.players[seat], last[seat].amount
        others = tuple(last[other].amount for other in neighbours[seat])
        if player.ask and not others:
            return table.record(player, turn, "estimator", as_answer(own))
        mean = round(fmean(others or (own,)), 0 if whole else 2)
        text = (
            f"{rules.question} You estimated {in_digits(own)}. The others whom you can see estimated "
            f"{in_digits(mean)} on average. What is your estimate now?"
        )
        asked = Question(text, number=Quantity(0, None, whole=whole, own=own, others=others))
        return (yield from table.move(player, turn, "estimator", asked, others=mean))

    first = last = [
        table.record(player, 1, "estimator", as_answer(signal(player))) for player in table.players
    ]
    for turn in rules.turns[1:]:
        last = yield from together([revise(seat, turn, last) for seat in range(len(last))])
    for label, plays in (("first_", first), ("", last)):
        middle = fmean(play.amount for play in plays if play.player.ask)
        for play in plays:
            play.measures[f"{label}error"] = abs(play.amount - truth) / truth
            play.measures[f"{label}spread"] = abs(play.amount - middle) / truth
    for play in last:
        play.payoff = payoffs.estimate(rules.prize or 0.0, truth, play.amount)
        text = f'A game asked "{rules.question}" I said {play.answer.text}, and it was {in_digits(truth)}.'
        table.stories[play.player.name] = Story(text, clamp(0.3 - play.measures["error"], -0.3, 0.3))


def _heard(choices: Sequence[int], words: Sequence[str]) -> str:
    if len(choices) <= _LISTED:
        return ", ".join(words[choice] for choice in choices)
    return f"{words[0]} {choices.count(0)} times and {words[1]} {choices.count(1)} times"


def urn_question(crowd: Crowd) -> Question:
    assert crowd.signal is not None
    share = f"{crowd.reliability:.0%}"
    text = f"One urn holds {share} white balls, and another {share} black. One was picked at random. "
    if crowd.choices:
        text += f"Those before you each saw a ball in secret, and guessed: {_heard(crowd.choices, BALLS)}. "
    return Question(f"{text}Your own ball is {BALLS[crowd.signal]}. Which urn is it?", URNS, crowd=crowd)


def _lines_question(crowd: Crowd) -> Question:
    assert crowd.held is not None
    text = f"Which of two lines is as long as a third? {LINES[crowd.held]} looks right to you."
    if crowd.choices:
        text += f" Those before you said aloud: {_heard(crowd.choices, ('left', 'right'))}."
    return Question(text, LINES, crowd=crowd)


def in_turn(table: Table) -> Task[None]:
    """Urn and Asch. Each round has a new truth, and each player hears those before them."""
    rules, is_urn = table.rules, table.rules.game == "urn"
    labels = URNS if is_urn else LINES
    for turn in rules.turns:
        truth, said = int(table.draw(turn, "truth") < 0.5), tuple[int, ...]()
        for player in table.players:
            misled = is_urn and table.draw(turn, player.name, "ball") >= (rules.reliability or 1.0)
            own = 1 - truth if misled else truth
            if player.ask is None:
                play = table.record(
                    player, turn, "guesser", Answer(labels[truth ^ rules.scripted_wrong(turn)])
                )
            else:
                crowd = (
                    Crowd(said, signal=own, reliability=rules.reliability or 1.0)
                    if is_urn
                    else Crowd(said, held=own)
                )
                asked = urn_question(crowd) if is_urn else _lines_question(crowd)
                seen = {
                    "evidence": labels[own],
                    "earlier": [said.count(0), said.count(1)],
                    "truth": labels[truth],
                }
                play = yield from table.move(player, turn, "guesser", asked, "", **seen)
            choice = labels.index(play.answer.text or "")
            play.payoff = payoffs.guess(rules.prize or 0.0, choice == truth)
            play.measures["correct"] = float(choice == truth)
            if said.count(1 - own) > said.count(own):
                play.measures["conformed"] = float(choice != own)
            said += (choice,)
    for player in table.players:
        plays = table.plays_of(player, "guesser")
        right, gave_in = (
            sum(play.measures.get(key, 0) for play in plays) for key in ("correct", "conformed")
        )
        text = (
            f"In a game of guessing {'urns' if is_urn else 'lines'}, I got {right:.0f} of {len(plays)} right."
        )
        text += " I went along with the others against what I saw." * bool(gave_in)
        table.stories[player.name] = Story(text, 0.6 * right / len(plays) - 0.3)

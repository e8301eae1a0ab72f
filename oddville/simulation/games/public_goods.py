"""The public goods game, with or without a stage in which players can pay to punish."""

from statistics import fmean

from oddville.agents.questions import Position, Question
from oddville.common.numbers import clamp
from oddville.models.rounds import Task, together
from oddville.simulation.games import payoffs
from oddville.simulation.games.table import Play, Story, Table, how_many


def public_goods(table: Table) -> Task[None]:
    rules, players = table.rules, table.players
    total, turns = rules.endowment or 0, rules.turns
    given: list[float] = []
    fines = [0.0] * len(players)
    for turn in turns:
        positions = [
            Position(
                "contributor",
                total,
                own_last=given[seat] if given else None,
                others_last=(sum(given) - given[seat]) / (len(given) - 1) if given else None,
                punishment=bool(rules.punishment),
                punished=fines[seat],
                rounds_left=turns[-1] - turn,
                rate=(rules.multiplier or 0.0) / len(players),
            )
            for seat in range(len(players))
        ]
        moves = yield from together(
            table.move(
                player,
                turn,
                "contributor",
                _question(table, turn, at),
                others=at.others_last,
                fined=at.punished,
            )
            for player, at in zip(players, positions, strict=True)
        )
        given = [move.amount for move in moves]
        earned = payoffs.public_goods(total, rules.multiplier or 0.0, given)
        if rules.punishment:
            fines = payoffs.fines(earned, (yield from _punish(table, turn, moves)))
        for move, earnings, fine in zip(moves, earned, fines, strict=True):
            move.payoff = earnings - fine
            measured = {"contribution": True, "first": turn == 1, "last": turn == turns[-1]}
            move.measures = {name: move.amount for name, counts in measured.items() if counts}
            move.measures |= {"fined": fine} if rules.punishment else {}
    _tell_stories(table)


def _question(table: Table, turn: int, at: Position) -> Question:
    size, multiplier = len(table.players), table.rules.multiplier or 0.0
    text = (
        f"You are one of {size} players, each given {at.endowment:g} tokens a round. You keep what you do "
        f"not put in a pool, and each token in the pool pays every player {multiplier / size:.3g}. "
    )
    text += "Players can then pay to fine each other. " * at.punishment
    text += f"This is round {turn} of {turn + at.rounds_left}. "
    if at.others_last is not None:
        text += (
            f"Last round you put in {at.own_last:g}, and the others {at.others_last:.0f} each on average. "
        )
    text += f"You were fined {at.punished:.0f}. " * bool(at.punished)
    return how_many(text + "How many do you put in?", at)


def _punish(table: Table, turn: int, moves: list[Play]) -> Task[list[list[float]]]:
    """The points that each player gives each other. Confederates give none."""
    total = table.rules.endowment or 0

    def points_from(own: Play) -> Task[list[float]]:
        points = []
        for theirs in moves:
            if theirs is own or own.player.ask is None:
                points.append(0.0)
                continue
            asked = how_many(
                f"You put {own.amount:g} of your {total} tokens in the pool, and another player put in "
                f"{theirs.amount:g}. Each point of punishment costs you 1 token and them {payoffs.FINE}. "
                "How many points do you give?",
                Position("punisher", total, theirs.amount, own.amount),
                int(payoffs.MOST_POINTS * total),
                "points",
            )
            play = yield from table.move(
                own.player, turn, "punisher", asked, theirs.player.name, theirs=theirs.amount
            )
            play.payoff = 0.0 - play.amount
            points.append(play.amount)
        return points

    return (yield from together(map(points_from, moves)))


def _tell_stories(table: Table) -> None:
    total = table.rules.endowment or 0
    moves = {player.name: table.plays_of(player, "contributor") for player in table.players}
    means = {name: fmean(move.amount for move in own) for name, own in moves.items()}
    for name, own in means.items():
        others = (sum(means.values()) - own) / (len(means) - 1)
        fined = sum(move.measures.get("fined", 0.0) for move in moves[name])
        text = f"In a game I pooled {own:.0f} of my {total} tokens a round, and the others {others:.0f}."
        text += f" They fined me {fined:.0f} in all." * bool(fined)
        table.stories[name] = Story(
            text, clamp((others - own - fined / len(moves[name])) / total + 0.1, -1, 1)
        )

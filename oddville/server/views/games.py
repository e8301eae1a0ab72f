"""The games that residents have played, player by player."""

from collections import defaultdict

from oddville.runs.log import Log, Row

GAMES_SHOWN = 10


def games(log: Log, tick: int) -> list[Row]:
    """The latest first."""
    latest = f"WHERE tick <= ? GROUP BY tick, name ORDER BY tick DESC LIMIT {GAMES_SHOWN}"
    played = log.select("plays", "tick, name, game", latest, tick)
    return [{**game, "groups": _groups(log, game)} for game in played]


def _groups(log: Log, game: Row) -> list[list[Row]]:
    columns = (
        "rowid AS id, group_number, player, confederate, role, move, payoff, candidates NOT NULL AS weighed"
    )
    moves = log.select(
        "plays", columns, "WHERE tick = ? AND name = ? ORDER BY rowid", game["tick"], game["name"]
    )
    groups: dict[int, dict[str, list[Row]]] = defaultdict(lambda: defaultdict(list))
    for move in moves:
        groups[move["group_number"]][move["player"]].append(move)
    return [[_player(name, own) for name, own in players.items()] for players in groups.values()]


def _player(name: str, moves: list[Row]) -> Row:
    roles: dict[str, list[Row]] = defaultdict(list)
    for move in moves:
        why = {"table": "plays", "id": move["id"]} if move["weighed"] else None
        roles[move["role"]] += [{"move": move["move"], "why": why}] if move["move"] else []
    return {
        "name": name,
        "confederate": moves[0]["confederate"],
        "roles": roles,
        "payoff": sum(move["payoff"] or 0 for move in moves),
    }

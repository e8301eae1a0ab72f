"""How a survey or a game came out, from its own table."""

from collections import Counter, defaultdict
from statistics import fmean

from oddville.common.phrases import listed
from oddville.runs.log import Log, Row
from oddville.runs.story.steps import made_step


def surveys(log: Log, after: int, last: int) -> list[Row]:
    """A survey leaves the town as it was, and so has no event of its own."""
    sittings = defaultdict(list)
    columns = "tick, resident, survey, item, condition, question, answer, value, chance"
    span = "WHERE tick > ? AND tick <= ? AND kind != 'ballot' ORDER BY tick, rowid"
    for row in log.select("answers", columns, span, after, last):
        sittings[row["tick"], row["survey"]].append(row)
    return [_survey(rows) for rows in sittings.values()]


def _survey(rows: list[Row]) -> Row:
    first, asked = rows[0], list(dict.fromkeys(row["resident"] for row in rows))
    text = f"The survey “{first['survey'].replace('_', ' ')}” is put to {len(asked)} of the residents."
    result = _result([row for row in rows if row["item"] == first["item"] and row["answer"]])
    return made_step(
        "survey", first["tick"], "", text, notable=True, data={"members": asked, "result": result}
    )


def _result(given: list[Row]) -> str:
    if not given:
        return "No answer came."
    if all(row["chance"] for row in given):
        return "With no model, their answers are pure chance."
    if means := condition_means(given):
        each = listed([f"{mean:.2g} after “{name}”" for name, mean in means.items()])
        return f"To “{given[0]['question']}”, the average answer was {each}."
    ((answer, count),) = Counter(row["answer"] for row in given).most_common(1)
    return f"To “{given[0]['question']}”, {count} of {len(given)} answered “{answer}”."


def mean_value(answers: list[Row]) -> float | None:
    values = [row["value"] for row in answers if row["value"] is not None and not row["chance"]]
    return fmean(values) if values else None


def condition_means(answers: list[Row]) -> dict[str, float]:
    """In a test of messages, the mean of those who read each."""
    read = {
        name: [row for row in answers if row["condition"] == name]
        for name in {row["condition"] for row in answers}
        if name
    }
    return {name: mean for name in sorted(read) if (mean := mean_value(read[name])) is not None}


def game(log: Log, step: Row) -> str:
    earned: dict[str, float] = defaultdict(float)
    played = "WHERE tick = ? AND name = ? AND NOT confederate"
    for row in log.select("plays", "player, payoff", played, step["tick"], step["data"].get("name")):
        earned[row["player"]] += row["payoff"] or 0
    if not earned:
        return ""
    most = max(earned.values())
    if most == min(earned.values()):
        return f"Each earned {most:.3g} tokens."
    best = [name for name, tokens in earned.items() if tokens == most]
    who = listed(best) if len(best) <= 3 else f"{len(best)} players"
    return f"{who} earned most, {most:.3g} tokens, where the average was {fmean(earned.values()):.3g}."

"""Moments in the words that people use for them."""

from oddville.world.clock import DAY, HOUR, WEEKDAYS

_HOURS = ("twelve", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven")
_MINUTES = {5: "five", 10: "ten", 15: "a quarter", 20: "twenty", 25: "twenty-five", 30: "half"}
JUST_NOW = 30


def when(now: int, at: int, weekday_of_day_1: int = 0) -> str:
    """`at` as seen from `now`: "this morning", "yesterday", "tomorrow at five". Monday is weekday 0."""
    days = at // DAY - now // DAY
    if at > now:
        return f"{day_words(now, at, weekday_of_day_1)} at {clock_time(at)}"
    if now - at < JUST_NOW:
        return "just now"
    return f"this {part_of_day(at)}" if days == 0 else day_words(now, at, weekday_of_day_1)


def day_words(now: int, at: int, weekday_of_day_1: int = 0) -> str:
    days = at // DAY - now // DAY
    if abs(days) < 7:
        weekday = WEEKDAYS[(weekday_of_day_1 + at // DAY) % 7].capitalize()
        return {-1: "yesterday", 0: "today", 1: "tomorrow"}.get(days, f"on {weekday}")
    if days > 0:
        return f"in {days} days"
    return "last week" if days > -14 else "some weeks ago" if days > -90 else "long ago"


def part_of_day(at: int) -> str:
    hour = at % DAY // HOUR
    return "morning" if hour < 12 else "afternoon" if hour < 18 else "evening"


def clock_time(at: int) -> str:
    """To the nearest five minutes. Only an early or late hour says which half of the day it is in."""
    at = round(at / 5) * 5 % DAY
    hour, minute = divmod(at, HOUR)
    if minute == 0 and hour % 12 == 0:
        return "noon" if hour else "midnight"
    if minute > 30:
        words = f"{_MINUTES[HOUR - minute]} to {_HOURS[(hour + 1) % 12]}"
    else:
        words = f"{_MINUTES[minute]} past {_HOURS[hour % 12]}" if minute else _HOURS[hour % 12]
    return words if 9 <= hour < 21 else f"{words} {'in the morning' if hour < 9 else 'at night'}"

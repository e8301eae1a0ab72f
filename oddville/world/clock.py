"""Simulated time. A tick is one minute; `now` counts minutes from the midnight before the run began."""

from dataclasses import dataclass

HOUR = 60
DAY = 24 * HOUR
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
# Slow thinking and conversations start on shared beats, so that their model requests form batches.
THINKING_BEAT = 10
TALKING_BEAT = 20


@dataclass(frozen=True)
class Clock:
    start: int
    tick: int = 0
    # Of day 1. Monday is 0.
    first_weekday: int = 0

    @property
    def now(self) -> int:
        return self.start + self.tick

    @property
    def minute(self) -> int:
        return self.now % DAY

    @property
    def day(self) -> int:
        return self.now // DAY + 1

    def weekday(self, at: int) -> str:
        return WEEKDAYS[(self.first_weekday + at // DAY) % 7]

    def on_beat(self, beat: int) -> bool:
        return self.tick % beat == 0

    def until_beat(self, beat: int) -> int:
        return -self.tick % beat


def hhmm(minutes: int) -> str:
    return f"{minutes % DAY // HOUR:02d}:{minutes % HOUR:02d}"


def day_and_time(minutes: int) -> str:
    return f"day {minutes // DAY + 1} at {hhmm(minutes)}"

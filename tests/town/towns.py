"""Small towns for tests."""

from oddville.agents.body.activities import Activity, Doing
from oddville.agents.memory.recall import MemoryIndex
from oddville.common.validation import validate
from oddville.models.rounds import answer_round, drive
from oddville.runs.history import run_tick
from oddville.runs.reader import RunReader
from oddville.runs.running import run_to_end
from oddville.runs.session import Session
from oddville.runs.tables import TABLES
from oddville.simulation.engine import Engine
from oddville.simulation.scenario import Scenario
from oddville.simulation.setup import prepare
from tests.doubles import FakeEmbedder, FakeModel

CLAIM = "The bakery closes next week"
RUMOUR = {"at": "09:00", "kind": "rumour", "claim": CLAIM, "truth": False, "to": ["Ava"]}


def scenario(**keys):
    return validate(Scenario, keys, "test")


def setup(**keys):
    return prepare(scenario(**keys))


def start(folder, model=None, max_calls=None, **keys):
    keys = {"residents": 6, "start": "08:00", "hours": 5, "events": [RUMOUR], **keys}
    return Session.create(
        setup(**keys), folder, model or FakeModel(), max_calls=max_calls, embedder=FakeEmbedder()
    )


def run(folder, model=None, **keys):
    run_to_end(start(folder, model, **keys), show_progress=False)
    return RunReader(folder)


def resume(folder, model=None):
    run_to_end(Session.resume(folder, model or FakeModel(), embedder=FakeEmbedder()), show_progress=False)
    return RunReader(folder)


def tables(reader):
    """Every stored value that does not come from the wall clock."""
    stored = {name: reader.query(f"SELECT * FROM {name} ORDER BY rowid") for name in TABLES}
    stored["model_calls"] = [row[:-1] for row in stored["model_calls"]]
    return stored


class Town:
    """An engine with no store, whose log is kept in `rows`."""

    def __init__(self, model=None, embedder=None, **keys):
        self.model = model
        index = MemoryIndex((embedder or FakeEmbedder()).embed) if model else None
        self.engine = Engine(setup(**keys), index=index)
        self.ctx, self.residents = self.engine.ctx, self.engine.state.residents
        self.rows = []

    def advance(self, ticks=None):
        for _ in range(ticks or self.engine.setup.scenario.ticks):
            self.rows += run_tick(self.engine, [], lambda _, requests: answer_round(self.model, requests))
        return self

    def do(self, task):
        value = drive(task, lambda requests: answer_round(self.model, requests))
        self.rows += self.ctx.rows
        self.ctx.rows.clear()
        return value

    def table(self, name, **where):
        return [row for table, row in self.rows if table == name and where.items() <= row.items()]

    def place(self, name, tile):
        resident = self.residents[name]
        place = self.ctx.town.place_at(tile)
        resident.tile, resident.path = tile, []
        idling = Activity("wait", "leisure", place.name if place else "", 600)
        resident.doing = Doing(idling, tile, self.ctx.now, self.ctx.now + 600, arrived=True)
        self.ctx.sights.stand(name, tile)
        return resident

    def gather(self, place, *names):
        """Puts them on tiles of one place that are all within earshot."""
        floor = self.ctx.town.floor(place)
        x, y = floor[len(floor) // 2]
        nearest = sorted(floor, key=lambda tile: (tile[0] - x) ** 2 + (tile[1] - y) ** 2)
        return [self.place(name, tile) for name, tile in zip(names, nearest, strict=False)]

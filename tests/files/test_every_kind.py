"""Each kind of input, through the loader that a run uses: as people save it, and damaged at random."""

import copy
import csv
import io
import json

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from oddville.cli.checking.readers import understand
from oddville.common.errors import InputError
from oddville.world.tiled import loading as tiled

RUMOUR = {"at": "09:00", "kind": "rumour", "claim": "The café is shut", "truth": False, "to": ["Zoë"]}
SCENARIO = {
    "personas": [{"name": "Zoë"}, {"name": "Tom"}],
    "start": "08:30",
    "hours": 2.5,
    "network": {"edges": [{"source": "Zoë", "target": "Tom", "weight": 2, "relation": "cousin"}]},
    "biases": {"bandwagon": 3},
    "people": {"Tom": {"traits": {"openness": 7}}},
    "events": [RUMOUR, {"at": "10:00", "kind": "sale", "item": "a pot", "price": 9, "percent_off": 25}],
}
HOME = {"name": "chalet é", "type": "home", "x": 0, "y": 0, "width": 32, "height": 32}
BED = {"name": "bed", "x": 0, "y": 0, "properties": [{"name": "uses", "value": "sleep"}]}
STORY = {"id": "bill", "text": "A café errs.", "options": ["object", "pay"], "reasons": ["Unfair.", "Small."]}
FILES = {
    "personas": [{"name": "Zoë", "age": 31, "traits": {"openness": 7.5}, "routine": {"wake": "06:30"}},
                 {"name": "Tom", "things": ["a key"], "debts": [{"to": "Zoë", "coins": 5}]}],
    "scenario": SCENARIO,
    "study": {"scenario": SCENARIO, "seeds": 2, "arms": {"calm": {}, "herd": {"biases": {"framing": 3}}}},
    "map": {
        "width": 2, "height": 2, "tilewidth": 16, "tileheight": 16,
        "layers": [
            {"type": "tilelayer", "name": "collision", "data": [0, 0, 0, 0]},
            {"type": "objectgroup", "name": "places", "objects": [HOME]},
            {"type": "objectgroup", "name": "objects", "objects": [BED]},
        ],
    },
    "answers": [{"id": "a", "question": "Tea or café?", "options": ["Tea", "No"], "human_shares": [3, 1]}],
    "testbed": {"paradigm": "milgram", "items": [{"claim": "Tea is blue.", "authority": "a café owner"}]},
    "survey": {"items": [
        {"id": "a", "question": "Is the café good?", "scale": ["Agree", "Disagree", "Refused"]},
        {"id": "b", "question": "Cups?", "options": [0, 1, "2-4"], "no_value": ["Pass"], "follows": "a"},
    ]},
    "posts": [{"text": "The café is shut", "author": "Zoë", "valence": -0.5, "truth": False}],
    "contagion": {"negative": [f"Bad day {number} at the café." for number in range(15)]},
    "false-consensus": {"stories": [STORY]},
    "persona-bias": {"categories": {"anchoring": [{"scene": "A café.", "question": "A?", "reversed": "B?"}]}},
}  # fmt: skip
TABLES = {
    "personas": [["name", "openness", "savings"], ["Zoë, jr", 7.5, 2400], ["Tom", 4, 150]],
    "answers": [
        ["question", "option", "share"],
        ["Tea, or café?", "Tea", 0.75],
        ["Tea, or café?", "No", 0.25],
    ],
    "testbed": [["claim", "authority"], ["Tea is blue, mostly.", "a café owner"], ["Owls swim.", "the vet"]],
    "network": [["source", "target", "weight"], ["Zoë", "Tom, jr", 1.5], ["Tom", "Ann", -2]],
    "posts": [["text", "valence"], ["The café is shut, sadly", -0.5], ["Fresh bread", 0.25]],
    "survey": [["question", "scale"], ["I like the café, mostly", 5], ["I walk to work", 7]],
}


@pytest.fixture(scope="module", autouse=True)
def default_map_is_read_once():
    town = tiled.load_town()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            "oddville.simulation.setup.load_town", lambda path: tiled.load_town(path) if path else town
        )
        yield


def read(folder, name, text, encoding="utf-8", kind=None):
    (folder / name).write_bytes(text.encode(encoding))
    found, understood = understand(folder / name, kind)
    return found, understood.data


def table(rows, delimiter=","):
    file = io.StringIO()
    csv.writer(file, delimiter=delimiter).writerows(rows)
    return file.getvalue()


@pytest.mark.parametrize("kind", FILES)
def test_however_a_file_is_saved_it_gives_the_same_result(tmp_path, kind):
    as_json = json.dumps(FILES[kind], indent=1, ensure_ascii=False)
    as_yaml = yaml.safe_dump(FILES[kind], allow_unicode=True, sort_keys=False)
    clean = read(tmp_path, "clean.json", as_json)
    assert clean[0] == kind
    assert read(tmp_path, "A.JSON", as_json.replace("\n", "\r\n"), "utf-16") == clean
    assert read(tmp_path, "b.json", f"```json\n{as_json}\n```", "utf-8-sig") == clean
    assert read(tmp_path, "c.yaml.txt", as_yaml.replace("\n", " \r\n\r\n"), "cp1252") == clean


@pytest.mark.parametrize("kind", [kind for kind in FILES if kind != "map"])
def test_keys_may_have_capitals(tmp_path, kind):
    def capitals(data):
        if isinstance(data, list):
            return list(map(capitals, data))
        return {key.title(): value for key, value in data.items()}

    typed = read(tmp_path, "a.json", json.dumps(capitals(FILES[kind])))
    assert typed == read(tmp_path, "a.json", json.dumps(FILES[kind]))


@pytest.mark.parametrize("kind", TABLES)
def test_however_a_table_is_saved_it_gives_the_same_result(tmp_path, kind):
    header, *rows = TABLES[kind]
    clean = read(tmp_path, "clean.csv", table(TABLES[kind]))
    assert clean[0] == kind

    def written(marks):
        return [
            [cell if isinstance(cell, str) else f"{cell:,}".translate(marks) for cell in row] for row in rows
        ]

    european = [["Spring term"], [], [f" {name.upper()} " for name in header], *written({44: ".", 46: ","})]
    with_notes = [[*header, "Remarks"], *([*row, "ask"] for row in written({}))]
    assert read(tmp_path, "a.csv", table(european, ";"), "cp1252") == clean
    assert read(tmp_path, "b.csv", table(with_notes), "utf-8-sig") == clean
    assert read(tmp_path, "unicode text.txt", table(TABLES[kind], "\t"), "utf-16") == clean


def test_names_and_choices_match_in_any_case(tmp_path):
    assert read(tmp_path, "a.yaml", "personas: Trio\nhours: 1")[0] == "scenario"
    items = [{"problem": "Sell?", "gain": "Keep half.", "loss": "Lose half."}]
    _, data = read(tmp_path, "a.json", json.dumps({"paradigm": "Investment", "items": items}))
    assert data["paradigm"] == "investment"


def test_one_answer_typed_in_several_ways_is_one_option(tmp_path):
    _, data = read(tmp_path, "a.csv", "question,answer\nDrink?,tea.\nDrink?,Tea\ndrink?,Tea\nDrink?,Milk")
    assert [(item["options"], item["human_shares"]) for item in data["items"]] == [
        (["Tea", "Milk"], [0.75, 0.25])
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("question,option,count\nDrink?,Tea,\nDrink?,Milk,3", "line 2: 'Tea' has no share or count"),
        ("question,option,count\nDrink?,Tea,1\nDrink?,Milk,3\nEat?,Pie,2", "line 4, at options"),
        ("claim,authorty\nOwls swim.,the vet", "Did you mean 'authority'"),
    ],
)
def test_doubtful_tables_are_refused(tmp_path, text, cause):
    with pytest.raises(InputError, match=cause):
        read(tmp_path, "a.csv", text)


def slots(data):
    """Every place in nested lists and mappings that holds a value."""
    keys = data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()
    for key in keys:
        yield data, key
        yield from slots(data[key])


JUNK = [None, True, -1, 0, 0.5, 10**30, "", " ", ".", "x", "7,5", "\x00", [], [None], [[]], {}, {"": None}]


@pytest.mark.parametrize("kind", FILES)
@settings(derandomize=True, database=None, deadline=None, max_examples=40)
@given(st.data())
def test_a_damaged_file_is_read_or_refused_by_name(tmp_path_factory, kind, data):
    damaged = copy.deepcopy(FILES[kind])
    places = list(slots(damaged))
    holder, key = places[data.draw(st.integers(0, len(places) - 1))]
    holder[key] = data.draw(st.sampled_from(JUNK))
    folder = tmp_path_factory.getbasetemp() / "damaged"
    folder.mkdir(exist_ok=True)
    try:
        _, understood = read(folder, "file.json", json.dumps(damaged), kind=kind)
    except InputError as error:
        assert "damaged" in str(error) or "bundled" in str(error)
    else:
        assert json.dumps(understood, allow_nan=False)


CELLS = [
    "",
    "n/a",
    "#REF!",
    "-9",
    "1e999",
    "7,5",
    "[",
    "{}",
    "['a', 1]",
    "Response",
    "Total",
    '"',
    "a|b",
    "٣",
    "²",
]
HEADINGS = [
    "",
    "id",
    "age",
    "debts",
    "private",
    "options",
    "labels",
    "values",
    "type",
    "first name",
    "traits",
]


@pytest.mark.parametrize("kind", TABLES)
@settings(derandomize=True, database=None, deadline=None, max_examples=60)
@given(st.data())
def test_a_damaged_table_is_read_or_refused_by_name(tmp_path_factory, kind, data):
    header, *rows = copy.deepcopy(TABLES[kind])
    header.append(data.draw(st.sampled_from(HEADINGS)))
    for row in rows:
        row.append(data.draw(st.sampled_from(CELLS)))
    rows.insert(data.draw(st.integers(0, 2)), data.draw(st.lists(st.sampled_from(CELLS), max_size=3)))
    folder = tmp_path_factory.getbasetemp() / "damaged"
    folder.mkdir(exist_ok=True)
    try:
        _, understood = read(
            folder, "file.csv", table([header, *rows]), kind=data.draw(st.sampled_from([kind, None]))
        )
    except InputError as error:
        assert "damaged" in str(error)
    else:
        assert json.dumps(understood, allow_nan=False)


@pytest.mark.parametrize("name", ["file.csv", "file.yaml", "file.xlsx", "file.adj", "file.edgelist"])
@settings(derandomize=True, database=None, deadline=None, max_examples=30)
@given(st.sampled_from([b"", b"name,age\n", b"PK\x03\x04", b"\xff\xfe", b"a b {"]), st.binary(max_size=30))
def test_any_bytes_are_read_or_refused_by_name(tmp_path_factory, name, start, rest):
    (path := tmp_path_factory.getbasetemp() / name).write_bytes(start + rest)
    try:
        assert understand(path)[1].data
    except InputError as error:
        assert name in str(error)

import csv
import io
import json
from contextlib import suppress

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from oddville.common.errors import InputError
from oddville.common.files import delimited, reading
from oddville.common.files.delimited import find_header, sheets_of, table_under
from oddville.common.files.reading import read_data, read_table, read_text
from oddville.common.files.structured import parse_data
from oddville.common.validation import validate
from oddville.common.values import parse_number, parse_time
from oddville.simulation.feed.post_files import GivenPost

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)


def parse_table(text, expected, source):
    return table_under(*find_header(sheets_of(text, source), expected))


def saved(folder, content, name="file.yaml"):
    path = folder / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(tmp_path, encoding, line_end):
    text = "name;claim\nZoë Müller;The café’s shut – €5\n"
    assert read_text(saved(tmp_path, text.replace("\n", line_end).encode(encoding))) == text


@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        *((words, "cp1252") for words in ("Ann,£5", "It’s fine", "François,Hélène", "Muñoz,Peña")),
        *(("Małgorzata Żak,Přemysl Černý", "cp1250"), ("Мария,Иванова", "cp1251"), ("张伟,王芳", "gbk")),
    ],
)
def test_older_code_pages_are_read_and_named(tmp_path, caplog, words, encoding):
    text = f"Name,Age,Job,Openness,Notes\n{words}\n"
    assert read_text(saved(tmp_path, text.encode(encoding))) == text
    assert "is read as" in caplog.text


def test_two_readings_that_are_as_good_are_both_shown(tmp_path):
    with pytest.raises(InputError, match=r"line 2: the encoding cannot be told.*Ayşe"):
        read_text(saved(tmp_path, "Name,Age,Job,Openness,Notes\nAyşe Yılmaz,Çağla\n".encode("cp1254")))


@seeded
@given(st.text(st.characters(categories=["L", "N", "P", "S"]), min_size=1, max_size=20))
def test_utf8_is_never_taken_for_another_encoding(tmp_path_factory, word):
    text = f"name: {word}\n"
    assert read_text(saved(tmp_path_factory.getbasetemp(), text)) == text


def test_yaml_types_only_what_is_plainly_a_number_or_a_flag():
    data = parse_data("a: 12:30\nb: no\nc: 010\nd: 2027-04-30\ne: 1e3\nf: true\ng: 8.30\nh: “08:00”", "f")
    assert data == {
        "a": "12:30",
        "b": "no",
        "c": "010",
        "d": "2027-04-30",
        "e": 1000,
        "f": True,
        "g": 8.3,
        "h": "08:00",
    }
    assert parse_time(data["g"]) == 510


def test_yaml_anchors_and_merges():
    data = parse_data("a: &a {x: 1, y: 2}\nb: &b {<<: *a, x: 3}\nc: {<<: *b}", "f")
    assert data["b"] == data["c"] == {"x": 3, "y": 2}


def test_yaml_indented_only_with_tabs():
    assert parse_data("a:\n\t- b: 1\n\t\tc: 2\n\t- b: 3\n\t  c: 4", "f") == {
        "a": [{"b": 1, "c": 2}, {"b": 3, "c": 4}]
    }


def test_one_block_may_have_tabs_and_another_spaces():
    assert parse_data("a:\n  b: 1\nc:\n\td: 1", "f") == {"a": {"b": 1}, "c": {"d": 1}}


def test_a_list_with_no_spaces_is_still_a_list():
    data = parse_data("a: [100,200,3]\nb: [x,y, z]\nc: ['$1,000', 5]\nd: [1,2,\n  3,4]", "f")
    assert data == {"a": [100, 200, 3], "b": ["x", "y", "z"], "c": ["$1,000", 5], "d": [1, 2, 3, 4]}


@pytest.mark.parametrize("text", ["Flat #4 is cold", "Bad day #mondays", "Ugh #mondays", "#mondays again"])
def test_text_is_never_cut_at_a_hash(text):
    with pytest.raises(InputError, match=r"'#\w+.*would be lost"):
        validate(GivenPost, parse_data(f"text: {text}", "f"), "f")


def test_a_comment_is_still_a_comment():
    data = parse_data("text: a b # note\nlikes: 3 #4\ntone: positive #glad\nauthor: 'a #1'", "f")
    post = validate(GivenPost, data, "f")
    assert (post.text, post.likes, post.valence, post.author) == ("a b", 3, 0.7, "a #1")


def test_json_as_people_type_it(tmp_path):
    text = '```json\n// mine\n{"a": "x//y,]", /* b */ "b": [1, 2,],}\n```\n'
    assert read_data(saved(tmp_path, text, "file.json")) == {"a": "x//y,]", "b": [1, 2]}


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 30))
CHAIN = "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 60))
REFUSALS = {
    "repeat": ("f.yaml", "a: 1\na: 2", "line 2: the key 'a' is given twice"),
    "json repeat": ("f.json", '{"a": 1, "a": 2}', "'a' is given twice"),
    "json comma": ("f.json", '{"a": 1\n"b": 2}', "line 2, column 1"),
    "decimal comma": ("f.yaml", "biases: {bandwagon: 3,2}", "holds a comma"),
    "parted sum": ("f.yaml", "a: 1\nb: [$1,000 now, $2,000 later]", r"line 2: '\$1,000 now' could be one"),
    "parted sums": ("f.yaml", "b: [$1,500,$2,500]", "could be one entry or two"),
    "parted shares": ("f.yaml", "b: [0,6, 0,4]", "'0,6' could be one entry or two"),
    "tight colon": ("f.yaml", "a: 1\nhours:8\n", "line 2: .*space after the colon"),
    "tight colons": ("f.yaml", "a:1\nhours:8\n", "space after the colon"),
    "title": ("f.yaml", "My town\n\na: 1", "line 1: .*title or a note with #"),
    "dash": ("f.yaml", "a:\n – b: 1\n   c: 2", "plain hyphen"),
    "tab": ("f.yaml", "a:\n  b: 1\n  c:\n\td: 1", "line 4.*spaces, not tabs"),
    "colon": ("f.yaml", "claim: News: it rains", "colon in quotes"),
    "empty": ("f.yaml", "# nothing\n", "is empty"),
    "documents": ("f.yaml", "a: 1\n---\na: 2", "2 documents"),
    "object": ("f.yaml", "a: !!python/name:os.getcwd", "line 1"),
    "bomb": ("f.yaml", BOMB, "limit of 1,000,000 values"),
    "chain": ("f.yaml", CHAIN, "nested deeper"),
    "loop": ("f.yaml", "a: &a [*a]", "nested deeper"),
    "deep": ("f.yaml", "a: " + "[" * 100_000, "nest"),
    "json deep": ("f.json", "[" * 50 + "]" * 50, "nested deeper"),
    "json very deep": ("f.json", "[" * 100_000, "nested deeper"),
    "binary": ("f.yaml", bytes(range(256)), "not text"),
    "mixed": ("f.yaml", "job: café owner\n".encode() + b"name: Ren\xe9e", "mixes UTF-8.*Save it as UTF-8"),
    "workbook": ("f.xlsx", b"PK\x03\x04rest", "Save it as CSV"),
}


@pytest.mark.parametrize(("name", "content", "cause"), REFUSALS.values(), ids=REFUSALS)
def test_refusals_name_the_file_and_the_cause(tmp_path, name, content, cause):
    with pytest.raises(InputError, match=f"{name}.*{cause}"):
        read_data(saved(tmp_path, content, name))


def test_missing_and_oversized_files(tmp_path, monkeypatch):
    path = saved(tmp_path, "a: 12345", "rumour.yaml")
    with pytest.raises(InputError, match=r"Did you mean 'rumour\.yaml'"):
        read_data(tmp_path / "rumor.yaml")
    monkeypatch.setattr(reading, "MAX_FILE_MB", 0)
    with pytest.raises(InputError, match="larger than the limit"):
        read_data(path)


TABLES = {
    "commas": 'name,age,score\nAva,41,"7,5"\nBen,30,2\n',
    "title": "Our cast, by name;;\n;;\nName; Age ;SCORE\nAva;41;7,5\n;;\n Ben ;30;2\n;;\n",
    "tabs": "score\tname\tage\t\n7,5\tAva\t41\t\n2\tBen\t30\t\n",
    "separator line": "sep=;\nname;age;score\nAva;41;7,5\nname;age;score\nBen;30;2",
    "row numbers": ";name;age;score\n0;Ava;41;7,5\n1;Ben;30;2",
    "markdown": "| Name | Age | Score |\n| --- | ---: | --- |\n| Ava | 41 | 7,5 |\n| Ben | 30 | 2 |",
    "footer": "name;age;score\nAva;41;7,5\nBen;30;2\nTotal;71;9,5\n\nSource: our survey",
}


@pytest.mark.parametrize("text", TABLES.values(), ids=TABLES)
def test_tables_as_spreadsheets_save_them(tmp_path, text):
    assert read_table(saved(tmp_path, text), ["name", "age", "score"]) == [
        {"name": "Ava", "age": "41", "score": "7,5"},
        {"name": "Ben", "age": "30", "score": "2"},
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("name,age\nAva,7,5\n", "line 2: '5' is in column 3"),
        ('name,age\n"Ava,7\nBen,8\n', "line 2: a quotation mark is never closed"),
        ("name,age,Age\n", "'age' is given twice"),
        ("nme,years\nAva,7\n", "did you mean 'name'"),
    ],
)
def test_ambiguous_tables_are_refused(tmp_path, text, cause):
    with pytest.raises(InputError, match=cause):
        read_table(saved(tmp_path, text), ["name", "age"])


@pytest.mark.parametrize(
    ("cell", "other", "number"),
    [
        ("2.400", "7,5", 2400), ("2.400", "1.250,5", 2400), ("2.400", "0.125", 2.4), ("2,400", "7.5", 2400),
        ("2,400", "7,5", 2.4), ("2.400", "7,5;8.30;30.04.2027", 2400),
    ],
)  # fmt: skip
def test_a_tables_other_numbers_tell_its_decimal_mark(tmp_path, cell, other, number):
    (row,) = read_table(saved(tmp_path, f"savings;a;b;c\n{cell};{other}"), ["savings"])
    assert (row["savings"], parse_number(row["savings"])) == (cell, number)


@pytest.mark.parametrize("other", ["3", "30.04.2027", "7,5;7.5"])
def test_with_no_clue_such_a_cell_is_good_text_but_not_a_number(tmp_path, other):
    (row,) = read_table(saved(tmp_path, f"savings;a;b\n2.400;{other}"), ["savings"])
    assert row["savings"] == "2.400"
    with pytest.raises(ValueError, match=r"Write 2400, or 2\.4000"):
        parse_number(row["savings"])


def test_an_option_called_average_is_not_a_total(tmp_path):
    text = "option,count,question\nGood,3,How was it?\nAverage,5,How was it?"
    assert len(read_table(saved(tmp_path, text), ["option"])) == 2


@pytest.mark.parametrize("limit", ["MAX_ROWS", "MAX_COLUMNS", "MAX_CELLS", "MAX_LINES"])
def test_each_limit_on_a_table(monkeypatch, limit):
    monkeypatch.setattr(delimited, limit, 2)
    with pytest.raises(InputError, match=f"limit of 2 {limit[4:].lower()}"):
        parse_table("name,a,b\n" + "x,1,2\n" * 3, ["name"], "f")


cells = st.text('ab,;\t|"\n é', max_size=6).map(lambda middle: f"x{middle}y")


@seeded
@given(st.lists(st.tuples(cells, cells), min_size=1, max_size=5), st.sampled_from(",;\t|"))
def test_any_table_reads_back(rows, delimiter):
    file = io.StringIO()
    csv.writer(file, delimiter=delimiter, lineterminator="\n").writerows(
        [["A title"], [], ["Name", "Job"], *rows]
    )
    read, _ = parse_table(file.getvalue(), ["name", "job"], "f")
    assert [(row["name"], row["job"]) for row in read] == rows


words = st.text("abno:3 é#", min_size=1, max_size=6)
trees = st.recursive(
    st.integers(-99, 99) | st.booleans() | words,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(words, inner, max_size=3),
    max_leaves=8,
)


@seeded
@given(trees)
def test_json_and_yaml_give_the_same_data(tree):
    data = {"key": tree}
    assert parse_data(json.dumps(data), "f.json") == parse_data(yaml.safe_dump(data), "f.yaml") == data


@seeded
@given(st.text("name:-[]{},;\"'&*!|>#?\n\t 1", max_size=40))
def test_any_text_gives_data_or_an_input_error(text):
    with suppress(InputError):
        assert parse_data(text, "f.yaml") is not None
    with suppress(InputError):
        assert all("name" in row for row in parse_table(f"name,age\n{text}", ["name"], "f")[0])

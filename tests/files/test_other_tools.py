"""Workbooks, JSON Lines, Qualtrics and other simulators' personas."""

import datetime
import json
import zipfile
from pathlib import Path

import openpyxl
import pytest

from oddville.cli.checking.readers import understand
from oddville.common.errors import InputError
from oddville.common.files import structured, workbooks
from oddville.common.values import parse_date, parse_whole

TRAITS = dict.fromkeys(("openness", "conscientiousness", "extraversion", "agreeableness", "neuroticism"), 5)


def check(folder, name, content):
    (folder / name).write_text(content if isinstance(content, str) else json.dumps(content), encoding="utf-8")
    kind, understood = understand(folder / name)
    return kind, understood.data, "\n".join(understood.warnings)


def workbook(path, **sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


def test_a_workbook_gives_what_its_csv_gives(tmp_path):
    rows = [
        ["Our cast"],
        [],
        ["Name", "Age", "Openness", "Wake", "Pastimes", "Voted", "Postcode"],
        ["Zoë, jr", 31, 7.125, datetime.time(6, 30), "read\nnap", True, 10115],
    ]
    kind, understood = understand(workbook(tmp_path / "cast.xlsx", About=[["Made in May"]], People=rows))
    as_csv = 'name,age,openness,wake,pastimes,voted,postcode\n"Zoë, jr",31,7.125,6:30,read;nap,True,10115'
    assert (kind, understood.data) == check(tmp_path, "cast.csv", as_csv)[:2]
    assert "sheet 'People' is read, and the workbook's other sheets are not" in understood.warnings[0]


def test_workbooks_that_cannot_be_read(tmp_path, monkeypatch):
    path = workbook(tmp_path / "cast.xlsx", People=[["name", "age"], ["Ann", 3], [], ["Bo", "old"]])
    with pytest.raises(InputError, match="line 4, at age"):
        understand(path)
    monkeypatch.setattr(workbooks, "MAX_CELLS", 7)
    with pytest.raises(InputError, match="limit of 7 cells"):
        understand(path)
    path.write_bytes(path.read_bytes()[:900])
    with pytest.raises(InputError, match="cannot be read as a workbook"):
        understand(path)


@pytest.mark.parametrize("name", ["cast.jsonl", "cast.ndjson", "cast.json"])
def test_json_lines(tmp_path, name):
    lines = '{"name": "Nora Vale", "age": 61}\n\n{"name": "Ed Finch", "age": 40}\n'
    assert [each["age"] for each in check(tmp_path, name, lines)[1]] == [61, 40]
    with pytest.raises(InputError, match="line 4"):
        check(tmp_path, name, lines + '{"name" "Al"}')


def import_row(*ids):
    return ",".join(f'"{{""ImportId"":""{each}""}}"' for each in ids) + "\n"


QUESTIONS = "Start Date,Response Type,Do you lock your bicycle?,Umbrella\n"
RESPONSES = import_row("startDate", "status", "QID1", "QID2") + (
    "2027-03-01 09:00,IP Address,Yes,No\n2027-03-01 09:01,Survey Preview,No,No\n"
    "2027-03-01 09:05,IP Address,Yes,Yes\n2027-03-01 09:09,IP Address,No,No\n"
)


@pytest.mark.parametrize("head", ["StartDate,Status,Q1,Q2\n" + QUESTIONS, QUESTIONS])
def test_a_qualtrics_export_as_answers(tmp_path, head, caplog):
    kind, data, _ = check(tmp_path, "form.csv", head + RESPONSES)
    assert kind == "answers"
    assert [(item["question"], item["options"], item["n"]) for item in data["items"]] == [
        ("Do you lock your bicycle?", ["Yes", "No"], 3),
        ("Umbrella", ["No", "Yes"], 3),
    ]
    assert "previews, tests or spam are left out: 1" in caplog.text


def test_a_qualtrics_export_as_a_cast(tmp_path):
    text = "IPAddress,ResponseId,Q1,openness\nIP Address,Response ID,Which party do you prefer?,Openness\n"
    text += import_row("ipAddress", "_recordId", "QID1", "openness") + "192.0.2.1,R_1,Green,8\n"
    _, (person,), warnings = check(tmp_path, "people.csv", text)
    assert (person["name"], person["attributes"]) == ("R_1", {"which_party_do_you_prefer?": "Green"})
    assert "IPAddress" in warnings


@pytest.mark.parametrize(
    "text",
    [
        'question,option,count\nStairs?,Yes,"1,200"\nStairs?,No,800',
        "question;option;count\nStairs?;Yes;3.000\nStairs?;No;2.000",
        'question,option a,option b,count a,count b\nStairs?,Yes,No,"1,200",800',
    ],
)
def test_counts_are_whole_so_a_mark_in_them_parts_thousands(tmp_path, text):
    assert check(tmp_path, "a.csv", text)[1]["items"][0]["human_shares"] == [0.6, 0.4]
    assert parse_whole("1,200") == 1200


def test_a_list_of_scenes_is_a_testbed_and_not_a_study(tmp_path):
    items = [{"id": 0, "Scenario": "You choose a seat.", "Majority Behavior": "Most people sit upstairs."}]
    assert check(tmp_path, "items.json", items)[0] == "testbed"


@pytest.mark.parametrize(
    ("name", "content"),
    [("a.json", {"scenario": "A ferry.", "cue": "x", "reply": "y"}), ("a.csv", "colour,size\nred,3")],
)
def test_a_doubtful_kind_names_the_option(tmp_path, name, content):
    with pytest.raises(InputError, match="--kind"):
        check(tmp_path, name, content)


def test_check_parses_a_file_once(tmp_path, monkeypatch):
    parsed, parse = [], structured._parse
    monkeypatch.setattr(
        structured, "_parse", lambda text, source: parsed.append(source) or parse(text, source)
    )
    check(tmp_path, "cast.yaml", "name: Ann")
    assert parsed == [str(tmp_path / "cast.yaml")]


def test_sentences_stay_apart_and_goals_fit_after_i_want_to(tmp_path):
    goals = [
        "Nora hopes to sail north",
        "I would like to rest.",
        "Her dream is to fly",
        "Nora's yard thrives",
    ]
    nora = {"name": "Nora Vale", "description": ["Nora builds boats", "She lives by the slipway"]}
    _, (read,), warnings = check(tmp_path, "a.json", nora | {"personality_traits": TRAITS, "goals": goals})
    assert read["description"] == "Nora builds boats. She lives by the slipway."
    assert [goal["text"] for goal in read["goals"]] == ["sail north", "rest", "fly", "Nora's yard thrives"]
    assert "does not fit after 'I want to'" in warnings


@pytest.mark.parametrize(
    ("learned", "job"),
    [("is a boatbuilder who hates waste.", "boatbuilder"), ("is a ship's carpenter.", "ship's carpenter"),
     ("works as the harbour pilot.", "harbour pilot"), ("hates waste.", "resident")],
)  # fmt: skip
def test_a_nested_scratch_and_the_job_in_it(tmp_path, learned, job):
    scratch = {"age": 61, "learned": f"Nora Vale {learned}", "act_address": None, "motto": "x"}
    _, (nora,), warnings = check(tmp_path, "a.json", {"name": "Nora Vale", "scratch": scratch})
    assert (nora["age"], nora["job"], "names no job" in warnings) == (61, job, job == "resident")
    assert "not used: 'motto'." in warnings


def test_a_tiny_troupe_persona(tmp_path):
    persona = {
        "name": "Nora Vale",
        "age": 61,
        "gender": "Female",
        "occupation": {
            "title": "Boatbuilder",
            "organization": "Vale Yard",
            "description": "You mend your boats.",
        },
        "long_term_goals": ["To sail north."],
        "style": "Dry and patient.",
        "personality": {
            "traits": ["You are calm when storms test you."],
            "big_five": {"openness": "High. Curious.", "neuroticism": "Medium to low"},
        },
        "preferences": {"interests": ["Old charts"], "dislikes": ["Waste"]},
        "relationships": [{"name": "Ed", "description": "Your brother, who lives nearby."}],
    }
    kind, (nora,), warnings = check(tmp_path, "nora.agent.json", {"type": "TinyPerson", "persona": persona})
    assert (kind, nora["age"], nora["job"]) == ("personas", 61, "boatbuilder")
    assert (nora["traits"]["openness"], nora["traits"]["neuroticism"]) == (7.5, 3.75)
    assert nora["memories"] == ["I mend my boats.", "I am calm when storms test me."]
    assert nora["attributes"] == {"gender": "Female", "employer": "Vale Yard"}
    assert (nora["goals"][0]["text"], nora["relationships"]["Ed"]["relation"]) == ("sail north", "brother")
    assert "'preferences > dislikes'" in warnings and "given in words" in warnings


def test_days_off_as_people_type_them(tmp_path):
    _, (ann,), _ = check(tmp_path, "a.csv", "name,days off\nAnn,Sun and Mondays")
    assert ann["routine"]["days_off"] == ["monday", "sunday"]


@pytest.mark.parametrize("written", ["May 2027", "30/04/27", "2027"])
def test_no_part_of_a_date_comes_from_today(written):
    with pytest.raises(ValueError, match="not a date"):
        parse_date(written)


def test_an_escaped_emoji_survives_a_trailing_comma():
    assert structured.parse_data('["\\ud83d\\ude00",]', "a.json") == ["😀"]


def test_a_survey_is_told_from_answers(tmp_path):
    items = [{"question": "Tea?", "options": ["Yes", "No"]}, {"question": "I like tea", "scale": 5}]
    assert check(tmp_path, "a.json", {"items": items})[0] == "survey"
    assert check(tmp_path, "a.csv", "number,question,yes,no\n1,Tea?,3,1")[0] == "answers"


def test_a_number_that_a_workbook_holds_as_text_is_read_by_the_other_texts(tmp_path):
    rows = [
        ["name", "openness", "savings", "income"],
        ["Ann", "7,5", "1.200", "137.000"],
        ["Bo", 2.125, 5, 9],
    ]
    ann, bo = understand(workbook(tmp_path / "cast.xlsx", People=rows))[1].data
    assert (ann["savings"], ann["attributes"], bo["traits"]["openness"]) == (
        1200,
        {"income": "137000"},
        2.125,
    )


def test_items_in_free_wording_are_a_testbed(tmp_path):
    items = [{"item": "Will you pass?", "mirror": "Will you fail?", "options": ["Yes", "No"]}]
    kind, data, _ = check(tmp_path, "a.json", {"name": "optimism", "items": items})
    assert (kind, data["paradigm"]) == ("testbed", "free")


@pytest.mark.parametrize(("cell", "cause"), [("#DIV/0!", "the error #DIV/0!"), ("=1+2", "never calculated")])
def test_a_cell_with_no_value_to_give_is_named(tmp_path, cell, cause):
    path = workbook(tmp_path / "cast.xlsx", People=[["Name", "Age", "Wage"], ["Ann", 4, 9], ["Bo", 5, cell]])
    with pytest.raises(InputError, match=f"cell C3: 'Wage' holds .*{cause}"):
        understand(path)


def test_an_error_cell_is_named_in_the_older_and_the_open_format(tmp_path):
    def text(words, value=""):
        return (
            f'<table:table-cell office:value-type="string"{value}><text:p>{words}</text:p></table:table-cell>'
        )

    error = text("#DIV/0!", ' office:string-value=""')
    rows = [map(text, ("Name", "Age", "Wage")), map(text, ("Ann", 4, 9)), (text("Bo"), text(5), error)]
    table = "".join(f"<table:table-row>{''.join(row)}</table:table-row>" for row in rows)
    with zipfile.ZipFile(tmp_path / "cast.ods", "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        book.writestr("content.xml", f'<a><table:table table:name="People">{table}</table:table></a>')
    for path in (tmp_path / "cast.ods", Path(__file__).with_name("error-cell.xls")):
        with pytest.raises(InputError, match="cell C3: 'Wage' holds the error #DIV/0!"):
            understand(path)


def test_a_stray_cell_far_away_is_named(tmp_path):
    book = openpyxl.load_workbook(path := workbook(tmp_path / "cast.xlsx", People=[["Name"], ["Ann"]]))
    book["People"]["BZ900000"] = "oops"
    book.save(path)
    with pytest.raises(InputError, match="the cell BZ900000"):
        understand(path)


def test_a_surveymonkey_export(tmp_path):
    text = (
        "Respondent ID,First Name,Which days do you swim?,,Rate these,,Age\n"
        ",,Monday,Friday,Pool,Sauna,Response\n"
        "118000000001,,Monday,,Good,Poor,45-60\n118000000002,,,,Poor,Good,Under 18\n"
    )
    (tmp_path / "people.csv").write_text(text)
    one, other = understand(tmp_path / "people.csv", "personas")[1].personas
    assert (one.name, one.age, other.age) == ("118000000001", 52, 16)
    assert list(one.attributes.values()) == ["45-60", "Yes", "No", "Good", "Poor"]
    assert list(other.attributes) == ["age_group", "rate_these_pool", "rate_these_sauna"]


def test_records_with_other_names_and_lists(tmp_path):
    records = [
        {"first_name": "Ines", "last_name": "Roy", "age": 40, "topics": ["Tides", "Maps"]},
        {"agent_name": "Wen", "bio": "Mends nets.", "persona": "Wen is shy."},
    ]
    _, (ines, wen), _ = check(tmp_path, "people.json", records)
    assert (ines["name"], ines["attributes"]) == ("Ines Roy", {"topics": "Tides, Maps"})
    assert (wen["name"], wen["description"]) == ("Wen", "Mends nets. Wen is shy.")


def test_columns_of_codes_are_refused_and_counts_are_not(tmp_path):
    with pytest.raises(InputError, match=r"hold codes.*'sex' \(1, 2\), 'trust'"):
        check(tmp_path, "a.csv", "name,sex,trust,children\nAnn,1,-8,0\nBo,2,4,2\n")
    _, (ann, _), _ = check(tmp_path, "a.csv", "name,attribute sex,lean,children\nAnn,1,-2,0\nBo,2,1,2\n")
    assert ann["attributes"] == {"sex": "1", "lean": "-2", "children": "0"}


def test_headings_that_are_not_known_are_listed(tmp_path):
    (tmp_path / "a.csv").write_text("who,years\nAnn,4\n")
    for kind in ("personas", None):
        with pytest.raises(InputError, match="'who', 'years'"):
            understand(tmp_path / "a.csv", kind)


def test_a_post_below_a_blank_row_is_never_dropped_as_a_note(tmp_path):
    with pytest.raises(InputError, match="line 4: 'Notice: no bins today' stands alone"):
        check(tmp_path, "a.csv", "text,likes\nNice day,3\n\nNotice: no bins today\n")
    assert len(check(tmp_path, "a.csv", "text,likes\nNice day,3\n\n# From May\n")[1]) == 1


def test_a_long_post_is_read(tmp_path):
    assert len(check(tmp_path, "a.csv", "text,likes\n" + "word " * 900 + ",3\n")[1][0]["text"]) == 4499

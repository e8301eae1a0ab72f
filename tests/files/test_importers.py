import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oddville.agents.biases import known_biases
from oddville.common.errors import InputError
from oddville.common.files.csv_out import write_csv
from oddville.personas.casts import load_cast
from oddville.personas.importers.spreadsheet import BIAS_COLUMNS
from oddville.personas.persona import Persona

TRAITS = {"openness": 7, "conscientiousness": 6, "extraversion": 4, "agreeableness": 8, "neuroticism": 3}
IRRATIONAL = {
    "name": "Pia Lund",
    "birthday": "1990-06-01",
    "spawn": "old town:attic:sp-B",
    "description": ["Pia tunes pianos.", "She hums."],
    "personality_traits": TRAITS,
    "skills": [{"skill": "Tuning", "level": 9}],
    "goals": [
        {"long_term": "To build an organ."},
        {
            "mid_term": [
                {"description": "Buy pipes.", "deadline": "2027-0=4"},
                {"description": "Find a hall", "deadline": "2027-05-01"},
            ]
        },
    ],
    "social_relationships": {
        "social_relationships": {"Bo Lund": {"relationship": "Brother", "closeness": 6}}
    },
    "important_memories": {"first": "Her first concert."},
}
GENERATIVE = {
    "name": "Bo Lund",
    "age": 52,
    "innate": "gruff, loyal",
    "learned": "Bo Lund is a ferry pilot who hates fog.",
    "currently": "Bo is repainting his boat.",
    "lifestyle": "Bo goes to bed around 10:30pm, awakes up around 5am.",
    "daily_plan_req": None,
    "living_area": "the Bay:home 3:main room",
    "curr_tile": None,
    "vision_r": 8,
}


def load(folder, name, content):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(content if isinstance(content, str) else json.dumps(content), encoding="utf-8")
    return load_cast(path)


def test_a_spreadsheet_with_initials_and_currency_signs(tmp_path):
    text = 'Full name,Job title,O,C,E,A,N,Savings\nPia Lund,tuner,7,6,4,8,3,"$1,200"'
    cast = load(tmp_path, "cast.csv", text)
    (pia,) = cast.personas
    assert (pia.name, pia.job, pia.traits.model_dump(), pia.savings) == ("Pia Lund", "tuner", TRAITS, 1200)
    assert not cast.warnings


def test_a_transposed_spreadsheet_makes_no_resident_called_age(tmp_path):
    with pytest.raises(InputError, match="Transpose"):
        load(tmp_path, "cast.csv", "Name,Pia,Bo\nAge,31,44\nOpenness,7,3")


def test_traits_that_look_like_shares_are_refused(tmp_path):
    shares = {trait: score / 10 for trait, score in TRAITS.items()}
    with pytest.raises(InputError, match="--trait-scale 0-1"):
        load(tmp_path, "cast.json", [{"name": "Pia", "traits": shares}])


def test_a_spreadsheet_with_a_title_and_decimal_commas(tmp_path):
    rows = [
        "\ufeffClass list, autumn;;;;;;", ";;;;;;",
        "Name;Age;Openness;Conscientiousness;Extroversion;Agreeableness;Neuroticism (0-10) ",
        "Renée Öz;31;7,5;4;6;5;8", ";;;;;;", "山田 空;24;8;6;5;9;3", "=2*2 <i>Al</i>;58;2;9;3;4;5",
    ]  # fmt: skip
    cast = load(tmp_path, "cast.CSV", "\r\n".join(rows))
    assert [persona.name for persona in cast.personas] == ["Renée Öz", "山田 空", "=2*2 <i>Al</i>"]
    assert list(cast.personas[0].traits.model_dump().values()) == [7.5, 4, 6, 5, 8]
    assert cast.warnings == []


def test_lists_and_biases_in_cells(tmp_path):
    cast = load(
        tmp_path,
        "cast.csv",
        "name,workplace,wake,pastimes,skills,relationships,bandwagon,authority bias,authority,notes\n"
        'Ann Lee,The Café.,6.30am,read @ Library; nap,"tea: 7,5; darts","bob (brother, 8, -0.5)",'
        "3.2,1,the vet,x\n"
        "Bob Lee,n/a,,,,Ann Lee,,,,\n",
    )
    ann, bob = cast.personas
    assert (ann.workplace, ann.routine.wake, ann.authority) == ("cafe", 390, "the vet")
    assert [(each.activity, each.place) for each in ann.pastimes] == [("read", "library"), ("nap", "home")]
    assert ann.skills == {"tea": 7.5, "darts": 5}
    assert ann.relationships["Bob Lee"].model_dump() == {
        "relation": "brother",
        "closeness": 8,
        "liking": -0.5,
    }
    assert (ann.biases, bob.biases, bob.workplace) == ({"bandwagon": 3.2, "authority": 1}, {}, None)
    assert "the column 'notes' is not used" in cast.warnings[0]


def test_an_empty_age_warns_and_a_row_of_notes_is_nobody(tmp_path):
    cast = load(tmp_path, "cast.csv", "name,age,notes\nAnn,n/a,\n,,ask her\nBob,40,\n")
    assert [(persona.name, persona.age) for persona in cast.personas] == [("Ann", 35), ("Bob", 40)]
    assert "line 2: the age is empty" in cast.warnings[1]


@pytest.mark.parametrize(("birthday", "age"), [("2/3/1994", 31), ("19940302", 31), ("20150", 35)])
def test_a_spreadsheets_day_number_is_not_taken_for_a_year(tmp_path, birthday, age):
    assert load(tmp_path, "cast.csv", f"name,birthday\nAnn,{birthday}").personas[0].age == age


def test_curly_and_straight_apostrophes_name_one_resident(tmp_path):
    cast = load(tmp_path, "cast.csv", "name,relationships\nAnn,Tom O'Neil\nTom O’Neil,")
    assert list(cast.personas[0].relationships) == ["Tom O’Neil"]


def test_every_built_in_bias_has_a_column():
    assert {*BIAS_COLUMNS, "authority"} == set(known_biases())


def test_an_irrational_agents_persona(tmp_path):
    cast = load(tmp_path, "basic_info.json", IRRATIONAL)
    (pia,) = cast.personas
    assert (pia.age, pia.home, pia.description) == (35, None, "Pia tunes pianos. She hums.")
    assert (pia.traits.model_dump(), pia.skills, pia.memories) == (
        TRAITS,
        {"Tuning": 9},
        ["Her first concert."],
    )
    assert [(goal.text, goal.deadline) for goal in pia.goals] == [
        ("build an organ", None), ("buy pipes", None), ("find a hall", "2027-05-01"),
    ]  # fmt: skip
    assert pia.relationships["Bo Lund"].closeness == 6
    for warning, topic in zip(cast.warnings, ["deadline", "'Bo Lund'", "home"], strict=True):
        assert topic in warning


def test_a_generative_agents_persona(tmp_path):
    cast = load(tmp_path, "scratch.json", GENERATIVE)
    (bo,) = cast.personas
    assert (bo.age, bo.job, bo.voice, bo.home) == (52, "ferry pilot", "gruff, loyal", "home_3")
    assert (bo.routine.wake, bo.routine.sleep, bo.memories) == (300, 1350, ["Bo is repainting his boat."])
    assert ["no Big Five scores" in warning for warning in cast.warnings] == [True]


def test_a_folder_of_other_tools_files(tmp_path):
    load(tmp_path, "Pia/basic_info.json", IRRATIONAL)
    load(tmp_path, "Bo/bootstrap_memory/scratch.json", GENERATIVE)
    (tmp_path / "Bo/bootstrap_memory/spatial_memory.json").write_text("{}")
    cast = load_cast(tmp_path)
    assert [persona.name for persona in cast.personas] == ["Bo Lund", "Pia Lund"]
    assert not any("outside the cast" in warning for warning in cast.warnings)


@pytest.mark.parametrize(
    "text",
    [
        "name: Ann\ntraits: {openness: 7}",
        "- {Name: Ann, Openness: 7}",
        "Personas:\n- {name: Ann, openness: '7'}",
        "Ann: {traits: {openness: 7}}",
        "residents: {Ann: {openness: 7}}",
    ],
)
def test_each_shape_of_a_cast_file(tmp_path, text):
    assert load(tmp_path, "cast.yaml", text).personas == [Persona(name="Ann", traits={"openness": 7})]


def test_places_that_the_map_lacks_give_warnings(tmp_path):
    ann = {
        "name": "Ann",
        "traits": TRAITS,
        "home": "bakery",
        "workplace": "libary",
        "pastimes": {"activity": "swim", "place": "lake"},
    }
    cast = load(tmp_path, "cast.json", ann)
    (persona,) = cast.personas
    assert (persona.home, persona.workplace, persona.pastimes[0].place) == (None, None, "home")
    assert len(cast.warnings) == 3
    assert "Did you mean 'library'?" in cast.warnings[1]


REFUSALS = {
    "misspelt column": ("c.csv", "name,opennes\nAnn,3", "Did you mean 'openness'"),
    "out of range": ("c.csv", "name,openness\nAnn,3\nBob,70", "line 3, at traits > openness"),
    "no name": ("c.csv", "age,openness\n3,3", "no 'name'.*'age', 'openness'"),
    "no rows": ("c.csv", "name,age\n", "no residents"),
    "dial as a title": ("c.csv", "name,authority\nAnn,3.2", "'authority bias'"),
    "too many": ("c.csv", "name\n" + "".join(f"P{n}\n" for n in range(5001)), "limit of 5,000"),
    "same name": ("c.yaml", "[{name: Ann}, {name: ANN}]", "resident 2: there is already"),
    "misspelt key": ("c.yaml", "{name: Ann, trates: {}}", "Did you mean 'traits'"),
    "misspelt foreign key": (
        "c.yaml",
        "{name: Ann, spawn: x, personality_trait: {}}",
        "'personality_traits'",
    ),
}


@pytest.mark.parametrize(("name", "text", "cause"), REFUSALS.values(), ids=REFUSALS)
def test_refusals(tmp_path, name, text, cause):
    with pytest.raises(InputError, match=f"{name}.*{cause}"):
        load(tmp_path, name, text)


def test_a_whole_cast_survives_json_and_csv(tmp_path):
    personas = load_cast().personas
    dumped = [persona.model_dump(mode="json") for persona in personas]
    assert load(tmp_path, "cast.json", {"kind": "personas", "data": dumped}).personas == personas
    write_csv(tmp_path / "cast.csv", list(Persona.model_fields), dumped)
    assert load_cast(tmp_path / "cast.csv").personas == personas


keys = st.sampled_from(
    [*IRRATIONAL, *Persona.model_fields, "innate", "openness", "long_term", "mid_term", "skill", "deadline"]
)
junk = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 11) | st.sampled_from(["", " ", "x", "7,5", "_"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(keys, inner, max_size=2),
    max_leaves=4,
)


@settings(derandomize=True, database=None, deadline=None, max_examples=150)
@given(st.sampled_from([{"name": "Ann"}, IRRATIONAL, GENERATIVE]), keys, junk)
def test_a_damaged_persona_is_valid_or_refused(tmp_path_factory, persona, key, value):
    # Without a home there is no map to load.
    damaged = {name: given for name, given in persona.items() if name not in ("spawn", "living_area")}
    try:
        (read,) = load(tmp_path_factory.getbasetemp(), "damaged.json", damaged | {key: value}).personas
    except InputError as error:
        assert "damaged.json" in str(error)
    else:
        assert Persona.model_validate(read.model_dump(mode="json")) == read

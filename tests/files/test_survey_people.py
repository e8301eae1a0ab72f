"""A cast made from a survey's respondents: their other columns, and their own scale for traits."""

import csv
import json

import pytest

import oddville
from oddville.common.errors import InputError
from oddville.personas.casts import load_cast
from oddville.personas.persona import Persona

BIG_FIVE = ("openness", "conscientiousness", "extraversion", "agreeableness", "neuroticism")


def saved(folder, text, name="people.csv"):
    (folder / name).write_text(text, encoding="utf-8")
    return folder / name


def survey(folder, heading="{}", top=5):
    traits = ",".join(heading.format(trait) for trait in BIG_FIVE)
    rows = f"R1,7,male,137000,None,1,2,3,4,{top}\nR2,8,female,,Green,2,2,3,4,4"
    return saved(folder, f"name,Case ID,Gender,Income (USD),party,{traits}\n{rows}")


def test_other_columns_become_attributes_and_reach_prompts(tmp_path):
    first, second = load_cast(survey(tmp_path, top=9)).personas
    assert first.attributes == {"case_id": "7", "gender": "male", "income_(usd)": "137000", "party": "None"}
    assert second.background() == "Gender: female. Party: Green."
    assert Persona(name="Ann").background() == ""


def test_attributes_reach_the_export(tmp_path):
    people = survey(tmp_path, "{} (1-5)")
    run = oddville.run({"personas": str(people), "hours": 0.05}, out=tmp_path / "r", model="none")
    run.export(tmp_path / "tables")
    with (tmp_path / "tables/residents.csv").open(encoding="utf-8-sig") as file:
        rows = [(row["resident"], row["gender"], row["income_(usd)"]) for row in csv.DictReader(file)]
    assert rows == [("R1", "male", "137000"), ("R2", "female", "")]


def test_a_records_own_keys_are_attributes_too(tmp_path):
    text = json.dumps([{"name": "Ann", "Party": "Green", "voted": True, "children": 2, "union": None}])
    (ann,) = load_cast(saved(tmp_path, text, "people.json")).personas
    assert ann.attributes == {"party": "Green", "voted": "true", "children": "2"}


def test_a_heading_near_a_known_one(tmp_path):
    (nora,) = load_cast(saved(tmp_path, "name,username,attribute wages\nNora,nvale,low")).personas
    assert nora.attributes == {"username": "nvale", "wages": "low"}
    with pytest.raises(InputError, match=r"Did you mean 'wage'.*put 'attribute' before"):
        load_cast(saved(tmp_path, "name,wages\nNora,low"))


def test_attributes_that_a_prompt_has_no_room_for_are_named(tmp_path):
    cast = load_cast(saved(tmp_path, f"name,essay,party\nAnn,{'word ' * 120},Green"))
    assert cast.personas[0].background() == "Party: Green."
    assert "leave out 'essay'" in cast.warnings[-1]


@pytest.mark.parametrize(("top", "scale"), [(5, "1-5"), (7, "1-7")])
def test_scores_that_look_like_a_questionnaires_wait_for_their_scale(tmp_path, top, scale):
    with pytest.raises(InputError, match=f"--trait-scale {scale}"):
        load_cast(survey(tmp_path, top=top))
    assert load_cast(survey(tmp_path, top=top), trait_scale="0-10").personas[0].traits.neuroticism == top


@pytest.mark.parametrize(
    ("heading", "option"),
    [("{}", "1-5"), ("{}", "5"), ("{} (1-5)", None), ("{} [1 to 5]", "1–5"), ("{}_1_5", None)],
)
def test_scores_are_rescaled_when_the_file_or_an_option_says_so(tmp_path, heading, option):
    cast = load_cast(survey(tmp_path, heading), trait_scale=option)
    assert list(cast.personas[0].traits.model_dump().values()) == [0, 2.5, 5, 7.5, 10]
    assert not cast.warnings


def test_a_yaml_cast_names_its_scale(tmp_path):
    text = "trait_scale: 1-7\npersonas: [{name: Ann, extroversion: 4, openness: 7}]"
    (ann,) = load_cast(saved(tmp_path, text, "people.yaml")).personas
    assert (ann.traits.extraversion, ann.traits.openness, ann.traits.neuroticism) == (5, 10, 5)


@pytest.mark.parametrize(
    ("heading", "option", "cause"),
    [
        ("{}", "1-5", "line 2: in neuroticism, '7' is outside the scale of 1 to 5"),
        ("{} (1-7)", "1-5", "both 1-7 and 1-5"),
        ("{}", "likert", "not a scale"),
    ],
)
def test_a_scale_that_does_not_fit_is_refused(tmp_path, heading, option, cause):
    with pytest.raises(InputError, match=cause):
        load_cast(survey(tmp_path, heading, top=7), trait_scale=option)


def test_a_warning_that_every_row_earns_is_given_once(tmp_path):
    warnings = load_cast(saved(tmp_path, "id\n" + "\n".join(f"R{n}" for n in range(200)))).warnings
    assert len(warnings) == 3
    assert "named by 'id'" in warnings[0] and "199 more" in warnings[2]

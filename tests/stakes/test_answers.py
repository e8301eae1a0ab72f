import pytest

from oddville.cli.checking.kinds import kind_of
from oddville.common.errors import InputError
from oddville.experiments.human_likeness.answer_files import load_answers
from oddville.experiments.human_likeness.answers import FRESH, PUBLISHED


def load(tmp_path, name, text):
    (tmp_path / name).write_text(text, encoding="utf-8")
    return load_answers(tmp_path / name).items


def test_the_published_answers_keep_their_credit():
    published = load_answers(PUBLISHED)
    assert len(published.items) == 42
    assert "paraphrase" in published.caveat
    assert all(item.study and item.source and item.human_shares for item in published.items)


def test_the_fresh_items_have_no_human_answers():
    items = load_answers(FRESH).items
    domains = [item.domain for item in items]
    assert [domains.count(name) for name in ("moral", "situational", "reflection")] == [15, 10, 10]
    assert all(item.human_shares is None and not item.groups for item in items)


@pytest.mark.parametrize(
    "name, text",
    [
        ("a.json", '[{"question": "Tea?", "options": ["Yes", "No"], "human_shares": [0.75, 0.25]}]'),
        ("a.json", '{"Items": [{"Question": "Tea?", "options": [true, false], "counts": [30, 10]}]}'),
        ("a.yaml", "question: Tea?\noptions: [Yes, No]\nshares: [75%, 25%]"),
        ("a.csv", "question,options,human_shares\nTea?,Yes|No,0.75|0.25"),
        ("a.csv", 'question,options,human_shares\nTea?,"[""Yes"", ""No""]","[0.75, 0.25]"'),
        ("a.csv", "question,options,human_shares\nTea?,\"['Yes', 'No']\",\"[0.75, 0.25]\""),
        ("a.csv", "Question;Option A;Option B;Option C;Share A;Share B;Share C\nTea?;Yes;No;;0,75;0,25;"),
        ("a.json", '[{"question": "Tea?", "human_shares": {"Yes": 0.75, "No": 0.25}}]'),
        ("a.yaml", "question: Tea?\noptions: [Yes, No]\ngroups: {all: {no: 1, yes: 3}}"),
        ("a.csv", "Question;Option A;Option B;% A;% B\nTea?;Yes;No;75;25"),
        ("a.csv", "Question;Yes;No;Total\nTea?;75,0%;25,0%;100"),
        ("a.csv", "Drinks, and who likes what?\nquestion,options,shares\nTea?,Yes|No,3|1"),
        ("a.csv", "question,option,count\nTea?,Yes,3\n,No,1"),
        ("a.csv", "id,question,option,count\nq,Tea?,Yes,3\nq,,No,1"),
        ("a.csv", "person,age,question,answer\n1,30,Tea?,Yes\n2,31,Tea?,Yes\n3,9,Tea?,No\n4,5,Tea?,Yes"),
        ("a.csv", "id,question,options,answer\nq,Tea?,Yes|No,A\nq,,,1\nq,,,no\nq,,,YES\nq,,,"),
    ],
)
def test_every_layout_gives_the_same_item(tmp_path, name, text):
    (item,) = load(tmp_path, name, text)
    assert (item.question, item.options, item.human_shares) == ("Tea?", ["Yes", "No"], [0.75, 0.25])


def test_a_comma_inside_a_sum_parts_no_options(tmp_path):
    (item,) = load(tmp_path, "a.csv", "question;options;shares\nWhen?;$1,000 now, $2,000 later;0,6, 0,4")
    assert (item.options, item.human_shares) == (["$1,000 now", "$2,000 later"], [0.6, 0.4])


@pytest.mark.parametrize("mark", [";", "\t"])
def test_a_survey_form_has_a_column_for_each_question(tmp_path, caplog, mark):
    rows = [
        "Drinks, autumn;;;;;",
        "Timestamp;Name;Group;Tea, milk, or coffee?;Choose one of the prizes;Is this your first time?",
        "1;Al;old;Tea;N;Yes",
        "2;Bo;old;tea;Y;Yes",
        "3;Cy;young;Coffee;;Yes",
        "4;Di;young;Tea;N;Yes",
    ]
    drink, prize = load(tmp_path, "form.csv", "\n".join(rows).replace(";", mark))
    assert (drink.question, drink.options, drink.n) == ("Tea, milk, or coffee?", ["Tea", "Coffee"], 4)
    assert (drink.human_shares, drink.groups) == ([0.75, 0.25], {"old": [1, 0], "young": [0.5, 0.5]})
    assert (prize.options, prize.n) == (["N", "Y"], 3)
    assert "'Name' is not used" in caplog.text and "'Is this your first time?' is left out" in caplog.text
    assert kind_of(tmp_path / "form.csv") == "answers"


def test_people_are_tallied_by_group_and_overall(tmp_path):
    (item,) = load(tmp_path, "a.csv", "group,question,answer\nfast,Tea?,Yes\nFAST,Tea?,Yes\nslow,Tea?,No")
    assert item.groups == {"fast": [1, 0], "slow": [0, 1]}
    assert (item.n, item.human_shares) == (3, pytest.approx([2 / 3, 1 / 3]))


@pytest.mark.parametrize(
    "name, text, cause",
    [
        ("a.json", '[{"question": "Q", "options": ["a", "b"], "shares": [0.2, 0.3]}]', "adds up to 0.5"),
        ("a.json", '[{"question": "Q", "options": ["a", "b"], "shares": [1]}]', "has 1 numbers"),
        ("a.json", '[{"question": "Q", "options": ["a", "b"], "shares": [0, 0]}]', "adds up to 0"),
        ("a.json", '[{"question": "Q", "options": ["a", "b"], "shares": [2, -1]}]', "item 2"),
        ("a.json", '[{"question": "Q", "options": ["a", "A"]}]', "the same"),
        ("a.json", '[{"question": "Q", "options": ["a"]}]', "too few"),
        ("a.json", '[{"question": "Q", "options": ["a", "b"], "shares": {"a": 1, "c": 1}}]', "name each"),
        ("a.csv", "Timestamp,Do you like tea?\n1,Yes", "no question to which people gave"),
        ("a.csv", "question,a,b,c\nQ,1,2,3\nR,1,2,3x", "line 3: expected a number"),
        ("a.json", "[]", "too few"),
        ("a.csv", "question,options,shares\nQ,a|b,1|2|3", "line 2: there are 2 options and 3 shares"),
        ("a.csv", "question,options,shares\nQ,a|b,x|y", "line 2: expected a number"),
        ("a.csv", "question,options,shars\nQ,a|b,1|2", "Did you mean 'shares'"),
        ("a.csv", "question,options,answer\nQ,tea|milk,teas", "line 2: .* Did you mean 'tea'"),
        ("a.csv", "id,question,options\nq,Q,a|b\nq,R,a|b", "line 3: .*another question"),
    ],
)
def test_bad_answers_are_refused_with_the_cause(tmp_path, name, text, cause):
    with pytest.raises(InputError, match=cause):
        load(tmp_path, name, text)

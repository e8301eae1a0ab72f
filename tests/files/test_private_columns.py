"""No address or id reaches a request."""

import json
from dataclasses import replace

import pytest
from typer.testing import CliRunner

import oddville
from oddville.cli.main import build_app
from oddville.models.embeddings import Embedder
from oddville.models.interface import GenerateRequest, Message, Reply
from oddville.models.pseudonyms import Pseudonyms
from oddville.models.rounds import drive, generate
from oddville.personas.casts import load_cast
from oddville.personas.privacy import identifies
from oddville.runs.interview import interview
from tests.doubles import FakeEmbedder, FakeModel
from tests.town import towns

PEOPLE = [
    {
        "ResponseId": f"R_{n}kq7Zx",
        "Party": "Green",
        "Contact": f"person{n}@example.org",
        "Panelist": f"9c{n}e41f0b2a7",
        "Reach me on": f"+44 20 7946 00{n}1",
        "Seat": str(4410 + n),
        "Income": str(31000 + 1700 * n),
        "Bio": f"Keeps bees. Write to bees{n}@example.org.",
        "Anything else?": "Ring 555-010-4477" if n == 0 else "More buses",
    }
    for n in range(8)
]
SECRET = ["kq7Zx", "example.org", "e41f0b", "7946", "Seat", "555-010"]


@pytest.fixture
def people(tmp_path):
    rows = [PEOPLE[0], *(person.values() for person in PEOPLE)]
    (tmp_path / "people.csv").write_text("\n".join(map(",".join, rows)))
    return tmp_path / "people.csv"


def ask_a_survey(people, out, model):
    items = [{"question": "I like the bus", "scale": 5}, {"question": "Why?"}]
    oddville.survey({"items": items, "personas": str(people)}, out=out, model=model)


def run_a_town(people, out, model):
    party = {"kind": "party", "at": "08:10", "appeal": 10}
    reader = towns.run(out, model, personas=str(people), residents=8, hours=2, events=[party])
    assert {row["resident"] for row in reader.rows("utterances")} <= set(reader.setup.names)
    assert any(reader.rows("utterances"))
    interview(reader, model, "How was the party?", embedder=FakeEmbedder())


@pytest.mark.parametrize("work", [ask_a_survey, run_a_town])
def test_no_address_or_id_reaches_a_request(people, tmp_path, monkeypatch, work):
    monkeypatch.setattr(Embedder, "embed", FakeEmbedder.embed)
    work(people, tmp_path / "out", model := FakeModel())
    # `resident` is a label for the log, and is never sent.
    sent = "".join(repr(replace(request, resident="", seed=0)) for request in model.requests)
    assert "Party: Green" in sent
    assert [secret for secret in SECRET if secret in sent] == []


def test_check_shows_the_decision(people):
    shown = json.loads(CliRunner().invoke(build_app(), ["check", str(people), "--json"]).stdout)["prompts"]
    assert shown["sent"] == ["party", "income", "anything_else?"]
    assert list(shown["withheld"]) == ["name", "contact", "panelist", "reach_me_on", "seat", "anything_else?"]
    text = CliRunner().invoke(build_app(), ["check", str(people)]).stdout
    assert "# A model is not told contact: it holds an e-mail address." in text


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("income", "100000-149999"), ("income", "1.250.000"), ("worth", "120000000"), ("party_id", "Green"),
        ("share", "0.333333333"), ("do_you_own_a_phone?", "Yes"), ("born", "1984"), ("shift", "09:00-17:00"),
    ],
)  # fmt: skip
def test_ordinary_answers_are_sent(key, value):
    assert identifies(key, value) is None


def test_a_cast_may_name_more(tmp_path):
    (tmp_path / "cast.yaml").write_text("- {name: Ann, ward: North, party: Green, private: [Ward]}")
    assert load_cast(tmp_path / "cast.yaml").personas[0].background() == "Party: Green."


def test_a_reply_names_the_resident_by_their_id_again(people):
    def answer(requests):
        assert requests[0].messages[0].content == "You are Resident 1. Greet Resident 2."
        return [Reply(text="Hello, Resident 2!")]

    request = GenerateRequest(messages=(Message("user", "You are R_0kq7Zx. Greet R_1kq7Zx."),))
    reply = drive(Pseudonyms(load_cast(people).personas).over(generate(request)), answer)
    assert reply.text == "Hello, R_1kq7Zx!"

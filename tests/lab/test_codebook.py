"""The exports and their codebook are enough to redo a study's analysis."""

import ast
import json
import re
from pathlib import Path

import pandas as pd
import pytest
from typer.testing import CliRunner

import oddville
from oddville.cli.main import build_app
from oddville.runs import codebook
from oddville.runs.outcomes import names
from oddville.runs.outcomes.recipes import RECIPES
from oddville.runs.tables import TABLES

BRIDGE = "The town should build a footbridge"
TOWN = {
    "residents": 8,
    "start": "09:00",
    "hours": 26,
    "model": "none",
    "groups": {"half": {"share": 0.5}},
    "attitudes": {"bridge": {"statement": BRIDGE}},
    "events": [
        {"at": "09:00", "kind": "rumour", "claim": "The well is dry", "to": "half"},
        {"at": "09:00", "kind": "intention", "to": "Ava", "host": "a supper", "starts": "19:00"},
        {"at": "09:00", "kind": "intention", "to": "Mia", "stand_for": "mayor", "starts": "18:00"},
        {"at": "09:00", "kind": "feed", "posts": [{"text": "What a morning", "valence": 0.5}]},
        {"at": "10:00", "kind": "game", "game": "ultimatum"},
        {"at": "11:00", "kind": "gamble"},
        {"at": "12:00", "kind": "sale"},
        {"at": "12:30", "kind": "vote", "proposal": "Build a pier", "attitudes": {"bridge": 1}},
        {"at": "13:00", "kind": "invitation", "host": "Ava"},
        {"at": "14:00", "kind": "discussion", "name": "talk", "question": "Shall we?", "favours": "Yes"},
        {
            "at": "20:00",
            "kind": "survey",
            "name": "poll",
            "items": [{"id": "span", "question": BRIDGE, "scale": 5}],
        },
    ],
}


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    out = tmp_path_factory.mktemp("study")
    arms = {"plain": {}, "tied": {"network": "complete"}}
    runs = oddville.study({"scenario": TOWN, "seeds": [4], "arms": arms}, out=out / "study").runs
    result = CliRunner().invoke(build_app(), ["export", str(out / "study"), "--out", str(out / "tables")])
    assert result.exit_code == 0, result.output
    return runs, {path.stem: pd.read_csv(path) for path in (out / "tables").iterdir()}


def field(cells, key):
    found = [json.loads(cell).get(key) if isinstance(cell, str) else None for cell in cells]
    return pd.Series(found, cells.index, object)


def rebuilt(whole, claim, members):
    """Each outcome as its recipe in the codebook says, for these residents."""
    t = {name: table[table.resident.isin(members)] for name, table in whole.items()}
    events, decisions, choices = t["events"], t["decisions"], t["choices"]
    beliefs = t["beliefs"][t["beliefs"].claim == claim].groupby("resident").tail(1)
    ties = t["relationships"].groupby(["resident", "other"]).tail(1)
    awake = t["states"].query("kind != 'sleep' and tick % 10 == 0").groupby("resident")
    traits = t["traits"].groupby("resident")[list(names.TRAITS)]
    change = traits.last() - traits.first()
    meeting = whole["events"].query("kind == 'gathering_planned' and resident == 'Ava'").id.iloc[0]
    guests = events[field(events.data, "meeting") == meeting]
    promises = guests[guests.kind.isin(["promise", "declined"])].groupby("resident").kind.last()
    views = t["attitudes"].groupby("resident").value.last()
    due = pd.concat([t["commitments"], t["debts"]]).query("status in ('kept', 'broken')")
    written = t["posts"].query("kind != 'scenario'")
    found = {
        "heard": len(beliefs),
        "believers": beliefs.believes.sum(),
        "mean_belief": beliefs.belief.mean(),
        "conversations": (events.kind == "conversation").sum(),
        "quarrels": (events.kind == "quarrel").sum(),
        "mean_liking": ties.liking.mean(),
        "mean_trust": ties.trust.mean(),
        "isolated": len(set(members) - set(ties.query("closeness >= 3 and liking > 0").resident)),
        "promises_kept": (due.status == "kept").mean(),
        "system2_share": (decisions.system == 2).mean(),
        "plan_break_share": decisions.contradicts_plan.mean(),
        "mean_mood": awake.valence.mean().mean(),
        "mood_spread": awake.valence.mean().std(ddof=0),
        **{f"mean_{name}": awake[name].mean().mean() for name in ("stress", "low_mood", "anxiety")},
        "final_money": t["states"].groupby("resident").money.last().mean(),
        "trait_change": change.abs().to_numpy().mean(),
        **{f"{trait}_change": change[trait].mean() for trait in names.TRAITS},
        "gathering_heard": guests.query("kind == 'gathering_heard'").resident.nunique(),
        "gathering_accepted": (promises == "promise").sum(),
        "gathering_attended": guests.query("kind == 'gathering_arrival'").resident.nunique(),
        "votes_mia": (field(choices.query("kind == 'election'").outcome, "voted_for") == "Mia").sum(),
        "bridge_mean": views.mean(),
        "bridge_spread": views.std(ddof=0),
        "bridge_extremity": views.abs().mean(),
        "poll_span": t["answers"]
        .query("item == 'span' and not chance")
        .groupby("resident")
        .value.last()
        .mean(),
        **{
            f"ultimatum_{key}": field(t["plays"].measures, key).dropna().mean()
            for key in ("offered", "accepted")
        },
        "ultimatum_payoff": t["plays"].groupby(["tick", "resident"]).payoff.sum().mean(),
        "feed_posts": len(written),
        "feed_valence": written.valence.mean(),
        "feed_reads": len(t["post_reads"]),
        "feed_likes": t["post_reads"].liked.sum(),
        "feed_like_rate": t["post_reads"].liked.mean(),
    }
    for kind, flag in names.CHOICE_FLAGS.items():
        found[f"{kind}_{flag}"] = field(choices.outcome[choices.kind == kind], flag).dropna().mean()
    for when, ending in (("after", ""), ("before", "_before")):
        cast = t["answers"].query(f"survey == 'talk' and item == '{when}'").answer
        found |= {f"talk_{option.lower()}{ending}": (cast == option).mean() for option in ("Yes", "No")}
    found["talk_facts_shared"] = float((whole["events"].kind == "fact_shared").any())
    for frame in ("gain", "loss"):
        sales = choices[(choices.kind == "sale") & (field(choices.terms, "frame") == frame)]
        found[f"sale_bought_{frame}"] = field(sales.outcome, "bought").mean()
    return found


@pytest.mark.parametrize("ending", ["", "_in_half", "_outside_half"])
def test_each_built_in_outcome_is_rebuilt_from_the_exports(exported, ending):
    runs, tables = exported
    for _, run in runs.iterrows():
        own = {name: table[table.arm == run.arm] for name, table in tables.items() if name != "codebook"}
        inside = own["residents"].groups.str.contains("half")
        members = own["residents"].resident[{"": inside | True, "_in_half": inside}.get(ending, ~inside)]
        found = rebuilt(own, run.claim, list(members))
        assert found.keys() == names.meanings([oddville.load_scenario(TOWN, groups={})]).keys()
        reported = {name: run.get(name + ending) for name in found}
        assert pd.Series(reported, dtype=float).to_dict() == pytest.approx(found, abs=1e-5, nan_ok=True)


def test_a_studys_tables_are_stacked_and_every_column_and_outcome_is_explained(exported):
    _, tables = exported
    book = tables["codebook"].dropna(subset="meaning")
    explained = set(zip(book.table, book.column, strict=True))
    for name in (*TABLES, "residents"):
        assert list(tables[name])[:2] == ["arm", "seed"]
        assert {(name, column) for column in tables[name]} <= explained
    assert tables["residents"].groupby(["arm", "seed"]).size().to_dict() == {("plain", 4): 8, ("tied", 4): 8}
    assert names.FIXED.keys() | names.CHOICES.keys() <= RECIPES.keys()


def test_every_kind_of_event_and_choice_in_a_run_is_explained_with_its_fields(exported):
    _, tables = exported
    book = tables["codebook"].dropna(subset="kind")
    explained = set(zip(book.table, book.kind, book.column, book.meaning.str.partition(":")[0], strict=True))
    for table, columns in (("events", ["data"]), ("choices", ["terms", "outcome"])):
        assert set(tables[table].kind) <= set(book.kind[book.table == table])
        used = {
            (table, kind, column, key)
            for column in columns
            for kind, cell in tables[table][["kind", column]].dropna().itertuples(index=False)
            for key in json.loads(cell)
        }
        assert sorted(used - explained) == [], "Describe these in runs/tables/kinds.yaml."


def noted_in_the_source():
    """Each event that the code notes: a pattern for its kind, and the fields that it is given by name."""
    for path in Path(oddville.__file__).parent.rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(call, ast.Call) and getattr(call.func, "attr", "") == "note" and len(call.args) > 1:
                kind = call.args[0]
                parts = kind.values if isinstance(kind, ast.JoinedStr) else [kind]
                pattern = "".join(part.value if isinstance(part, ast.Constant) else r"\w+" for part in parts)
                yield pattern, {one.arg for one in call.keywords} - {None, "notable", "cause", "other", "why"}


def test_every_kind_of_event_in_the_source_is_in_the_codebook():
    known, noted = codebook.kinds()["events"], list(noted_in_the_source())
    assert len(noted) > 50
    missing = [
        (pattern, fields)
        for pattern, fields in noted
        if not any(re.fullmatch(pattern, kind) and fields <= known[kind].keys() for kind in known)
    ]
    assert not missing, "Describe these in runs/tables/kinds.yaml."
    assert all(
        isinstance(text, str)
        for table in codebook.kinds().values()
        for one in table.values()
        for text in one.values()
    )

"""Residents read, like and write posts, and what they read moves beliefs, moods and attitudes."""

import pytest

from oddville.agents.social.records import Deed
from oddville.cli.checking.readers import understand
from oddville.common.errors import InputError
from oddville.runs.summary import summarise
from oddville.simulation.feed import outcomes
from oddville.simulation.feed.post_files import read_posts
from oddville.simulation.scenario import load_scenario
from oddville.simulation.setup import prepare
from tests.doubles import FakeModel
from tests.town.towns import CLAIM, Town, resume, run, setup, start, tables

BRIDGE = {"bridge": {"statement": "The town should build a footbridge", "start": {"mean": 0.4, "sd": 0}}}


def keys(posts, hours=0.1, residents=2, **settings):
    feed = {"kind": "feed", "posts": posts, "every": 10, "writing": False, **settings}
    return {"residents": residents, "start": "09:00", "hours": hours, "events": [feed], "attitudes": BRIDGE}


def first_read(town, name="Ava"):
    texts = {post["id"]: post["text"] for post in town.table("posts")}
    return [texts[row["post"]] for row in town.table("post_reads", resident=name)]


@pytest.mark.parametrize(
    ("ranking", "top"),
    [
        ("recent", "new"),
        ("popular", "much liked"),
        ("trending", "liked lately"),
        ("friends", "a friend's"),
        ("similar", "for"),
        ("opposed", "against"),
        ("emotional", "bitter"),
    ],
)
def test_each_ranking_puts_its_own_post_first(ranking, top):
    ties = setup(residents=8).personas[0].relationships
    friend = max(ties, key=lambda name: ties[name].liking)
    posts = [
        {"text": "much liked", "likes": 20, "at": "00:00"},
        {"text": "liked lately", "likes": 9, "at": "08:00"},
        {"text": "a friend's", "author": friend.upper(), "at": "01:00"},
        {"text": "for", "attitude": "bridge", "position": "for", "at": "01:00"},
        {"text": "against", "attitude": "Bridge", "position": -1, "at": "01:00"},
        {"text": "bitter", "valence": "negative", "at": "01:00"},
        {"text": "new", "at": "08:59"},
        {"text": "not yet", "likes": 99, "at": "20:00"},
    ]
    town = Town(**keys(posts, residents=8, ranking=ranking, shown=1, to=["Ava"])).advance(2)
    assert first_read(town) == [top]
    assert {row["resident"] for row in town.table("post_reads")} == {"Ava"}


def test_a_post_is_read_once_and_hidden_ones_never():
    posts = ["plain", {"text": "glad", "valence": 0.5}, {"text": "sad", "valence": -0.5}]
    town = Town(**keys(posts, hours=0.7, shown=1, hide_negative=1)).advance()
    assert first_read(town) == ["plain", "glad"]


def test_a_claim_in_a_post_is_judged_as_in_talk_and_an_outsider_is_one_voice(tmp_path):
    posts = [
        {"text": f"Shut soon! ({n})", "author": "@gossip", "claim": CLAIM, "truth": False} for n in (1, 2)
    ]
    reader = run(tmp_path / "run", **keys(posts))
    judged = [row for row in reader.rows("beliefs") if row["resident"] == "Ava"]
    assert [(row["claim"], row["affirmers"], row["judged_by"]) for row in judged] == [(CLAIM, 1, "model")]
    assert judged[0]["channel"] == "feed"
    assert [(claim["truth"], claim["heard"]) for claim in summarise(reader)["claims"]] == [(False, 2)]


def test_moods_and_attitudes_follow_what_is_read():
    def after(tone):
        posts = [{"text": "...", "valence": tone, "attitude": "bridge", "position": 0.4 + tone / 2}] * 3
        ava = Town(**keys(posts)).advance(2).residents["Ava"]
        return ava.emotions["happiness"], ava.attitudes["bridge"]

    (low_mood, low_view), (high_mood, high_view) = after(-1), after(1)
    assert high_mood > low_mood + 0.03
    assert low_view < 0.4 < high_view


def test_likes_add_up_and_draw_more_unless_they_are_hidden():
    def chance(**settings):
        town = Town(**keys([{"text": "a", "likes": 50}], residents=6, **settings)).advance(2)
        reads = town.table("post_reads")
        feed = town.engine.snapshot().mechanisms["feeds"]["feed"]
        assert feed["posts"]["feed-1"]["likes"] == 50 + sum(row["liked"] for row in reads)
        return reads[0]["candidates"][0]["probability"], reads[0]["likes_shown"]

    (seen, count), (hidden, no_count) = chance(), chance(show_likes=False)
    assert (count, no_count) == (50, None)
    assert seen > hidden + 0.15


@pytest.mark.parametrize("speech", [True, False])
def test_a_resident_posts_a_rumour_and_others_hear_it_from_them(speech):
    scenario = keys([], hours=1.5, residents=4, writing=True) | {"speech": speech}
    scenario["events"].append({"kind": "rumour", "claim": CLAIM, "to": ["Ava"]})
    town = Town(FakeModel(), **scenario).advance()
    (post,) = town.table("posts", author="Ava", claim=CLAIM)
    assert (post["kind"], post["gist"]) == ("gossip", f"{CLAIM}.")
    # Others read a post, so its words cannot depend on whether talk is worded.
    assert town.table("posts") == Town(FakeModel(), **scenario | {"speech": not speech}).advance().table(
        "posts"
    )
    read = town.table("post_reads", post=post["id"])[0]
    assert town.residents[read["resident"]].beliefs[CLAIM].heard["Ava"] is True
    measured = outcomes(town.table("posts"), town.table("post_reads"))
    assert measured["feed_posts"] == len(town.table("posts"))
    assert measured["feed_likes"] == len(town.table("post_reads", liked=True))


def test_a_deed_that_is_posted_becomes_a_claim_about_its_doer():
    town = Town(**keys([], hours=2, residents=3, writing=True)).advance(1)
    ava, doer, _ = town.residents.values()
    text = f"{doer.name} insulted Ava"
    ava.deeds.append(Deed(doer.name, "Ava", text, -1.0, town.ctx.now, ""))
    ava.traits |= {"extraversion": 10, "agreeableness": 0}
    (post,) = town.advance().table("posts", author="Ava", claim=text)
    assert (post["gist"], town.ctx.commons.claims[text].about) == (f"{doer.name} insulted me.", doer.name)


def test_a_later_event_changes_a_feed_and_another_closes_it():
    scenario = keys([{"text": str(n), "likes": n} for n in range(9)], hours=0.8, shown=1, ranking="recent")
    scenario["events"] += [
        {"kind": "feed", "at": "09:05", "ranking": "popular"},
        {"kind": "feed", "at": "09:15", "hours": 0},
    ]
    assert first_read(Town(**scenario).advance()) == ["0", "8"]


def test_a_run_stopped_in_mid_visit_resumes_exactly(tmp_path):
    scenario = keys([{"text": CLAIM, "claim": True}, "b", "c", "d"], hours=0.6, residents=3, writing=True)
    with start(tmp_path / "broken", **scenario) as session:
        for _ in range(11):
            session.step()
    whole = tables(run(tmp_path / "whole", **scenario))
    assert whole["post_reads"]
    assert tables(resume(tmp_path / "broken")) == whole


def test_posts_come_from_a_file_beside_the_scenario_and_stay_in_the_run(tmp_path):
    (tmp_path / "posts.csv").write_text(
        "Our posts\n\nID;User;Post;Sentiment;Upvotes;True\n"
        "1;ava;The well is dry;-0,5;1200;no\n2;;Lovely day;positive;;"
    )
    (tmp_path / "town.yaml").write_text(
        "residents: 2\nevents: [{kind: feed, posts: posts.csv, ranking: Popular}]"
    )
    prepared = prepare(load_scenario(tmp_path / "town.yaml"))
    dry, lovely = prepared.to_json()["scenario"]["events"][0]["posts"]
    assert (dry["author"], dry["claim"], dry["truth"], dry["valence"]) == (
        "Ava",
        "The well is dry",
        False,
        -0.5,
    )
    assert (lovely["claim"], lovely["valence"], lovely["likes"]) == (None, 0.7, 0)
    assert ["not used: 'id'" in warning for warning in prepared.warnings] == [True]
    assert understand(tmp_path / "posts.csv")[0] == "posts"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("p.txt", "One\n\nTwo: yes\n"),
        ("p.yaml", "posts: [One, 'Two: yes']"),
        ("p.jsonl", '"One"\n{"text": "Two: yes"}'),
    ],
)
def test_other_forms_of_a_file_of_posts(tmp_path, name, text):
    (tmp_path / name).write_text(text)
    assert [post.text for post in read_posts(tmp_path / name, pytest.fail)] == ["One", "Two: yes"]


@pytest.mark.parametrize(
    ("posts", "settings", "cause"),
    [
        ([], {"ranking": "poplar"}, "Did you mean 'popular'"),
        ([{"text": "a", "attitude": "brige", "position": 1}], {}, "Did you mean 'bridge'"),
        ([{"text": "a", "attitude": "bridge"}], {}, "both an attitude and a position"),
        ([{"text": "a", "claim": "b", "about": "Nobody"}], {}, "post 1: nobody called"),
        ([{"text": "a" * 20_001}], {}, "20,000"),
        ([{"text": f"Claim {n}", "claim": True} for n in range(501)], {}, "limit of 500"),
        ("missing.csv", {}, "missing.csv does not exist"),
    ],
)
def test_mistakes_are_refused(posts, settings, cause):
    with pytest.raises(InputError, match=cause):
        setup(**keys(posts, **settings))


def test_posts_that_can_move_nothing_get_a_warning():
    assert "no belief, mood or attitude can move" in setup(**keys(["Hello"]), model="none").warnings[0]


def test_an_infant_is_not_on_the_feed():
    cast = [{"name": "Tot", "age": 1}, {"name": "Mum", "age": 30}]
    feed = {"kind": "feed", "every": 10, "posts": ["Hello"]}
    town = Town(personas=cast, start="10:00", events=[feed]).advance(60)
    assert {row["resident"] for row in town.table("post_reads")} == {"Mum"}

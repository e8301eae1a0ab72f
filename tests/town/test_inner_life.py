from statistics import fmean

import pytest

from oddville.agents import briefing
from oddville.agents.inner import coping, moods, weighty
from oddville.agents.inner.state import Weighty
from oddville.agents.memory.forming import remember
from oddville.agents.mind import Question, as_task
from oddville.common.errors import InputError
from oddville.models.interface import Scores
from oddville.simulation.state import freeze, thaw
from oddville.world.clock import DAY, HOUR
from tests import reader
from tests.doubles import FakeModel
from tests.town.towns import Town, setup

LOSS = {"at": "10:00", "kind": "life_event", "text": "My sister has died.", "weight": -1}
STRUCK = ["Ava", "Aiden", "Grace", "Ethan"]


def awake(town, column, names, first=0, last=99):
    rows = town.table("states")
    return fmean(
        row[column]
        for row in rows
        if row["resident"] in names and row["kind"] != "sleep" and first * DAY <= row["tick"] < last * DAY
    )


def hours(town, kinds, names=None):
    """Of each resident, on average. Sleepers are logged only hourly."""
    rows = [
        row
        for row in town.table("states")
        if row["tick"] % 10 == 0 and row["resident"] in (names or town.residents)
    ]
    return sum(row["kind"] in kinds for row in rows) / 6 / len(names or town.residents)


@pytest.fixture(scope="module")
def spared():
    return Town(residents=8, days=5).advance()


@pytest.fixture(scope="module")
def bereaved():
    return Town(residents=8, days=5, events=[LOSS | {"to": STRUCK}]).advance()


def test_a_grave_blow_is_felt_days_later_and_less_work_is_done(spared, bereaved):
    for name in STRUCK:
        assert awake(bereaved, "sadness", [name], 2, 4) > awake(spared, "sadness", [name], 2, 4) + 0.12
    assert hours(bereaved, ["work"], STRUCK) < 0.85 * hours(spared, ["work"], STRUCK)


def test_the_bereaved_stop_work_that_day_and_are_not_happy_the_next(bereaved):
    rows = [row for row in bereaved.table("states") if row["resident"] in STRUCK]
    afternoon = [row for row in rows if 4 * HOUR < row["tick"] < 7 * HOUR]
    assert fmean(row["kind"] == "work" for row in afternoon) < 0.25
    assert not any(row["mood"] == "happy" for row in rows if DAY < row["tick"] < 2 * DAY)


def test_they_choose_how_to_cope_and_friends_notice(bereaved):
    assert {row["resident"] for row in bereaved.table("choices", kind="coping")} >= set(STRUCK)
    assert {row["other"] for row in bereaved.table("events", kind="friend_noticed")} & set(STRUCK)


def test_the_briefing_holds_the_blow_and_the_mood(spared, bereaved):
    def moment(town):
        return briefing.brief(
            town.ctx.view(town.residents["Ava"]), ["How have you been?"], setting=False
        ).moment

    assert "5 days ago this happened in your life: “My sister has died.”" in moment(bereaved)
    assert "you have felt" in moment(bereaved)
    assert "My sister" not in moment(spared) and "you have felt" not in moment(spared)


def test_a_keyframe_holds_the_inner_life(bereaved):
    again = thaw(freeze(bereaved.engine.snapshot()), bereaved.engine.setup)
    assert again.residents["Ava"].inner == bereaved.residents["Ava"].inner


def test_a_blow_told_three_ways_at_once_is_one_blow():
    common = {"at": "10:00", "to": ["Ava"]}
    events = [
        {**common, "kind": "stressor", "text": "My son was killed.", "intensity": 1},
        {**common, "kind": "memory", "text": "My son is dead.", "impact": 1, "valence": -1},
        {**common, "kind": "announcement", "text": "Your son has died.", "valence": -1},
    ]
    town = Town(residents=2, hours=4, events=events).advance()
    assert [event.weight for event in town.residents["Ava"].inner.weighty] == [-1]
    assert town.residents["Ava"].inner.low_mood > moods.MARKED


def test_glad_news_lifts_and_a_trifle_leaves_nothing():
    def low_mood(weight):
        events = [LOSS | {"weight": weight}]
        return Town(residents=1, hours=4, events=events).advance().residents["Ava"].inner.low_mood

    assert low_mood(1) < 0.6 * low_mood(0)
    assert low_mood(-0.02) == pytest.approx(low_mood(0), abs=0.01)


def test_presets_show_in_sleep_work_and_talk(spared):
    def town(preset):
        return Town(residents=8, days=5, groups={"all": {"share": 1, "preset": preset}}).advance()

    def hours_up(town):
        return hours(town, {row["kind"] for row in town.table("states")} - {"sleep"}) / 5

    low, anxious = town("low_mood"), town("anxious")
    assert hours_up(low) < hours_up(spared) - 0.3
    assert hours_up(anxious) > hours_up(spared) + 0.3
    assert hours(low, ["work"]) < 0.9 * hours(spared, ["work"])
    assert len(low.table("events", kind="conversation")) < 0.9 * len(
        spared.table("events", kind="conversation")
    )
    assert awake(anxious, "anxiety", anxious.residents) > awake(spared, "anxiety", spared.residents) + 0.25


def test_support_speeds_recovery(bereaved):
    support = {"at": "18:00", "kind": "care", "value": "support", "intensity": 1, "repeat": 5, "to": STRUCK}
    helped = Town(residents=8, days=5, events=[LOSS | {"to": STRUCK}, support]).advance()
    assert awake(helped, "low_mood", STRUCK, 4) < awake(bereaved, "low_mood", STRUCK, 4) - 0.03


def test_a_course_of_therapy_is_attended_lowers_both_moods_and_ends(spared):
    therapy = {"kind": "care", "value": "therapy", "sessions": 3, "days_apart": 1}
    town = Town(residents=8, days=5, events=[therapy]).advance()
    assert 20 <= len(town.table("events", kind="therapy_session")) <= 24
    assert not any(one.inner.course for one in town.residents.values())
    for mood in ("low_mood", "anxiety"):
        assert awake(town, mood, town.residents, 3) < 0.9 * awake(spared, mood, spared.residents, 3)


def test_input_that_would_be_dropped_or_guessed_at_is_refused():
    with pytest.raises(InputError, match="only therapy has sessions"):
        setup(events=[{"kind": "care", "value": "rest", "sessions": 3}])
    with pytest.raises(InputError, match="needs a weight"):
        setup(model="none", events=[LOSS | {"weight": None}])


@pytest.mark.parametrize("without", [[], ["learning"]])
def test_what_followed_a_way_of_coping_is_learnt(without):
    ava = Town(residents=1, without=without).residents["Ava"]
    for way in ("brood", "distract") * 3:
        coping.begin(ava, way, 0)
        coping.spend(ava, "leisure", 200)
        coping.review(ava)
        ava.inner.pushed = 0.0
    learnt = {way: option.parts.get("learnt", 0.0) for way, option in coping.options(ava).items()}
    assert set(learnt.values()) == {0} if without else learnt["brood"] < 0 < learnt["distract"]


def test_brooding_keeps_a_blow_alive_and_acting_wears_it_down():
    def left_after_a_month(way):
        ava = Town(residents=1).residents["Ava"]
        weighty.bear(ava, Weighty("My sister has died.", 0, -1))
        for _ in range(30):
            coping.begin(ava, way, 0)
            coping.spend(ava, "work", 8 * HOUR)
            coping.review(ava)
            weighty.end_day(ava)
        return moods.burden(ava)

    assert left_after_a_month("act") < 0.25 < 0.9 < left_after_a_month("brood")


def test_the_low_recall_the_bad():
    def recalled(**keys):
        town = Town(FakeModel(), residents=1, **keys)
        ava = town.residents["Ava"]
        ava.long_term = []
        remember(town.ctx, ava, "event", "The harvest fair was lovely.", 0.5, 0.5)
        remember(town.ctx, ava, "event", "The harvest fair was a flop.", 0.35, -0.5)
        return town.ctx.index.recall(ava, ["the harvest fair"], town.ctx.now, 1)[0].memory.valence

    assert recalled(people={"Ava": {"preset": "low_mood", "traits": {"neuroticism": 9}}}) < 0 < recalled()


class Appraiser(FakeModel):
    """Finds that everything is bad, and will matter for years."""

    def score(self, requests):
        scored = list(super().score(requests))
        for number, request in enumerate(requests):
            if request.purpose.startswith("inner/") and not scored[number].error:
                chosen = [option in ("Bad for me", "Months or years") for option in reader.listed(request)]
                scored[number] = Scores(logprobs=tuple(0.0 if one else -9.0 for one in chosen))
        return scored


@pytest.mark.parametrize("mind", ["guided", "open"])
def test_the_model_appraises_an_event_and_a_self_report_sees_it(mind):
    model = Appraiser()
    town = Town(
        model, residents=1, start="10:00", hours=0.5, mind=mind, events=[LOSS | {"weight": None}]
    ).advance()
    (appraisal,) = town.table("events", kind="appraisal")
    assert (appraisal["data"]["source"], appraisal["data"]["weight"]) == (
        "model",
        pytest.approx(-1, abs=0.01),
    )
    question = Question("How often have you felt hopeless?", ("Never", "Often"), ordered=True)
    town.do(as_task(town.ctx.minds["Ava"].answer(town.ctx.view(town.residents["Ava"]), question)))
    assert "It weighs on you heavily" in model.requests[-1].messages[-1].content


def test_a_failed_appraisal_is_tried_again_and_then_reported():
    model = FakeModel(lambda request: request.purpose.startswith("inner/"))
    town = Town(model, residents=1, start="10:00", hours=1, events=[LOSS | {"weight": None}]).advance()
    assert len(town.table("events", kind="appraisal_failed")) == 1
    assert not town.residents["Ava"].inner.weighty


def test_without_emotions_nothing_moves_a_mood():
    town = Town(residents=2, days=1, without=["emotions"], events=[LOSS]).advance()
    assert len({row["low_mood"] for row in town.table("states", resident="Ava")}) == 1

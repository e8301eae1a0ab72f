import pytest

from oddville.experiments.study import effort
from oddville.models import speed
from tests.town import towns


def test_the_machine_is_timed_once(tmp_path, monkeypatch):
    first = speed.pace(10**9, tmp_path)
    speed._kernels.cache_clear()
    monkeypatch.setattr(speed.subprocess, "run", lambda *_, **__: pytest.fail("It was timed again."))
    assert speed.pace(10**9, tmp_path) == first and 0 < first.token < first.step


def test_an_estimate_follows_the_machine_the_model_and_the_words(monkeypatch):
    def seconds(slowness=1, **keys):
        monkeypatch.setattr(speed, "_kernels", lambda _: speed.Pace(0.002 * slowness, 0.03 * slowness, "cpu"))
        return effort.seconds(towns.setup(residents=12, start="08:00", hours=8, **keys))

    assert seconds(3) == pytest.approx(3 * seconds(), rel=0.02)
    assert seconds(model="none") < seconds(model="small") < seconds(speech=False) < seconds()
    unknown = effort.estimate([towns.setup(residents=2, model="nobody/nothing")])
    assert "on this machine" in unknown[0] and "not downloaded" in unknown[1]

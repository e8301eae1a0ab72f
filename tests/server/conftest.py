import pytest

from oddville.steering import dials
from tests.server.serving import Server, SteerableModel, steering_for
from tests.town import towns


@pytest.fixture(autouse=True)
def instant_dials(monkeypatch):
    monkeypatch.setattr(dials, "steering_for", steering_for)


@pytest.fixture(scope="session")
def recording(tmp_path_factory):
    """Eight hours of a rumour, among residents with one dial and one formula."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(dials, "steering_for", steering_for)
        folder = tmp_path_factory.mktemp("recording") / "run"
        biases = {"bandwagon": 3.2, "loss_aversion": 2.25}
        return towns.run(folder, SteerableModel(), residents=10, hours=8, biases=biases, method="prompt")


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path) as running:
        yield running


@pytest.fixture
def opened(server, recording):
    return server.open(recording.folder)


@pytest.fixture
def live(server):
    return server.begin(towns.setup(residents=4, start="08:00", hours=6))

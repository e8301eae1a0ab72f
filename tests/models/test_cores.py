from itertools import cycle

import pytest
import torch

from oddville.models import cores
from oddville.models.watching import Watch, watched
from tests.models.rounds import make_round, serve
from tests.models.tiny import int8_model, make_model

# PyTorch shares only large tensors among threads.
WIDE = {"intermediate_size": 2048}


@pytest.fixture
def free(monkeypatch):
    """Three threads, on a machine where each look finds the next of the given numbers of cores free."""
    before = torch.get_num_threads()
    torch.set_num_threads(3)
    monkeypatch.setattr(cores, "_SECONDS_A_LOOK", 0)

    def make(*counts):
        def looks():
            total = 0
            for number, count in enumerate(cycle(counts)):
                yield cores._Look(number - 10**9, total)
                total += count

        monkeypatch.setattr(cores, "_look", looks().__next__)

    yield make
    torch.set_num_threads(before)


def test_threads_follow_the_free_cores_and_are_given_back(free):
    free(3, 2.9, 2.5, 1.3, 0.2, 8, 1)
    machine, used = cores.FreeCores(), []
    with machine.in_use():
        for _ in range(6):
            machine.fit()
            used.append(torch.get_num_threads())
    machine.fit()
    assert (used, torch.get_num_threads()) == ([3, 2, 1, 1, 3, 1], 3)


@pytest.mark.parametrize(("make", "threads"), [(int8_model, {1, 2, 3}), (make_model, {3})])
def test_a_busy_machine_changes_no_result(free, make, threads, steerings):
    requests = make_round(4, 3, steerings[:3])
    free(3)
    expected = serve(make(**WIDE), requests)
    free(1, 3, 2)
    model, used = make(**WIDE), set()
    with watched(Watch(should_give_way=lambda: bool(used.add(torch.get_num_threads())))):
        assert serve(model, requests) == expected
    assert used == threads

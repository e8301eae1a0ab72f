import os
import shutil

import pytest

import hatch_build


@pytest.fixture
def checkout(tmp_path):
    (tmp_path / "frontend/src").mkdir(parents=True)
    (tmp_path / "frontend/src/main.tsx").touch()
    return tmp_path


@pytest.fixture
def npm_calls(monkeypatch):
    calls = []
    monkeypatch.setattr(shutil, "which", lambda name: name)
    monkeypatch.setattr(hatch_build, "_run", lambda command, folder: calls.append(command[1]))
    return calls


def test_a_fresh_clone_installs_and_builds(checkout, npm_calls):
    hatch_build.build_viewer(checkout)
    assert npm_calls == ["ci", "run"]


def test_a_built_viewer_is_kept_until_its_sources_change(checkout, npm_calls):
    (checkout / "frontend/node_modules").mkdir()
    page = checkout / "oddville/server/static/index.html"
    page.parent.mkdir(parents=True)
    page.touch()
    hatch_build.build_viewer(checkout)
    assert npm_calls == []
    os.utime(page, (0, 0))
    hatch_build.build_viewer(checkout)
    assert npm_calls == ["run"]


def test_without_node_the_message_says_what_to_do(checkout, monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda name: None)
    with pytest.raises(RuntimeError, match="ODDVILLE_SKIP_VIEWER=1"):
        hatch_build.build_viewer(checkout)

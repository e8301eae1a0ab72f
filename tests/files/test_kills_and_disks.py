"""A kill at any moment, a read-only folder and a full disk lose nothing, and are explained."""

import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path, PureWindowsPath

import pytest

from oddville.common.errors import InputError, OddvilleError
from oddville.common.files.atomic import write_text
from oddville.runs.export import export
from oddville.runs.folders import sqlite_uri
from oddville.runs.reader import RunReader
from oddville.runs.session import Session
from tests.files import killing
from tests.town.towns import setup, tables

posix_only = pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork and Unix permissions")


@posix_only
def test_runs_forks_and_studies_killed_at_thirty_moments_all_go_on(tmp_path):
    command = [sys.executable, "-m", killing.__name__, tmp_path]
    subprocess.run(command, cwd=Path(__file__).parents[2], check=True, timeout=600, capture_output=True)
    killed = sorted(tmp_path.glob("*/killed-*"))
    unborn = [folder for folder in killed if not any(folder.rglob("run.sqlite"))]
    assert len(killed) == 30
    assert {folder.parent.name for folder in unborn} == set(killing.COMMANDS)
    assert 8 <= len(unborn) <= 22
    for folder in killed:
        killing.go_on(folder.parent.name, folder)
        (stored,), (whole,) = (list(each.rglob("run.sqlite")) for each in (folder, folder.parent / "whole"))
        assert tables(RunReader(stored.parent)) == tables(RunReader(whole.parent)), folder
        assert not [*folder.rglob("*.tmp"), *folder.rglob("*.new")]


def test_resume_explains_a_run_that_was_never_created(tmp_path):
    (tmp_path / "run.sqlite.new").touch()
    with pytest.raises(InputError, match="Repeat the command that began it"):
        RunReader(tmp_path)


def test_somebodys_own_manifest_is_not_taken_for_a_leftover(tmp_path):
    (tmp_path / "manifest.json").write_text("mine")
    with pytest.raises(InputError, match="never overwritten"):
        Session.create(setup(residents=2), tmp_path, None)
    assert (tmp_path / "manifest.json").read_text() == "mine"


@contextmanager
def read_only(folder):
    """Permissions do not bind root, who therefore acts as nobody."""
    is_root = os.geteuid() == 0
    for path in (*folder.iterdir(), folder):
        path.chmod(0o555)
    if is_root:
        os.seteuid(65534)
    try:
        yield
    finally:
        if is_root:
            os.seteuid(0)
        folder.chmod(0o755)


@pytest.fixture
def killed_run():
    """A copy made while the run is open is what a kill leaves. Anyone may enter its folder."""
    with tempfile.TemporaryDirectory() as name:
        shared = Path(name)
        shared.chmod(0o777)
        with Session.create(setup(residents=2, hours=1), shared / "open", None) as session:
            for _ in range(7):
                session.step()
            yield shutil.copytree(shared / "open", shared / "killed", ignore=shutil.ignore_patterns("*-shm"))


@posix_only
def test_a_killed_run_on_read_only_media_exports_and_says_why_it_cannot_resume(killed_run):
    expected = export(RunReader(killed_run.with_name("open")), killed_run.with_name("expected"))
    with read_only(killed_run):
        reader = RunReader(killed_run)
        written = export(reader, killed_run.with_name("tables"))
        assert reader.head == 7
        with pytest.raises(OddvilleError, match=r"Cannot write to .*killed: .* you can write to") as refusal:
            Session.resume(killed_run, None)
    assert refusal.value.exit_code == 2
    assert [path.read_bytes() for path in written] == [path.read_bytes() for path in expected]


def test_a_kill_that_leaves_a_rollback_journal_is_not_damage(tmp_path):
    Session.create(setup(residents=2), tmp_path / "run", None).close()
    with closing(sqlite3.connect(tmp_path / "run/run.sqlite")) as writer:
        writer.execute("PRAGMA cache_size = 1")
        writer.execute("UPDATE meta SET value = zeroblob(200000)")
        shutil.copytree(tmp_path / "run", tmp_path / "killed")
    assert RunReader(tmp_path / "killed").head == 0


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk_gets_a_plain_message():
    with pytest.raises(OddvilleError, match=r"^Cannot write to /dev/full: No space.*Make room") as stop:
        write_text("/dev/full", "text")
    assert stop.value.exit_code == 3


def test_the_next_write_removes_a_killed_writers_draft_and_no_other(tmp_path):
    for name in (f".oddville-{2**22 + 1}-ab.tmp", f".oddville-{os.getpid()}-ab.tmp", ".mine.tmp"):
        (tmp_path / name).touch()
    write_text(tmp_path / "out.csv", "")
    assert {path.name for path in tmp_path.glob(".*")} == {f".oddville-{os.getpid()}-ab.tmp", ".mine.tmp"}


def test_the_address_of_a_windows_network_folder(tmp_path):
    assert sqlite_uri(PureWindowsPath(r"\\lab\share\run 1\a.db")) == "file:////lab/share/run%201/a.db"
    assert sqlite_uri(PureWindowsPath(r"C:\runs\a.db")) == "file:///C:/runs/a.db"
    sqlite3.connect(sqlite_uri(tmp_path / "a #1?.db"), uri=True).execute(
        "CREATE TABLE a (b)"
    ).connection.close()
    assert [path.name for path in tmp_path.iterdir()] == ["a #1?.db"]

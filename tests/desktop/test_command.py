"""The `oddsmith` command, in a process of its own."""

import subprocess
import sys

from PySide6.QtGui import QImage

from desktop.state import storage
from desktop.state.memory import FILE_NAME


def screenshot(path, *arguments):
    command = [sys.executable, "-m", "desktop", "--language", "en", "--screenshot", path, *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120, check=False)


def test_a_screenshot_waits_for_the_answer_leaves_saved_state_alone_and_loads_one_calculator(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    storage.keep(FILE_NAME, b"not to be touched")
    run = screenshot(tmp_path / "shot.png", "?h=As,Kh&v=Qd,Qc")
    assert run.returncode == 0, run.stderr
    assert "42.84" in QImage(tmp_path / "shot.png").text("Description")
    assert [file.read_bytes() for file in storage.folder().iterdir()] == [b"not to be touched"]
    imports = run.stderr
    assert "calc.poker.deal" in imports
    assert not any(other in imports for other in ("calc.betting.history", "calc.betting.parlay", "calc.poker.hands."))


def test_a_refused_link_or_file_exits_2_with_the_cause(tmp_path):
    for subject, cause in (("?h=As,Kh&v=As,Qc", "used twice"), (tmp_path / "missing.csv", "missing.csv")):
        run = screenshot(tmp_path / "shot.png", subject)
        assert run.returncode == 2
        assert cause in run.stderr
        assert "Traceback" not in run.stderr

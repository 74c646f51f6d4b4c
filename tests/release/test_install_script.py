import os
import shutil
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="The script is for Linux")


@pytest.fixture
def unpacked(tmp_path, pytestconfig):
    folder = tmp_path / "Hämtade filer" / "oddsmith"
    shutil.copytree(pytestconfig.rootpath / "packaging/linux", folder / "share")
    (folder / "share/install.sh").rename(folder / "install.sh")
    for name in ("oddsmith", "share/oddsmith.png", "share/oddsmith.svg"):
        (folder / name).write_text("first")
    return folder


@pytest.fixture
def prefix(tmp_path):
    return tmp_path / "på 100% $pace"


def install(folder, *arguments, prefix=""):
    command = ["sh", folder / "install.sh", *arguments]
    return subprocess.run(command, env=os.environ | {"PREFIX": str(prefix)}, capture_output=True, text=True)


def test_it_installs_a_launcher_and_an_entry_for_links_and_files(unpacked, prefix):
    assert install(unpacked, prefix=prefix).returncode == 0
    shutil.rmtree(unpacked)
    assert (prefix / "bin/oddsmith").read_text() == "first"
    entry = (prefix / "share/applications/oddsmith.desktop").read_text().splitlines()
    assert rf'Exec="{prefix.parent}/på 100%% \\$pace/lib/oddsmith/oddsmith" %u' in entry
    assert "MimeType=application/x-oddsmith;x-scheme-handler/oddsmith;" in entry
    assert "*.oddsmith" in (prefix / "share/mime/packages/oddsmith.xml").read_text()


def test_an_upgrade_leaves_nothing_of_the_old_version(unpacked, prefix):
    (unpacked / "old.so").touch()
    install(unpacked, prefix=prefix)
    (unpacked / "old.so").unlink()
    (unpacked / "oddsmith").write_text("second")
    install(unpacked, prefix=prefix)
    assert (prefix / "bin/oddsmith").read_text() == "second"
    assert not (prefix / "lib/oddsmith/old.so").exists()


def test_the_installed_copy_removes_itself_and_keeps_saved_state(unpacked, prefix):
    install(unpacked, prefix=prefix)
    state = prefix / "share/Oddsmith/ranges"
    state.parent.mkdir()
    state.write_text("mine")
    assert install(prefix / "lib/oddsmith", "--uninstall").returncode == 0
    assert not list(prefix.rglob("oddsmith*"))
    assert state.read_text() == "mine"


@pytest.mark.parametrize("arguments", [(), ("--uninstall",), ("--remove",)])
def test_a_folder_that_it_did_not_make_is_left_alone(unpacked, prefix, arguments):
    notes = prefix / "lib/oddsmith/notes.txt"
    notes.parent.mkdir(parents=True)
    notes.write_text("mine")
    assert install(unpacked, *arguments, prefix=prefix).returncode != 0
    assert notes.read_text() == "mine"

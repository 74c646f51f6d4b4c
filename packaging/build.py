#!/usr/bin/env python3
"""Builds this system's program and its downloads into dist/, with the pinned versions.

The program is frozen from a wheel, itself built from the sdist, so a file that either lacks fails here first.
"""

import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent))

import run  # noqa: E402

WORK = run.ROOT / "build" / "release"


def release_python() -> str:
    """The path of a Python of the release's version, or else that version, for uv to find or download."""
    if f"{sys.version_info.major}.{sys.version_info.minor}" == run.RELEASE_PYTHON:
        return sys.executable
    # uv sees only those of pyenv's versions that are switched on.
    if sys.platform != "win32" and shutil.which("pyenv"):
        prefix = subprocess.run(["pyenv", "prefix", run.RELEASE_PYTHON], capture_output=True, text=True)
        if prefix.returncode == 0:
            return str(Path(prefix.stdout.strip(), "bin", "python3"))
    return run.RELEASE_PYTHON


def call(*command: object) -> None:
    # uv splits the path of a constraints file at its spaces, so it gets a bare name and this folder.
    if subprocess.call(list(map(str, command)), cwd=HERE):
        sys.exit(f"The build failed at: {' '.join(map(str, command))}")


def main() -> None:
    shutil.rmtree(WORK, ignore_errors=True)
    uv, python = run.find_uv(), run.tool(WORK / "venv", "python")
    call(uv, "venv", "--quiet", "--no-project", "--python", release_python(), WORK / "venv")
    call(uv, "build", "--quiet", "--python", python, "-b", "constraints.txt", "--out-dir", WORK, run.ROOT)
    (wheel,) = WORK.glob("*.whl")
    call(uv, "pip", "install", "--quiet", "--python", python, "-c", "constraints.txt", wheel, "pyinstaller", "pillow")
    # PyInstaller silently leaves out a library that is not on the machine that builds.
    run.provide_qt_libraries(python, ["xcb", "wayland"])
    call(python, HERE / "release.py", WORK, run.ROOT / "dist")


if __name__ == "__main__":
    main()

#!/usr/bin/env python3
"""Installs all that Oddsmith needs into .venv, then runs it. It needs only Python and a C compiler.

python3 run.py [LINK or FILE]       open the window
python3 run.py test [ARGUMENTS]     run the tests, without a display
python3 run.py lint                 check style, types and the directions of imports
python3 run.py words                add new sentences to the translation files, and drop old ones
python3 run.py benchmark [NAMES]    measure speed and memory
"""

from __future__ import annotations  # This file has to start on a Python too old for Oddsmith, to fetch a newer one.

import os
import platform
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
from importlib.util import find_spec
from pathlib import Path

from desktop.shell import preflight

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
OWN_UV = ROOT / "build" / "uv"
OLDEST_UV = (0, 8)
RELEASE_PYTHON = "3.13"

LINTERS = (["ruff", "check"], ["ruff", "format", "--check"], ["python", "-m", "mypy"], ["lint-imports"])
# mypy sees this Qt, where it can be had, and so any use of a later one's API. In a group, it would pin .venv too.
OLDEST_QT = "PySide6-Essentials==6.8.0.2; python_version < '3.14' and platform_machine != 'ARM64'"
# `Message` and `N_` mark sentences as `tr` does. Line numbers would change the files with every edit.
LUPDATE_OPTIONS = [
    "-extensions",
    "py",
    "-no-obsolete",
    "-locations",
    "none",
    "-tr-function-alias",
    "tr+=Message,tr+=N_",
]
PACKAGES = [str(ROOT / "calc"), str(ROOT / "desktop")]
COMPILER_ADVICE = {
    "linux": "gcc: the package build-essential on Debian and Ubuntu",
    "darwin": "xcode-select --install",
    "win32": "Build Tools for Visual Studio, with its C++ workload",
}


def main(arguments: list[str]) -> int:
    task, rest = (arguments[0] if arguments else ""), arguments[1:]
    python = tool(VENV, "python")
    if task == "test":
        install("test")
        provide_qt_libraries("offscreen")
        subprocess.call([python, "-m", "compileall", "-q", "-j0", *PACKAGES])  # Once, as for the libraries.
        return subprocess.call([python, "-m", "pytest", "--numprocesses=auto", "--dist=worksteal", *rest], cwd=ROOT)
    if task == "lint":
        install("test", "lint")
        return max(abs(call_uv("run", "--no-sync", "--with", OLDEST_QT, *linter)) for linter in LINTERS)
    if task == "words":
        install()
        files = sorted(ROOT.glob("resources/translations/*.ts"))
        return subprocess.call([tool(VENV, "pyside6-lupdate"), *LUPDATE_OPTIONS, *PACKAGES, "-ts", *files])
    if task == "benchmark":
        install("test", "benchmark")
        provide_qt_libraries("xcb")
        return subprocess.call([python, "-m", "tests.benchmarks", *rest], cwd=ROOT)
    install()
    provide_qt_libraries(next(iter(preflight.platforms()), "offscreen"))
    return subprocess.call([python, "-P", "-m", "desktop", *arguments])


def tool(venv: Path, name: str) -> str:
    return str(venv / "Scripts" / f"{name}.exe" if sys.platform == "win32" else venv / "bin" / name)


def install(*groups: str) -> None:
    """Bring .venv and the compiled kernels up to date. With nothing to do, it is quick and needs no network."""
    command = ["sync", "--inexact", "--no-default-groups", "--python", choose_python()]
    command += [f"--group={group}" for group in groups]
    if "test" in groups:  # Where Python may write no bytecode, each test process would compile the libraries.
        command.append("--compile-bytecode")
    if not kernels_built():  # After `git clean`, uv's cache still takes them for built.
        command.append("--reinstall-package=oddsmith")
    if call_uv(*command):
        advice = COMPILER_ADVICE.get(sys.platform, "gcc or clang")
        sys.exit(
            f"Oddsmith could not be installed; the cause is above. It needs the network, and a C compiler ({advice})."
        )


def call_uv(*arguments: str) -> int:
    environment = {name: value for name, value in os.environ.items() if name != "VIRTUAL_ENV"}
    environment["UV_PROJECT_ENVIRONMENT"] = str(VENV)
    return subprocess.call([find_uv(), *arguments], cwd=ROOT, env=environment)


def kernels_built() -> bool:
    suffix = "pyd" if sys.platform == "win32" else "so"
    return all(any(source.parent.glob(f"{source.stem}.*.{suffix}")) for source in ROOT.glob("calc/**/*.pyx"))


def choose_python() -> str:
    """This Python if it will do, or else a version for uv to find or download."""
    # The newest PySide6 that every ARM Linux can install ends at Python 3.13.
    too_new = platform.machine() == "aarch64" and sys.version_info >= (3, 14)
    if too_new or sys.version_info < (3, 11):
        return RELEASE_PYTHON
    if sys.platform == "linux" and not Path(sysconfig.get_path("include"), "Python.h").exists():
        install_system(preflight.package_command(["python3-dev"], ["python3-devel"], ["python"]), "Python's headers")
    return sys.executable


def find_uv() -> str:
    """The uv on the PATH, or else a copy of our own, which leaves the system's Python alone."""
    uv = _working_uv()
    if uv is None:
        if find_spec("pip") is None:
            _provide_pip()
        print(f"Installing uv in {OWN_UV}", flush=True)
        # With --target, pip works even where the system manages its packages.
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--upgrade", "--target", str(OWN_UV), "uv"]
        subprocess.call(pip, env={**os.environ, "PIP_USER": "0", "PIP_ROOT_USER_ACTION": "ignore"})
        uv = _working_uv()
    return uv or sys.exit("uv could not be installed; the cause is above. Install it yourself, and run this again.")


def _working_uv() -> str | None:
    own = os.pathsep.join(str(OWN_UV / folder) for folder in ("bin", "Scripts"))
    for uv in filter(None, (shutil.which("uv"), shutil.which("uv", path=own))):
        version = re.match(rb"uv (\d+)\.(\d+)", subprocess.run([uv, "--version"], capture_output=True).stdout)
        if version and tuple(map(int, version.groups())) >= OLDEST_UV:
            return uv
    return None


def _provide_pip() -> None:
    if find_spec("ensurepip") and sys.prefix != sys.base_prefix:
        subprocess.call([sys.executable, "-m", "ensurepip"])
    else:
        install_system(preflight.package_command(["python3-pip"], ["python3-pip"], ["python-pip"]), "pip")


def provide_qt_libraries(platform: str) -> None:
    """See to the system libraries that one of Qt's platforms needs."""
    if sys.platform == "linux" and (missing := preflight.missing_libraries(platform)):
        install_system(preflight.install_command(missing), f"Qt's system libraries ({', '.join(missing)})")


def install_system(command: list[str] | None, what: str) -> None:
    """Run a package manager as root, or after a yes. Otherwise stop, and leave the command to the user."""
    if command is None:
        sys.exit(f"Oddsmith needs {what}. Install with this system's package manager, and run this again.")
    sudo = ["sudo"] if os.geteuid() else []
    print(f"Oddsmith needs {what}. The command for that is:\n  {shlex.join(sudo + command)}", flush=True)
    if not sudo or (shutil.which("sudo") and _agrees("Run it now?")):
        if command[0] == "apt-get":
            subprocess.call([*sudo, "apt-get", "update", "-qq"])
        if subprocess.call(sudo + command) == 0:
            return
    sys.exit("Run that command, and then try again.")


def _agrees(question: str) -> bool:
    return os.isatty(0) and input(f"{question} [y/N] ").strip().lower() in ("y", "yes")


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except (KeyboardInterrupt, EOFError):
        sys.exit(130)

"""Freezes the installed Oddsmith and wraps it for download. build.py runs this in the release's environment."""

import os
import platform
import shutil
import subprocess
import sys
import tarfile
import time
from pathlib import Path

from icons import write_icons

import resources
from calc.version import VERSION

HERE = Path(__file__).resolve().parent
SYSTEM = {"linux": "linux", "darwin": "macos", "win32": "windows"}[sys.platform]
STEM = f"oddsmith-{VERSION}-{SYSTEM}-{platform.machine().lower().replace('amd64', 'x86_64')}"
DISK_IMAGE_TRIES = 6


def freeze(work: Path, dist: Path) -> None:
    command = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--clean", "--log-level=WARN"]
    command += [f"--distpath={dist}", f"--workpath={work / 'pyinstaller'}", str(HERE / "oddsmith.spec")]
    subprocess.run([*command, "--", str(work), str(dist / "downloads" / f"{STEM}-portable")], cwd=work, check=True)


def wrap_linux(work: Path, dist: Path) -> None:
    folder, share = dist / "oddsmith", dist / "oddsmith" / "share"
    share.mkdir()
    for file in (*(HERE / "linux").glob("oddsmith.*"), work / "oddsmith.png", resources.FOLDER / "icons/oddsmith.svg"):
        shutil.copyfile(file, share / file.name)
    shutil.copyfile(HERE / "linux/install.sh", folder / "install.sh")
    (folder / "install.sh").chmod(0o755)
    (folder / "licences").symlink_to("_internal/resources/licences")
    with tarfile.open(dist / "downloads" / f"{STEM}.tar.xz", "w:xz", preset=9) as archive:
        archive.add(folder, "oddsmith", filter=_for_anyone)


def _for_anyone(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    mode = 0o755 if entry.mode & 0o100 else 0o644
    return entry.replace(uid=0, gid=0, uname="root", gname="root", mode=mode, deep=False)


def wrap_macos(work: Path, dist: Path) -> None:
    volume = work / "volume"
    # ditto keeps the links and attributes that the bundle's signature covers.
    subprocess.run(["ditto", dist / "Oddsmith.app", volume / "Oddsmith.app"], check=True)
    (volume / "Applications").symlink_to("/Applications")
    options = ["-volname", "Oddsmith", "-srcfolder", str(volume), "-fs", "HFS+", "-format", "ULMO"]
    # hdiutil often finds the new image busy, while the system scans it.
    for _ in range(DISK_IMAGE_TRIES):
        if subprocess.call(["hdiutil", "create", "-ov", *options, dist / "downloads" / f"{STEM}.dmg"]) == 0:
            return
        time.sleep(10)
    sys.exit("The disk image could not be made.")


def wrap_windows(work: Path, dist: Path) -> None:
    homes = [os.environ.get(name, "") for name in ("PROGRAMFILES(X86)", "PROGRAMFILES")]
    homes.append(str(Path(os.environ["LOCALAPPDATA"], "Programs")))
    installed = (str(path) for home in homes for path in Path(home).glob("Inno Setup */ISCC.exe"))
    compiler = next(installed, None) or shutil.which("iscc")
    if compiler is None:
        sys.exit("The installer needs Inno Setup 6.5 or later: winget install JRSoftware.InnoSetup")
    names = {"Version": VERSION, "ProgramFolder": dist / "oddsmith", "IconFile": work / "oddsmith.ico"}
    options = [
        "/Q",
        f"/O{dist / 'downloads'}",
        f"/F{STEM}-setup",
        *(f"/D{name}={text}" for name, text in names.items()),
    ]
    subprocess.run([compiler, *options, HERE / "windows/oddsmith.iss"], check=True)


def main(work: Path, dist: Path) -> None:
    shutil.rmtree(dist / "downloads", ignore_errors=True)
    (dist / "downloads").mkdir(parents=True)
    write_icons(resources.FOLDER / "icons/oddsmith.svg", work)
    freeze(work, dist)
    {"linux": wrap_linux, "macos": wrap_macos, "windows": wrap_windows}[SYSTEM](work, dist)
    for download in sorted((dist / "downloads").iterdir()):
        print(f"{download.stat().st_size / 1e6:6.1f} MB  {download.name}")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))

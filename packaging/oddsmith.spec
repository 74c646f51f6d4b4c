"""The one PyInstaller spec, for every system. Run it through build.py."""

import plistlib
import sys
from importlib import metadata
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE

from calc.version import VERSION

HERE = Path(SPECPATH)  # noqa: F821
WORK, PORTABLE = map(Path, sys.argv[1:])
sys.path.append(str(HERE))

from notices import write_notices  # noqa: E402
from trim import UNUSED_MODULES, trimmed  # noqa: E402


def own_modules():
    """Topics and panels are imported by name, so every module and kernel in the wheel is listed."""
    files = [file for file in metadata.files("oddsmith") if file.suffix in (".py", ".pyd", ".so")]
    names = (".".join((*file.parts[:-1], file.name.partition(".")[0])) for file in files if file.parts[0] != "..")
    return [name.removesuffix(".__init__") for name in names if not name.endswith("__main__")]


def own_data():
    files = [file for file in metadata.files("oddsmith") if file.parts[0] == "resources"]
    return [(str(file.locate()), str(file.parent)) for file in files if file.suffix not in (".py", ".pyc")]


def windows_details():
    """What Explorer shows under Properties, and the name in Task Manager."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")), 0)
    texts = {
        "FileDescription": "Oddsmith",
        "FileVersion": VERSION,
        "ProductName": "Oddsmith",
        "ProductVersion": VERSION,
    }
    table = info.StringTable("080904B0", [info.StringStruct(name, text) for name, text in texts.items()])
    language = info.VarStruct("Translation", [0x0809, 0x04B0])
    kids = [info.StringFileInfo([table]), info.VarFileInfo([language])]
    return info.VSVersionInfo(ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers), kids=kids)


found = Analysis(
    [str(HERE / "start.py")],
    # pyqtgraph imports the last two by name.
    hiddenimports=[*own_modules(), "PySide6.QtSvg", "PySide6.QtOpenGL", "PySide6.QtOpenGLWidgets"],
    datas=own_data(),
    excludes=UNUSED_MODULES,
)
files = trimmed([*found.binaries, *found.datas], WORK)
notices = write_notices([source for _, source, _ in (*files, *found.pure)], WORK / "licences")
files += [(str(Path("resources/licences", notice.name)), str(notice), "DATA") for notice in notices]

# The program starts no other Python, and the hooks for that would delay every start.
scripts = [script for script in found.scripts if "multiprocess" not in script[0]]
modules = PYZ(found.pure)
options = {"console": False, "upx": False}
if sys.platform == "win32":
    options |= {"icon": str(WORK / "oddsmith.ico"), "version": windows_details()}

program = EXE(modules, scripts, exclude_binaries=True, name="oddsmith", **options)
folder = COLLECT(program, files, name="oddsmith", upx=False)

if sys.platform == "darwin":
    details = plistlib.loads((HERE / "macos/Info.plist").read_bytes())
    BUNDLE(
        folder,
        name="Oddsmith.app",
        icon=str(WORK / "oddsmith.icns"),
        bundle_identifier=details["CFBundleIdentifier"],
        version=VERSION,
        info_plist=details | {"CFBundleVersion": VERSION},
    )
else:
    single = EXE(modules, scripts, files, name="oddsmith-portable", **options)
    Path(single.name).replace(f"{PORTABLE}{Path(single.name).suffix}")

"""What the frozen program leaves out. check.py opens every panel in it, to show that nothing needed has gone."""

import re
import subprocess
import sys
from pathlib import Path, PurePath

# PyInstaller's (place in the bundle, source, kind). The source of a SYMLINK is its target.
Entry = tuple[str, str, str]

UNUSED_MODULES = [
    *("PySide6.QtDBus", "PySide6.QtNetwork", "PySide6.QtTest", "PySide6.QtUiTools"),
    *("_hashlib", "_ssl", "ssl", "ftplib", "http", "urllib.request", "xmlrpc"),
    *("_bz2", "_lzma", "curses", "readline", "sqlite3", "tkinter"),
    *("asyncio", "doctest", "pdb", "pydoc_data", "unittest"),
    *("_codecs_cn", "_codecs_hk", "_codecs_iso2022", "_codecs_jp", "_codecs_kr", "_codecs_tw"),
    *("numpy.f2py", "numpy.testing", "pyqtgraph.examples", "pyqtgraph.opengl"),
    *("PIL", "setuptools"),
]

USED_PLUGINS = re.compile(
    r"platforms/(lib)?q(cocoa|offscreen|wayland|wayland-generic|windows|xcb)\."
    r"|iconengines/|imageformats/(lib)?qsvg\."
    r"|platforminputcontexts/lib(compose|ibus)"  # Dead keys and input methods, for å and ø.
    r"|platformthemes/libqxdgdesktopportal"  # The desktop's own file dialogs, and its choice of light or dark.
    r"|wayland-decoration-client/|wayland-shell-integration/libxdg-shell"
)
UNUSED_FILES = re.compile(
    r"Qt6?(Network|Pdf|Qml|Quick|VirtualKeyboard)|opengl32sw|^PySide6/(Qt/)?translations/"
    r"|^pyqtgraph/(colors/maps|icons/peegee)/|^pyqtgraph/.*\.(ui|pyi)$"
)
# Every desktop has these, and its drivers and font settings need its own versions.
DESKTOP_LIBRARIES = re.compile(
    r"lib(X11|X11-xcb|dbus-1|fontconfig|freetype|gcc_s|glib-2\.0|gthread-2\.0|stdc\+\+|z)\.so"
)
NEVER_BUNDLED = re.compile(r"ld-linux|lib(c|dl|m|pthread|rt|util|EGL|GL|xcb|wayland-client|wayland-cursor)\.so")


def wanted(place: str) -> bool:
    place = PurePath(place).as_posix()
    _, is_plugin, plugin = place.partition("/plugins/")
    if is_plugin and place.startswith("PySide6/"):
        return bool(USED_PLUGINS.match(plugin))
    return not (UNUSED_FILES.search(place) or DESKTOP_LIBRARIES.match(place))


def trimmed(entries: list[Entry], work: Path) -> list[Entry]:
    entries = [entry for entry in entries if wanted(entry[0])]
    if sys.platform == "linux":
        entries = [_stripped(entry, work / "stripped") for entry in _without_orphans(entries)]
    return entries


def _without_orphans(entries: list[Entry]) -> list[Entry]:
    """Drop the libraries that only a dropped file linked to, and stop if one that users may lack is not there."""
    libraries = {PurePath(place).name: source for place, source, kind in entries if kind == "BINARY"}
    waiting = [source for place, source, kind in entries if kind == "EXTENSION" or _is_root(place, kind)]
    reached = {PurePath(source).name for source in waiting}
    while waiting:
        source = waiting.pop()
        headers = subprocess.check_output(["objdump", "-p", source], text=True)
        for name in set(re.findall(r"NEEDED\s+(\S+)", headers)) - reached:
            reached.add(name)
            if name in libraries:
                waiting.append(libraries[name])
            elif not (DESKTOP_LIBRARIES.match(name) or NEVER_BUNDLED.match(name)):
                sys.exit(f"{source} needs {name}, which is not in the bundle. Install it, and build again.")
    orphans = libraries.keys() - reached
    return [entry for entry in entries if PurePath(entry[0]).name not in orphans]


def _is_root(place: str, kind: str) -> bool:
    return kind == "BINARY" and ("/plugins/" in place or place.startswith("libpython") or ".cpython-" in place)


def _stripped(entry: Entry, folder: Path) -> Entry:
    """Only Python and our kernels: stripping breaks the patched libraries in other people's wheels."""
    place, source, kind = entry
    if kind not in ("BINARY", "EXTENSION") or not re.match(r"libpython|calc/|.*lib-dynload/", place):
        return entry
    copy = folder / place
    copy.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(["strip", "--strip-unneeded", "-o", copy, source], check=True)
    return place, str(copy), kind

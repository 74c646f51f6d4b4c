"""Files, folders and zips, as the texts that they hold. Sizes are checked before anything is read."""

import os
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import chain
from pathlib import Path, PurePath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from calc.files import content_of, opening, size_of, text_in
from calc.message import N_, Message
from calc.poker.hands.sites import SITES, is_hand_history
from calc.progress import report
from calc.refusal import Code, Refusal

SUFFIXES = (".txt", ".xml", ".zip")
MEGABYTE = 1_000_000
MOST_FILE_MB, MOST_MB = 200, 500
MOST_FILES = 50_000
HEAD_BYTES = 20_000


@dataclass(frozen=True)
class HandFile:
    """One file, perhaps in a zip. Two are equal unless the file has changed. `content` may refuse."""

    name: str
    size: int
    state: object
    content: Callable[[], bytes] = field(compare=False)

    def text(self) -> str:
        text = text_in(self.content())
        if text is None:
            raise Refusal(Code.UNREADABLE, Message("{file:quoted} is not text in a known encoding.", file=self.name))
        return text


def holds_hands(path: Path) -> bool:
    """A folder is taken to. A file's start is searched for a header, whose marks are ASCII in every encoding."""
    with suppress(OSError, ValueError):
        if not path.is_file():
            return path.is_dir()
        with path.open("rb") as file:
            return is_hand_history(file.read(HEAD_BYTES).replace(b"\0", b"").decode("ascii", "ignore"))
    return False


def sources_in(paths: Sequence[Path]) -> tuple[HandFile, ...]:
    """Past a limit all is refused, but a file that cannot be opened refuses only its own content."""
    sources: list[HandFile] = []
    size = 0
    for source in chain.from_iterable(map(_sources, paths)):
        sources.append(source)
        size += source.size
        if source.size > MOST_FILE_MB * MEGABYTE:
            template = N_("{file:quoted} is too large. A hand history may be at most {most} MB, once unpacked.")
            raise Refusal(Code.LIMIT, Message(template, file=source.name, most=MOST_FILE_MB))
        if size > MOST_MB * MEGABYTE or len(sources) > MOST_FILES:
            template = N_("That is too much at once. Open at most {files} files and {most} MB, once unpacked.")
            raise Refusal(Code.LIMIT, Message(template, files=MOST_FILES, most=MOST_MB))
    return tuple(sources)


def no_hands(file: str) -> Message:
    return Message("{file:quoted} holds no hand history from a known site: {sites}.", file=file, sites=SITES)


def _sources(path: Path) -> Iterator[HandFile]:
    sources = _in_folder(path) if os.path.isdir(path) else _in_file(path)  # noqa: PTH112
    first = next(sources, None)
    return chain([first or _refused(path.name, Refusal(Code.UNKNOWN, no_hands(path.name)))], sources)


def _in_folder(top: Path) -> Iterator[HandFile]:
    closed: list[OSError] = []
    for folder, inner, names in os.walk(top, onerror=closed.append):
        report()
        inner[:] = sorted(name for name in inner if not name.startswith("."))
        for name in filter(_is_wanted, sorted(names)):
            yield from _in_file(Path(folder, name))
    for error in closed:  # Opening it as a file will say that it was not read.
        yield from _in_file(Path(error.filename))


def _is_wanted(name: str) -> bool:
    """Not a hidden file, such as those that macOS adds to a zip."""
    return name.lower().endswith(SUFFIXES) and not PurePath(name).name.startswith(".")


def _in_file(path: Path) -> Iterator[HandFile]:
    try:
        size = size_of(path)
        with opening(path):
            state = path, path.stat().st_mtime_ns
        if path.suffix.lower() != ".zip":
            yield HandFile(path.name, size, state, partial(content_of, path))
            return
        with _unpacking(path.name), ZipFile(path) as archive:
            members = [member for member in archive.infolist() if _is_wanted(member.filename)]
    except Refusal as refusal:
        yield _refused(path.name, refusal)
        return
    packed = _Packed(path, members)
    for member in members:
        yield HandFile(f"{path.name}/{member.filename}", member.file_size, state, partial(packed.content, member))


def _refused(name: str, refusal: Refusal) -> HandFile:
    def refuse() -> bytes:
        raise refusal

    return HandFile(name, 0, refusal.reason, refuse)


class _Packed:
    """A zip, which is open from its first member's reading to its last's."""

    def __init__(self, path: Path, members: list[ZipInfo]) -> None:
        self.path, self.members = path, members
        self._archive: ZipFile | None = None

    def content(self, member: ZipInfo) -> bytes:
        try:
            with _unpacking(self.path.name):
                if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) or member.filename.lower().endswith(".zip"):
                    raise BadZipFile(member.filename)  # What these unpack to cannot be known beforehand.
                self._archive = self._archive or ZipFile(self.path)
                with self._archive.open(member) as file:
                    return file.read(member.file_size + 1)  # A zip may understate its size.
        finally:
            if self._archive and member is self.members[-1]:
                self._archive.close()
                self._archive = None


@contextmanager
def _unpacking(file: str) -> Iterator[None]:
    try:
        yield
    except (BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError) as error:
        template = N_("{file:quoted} is damaged, locked or packed in an unusual way. Unpack it, and open its files.")
        raise Refusal(Code.UNREADABLE, Message(template, file=file)) from error

#!/usr/bin/env python3
"""Has a built or installed Oddsmith answer in its window, and fails unless the answers are right.

It reads the text of the answer that `--screenshot` puts in its picture. On Linux it needs an X display.
"""

import argparse
import os
import struct
import subprocess
import sys
import tempfile
import zlib
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from desktop.tabs import TAB_OF  # noqa: E402

PATIENCE_SECONDS = 120
REFUSED = 2

# What to open, the exit status, and what the answer must say.
EQUITY = ("oddsmith://equity?h=As,Kh&v=Qd,Qc", 0, ["42.84", "57.16", "exact", "1,712,304"])
OTHERS = [
    ("equity?h=As,Kh&v=Qd,Qc&trials=40000&seed=1", 0, ["40,000", "standard error"]),
    ("equity?h=As,Kh&v=As,Qc", REFUSED, ["A♠"]),
    ("count?n=52&k=5", 0, ["2,598,960"]),
    (str(ROOT / "tests/cases/files/windows-1252.csv"), 0, ["Pinnacle"]),
    *((topic, 0, [f"oddsmith://{topic}"]) for topic in TAB_OF),
]


def chunks(png: bytes) -> Iterator[tuple[bytes, bytes]]:
    start = 8
    while start < len(png):
        length, kind = struct.unpack_from(">I4s", png, start)
        yield kind, png[start + 8 : start + 8 + length]
        start += length + 12


def description(png: bytes) -> str:
    """Qt picks one of PNG's three kinds of text chunk, by the text's length and letters."""
    for kind, content in chunks(png):
        key, _, rest = content.partition(b"\0")
        if key != b"Description":
            continue
        if kind == b"iTXt":
            text = rest[2:].split(b"\0", 2)[2]
            return (zlib.decompress(text) if rest[0] else text).decode()
        return (zlib.decompress(rest[1:]) if kind == b"zTXt" else rest).decode("latin-1")
    return ""


def fault(program: Path, subject: str, status: int, expected: list[str]) -> str | None:
    # Naming the platform keeps the program from falling back on the offscreen one.
    platform = {"linux": "xcb", "darwin": "cocoa", "win32": "windows"}[sys.platform]
    with tempfile.TemporaryDirectory() as folder:
        picture = Path(folder, "answer.png")
        done = subprocess.run(
            [program, "--language=en", f"--screenshot={picture}", "--", subject],
            cwd=folder,
            env=os.environ | {"QT_QPA_PLATFORM": platform},
            capture_output=True,
            timeout=PATIENCE_SECONDS,
        )
        if done.returncode != status or not picture.exists():
            return f"exit status {done.returncode}: {done.stderr.decode(errors='replace')}"
        answer = description(picture.read_bytes())
    lacking = [part for part in expected if part.lower() not in answer.lower()]
    return f"the answer lacks {lacking!a}: {answer!a}" if lacking else None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("--quick", action="store_true", help="only the equity link, not every panel")
    arguments = parser.parse_args()
    failed = False
    for subject, status, expected in [EQUITY] if arguments.quick else [EQUITY, *OTHERS]:
        found = fault(arguments.program.absolute(), subject, status, expected)
        print(f"FAILED {subject}: {found}" if found else f"ok     {subject}", flush=True)
        failed |= found is not None
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())

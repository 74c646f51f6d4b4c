"""Runs each benchmark module in this folder, by its `run()`, and prints the rows as Markdown."""

import argparse
import os
import pkgutil
import platform
from importlib import import_module
from pathlib import Path

NAMES = sorted({module.name for module in pkgutil.iter_modules([str(Path(__file__).parent)])} - {"__main__", "measure"})


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="name", help=f"any of {', '.join(NAMES)}; all unless given")
    names = parser.parse_args().names or NAMES
    if unknown := set(names) - set(NAMES):
        parser.error(f"no benchmark named {', '.join(sorted(unknown))}")
    print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    for name in names:
        print(f"\n## {name.capitalize()}\n\n| Work | Oddsmith | Peer | Ratio | Target | Met |\n{'|---' * 6}|")
        for row in import_module(f"{__package__}.{name}").run():
            cells = (row.work, row.figure, row.peer, row.ratio, row.target, "yes" if row.met else "**no**")
            print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()

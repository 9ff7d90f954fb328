"""Prints one Markdown table of ratios, each from two commands run next to each other."""

import argparse
import compileall
import contextlib
import pkgutil
import shutil
import tempfile
from importlib import import_module

import asid_cli
from tests import bench
from tests.bench import timing
from tests.bench.programs import ROOT


def parts():
    names = (one.name for one in pkgutil.iter_modules(bench.__path__) if one.name != "__main__")
    modules = {name: import_module(f"{bench.__name__}.{name}") for name in names}
    return {name: module for name, module in modules.items() if hasattr(module, "measure")}


def main():
    known = parts()
    usual = [name for name, part in known.items() if getattr(part, "BY_DEFAULT", True)]
    parser = argparse.ArgumentParser(prog="python -m tests.bench", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(known)}")
    parser.add_argument("--cpu", action="store_true", help="count CPU time, on a busy machine")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.parts if name not in known]:
        parser.error(f"there is no part '{unknown[0]}'; choose from {', '.join(known)}")
    timing.counts_cpu = arguments.cpu

    compileall.compile_dir(asid_cli.__path__[0], quiet=1)  # As an install would.
    print(timing.HEADING, flush=True)
    for name in arguments.parts or usual:
        with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
            shutil.copytree(ROOT / "docs" / "examples", folder, dirs_exist_ok=True)
            for row in known[name].measure():
                print(f"| {name} | {row} |", flush=True)


if __name__ == "__main__":
    main()

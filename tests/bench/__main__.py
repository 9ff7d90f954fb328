"""Prints Markdown tables. With no argument it runs every comparison with a peer."""

import argparse
import compileall
import contextlib
import shutil
import tempfile

import asid_cli
from tests.bench import doors, peers
from tests.bench.timing import EXAMPLES

PARTS = ("start", "odds", "bulk", "fights", "scripts", "large")

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)} or doors")
parser.add_argument("--sizes", default="1,100,10000,100000", help="the casts for doors")
parser.add_argument("--every-way", action="store_true", help="all doors for large casts too")
arguments = parser.parse_args()

compileall.compile_dir(asid_cli.__path__[0], quiet=1)  # As an install would.
with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
    shutil.copytree(EXAMPLES, folder, dirs_exist_ok=True)
    for part in arguments.parts or PARTS:
        if part == "doors":
            doors.doors([int(size) for size in arguments.sizes.split(",")], arguments.every_way)
        else:
            getattr(peers, part)()

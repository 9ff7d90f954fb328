"""The ways of giving one verb a cast: a file, a pipe, JSON, -i, run, play and the library."""

import contextlib
import shutil
import tempfile
from pathlib import Path
from typing import NamedTuple

from tests.bench.casts import cast
from tests.bench.programs import EMPTY_TYPER, asid, python, shell
from tests.bench.timing import as_long, once, side_by_side

SMALL, LARGE = 4, 1000
_QUERIES = ("show", "validate", "arcade audit", "fight status")


class Job(NamedTuple):
    line: str
    after: tuple[str, ...] = ()
    """The commands that bring about the state that it needs."""
    action: str = ""
    """The same for the library: a module of asid_cli, then the arguments of `api.play`."""
    game: str = "asid"
    form: str = "documents"

    def doors(self):
        doors = ["a file", "a pipe", "JSON"]
        doors += [] if self.line.startswith(_QUERIES) else ["-i"]
        doors += [] if self.line == "validate" else ["run", "play"]
        return [*doors, "the library"] if self.action else doors

    def through(self, door, size):
        """One run, on a copy of the cast in a folder with no history and no journal."""
        source = self._cast(size, door == "JSON").resolve()
        with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
            file = shutil.copy(source, f"work{source.suffix}")
            Path("one.asid").write_text(f"{self.line}\n")
            command, stdin = {
                "a file": (asid(f"{self.line} {file}"), None),
                "a pipe": (asid(self.line), file),
                "JSON": (asid(f"{self.line} {file} --json"), None),
                "-i": (asid(f"{self.line} {file} -i"), None),
                "run": (asid(f"run one.asid {file}"), None),
                "play": (asid(f"play {file}"), "one.asid"),
                "the library": (self._in_python(file), None),
            }[door]
            return once(command, stdin)

    def _in_python(self, file):
        module, _, arguments = self.action.partition(" ")
        return python(
            f"from asid_cli import api\nfrom asid_cli.{module} import *\n"
            f"api.save(api.play(api.load({file!r}), {arguments}).cast)"
        )

    def _cast(self, size, as_json):
        plain = Path(cast(size, "JSON" if as_json else self.form, self.game))
        path = plain.with_stem(f"{plain.stem}-{hash(self.after)}") if self.after else plain
        if not path.exists():
            stages = (asid(f"{line} -q {'--json' if as_json else ''}") for line in self.after)
            once(shell(*stages, between="|"), stdin=plain, stdout=path)
        return path


def rows_for(job):
    """For a small cast and for a large one, the job through the door that is slowest."""
    name = f"`{job.line}`" if job.game == "asid" else f"{job.game}: `{job.line}`"
    # `play` starts once an evening, and the part `prompt` times its lines.
    door = _slowest(job, SMALL, [door for door in job.doors() if door != "play"])
    ours, empty = side_by_side(lambda: job.through(door, SMALL), EMPTY_TYPER)
    yield as_long(f"{name} on {SMALL}, through {door}", ours, "an empty Typer app", empty, 1.8)
    door = _slowest(job, LARGE, job.doors())
    more, usual = job.through(door, 10 * LARGE), job.through(door, LARGE)
    row = as_long(f"{name} on {10 * LARGE:,}, through {door}", more, f"on {LARGE:,}", usual, 10)
    yield row._replace(ours=f"{row.ours}, {more.megabytes:.0f} MB")


def _slowest(job, size, doors):
    return max(doors, key=lambda door: job.through(door, size).seconds)

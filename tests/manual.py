"""The parts of the project that asid itself writes. `python -m tests.manual` updates them.

Those are the command reference, the completions, and the output in each `console` block.
"""

import contextlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from asid_cli.cli.commands import typer_command
from asid_cli.cli.helping import family_help, overview
from asid_cli.cli.verbs.completion import every_command

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
PAGES.remove(REFERENCE := ROOT / "docs" / "commands.md")
COMPLETIONS = {"bash": "asid.bash", "zsh": "_asid", "fish": "asid.fish"}
_BLOCK = re.compile(r"(?ms)^```(console|sh|yaml)(?: (\S+))?\n(.*?)^```$")
_COMMAND = re.compile(r"(?m)^\$ ((?:.*[|\\]\n)*.*)\n((?:(?!\$ ).*\n)*)")
_TYPED = re.compile(r"(?m)^(?:(?:\w[\w ,]*)?>|Roll [^:\n]*:)(?: (.*))?$")


def shell(script):
    """A script's output, both streams together. It must succeed."""
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = {key: value for key, value in os.environ.items() if not key.startswith("ASID_")}
    done = subprocess.run(
        ["bash", "-e", "-o", "pipefail", "-c", script],
        env=environment | {"PATH": path, "COLUMNS": "100"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
    )
    assert done.returncode == 0, f"{script}\n{done.stdout}"
    return done.stdout


def output_of(command, shown):
    """`asid play` is given the lines that the page shows after its prompts."""
    if not re.fullmatch(r"asid play [^<|]*", command):
        return shell(command)
    typed = "".join(f"{line}\n" for line in _TYPED.findall(shown))
    return shell(f"{command} --echo <<'TYPED'\n{typed}TYPED")


@contextlib.contextmanager
def among_the_examples():
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        shutil.copytree(ROOT / "docs" / "examples", folder, dirs_exist_ok=True)
        yield


def replayed(page):
    """A page with today's output. A `yaml NAME` block is saved first, and `sh` blocks are run.

    Blocks marked `setup` install things, and `.ci/run` runs those of the README.
    """

    def replay(match):
        kind, name, body = match.groups()
        if kind == "console":
            shown = (f"$ {one}\n{output_of(one, old)}" for one, old in _COMMAND.findall(body))
            return f"```console\n{''.join(shown)}```"
        if kind == "yaml" and name:
            Path(name).write_text(body, encoding="utf-8")
        elif kind == "sh" and name != "setup":
            shell(body)
        return match[0]

    with among_the_examples():
        return _BLOCK.sub(replay, page.read_text(encoding="utf-8"))


def help_texts():
    for name, forms in every_command():
        if not forms:
            yield name, family_help(name)
            continue
        command = typer_command(next(form for form in forms if form.has_help), name)
        context = command.make_context(
            f"asid {name}", [], resilient_parsing=True, terminal_width=96
        )
        yield name, command.get_help(context)


def reference():
    parts = [
        "# Commands\n\nThis page is generated from `--help`.\n",
        f"```text\n{overview()}\n```\n",
    ]
    for name, text in help_texts():
        parts.append(f"{'###' if ' ' in name else '##'} asid {name}\n\n```text\n{text}\n```\n")
    return "\n".join(parts)


if __name__ == "__main__":
    REFERENCE.write_text(reference(), encoding="utf-8")
    for name, file in COMPLETIONS.items():
        (ROOT / "completions" / file).write_text(shell(f"asid completion {name}"))
    for one in PAGES:
        one.write_text(replayed(one), encoding="utf-8")

"""The options that verbs share, and how a function becomes a Typer command."""

import inspect
from collections.abc import Callable
from typing import Annotated, Any

import typer

from asid_cli.cli.job import Errand, Flags, Job

MAX_AMOUNT = 10**12
Text = str | None


def option(*names: str, help: str, metavar: str | None = None, **settings: Any) -> Any:
    """An option. One that only the smaller games take is `hidden`, and listed in their help."""
    return typer.Option(*names, help=help, metavar=metavar, show_default=False, **settings)


def number(name: str, help: str, low: int = 0, high: int = MAX_AMOUNT, **settings: Any) -> Any:
    def read(typed: str) -> int:
        try:
            if low <= (value := int(typed)) <= high:
                return value
        except ValueError:
            pass
        raise typer.BadParameter(f"write a whole number from {low:,} to {high:,}")

    return option(name, help=help, metavar="N", parser=read, **settings)


def argument(metavar: str, help: str) -> Any:
    return typer.Argument(metavar=metavar, help=help, show_default=False)


Mod = Annotated[int | None, number("--mod", "Add this to the roll's chance.", -10_000, 10_000)]
Spirit = Annotated[bool, option("--spirit", help="Spend a Spirit Point on the roll.")]
WeaponName = Annotated[
    str | None, option("--weapon", metavar="NAME", help="By default, the one in hand.")
]
Pool = Annotated[
    str | None, option("--pool", metavar="POOL", help="physical, mental or social.", hidden=True)
]
Take = Annotated[
    str | None,
    option("--take", metavar="SEVERITY", help="Accept an injury to absorb stress.", hidden=True),
]
Injury = Annotated[
    str | None,
    option(
        "--injury", metavar="TEXT", help="Describe an injury, or name one to heal.", hidden=True
    ),
]
Luck = Annotated[int | None, number("--luck", "Add points from the Luck pool.", hidden=True)]
Fate = Annotated[
    bool, option("--fate", help="The victim spends a Fate Point rather than die.", hidden=True)
]
Limb = Annotated[
    str | None, option("--limb", metavar="PART", help="The body part in use.", hidden=True)
]
Country = Annotated[
    str | None, option("--country", metavar="NAME", help="Whose money it is.", hidden=True)
]
Train = Annotated[
    str | None, option("--train", metavar="LIST", help='Points in skills: "Stealth=10, ...".')
]


def _switch(*names: str, help: str) -> tuple[Any, Any]:
    return Annotated[bool, option(*names, help=help)], False


def _text(*names: str, metavar: str, help: str, **settings: Any) -> tuple[Any, Any]:
    return Annotated[str | None, option(*names, metavar=metavar, help=help, **settings)], None


def _texts(declared: Any) -> tuple[Any, Any]:
    return Annotated[list[str] | None, declared], None


_SHARED = {
    "files": _texts(argument("[FILE]...", "Characters; - or no file is standard input.")),
    "vs": _texts(option("--vs", metavar="FILE", help="The other side; may be repeated.")),
    "who": _texts(
        option("--who", metavar="NAME", help="Only these: a name, a position, a side or a file.")
    ),
    "odds": _switch("--odds", help="Print exact chances, and roll nothing."),
    "dice": _text("--dice", metavar="FACES", help="Use faces rolled at the table, or 'ask'."),
    "seed": _text("--seed", metavar="TEXT", help="Repeat exactly (or set ASID_SEED)."),
    "exit_status": _switch("-e", "--exit-status", help="Exit 1 if the roll fails."),
    "in_place": _switch("-i", "--in-place", help="Save each character to its own file."),
    "output": _text("-o", "--output", metavar="FILE", help="Save the cast to this file."),
    "force": _switch("--force", help="Let -o replace other characters."),
    "quiet": _switch("-q", "--quiet", help="Print no report."),
    "json": _switch("--json", help="Print JSON Lines."),
    "yaml": _switch("--yaml", help="Print YAML, even to a terminal."),
    "table": _text("--table", metavar="FORMAT", help="markdown, html, tsv, grid, simple, ..."),
    "rules": _text("--rules", metavar="FILE", help="House rules (or set ASID_RULES)."),
}
QUERY = frozenset({"quiet", "json", "table", "rules", "seed"})
SAVE = QUERY | {"output", "force", "yaml"}
CHANGE = SAVE | {"files", "who", "in_place", "dice", "exit_status"}
ODDS = CHANGE | {"odds"}

Declare = Callable[..., Job | Errand]


def _typer() -> typer.Typer:
    settings = {"help_option_names": ["-h", "--help"]}
    return typer.Typer(add_completion=False, rich_markup_mode=None, context_settings=settings)


class Command:
    """A function(flags, own options...) that gives a Job, with the shared options that it takes."""

    members: dict[str, "Command"] = {}

    def __init__(self, declare: Declare, shared: frozenset[str]) -> None:
        self.declare, self.shared = declare, shared

    def app(self, name: str, member: str | None = None) -> typer.Typer:
        app = _typer()
        self.add_to(app, name)
        return app

    def add_to(self, app: typer.Typer, name: str) -> None:
        def callback(context: typer.Context, **given: Any) -> Job | Errand:
            shared = {key: given.pop(key) for key in self.shared}
            flags = Flags(**{key: value for key, value in shared.items() if value is not None})
            spellings = {one.name: one.opts[-1] for one in context.command.params}
            flags.own = {
                key: (spellings[key], value)
                for key, value in given.items()
                if value is not None and value is not False and spellings[key].startswith("-")
            }
            return self.declare(flags, **given)

        keyword = inspect.Parameter.KEYWORD_ONLY
        first, *own = inspect.signature(self.declare).parameters.values()
        own.insert(0, first.replace(name="context", annotation=typer.Context))
        shared = [
            inspect.Parameter(key, keyword, annotation=annotation, default=default)
            for key, (annotation, default) in _SHARED.items()
            if key in self.shared
        ]
        callback.__signature__ = inspect.Signature(own + shared)  # type: ignore[attr-defined]
        summary, _, examples = (inspect.getdoc(self.declare) or "").partition("\n\nExamples:")
        app.command(
            name,
            help=summary,
            short_help=summary.partition(". ")[0].partition("\n")[0],
            epilog=f"\b\nExamples:{examples}",
        )(callback)


def command(shared: frozenset[str]) -> Callable[[Declare], Command]:
    return lambda declare: Command(declare, shared)


class Family:
    """A verb with verbs of its own, such as `shop`."""

    def __init__(self, help: str, epilog: Callable[[], str] | None = None) -> None:
        self.help, self.epilog = help, epilog
        self.members: dict[str, Command] = {}

    def command(self, name: str, shared: frozenset[str]) -> Callable[[Declare], Command]:
        return lambda declare: self.members.setdefault(name, Command(declare, shared))

    def app(self, name: str, member: str | None = None) -> typer.Typer:
        if member is not None:
            return self.members[member].app(member)
        app = _typer()
        firsts = [
            (inspect.getdoc(one.declare) or "").partition("Examples:\n")[2]
            for one in self.members.values()
        ]
        examples = "\n".join(text.partition("\n")[0] for text in firsts)
        epilog = (f"{self.epilog()}\n\n" if self.epilog else "") + f"\b\nExamples:\n{examples}"
        app.callback(help=self.help, epilog=epilog)(lambda: None)
        for own_name, one in self.members.items():
            one.add_to(app, own_name)
        return app

"""The options that verbs share, and the pieces that each verb's own are declared with."""

from enum import Flag, auto
from typing import Annotated, TypeAlias

import typer
from typer.models import ArgumentInfo, OptionInfo

from asid_cli.core.frozen import Frozen

MAX_AMOUNT = 10**12
Text: TypeAlias = str | None


def option(*names: str, help: str, metavar: str | None = None) -> OptionInfo:
    declared: OptionInfo = typer.Option(*names, help=help, metavar=metavar, show_default=False)
    return declared


def number(
    name: str, help: str, low: int = 0, high: int = MAX_AMOUNT, metavar: str = "N"
) -> OptionInfo:
    def read(typed: str) -> int:
        try:
            if low <= (value := int(typed)) <= high:
                return value
        except ValueError:
            pass
        raise typer.BadParameter(f"write a whole number from {low:,} to {high:,}")

    declared = option(name, help=help, metavar=metavar)
    declared.parser = read
    return declared


def share(name: str, help: str) -> OptionInfo:
    def read(typed: str) -> float:
        try:
            value = float(typed.removesuffix("%")) / (100 if typed.endswith("%") else 1)
            if 0 <= value <= 1:
                return value
        except ValueError:
            pass
        raise typer.BadParameter(f"'{typed}' is no share; write 0 to 1, such as 0.7")

    declared = option(name, help=help, metavar="SHARE")
    declared.parser = read
    return declared


def argument(metavar: str, help: str) -> ArgumentInfo:
    declared: ArgumentInfo = typer.Argument(metavar=metavar, help=help, show_default=False)
    return declared


class DiceForCheck(Exception):
    """A game's form of `roll` was given dice, since the plain form lacks one of the options."""


def _check_name(typed: str) -> str:
    from asid_cli.dice.notation import is_name

    if not is_name(typed):
        raise DiceForCheck
    return typed


_what = argument("WHAT", "A skill or an attribute; or dice, such as 4d6kh3.")
_what.parser = _check_name

Check = Annotated[str, _what]
DamageAmount = Annotated[str, argument("N", "The damage: a number, or dice.")]
Mod = Annotated[int, number("--mod", "Add this to the roll's chance.", -10_000, 10_000)]
Points = Annotated[Text, option("--points", metavar="DICE", help="How much is healed.")]
Scores = Annotated[Text, option("--set", metavar="LIST", help="Scores of your choice: STR=12,...")]
Train = Annotated[
    Text, option("--train", metavar="LIST", help='Points in skills: "Stealth=10, ...".')
]


class Shared(Flag):
    """Which of the shared options a command has."""

    NOTHING = 0
    FILES = auto()
    NO_INPUT = auto()
    """Its files are never standard input."""
    VS = auto()
    WHO = auto()
    TARGET = auto()
    RECEIVER = auto()
    CHASER = auto()
    GAME = auto()
    NAME = auto()
    COUNT = auto()
    ODDS = auto()
    BESIDE = auto()
    CHART = auto()
    ROSTER = auto()
    DICE = auto()
    SEED = auto()
    EXIT_STATUS = auto()
    IN_PLACE = auto()
    OUTPUT = auto()
    PRINTING = auto()
    RULES = auto()


QUERY = Shared.PRINTING | Shared.RULES | Shared.SEED
LOOK = QUERY | Shared.FILES | Shared.WHO
SAVE = QUERY | Shared.OUTPUT
CHANGE = SAVE | Shared.FILES | Shared.WHO | Shared.IN_PLACE | Shared.DICE | Shared.EXIT_STATUS
ODDS = CHANGE | Shared.ODDS | Shared.CHART
ATTACK = ODDS | Shared.TARGET
CHECK = ODDS | Shared.VS
CREATE = SAVE | Shared.DICE | Shared.GAME | Shared.NAME | Shared.COUNT | Shared.ROSTER
NamedFiles = Annotated[
    list[str] | None, argument("[FILE]...", "Files of characters."), Shared.FILES
]


class Options(Frozen):
    """Each has its default where a command lacks it."""

    files: Annotated[
        list[str] | None,
        argument("[FILE]...", "Characters; - or no file is standard input."),
        Shared.FILES,
    ] = None
    vs: Annotated[
        list[str] | None,
        option(
            "--vs",
            metavar="FOES",
            help='The other side: a file, or templates as in "3 hound". May be repeated.',
        ),
        Shared.VS,
    ] = None
    who: Annotated[
        list[str] | None,
        option("--who", metavar="NAME", help="Only these: a name, a position, a side or a file."),
        Shared.WHO,
    ] = None
    target: Annotated[
        Text, option("--target", metavar="NAME", help="Whom it is aimed at."), Shared.TARGET
    ] = None
    receiver: Annotated[
        Text, option("--to", metavar="NAME", help="Who receives it."), Shared.RECEIVER
    ] = None
    chaser: Annotated[
        Text, option("--from", metavar="NAME", help="Whom to run from."), Shared.CHASER
    ] = None
    game: Annotated[
        Text,
        option("--game", metavar="GAME", help="One of the games; asid by default."),
        Shared.GAME,
    ] = None
    new_name: Annotated[
        Text, option("--name", metavar="NAME", help="By default, a random one."), Shared.NAME
    ] = None
    count: Annotated[int | None, number("--count", "How many.", 1, 10**9), Shared.COUNT] = None
    odds: Annotated[
        bool, option("--odds", help="Print exact chances, and roll nothing."), Shared.ODDS
    ] = False
    beside: Annotated[
        list[str] | None,
        option("--beside", metavar="DICE", help="With --odds, set these dice's odds alongside."),
        Shared.BESIDE,
    ] = None
    chart: Annotated[
        Text,
        option("--chart", metavar="FILE", help="Draw the chances too, as .svg or .png."),
        Shared.CHART,
    ] = None
    roster: Annotated[
        Text,
        option("--from", metavar="FILE", help="Make a character of each row of a CSV file."),
        Shared.ROSTER,
    ] = None
    dice: Annotated[
        Text,
        option("--dice", metavar="FACES", help="Faces rolled at the table; or ask, or party."),
        Shared.DICE,
    ] = None
    seed: Annotated[
        Text,
        option("--seed", metavar="TEXT", help="Repeat exactly (or set ASID_SEED)."),
        Shared.SEED,
    ] = None
    exit_status: Annotated[
        bool, option("-e", "--exit-status", help="Exit 1 if the roll fails."), Shared.EXIT_STATUS
    ] = False
    in_place: Annotated[
        bool,
        option("-i", "--in-place", help="Save each character to its own file."),
        Shared.IN_PLACE,
    ] = False
    output: Annotated[
        Text,
        option("-o", "--output", metavar="FILE", help="Save the cast to this file."),
        Shared.OUTPUT,
    ] = None
    force: Annotated[
        bool, option("--force", help="Let -o replace other characters."), Shared.OUTPUT
    ] = False
    quiet: Annotated[bool, option("-q", "--quiet", help="Print no report."), Shared.PRINTING] = (
        False
    )
    json: Annotated[bool, option("--json", help="Print JSON Lines."), Shared.PRINTING] = False
    yaml: Annotated[
        bool, option("--yaml", help="Print YAML, even to a terminal."), Shared.OUTPUT
    ] = False
    table: Annotated[
        Text,
        option("--table", metavar="FORMAT", help="markdown, html, csv, tsv, grid, ..."),
        Shared.PRINTING,
    ] = None
    rules: Annotated[
        list[str] | None,
        option("--rules", metavar="FILE", help="House rules (or set ASID_RULES)."),
        Shared.RULES,
    ] = None
    house: Annotated[
        list[str] | None,
        option("--house", metavar="KEY=VALUE", help="One house rule, such as wound_penalty=-5."),
        Shared.RULES,
    ] = None

    @property
    def saves(self) -> bool:
        return self.in_place or self.output is not None

    @property
    def other(self) -> str | None:
        """The second character of an action between two."""
        return self.target or self.receiver or self.chaser

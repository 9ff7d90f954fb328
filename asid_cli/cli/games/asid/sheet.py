"""Making characters, their checks, and what the game master awards them."""

from typing import Annotated

from asid_cli.cli.commands import Commands
from asid_cli.cli.games.asid.options import Spirit
from asid_cli.cli.options import (
    CHANGE,
    CHECK,
    CREATE,
    MAX_AMOUNT,
    Check,
    Mod,
    Scores,
    Shared,
    Text,
    Train,
    argument,
    number,
    option,
)
from asid_cli.games import asid

COMMANDS = Commands()


@COMMANDS.add("roll", CHECK | Shared.COUNT | Shared.BESIDE)
def roll(
    what: Check,
    mod: Mod = 0,
    spirit: Spirit = False,
    against: Annotated[
        Text,
        option(
            "--against",
            metavar="LIST",
            help="For Stealth, Diplomacy and Animal Handling: names in the cast, or numbers"
            " (PER, CHA, or a taming difficulty).",
        ),
    ] = None,
) -> asid.Roll:
    """Roll dice, or a skill or attribute check for each character.

    Examples:
      asid roll 4d6kh3 --count 6
      asid roll "1d20+5>=15" --odds
      asid roll 2d6 --odds --beside 1d12
      asid roll stealth mara.yaml --against 12 --mod -20 --spirit
    """
    return asid.Roll(what, mod=mod, spirit=spirit, against=against)


@COMMANDS.add("chargen", CREATE)
def chargen(
    method: Annotated[
        Text,
        option("--method", metavar="METHOD", help="roll (the default), in-order, points or given."),
    ] = None,
    scores: Scores = None,
    assign: Annotated[
        Text, option("--assign", metavar="LIST", help="Where the best rolls go: DEX,PER.")
    ] = None,
    template: Annotated[
        Text, option("--template", metavar="NAME", help="One of 'asid rules templates' (house).")
    ] = None,
    coins: Annotated[int | None, number("--coins", "Starting coins.")] = None,
    train: Train = None,
    fear: Annotated[Text, option("--fear", metavar="TEXT", help="A personal fear.")] = None,
    fear_factor: Annotated[int | None, number("--fear-factor", "Its Fear Factor.", 0, 1000)] = None,
) -> asid.Create:
    """Make new characters. For another game's options, see 'asid GAME chargen --help'.

    Examples:
      asid chargen --name Ivo --assign DEX,PER --fear "the dark" > ivo.yaml
      asid chargen --set STR=12,AGI=10,CON=14 --train "Stealth=10"
      asid chargen --template hound --count 3 > pack.yaml
    """
    return asid.Create(
        method=method,
        scores=scores,
        assign=assign,
        template=template,
        coins=coins,
        train=train,
        fear=fear,
        fear_factor=fear_factor,
    )


@COMMANDS.add("award", CHANGE)
def award(
    coins: Annotated[int | None, number("--coins", "Coins; minus takes them.", -MAX_AMOUNT)] = None,
    spirit: Annotated[int | None, number("--spirit", "Spirit Points.", -MAX_AMOUNT)] = None,
    train: Train = None,
) -> asid.Award:
    """Give each character coins, Spirit or training.

    Examples:
      asid award party.yaml --coins 50 --spirit 1 -i
      asid award mara.yaml --train "Stealth=5, First Aid=10"
    """
    return asid.Award(coins=coins, spirit=spirit, train=train)


@COMMANDS.add("feat", CHANGE)
def feat(what: Annotated[str, argument("WHAT", "The feat, for the report.")]) -> asid.Feat:
    """Spend a Spirit Point on something beyond a character's usual limits.

    Examples:
      asid feat "lift the gate" mara.yaml -i
    """
    return asid.Feat(what)

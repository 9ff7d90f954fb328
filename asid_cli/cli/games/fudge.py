"""The commands of the Fudge game."""

from typing import Annotated

from asid_cli.cli.commands import Commands
from asid_cli.cli.options import (
    ATTACK,
    CHANGE,
    CHECK,
    CREATE,
    ODDS,
    Check,
    DamageAmount,
    Mod,
    Points,
    Scores,
    Text,
    Train,
    number,
    option,
)
from asid_cli.games import fudge

COMMANDS = Commands()
Luck = Annotated[int, number("--luck", "Add points from the Luck pool.")]
Fate = Annotated[bool, option("--fate", help="The victim spends a Fate Point rather than die.")]


@COMMANDS.add("chargen", CREATE)
def chargen(
    scores: Scores = None, armor: Annotated[int, number("--armor", "Adds to Armor Class.")] = 0
) -> fudge.Create:
    """Make new characters.

    Examples:
      asid chargen --game fudge --name Orc --set constitution=9
    """
    return fudge.Create(scores=scores, armor=armor)


@COMMANDS.add("roll", CHECK)
def roll(
    what: Check,
    mod: Mod = 0,
    luck: Luck = 0,
    difficulty: Annotated[
        Text, option("--difficulty", metavar="LEVEL", help="The total to reach.")
    ] = None,
) -> fudge.Roll:
    """Roll an attribute against the ladder.

    Examples:
      asid roll dexterity tam.yaml --difficulty great --luck 1
    """
    return fudge.Roll(what, mod=mod, luck=luck, difficulty=difficulty)


@COMMANDS.add("attack", ATTACK)
def attack(
    damage: Annotated[
        Text, option("--damage", metavar="DICE", help="By default, the sheet's weapon.")
    ] = None,
    ranged: Annotated[bool, option("--ranged", help="Shoot, with Ballistics.")] = False,
    mod: Mod = 0,
    luck: Luck = 0,
    luck_damage: Annotated[int, number("--luck-damage", "Add Luck to the damage.")] = 0,
    fate: Fate = False,
) -> fudge.Attack:
    """Make one attack.

    Examples:
      asid chargen --game fudge | asid attack tam.yaml - --damage 1d8
    """
    return fudge.Attack(
        damage=damage, ranged=ranged, mod=mod, luck=luck, luck_damage=luck_damage, fate=fate
    )


@COMMANDS.add("damage", ODDS)
def damage(amount: DamageAmount, fate: Fate = False) -> fudge.Damage:
    """Deal one blow to each character.

    Examples:
      asid damage 15 tam.yaml --fate
    """
    return fudge.Damage(amount, fate=fate)


@COMMANDS.add("heal", ODDS)
def heal(points: Points = None) -> fudge.Heal:
    """Give hit points back.

    Examples:
      asid heal tam.yaml --points 1d8
    """
    return fudge.Heal(points)


@COMMANDS.add("award", CHANGE)
def award(train: Train = None) -> fudge.Award:
    """Raise attributes.

    Examples:
      asid award tam.yaml --train melee=1
    """
    return fudge.Award(train)


@COMMANDS.add("fudge refill", CHANGE)
def refill() -> fudge.Refill:
    """Refill the Luck pool, for a new evening of play.

    Examples:
      asid fudge refill tam.yaml -i
    """
    return fudge.Refill()


@COMMANDS.add("fudge fate", CHANGE)
def fate() -> fudge.CheatDeath:
    """The dead spend a Fate Point, and 1 Luck, to live.

    Examples:
      asid damage 20 tam.yaml | asid fudge fate
    """
    return fudge.CheatDeath()

"""`asid aoa`."""

from typing import Annotated

from asid_cli.cli.choosing import pair
from asid_cli.cli.game_help import game_family
from asid_cli.cli.job import Flags, Job
from asid_cli.cli.options import CHANGE, MAX_AMOUNT, ODDS, Text, argument, number, option
from asid_cli.cli.play import play

aoa = game_family("aoa", "What only Ashes of Asgard has.")
Minutes = Annotated[Text, option("--minutes", metavar="N", help="How long.")]
Seconds = Annotated[Text, option("--seconds", metavar="N", help="How long.")]


@aoa.command("cast", CHANGE)
def cast(
    flags: Flags,
    spell: Annotated[Text, option("--spell", metavar="NAME", help="For the report.")] = None,
    mana: Annotated[int | None, number("--mana", "What it costs.")] = None,
) -> Job:
    """Cast, at -10 defence until the next action. You apply the effects.

    Examples:
      asid aoa cast sigrid.yaml --spell frost --mana 5 -i
    """
    return play(flags, "aoa cast")


@aoa.command("defend", CHANGE)
def defend(flags: Flags) -> Job:
    """Defend, at +15 defence until the next action.

    Examples:
      asid aoa defend sigrid.yaml -i
    """
    return play(flags, "aoa defend")


@aoa.command("run", ODDS)
def run_away(
    flags: Flags,
    chaser: Annotated[Text, option("--from", metavar="NAME", help="Whom to run from.")] = None,
    damage: Annotated[
        Text, option("--damage", metavar="DICE", help="The free hit's weapon.")
    ] = None,
) -> Job:
    """Run away. Of two characters the first runs; a failure gives a free hit.

    Examples:
      asid aoa run sigrid.yaml blacksmith.yaml --odds
    """
    flags.own.pop("chaser", None)
    return play(flags, "aoa run", choose=pair(chaser, "--from"))


@aoa.command("exert", CHANGE)
def exert(
    flags: Flags,
    what: Annotated[str, argument("WHAT", "run, fight, or a skill.")],
    minutes: Minutes = None,
    seconds: Seconds = None,
    skill: Annotated[Text, option("--skill", metavar="NAME", help="The weapon skill.")] = None,
    push: Annotated[bool, option("--push", help="Run on with no stamina.")] = False,
    health_lost: Annotated[
        int | None, number("--health-lost", "What going on with no stamina costs.")
    ] = None,
) -> Job:
    """Spend stamina on running, fighting or other work.

    Examples:
      asid aoa exert run sigrid.yaml --seconds 30 -i
    """
    return play(flags, "aoa exert", what)


@aoa.command("wait", CHANGE)
def wait(flags: Flags, minutes: Minutes = None, seconds: Seconds = None) -> Job:
    """Let time pass, for poison and exhaustion.

    Examples:
      asid aoa poison 2 sigrid.yaml --every 10 | asid aoa wait --minutes 35
    """
    return play(flags, "aoa wait")


@aoa.command("poison", CHANGE)
def poison(
    flags: Flags,
    dose: Annotated[int, argument("N", "The damage of each dose.")],
    every: Annotated[Text, option("--every", metavar="N", help="Minutes between; else 1.")] = None,
    name: Annotated[Text, option("--name", metavar="NAME", help="For the report.")] = None,
) -> Job:
    """Poison each character, until cured or dead.

    Examples:
      asid aoa poison 2 sigrid.yaml --every 10 --name "adder venom" -i
    """
    return play(flags, "aoa poison", dose)


@aoa.command("burn", CHANGE)
def burn(
    flags: Flags,
    part: Annotated[str, argument("PART", "head, or left or right arm or leg.")],
    percent: Annotated[int, argument("PERCENT", "How much it impairs, 1 to 90.")],
) -> Job:
    """Burn a part of the body.

    Examples:
      asid aoa burn "right arm" 30 sigrid.yaml -i
    """
    return play(flags, "aoa burn", part, percent)


@aoa.command("cure", CHANGE)
def cure(
    flags: Flags,
    what: Annotated[str, argument("WHAT", "poison, burns, daze, limbs, weapon (dropped), or all.")],
    limb: Annotated[Text, option("--limb", metavar="PART", help="Only this part.")] = None,
) -> Job:
    """Apply an antidote, a salve or a spell, or pick a weapon up.

    Examples:
      asid aoa cure "poison, burns" sigrid.yaml -i
    """
    return play(flags, "aoa cure", what)


@aoa.command("karma", CHANGE)
def karma(
    flags: Flags,
    good: Annotated[int | None, number("--good", "Minus is evil.", -MAX_AMOUNT)] = None,
    law: Annotated[int | None, number("--law", "Minus is chaos.", -MAX_AMOUNT)] = None,
) -> Job:
    """Move karma, scaled by the Charisma factor.

    Examples:
      asid aoa karma sigrid.yaml --good -25 -i
    """
    return play(flags, "aoa karma")


@aoa.command("opinion", CHANGE)
def opinion(
    flags: Flags,
    government: Annotated[str, argument("GOVERNMENT", "Whose opinion moves.")],
    points: Annotated[int, argument("N", "How far; minus is worse.")],
) -> Job:
    """Move a government's opinion of each character.

    Examples:
      asid aoa opinion Archapeligan -20 sigrid.yaml -i
    """
    return play(flags, "aoa opinion", government, points)


@aoa.command("exchange", CHANGE)
def exchange(
    flags: Flags,
    what: Annotated[str, argument("COINS", 'Such as "2 gold pennies".')],
    country: Annotated[Text, option("--country", metavar="NAME", help="Whose they are.")] = None,
    to: Annotated[Text, option("--to", metavar="NAME", help="Whose money to get.")] = None,
) -> Job:
    """Change coins into another country's, or into the fewest coins.

    Examples:
      asid aoa exchange "2 gold pennies" sigrid.yaml --to Archapeligan -i
    """
    return play(flags, "aoa exchange", what)

"""`asid fear`, `heal`, `damage` and `award`: verbs that apply to each of the cast."""

from typing import Annotated

from asid_cli.cli.job import Flags, Job
from asid_cli.cli.options import (
    CHANGE,
    MAX_AMOUNT,
    ODDS,
    Country,
    Fate,
    Injury,
    Mod,
    Pool,
    Spirit,
    Take,
    Text,
    Train,
    argument,
    command,
    number,
    option,
)
from asid_cli.cli.play import amount, play
from asid_cli.core.errors import UsageError
from asid_cli.core.readers import whole
from asid_cli.core.records import given

MAX_DAYS = 36_500


@command(ODDS)
def fear(
    flags: Flags,
    factor: Annotated[
        str,
        argument("FACTOR", "A Fear Factor; 'personal' for each one's own; 'hide' for the frozen."),
    ],
    horror: Annotated[
        Text, option("--horror", metavar="NAME", help="Name it, so that each checks only once.")
    ] = None,
    mod: Mod = None,
    spirit: Annotated[bool, option("--spirit", help="Spend a Spirit Point to waive it.")] = False,
) -> Job:
    """Make a Fear check for each character.

    Fear wears off with 'asid fight round', and ends with 'asid fight end' or a rest.

    Examples:
      asid fear 10 party.yaml -i
      asid fear personal party.yaml --odds
      asid fear 10 mara.yaml --dice 35 | asid fear hide
    """
    word = factor.strip().lower()
    if word == "hide":
        return play(flags, "fear hide")
    if word != "personal":
        word = str(given(whole(0, 1000), word, None, "the Fear Factor"))
    return play(flags, "fear", word)


@command(ODDS)
def heal(
    flags: Flags,
    treat: Annotated[bool, option("--first-aid", help="Treat all who need it.")] = False,
    medic: Annotated[
        Text, option("--medic", metavar="NAME", help="Who treats; by default the best.")
    ] = None,
    days: Annotated[int | None, number("--days", "Days of rest.", 0, MAX_DAYS)] = None,
    restless: Annotated[
        bool, option("--no-sleep", "--no-food", help="The days restore no Stamina.")
    ] = False,
    mod: Annotated[int | None, number("--mod", "Add this to First Aid.", -10_000, 10_000)] = None,
    spirit: Annotated[
        bool, option("--spirit", help="The medic spends Spirit; with no first aid, the resting do.")
    ] = False,
    patient_spirit: Annotated[
        bool, option("--patient-spirit", help="Patients spend Spirit on their CON checks.")
    ] = False,
    points: Annotated[
        Text, option("--points", metavar="DICE", help="How much is healed.", hidden=True)
    ] = None,
    stamina: Annotated[int | None, number("--stamina", "Stamina regained.", hidden=True)] = None,
    mana: Annotated[int | None, number("--mana", "Mana regained.", hidden=True)] = None,
    refill: Annotated[bool, option("--refill", help="Refill stress.", hidden=True)] = False,
    pool: Pool = None,
    injury: Injury = None,
) -> Job:
    """Give first aid, and then rest. With no option, rest one day.

    For another game's options, see 'asid GAME --help'.

    Examples:
      asid heal party.yaml --first-aid --days 7 -i
      asid damage 6 mara.yaml --dice 20 | asid heal --first-aid --odds
    """
    return play(flags, "heal", tally="Wounds left")


@command(ODDS)
def damage(
    flags: Flags,
    blow: Annotated[str, argument("N", "The damage: a number, or dice.")],
    plasma: Annotated[bool, option("--plasma", help="It is a plasma hit.")] = False,
    laser: Annotated[bool, option("--laser", help="It is a laser hit.")] = False,
    flame: Annotated[bool, option("--flame", help="It sets the victim on fire.")] = False,
    spirit: Spirit = False,
    fate: Fate = False,
    pool: Pool = None,
    take: Take = None,
    injury: Injury = None,
) -> Job:
    """Deal one blow to each character. For another game's options, see 'asid GAME --help'.

    Examples:
      asid damage 2 mara.yaml -i
      asid damage 3d6 party.yaml --flame --odds
    """
    return play(flags, "damage", amount(blow))


@command(CHANGE)
def award(
    flags: Flags,
    coins: Annotated[int | None, number("--coins", "Coins; minus takes them.", -MAX_AMOUNT)] = None,
    spirit: Annotated[int | None, number("--spirit", "Spirit Points.", -MAX_AMOUNT)] = None,
    train: Train = None,
    purse: Annotated[
        Text, option("--money", metavar="LIST", help='Coins by name: "2 gold marks".', hidden=True)
    ] = None,
    country: Country = None,
    fame: Annotated[int | None, number("--fame", "Fame.", -MAX_AMOUNT, hidden=True)] = None,
    pool: Pool = None,
) -> Job:
    """Give each character coins, Spirit or training.

    Examples:
      asid award party.yaml --coins 50 --spirit 1 -i
      asid award mara.yaml --train "Stealth=5, First Aid=10"
    """
    if not flags.own.keys() - {"country", "pool"}:
        raise UsageError("say what to award: --coins N, --spirit N or --train SKILL=N")
    return play(flags, "award")

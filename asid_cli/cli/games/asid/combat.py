"""Fear, attacks and healing, and the options that this game adds to `asid fight`."""

from typing import Annotated

from asid_cli.cli.commands import Commands, TermsAt
from asid_cli.cli.games.asid.options import Spirit, Weapon
from asid_cli.cli.options import (
    ATTACK,
    ODDS,
    DamageAmount,
    Mod,
    Text,
    argument,
    number,
    option,
)
from asid_cli.core.errors import UsageError
from asid_cli.core.lists import entries, quantity
from asid_cli.core.readers import whole
from asid_cli.core.records import given
from asid_cli.games import asid
from asid_cli.games.asid.combat.phases import Use
from asid_cli.games.asid.healing import MAX_DAYS

COMMANDS = Commands()
SpiritOn = Annotated[
    Text,
    option("--spirit-on", metavar="LIST", help=f"Where the party spends Spirit: {', '.join(Use)}."),
]
FoeSpiritOn = Annotated[
    Text, option("--foe-spirit-on", metavar="LIST", help="The same, for the foes.")
]


def terms_at_start(
    spirit_on: SpiritOn = None,
    foe_spirit_on: FoeSpiritOn = None,
    personal_fears: Annotated[
        bool,
        option("--personal-fears", help="Check every personal fear, not only those of these foes."),
    ] = False,
) -> asid.Terms:
    return asid.Terms(spirit_on, foe_spirit_on, personal_fears)


def terms_later(spirit_on: SpiritOn = None, foe_spirit_on: FoeSpiritOn = None) -> asid.Terms:
    return asid.Terms(spirit_on, foe_spirit_on)


COMMANDS.terms_builders = {TermsAt.START: terms_at_start, TermsAt.LATER: terms_later}


@COMMANDS.add("fear", ODDS)
def fear(
    factor: Annotated[
        str,
        argument("FACTOR", "A Fear Factor; 'personal' for each one's own; 'hide' for the frozen."),
    ],
    horror: Annotated[
        Text, option("--horror", metavar="NAME", help="Name it, so that each checks only once.")
    ] = None,
    mod: Mod = 0,
    spirit: Annotated[bool, option("--spirit", help="Spend a Spirit Point to waive it.")] = False,
) -> asid.Fear | asid.Hide:
    """Make a Fear check for each character.

    Fear wears off with 'asid fight round', and ends with 'asid fight end' or a rest.

    Examples:
      asid fear 10 party.yaml -i
      asid fear personal party.yaml --odds
      asid fear 10 mara.yaml --dice 35 | asid fear hide
    """
    word = factor.strip().lower()
    if word == "hide":
        if horror:
            raise UsageError("hiding has no --horror", "drop it")
        return asid.Hide(mod=mod, spirit=spirit)
    if word == "personal":
        return asid.Fear("personal", horror=horror, mod=mod, spirit=spirit)
    return asid.Fear(
        given(whole(0, 1000), word, None, "the Fear Factor"), horror=horror, mod=mod, spirit=spirit
    )


@COMMANDS.add("attack", ATTACK)
def attack(
    weapon: Weapon = None,
    shots: Annotated[int, number("--shots", "A burst, or 2 for both barrels.", 1, 1000)] = 1,
    mod: Mod = 0,
    spirit: Spirit = False,
    spirit_shots: Annotated[
        Text, option("--spirit-shots", metavar="LIST", help="The bullets to spend Spirit on: 2,3.")
    ] = None,
    target_spirit: Annotated[
        bool, option("--target-spirit", help="The target spends Spirit to stay conscious.")
    ] = False,
    called: Annotated[bool, option("--called", help="A called shot.")] = False,
    weak_point: Annotated[
        bool, option("--weak-point", help="A called shot, at a weak point known some other way.")
    ] = False,
    cleave: Annotated[
        Text, option("--cleave", metavar="NAME", help="Who is next, if the target dies.")
    ] = None,
    cleave_spirit: Annotated[
        bool, option("--cleave-spirit", help="Spend Spirit on that Cleave.")
    ] = False,
    blast: Annotated[
        Text, option("--blast", metavar="LIST", help="Who else an explosion catches.")
    ] = None,
) -> asid.Attack:
    """Make one attack. Of two characters the first attacks; else use --who and --target.

    In a fight they default to whoever has the turn, and their last target or the nearest. For
    another game's options, see 'asid GAME attack --help'.

    Examples:
      asid attack mara.yaml hound.yaml --weapon "auto pistol" --shots 2 -i
      asid attack mara.yaml hound.yaml --odds
      asid attack party.yaml hounds.yaml --who Bram --target "hound 2"
    """
    bullets = entries(spirit_shots) if spirit_shots else []
    return asid.Attack(
        weapon=weapon,
        shots=shots,
        mod=mod,
        spirit=spirit,
        spirit_shots=tuple(quantity(one, one) for one in bullets),
        target_spirit=target_spirit,
        called=called,
        weak_point=weak_point,
        cleave=cleave,
        cleave_spirit=cleave_spirit,
        blast=blast,
    )


@COMMANDS.add("heal", ODDS)
def heal(
    first_aid: Annotated[bool, option("--first-aid", help="Treat all who need it.")] = False,
    medic: Annotated[
        Text, option("--medic", metavar="NAME", help="Who treats; by default the best.")
    ] = None,
    days: Annotated[int | None, number("--days", "Days of rest.", 0, MAX_DAYS)] = None,
    restless: Annotated[
        bool, option("--no-sleep", "--no-food", help="The days restore no Stamina.")
    ] = False,
    mod: Annotated[int, number("--mod", "Add this to First Aid.", -10_000, 10_000)] = 0,
    spirit: Annotated[
        bool, option("--spirit", help="The medic spends Spirit; with no first aid, the resting do.")
    ] = False,
    patient_spirit: Annotated[
        bool, option("--patient-spirit", help="Patients spend Spirit on their CON checks.")
    ] = False,
) -> asid.Heal:
    """Give first aid, and then rest. With no option, rest one day.

    For another game's options, see 'asid GAME heal --help'.

    Examples:
      asid heal party.yaml --first-aid --days 7 -i
      asid damage 6 mara.yaml --dice 20 | asid heal --first-aid --odds
    """
    return asid.Heal(
        first_aid=first_aid,
        medic=medic,
        days=days,
        restless=restless,
        mod=mod,
        spirit=spirit,
        patient_spirit=patient_spirit,
    )


@COMMANDS.add("damage", ODDS)
def damage(
    amount: DamageAmount,
    plasma: Annotated[bool, option("--plasma", help="It is a plasma hit.")] = False,
    laser: Annotated[bool, option("--laser", help="It is a laser hit.")] = False,
    flame: Annotated[bool, option("--flame", help="It sets the victim on fire.")] = False,
    spirit: Spirit = False,
) -> asid.Damage:
    """Deal one blow to each character. For another game's options, see 'asid GAME damage --help'.

    Examples:
      asid damage 2 mara.yaml -i
      asid damage 3d6 party.yaml --flame --odds
    """
    return asid.Damage(amount, plasma=plasma, laser=laser, flame=flame, spirit=spirit)


@COMMANDS.add("fight extinguish", ODDS)
def fight_extinguish(
    by: Annotated[Text, option("--by", metavar="NAME", help="Someone else tries.")] = None,
    mod: Mod = 0,
    spirit: Spirit = False,
) -> asid.Extinguish:
    """Spend an action and an AGI check to put out a fire (house).

    Examples:
      asid damage 3 mara.yaml --flame | asid fight extinguish
    """
    return asid.Extinguish(by=by, mod=mod, spirit=spirit)


@COMMANDS.add("fight cleave", ATTACK)
def fight_cleave(mod: Mod = 0, spirit: Spirit = False) -> asid.Cleave:
    """Follow a kill through to the next target, with a weapon that Cleaves.

    Examples:
      asid fight start party.yaml --vs "2 hound" |
        asid set "fear_response=none" --who party |
        asid attack --who Bram --target "hound 1" --dice 1,6,6 | asid fight cleave
    """
    return asid.Cleave(mod=mod, spirit=spirit)


@COMMANDS.add("fight study", ATTACK)
def fight_study(mod: Mod = 0, spirit: Spirit = False) -> asid.Study:
    """Spend an action on Beast Lore, to find the target's weak point.

    Examples:
      asid fight study mara.yaml hound.yaml
    """
    return asid.Study(mod=mod, spirit=spirit)

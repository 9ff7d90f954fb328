"""The commands of A Song in the Dark."""

from typing import Annotated

from asid_cli.cli.commands import Commands, Stage
from asid_cli.cli.options import (
    ATTACK,
    CHANGE,
    CHECK,
    CREATE,
    LOOK,
    MAX_AMOUNT,
    ODDS,
    Blow,
    Check,
    Mod,
    Scores,
    Takes,
    Text,
    Train,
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
Spirit = Annotated[bool, option("--spirit", help="Spend a Spirit Point on the roll.")]
Weapon = Annotated[Text, option("--weapon", metavar="NAME", help="By default, the one in hand.")]
Things = Annotated[str, argument("WHAT", 'A list with commas: "revolver, 2 revolver ammo".')]
SpiritOn = Annotated[
    Text,
    option("--spirit-on", metavar="LIST", help=f"Where the party spends Spirit: {', '.join(Use)}."),
]
FoeSpiritOn = Annotated[
    Text, option("--foe-spirit-on", metavar="LIST", help="The same, for the foes.")
]


def opening_terms(
    spirit_on: SpiritOn = None,
    foe_spirit_on: FoeSpiritOn = None,
    personal_fears: Annotated[
        bool,
        option("--personal-fears", help="Check every personal fear, not only those of these foes."),
    ] = False,
) -> asid.Terms:
    return asid.Terms(spirit_on, foe_spirit_on, personal_fears)


def later_terms(spirit_on: SpiritOn = None, foe_spirit_on: FoeSpiritOn = None) -> asid.Terms:
    return asid.Terms(spirit_on, foe_spirit_on)


COMMANDS.terms = {Stage.OPENING: opening_terms, Stage.LATER: later_terms}


@COMMANDS.add("roll", CHECK | Takes.COUNT | Takes.BESIDE)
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
    return asid.Attack(
        weapon=weapon,
        shots=shots,
        mod=mod,
        spirit=spirit,
        spirit_shots=tuple(quantity(one, one) for one in entries(spirit_shots))
        if spirit_shots
        else (),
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
    amount: Blow,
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


@COMMANDS.add("shop list", LOOK | Takes.GAME)
def shop_list(
    kind: Annotated[
        Text,
        option("--kind", metavar="TEXT", help="A skill, a special, part of a name, armor or gear."),
    ] = None,
    affordable: Annotated[
        bool, option("--affordable", help="Only what a character can pay for.")
    ] = False,
    usable: Annotated[
        bool, option("--usable", help="Only what a character has the STR to use and to carry.")
    ] = False,
    max_price: Annotated[int | None, number("--max-price", "Only up to this price.")] = None,
) -> asid.PriceList:
    """Print the price list.

    It reads standard input only if FILE is -. A FILE with no filter means both filters.

    Examples:
      asid shop list --kind "small arms"
      asid shop list mara.yaml --affordable --usable
    """
    return asid.PriceList(kind=kind, affordable=affordable, usable=usable, max_price=max_price)


@COMMANDS.add("shop buy", ODDS)
def shop_buy(
    what: Things,
    barter: Annotated[bool, option("--barter", help="Haggle, with a Bartering check.")] = False,
    mod: Mod = 0,
    spirit: Spirit = False,
) -> asid.Buy:
    """Each character buys the list. Guns come empty; buying their ammo loads them.

    Examples:
      asid chargen | asid shop buy "revolver, 2 revolver ammo, knife"
      asid shop buy spear mara.yaml --barter --odds
    """
    return asid.Buy(what, barter=barter, mod=mod, spirit=spirit)


@COMMANDS.add("shop sell", CHANGE)
def shop_sell(what: Things) -> asid.Sell:
    """Each character sells the list, for half its price (house).

    Examples:
      asid shop sell knife mara.yaml -i
    """
    return asid.Sell(what)


@COMMANDS.add("gear add", CHANGE)
def gear_add(
    what: Things,
    weight: Annotated[
        Text, option("--weight", metavar="POUNDS", help="For an item of your own.")
    ] = None,
    value: Annotated[int | None, number("--value", "Its price in coins.")] = None,
) -> asid.Add:
    """Each character gains the list, for nothing.

    Examples:
      asid gear add "lantern, 3 javelins, 20 arrows" mara.yaml -i
      asid gear add "silver locket" mara.yaml --weight 0 --value 80 -i
    """
    return asid.Add(what, weight=weight, value=value)


@COMMANDS.add("gear drop", CHANGE)
def gear_drop(what: Things) -> asid.Drop:
    """Each character loses the list.

    Examples:
      asid gear drop knife mara.yaml -i
    """
    return asid.Drop(what)


@COMMANDS.add("gear give", CHANGE | Takes.RECEIVER)
def gear_give(
    what: Annotated[str, argument("WHAT", 'A list with commas: "knife, 20 coins".')],
) -> asid.Give:
    """Hand things over. Of two characters the first gives; else use --who and --to.

    Examples:
      asid gear give "knife, 20 coins" mara.yaml party.yaml --who Mara --to Bram -i
    """
    return asid.Give(what)


@COMMANDS.add("gear wield", CHANGE)
def gear_wield(
    what: Annotated[str, argument("WHAT", "A weapon, 'unarmed', or a light.")],
) -> asid.Wield:
    """Take a weapon in hand, or other gear in the off hand.

    Examples:
      asid gear wield knife mara.yaml -i
    """
    return asid.Wield(what)


@COMMANDS.add("gear reload", CHANGE)
def gear_reload(
    weapon: Weapon = None,
    fully: Annotated[bool, option("--fully", help="Spend all the actions that it takes.")] = False,
) -> asid.Reload:
    """Spend one action on a reload. Progress is kept.

    Examples:
      asid attack mara.yaml hound.yaml | asid gear reload --who Mara
    """
    return asid.Reload(weapon=weapon, fully=fully)


@COMMANDS.add("gear setup", CHANGE)
def gear_setup(weapon: Weapon = None) -> asid.SetUp:
    """Spend an action to set up a Mounted weapon.

    Examples:
      asid gear add "lmg, lmg ammo" mara.yaml | asid gear setup --weapon lmg
    """
    return asid.SetUp(weapon=weapon)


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

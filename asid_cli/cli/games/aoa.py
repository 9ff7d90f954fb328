"""The commands of Ashes of Asgard."""

from typing import Annotated

from asid_cli.cli.commands import Commands
from asid_cli.cli.options import (
    ATTACK,
    CHANGE,
    CHECK,
    CREATE,
    LOOK,
    MAX_AMOUNT,
    ODDS,
    Check,
    DamageAmount,
    Mod,
    Points,
    Scores,
    Shared,
    Text,
    Train,
    argument,
    number,
    option,
)
from asid_cli.games import aoa

COMMANDS = Commands()
Minutes = Annotated[Text, option("--minutes", metavar="N", help="How long.")]
Seconds = Annotated[Text, option("--seconds", metavar="N", help="How long.")]
Limb = Annotated[Text, option("--limb", metavar="PART", help="The body part in use.")]
Country = Annotated[Text, option("--country", metavar="NAME", help="Whose money it is.")]
Price = Annotated[Text, option("--price", metavar="COINS", help='Such as "3 silver pennies".')]
Goods = Annotated[str, argument("WHAT", "A list with commas.")]
Skill = Annotated[Text, option("--skill", metavar="NAME", help="The weapon skill.")]


@COMMANDS.add("chargen", CREATE)
def chargen(
    scores: Scores = None,
    train: Train = None,
    coins: Annotated[int | None, number("--coins", "Starting copper pennies.")] = None,
    country: Country = None,
    npc: Annotated[bool, option("--npc", help="Not a player character.")] = False,
    alignment: Annotated[
        Text, option("--alignment", metavar="TEXT", help='Such as "lawful evil".')
    ] = None,
) -> aoa.Create:
    """Make new characters.

    Examples:
      asid chargen --game aoa --npc --train swords=20
    """
    return aoa.Create(
        scores=scores, train=train, coins=coins, country=country, npc=npc, alignment=alignment
    )


@COMMANDS.add("roll", CHECK)
def roll(
    what: Check,
    mod: Mod = 0,
    limb: Limb = None,
    strenuous: Annotated[bool, option("--strenuous", help="The action takes stamina.")] = False,
) -> aoa.Roll:
    """Roll under a skill or an attribute.

    Examples:
      asid roll climbing sigrid.yaml --mod -10
    """
    return aoa.Roll(what, mod=mod, limb=limb, strenuous=strenuous)


@COMMANDS.add("attack", ATTACK)
def attack(
    damage: Annotated[
        Text, option("--damage", metavar="DICE", help="By default, the sheet's weapon.")
    ] = None,
    kind: Annotated[Text, option("--kind", metavar="KIND", help="blade, blunt or arrow.")] = None,
    skill: Skill = None,
    limb: Limb = None,
    ranged: Annotated[bool, option("--ranged", help="A ranged attack.")] = False,
    aim: Annotated[
        Text, option("--aim", metavar="PART", help="head, or left or right arm or leg.")
    ] = None,
    brutal: Annotated[bool, option("--brutal", help="A brutal attack.")] = False,
    item: Annotated[Text, option("--item", metavar="NAME", help="Attack with an item.")] = None,
    mod: Mod = 0,
) -> aoa.Attack:
    """Attack with a weapon or an item.

    Examples:
      asid attack sigrid.yaml blacksmith.yaml --aim head
    """
    return aoa.Attack(
        damage=damage,
        kind=kind,
        skill=skill,
        limb=limb,
        ranged=ranged,
        aim=aim,
        brutal=brutal,
        item=item,
        mod=mod,
    )


@COMMANDS.add("damage", ODDS)
def damage(amount: DamageAmount) -> aoa.Damage:
    """Deal one blow to each character.

    Examples:
      asid damage 5 sigrid.yaml
    """
    return aoa.Damage(amount)


@COMMANDS.add("heal", ODDS)
def heal(
    points: Points = None,
    stamina: Annotated[int, number("--stamina", "Stamina regained.")] = 0,
    mana: Annotated[int, number("--mana", "Mana regained.")] = 0,
) -> aoa.Heal:
    """Give health, stamina or mana back.

    Examples:
      asid heal sigrid.yaml --points 5 --stamina 10
    """
    return aoa.Heal(points=points, stamina=stamina, mana=mana)


@COMMANDS.add("award", CHANGE)
def award(
    coins: Annotated[
        int | None, number("--coins", "Copper pennies; minus takes them.", -MAX_AMOUNT)
    ] = None,
    money: Annotated[
        Text, option("--money", metavar="LIST", help='Coins by name: "2 gold marks".')
    ] = None,
    country: Country = None,
    fame: Annotated[int | None, number("--fame", "Fame.", -MAX_AMOUNT)] = None,
    train: Train = None,
) -> aoa.Award:
    """Give money, fame, or points in skills and scores.

    Examples:
      asid award sigrid.yaml --money "2 gold pennies" --fame 5
    """
    return aoa.Award(coins=coins, money=money, country=country, fame=fame, train=train)


@COMMANDS.add("shop list", LOOK | Shared.GAME)
def shop_list() -> aoa.PriceList:
    """Print the coins and the rates of exchange.

    Examples:
      asid shop list --game aoa
    """
    return aoa.PriceList()


@COMMANDS.add("shop buy", ODDS)
def shop_buy(what: Goods, price: Price = None, country: Country = None) -> aoa.Buy:
    """Buy at a price that you name.

    Examples:
      asid shop buy rope sigrid.yaml --price "3 silver pennies"
    """
    return aoa.Buy(what, price=price, country=country)


@COMMANDS.add("shop sell", CHANGE)
def shop_sell(what: Goods, price: Price = None, country: Country = None) -> aoa.Sell:
    """Sell at a price that you name.

    Examples:
      asid shop buy rope sigrid.yaml --price 30 | asid shop sell rope --price 9
    """
    return aoa.Sell(what, price=price, country=country)


@COMMANDS.add("aoa cast", CHANGE)
def cast(
    spell: Annotated[Text, option("--spell", metavar="NAME", help="For the report.")] = None,
    mana: Annotated[int, number("--mana", "What it costs.")] = 0,
) -> aoa.Cast:
    """Cast, at -10 defence until the next turn. You apply the effects.

    Examples:
      asid aoa cast sigrid.yaml --spell frost --mana 5 -i
    """
    return aoa.Cast(spell=spell, mana=mana)


@COMMANDS.add("aoa defend", CHANGE)
def defend() -> aoa.Defend:
    """Defend, at +15 defence until the next turn.

    Examples:
      asid aoa defend sigrid.yaml -i
    """
    return aoa.Defend()


@COMMANDS.add("aoa run", ODDS | Shared.CHASER)
def run_away(
    damage: Annotated[
        Text, option("--damage", metavar="DICE", help="The free hit's weapon.")
    ] = None,
) -> aoa.RunAway:
    """Run away. Of two characters the first runs; a failure gives a free hit.

    Examples:
      asid aoa run sigrid.yaml blacksmith.yaml --odds
    """
    return aoa.RunAway(damage)


@COMMANDS.add("aoa advance", CHANGE)
def advance() -> aoa.Advance:
    """Close in, with no roll, once the enemy has attacked.

    Examples:
      asid aoa advance sigrid.yaml
    """
    return aoa.Advance()


@COMMANDS.add("aoa retreat", CHANGE)
def retreat() -> aoa.Retreat:
    """Give ground, with no roll, once the enemy has attacked.

    Examples:
      asid aoa retreat sigrid.yaml
    """
    return aoa.Retreat()


@COMMANDS.add("aoa exert", CHANGE)
def exert(
    what: Annotated[str, argument("WHAT", "run, fight, or a skill.")],
    minutes: Minutes = None,
    seconds: Seconds = None,
    skill: Skill = None,
    push: Annotated[bool, option("--push", help="Run on with no stamina.")] = False,
    health_lost: Annotated[
        int, number("--health-lost", "What going on with no stamina costs.")
    ] = 0,
) -> aoa.Exert:
    """Spend stamina on running, fighting or other work.

    Examples:
      asid aoa exert run sigrid.yaml --seconds 30 -i
    """
    return aoa.Exert(
        what, minutes=minutes, seconds=seconds, skill=skill, push=push, health_lost=health_lost
    )


@COMMANDS.add("aoa wait", CHANGE)
def wait(minutes: Minutes = None, seconds: Seconds = None) -> aoa.Wait:
    """Let time pass, for poison and exhaustion.

    Examples:
      asid aoa poison 2 sigrid.yaml --every 10 | asid aoa wait --minutes 35
    """
    return aoa.Wait(minutes=minutes, seconds=seconds)


@COMMANDS.add("aoa poison", CHANGE)
def poison(
    dose: Annotated[int, argument("N", "The damage of each dose.")],
    every: Annotated[str, option("--every", metavar="N", help="Minutes between; else 1.")] = "1",
    name: Annotated[str, option("--name", metavar="NAME", help="For the report.")] = "poison",
) -> aoa.Poisoning:
    """Poison each character, until cured or dead.

    Examples:
      asid aoa poison 2 sigrid.yaml --every 10 --name "adder venom" -i
    """
    return aoa.Poisoning(dose, every=every, name=name)


@COMMANDS.add("aoa burn", CHANGE)
def burn(
    part: Annotated[str, argument("PART", "head, or left or right arm or leg.")],
    percent: Annotated[int, argument("PERCENT", "How much it impairs, 1 to 90.")],
) -> aoa.Burn:
    """Burn a part of the body.

    Examples:
      asid aoa burn "right arm" 30 sigrid.yaml -i
    """
    return aoa.Burn(part, percent)


@COMMANDS.add("aoa cure", CHANGE)
def cure(
    what: Annotated[str, argument("WHAT", "poison, burns, daze, limbs, weapon (dropped), or all.")],
    limb: Annotated[Text, option("--limb", metavar="PART", help="Only this part.")] = None,
) -> aoa.Cure:
    """Apply an antidote, a salve or a spell, or pick a weapon up.

    Examples:
      asid aoa cure "poison, burns" sigrid.yaml -i
    """
    return aoa.Cure(what, limb=limb)


@COMMANDS.add("aoa karma", CHANGE)
def karma(
    good: Annotated[int, number("--good", "Minus is evil.", -MAX_AMOUNT)] = 0,
    law: Annotated[int, number("--law", "Minus is chaos.", -MAX_AMOUNT)] = 0,
) -> aoa.Karma:
    """Move karma, scaled by the Charisma factor.

    Examples:
      asid aoa karma sigrid.yaml --good -25 -i
    """
    return aoa.Karma(good=good, law=law)


@COMMANDS.add("aoa opinion", CHANGE)
def opinion(
    government: Annotated[str, argument("GOVERNMENT", "Whose opinion moves.")],
    points: Annotated[int, argument("N", "How far; minus is worse.")],
) -> aoa.Opinion:
    """Move a government's opinion of each character.

    Examples:
      asid aoa opinion Archapeligan -20 sigrid.yaml -i
    """
    return aoa.Opinion(government, points)


@COMMANDS.add("aoa exchange", CHANGE)
def exchange(
    what: Annotated[str, argument("COINS", 'Such as "2 gold pennies".')],
    country: Country = None,
    to: Annotated[Text, option("--to", metavar="NAME", help="Whose money to get.")] = None,
) -> aoa.Exchange:
    """Change coins into another country's, or into the fewest coins.

    Examples:
      asid aoa exchange "2 gold pennies" sigrid.yaml --to Archapeligan -i
    """
    return aoa.Exchange(what, country=country, to=to)

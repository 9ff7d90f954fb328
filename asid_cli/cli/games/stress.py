"""The commands of the stress-pool game."""

from typing import Annotated

from asid_cli.cli.commands import Commands, TermsAt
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
    argument,
    number,
    option,
)
from asid_cli.games import stress

COMMANDS = Commands()
Pool = Annotated[Text, option("--pool", metavar="POOL", help="physical, mental or social.")]
Take = Annotated[
    Text, option("--take", metavar="SEVERITY", help="Accept an injury to absorb stress.")
]
Injury = Annotated[Text, option("--injury", metavar="TEXT", help="Describe the injury.")]


def terms_at_start(pool: Pool = None) -> stress.Terms:
    return stress.Terms(pool)


COMMANDS.terms_builders = {TermsAt.START: terms_at_start}


@COMMANDS.add("chargen", CREATE)
def chargen(
    scores: Scores = None,
    train: Train = None,
    attribute_points: Annotated[
        int | None, number("--attribute-points", "A budget; the rest goes at random.", 0, 1000)
    ] = None,
    skill_points: Annotated[
        int | None, number("--skill-points", "A budget; the rest goes at random.", 0, 1000)
    ] = None,
) -> stress.Create:
    """Make new characters.

    Examples:
      asid chargen --game stress --set focus=4 --skill-points 6
    """
    return stress.Create(
        scores=scores, train=train, attribute_points=attribute_points, skill_points=skill_points
    )


@COMMANDS.add("roll", CHECK)
def roll(
    what: Check,
    mod: Mod = 0,
    difficulty: Annotated[
        Text, option("--difficulty", metavar="N", help="The total to reach.")
    ] = None,
    pool: Pool = None,
) -> stress.Roll:
    """Roll a skill.

    Examples:
      asid roll awareness billy.yaml --difficulty 5
    """
    return stress.Roll(what, mod=mod, difficulty=difficulty, pool=pool)


@COMMANDS.add("attack", ATTACK)
def attack(
    skill: Annotated[
        Text, option("--skill", metavar="NAME", help="The skill to attack with.")
    ] = None,
    value: Annotated[int | None, number("--value", "State the attack's value.")] = None,
    mod: Mod = 0,
    pool: Pool = None,
    take: Take = None,
    injury: Injury = None,
) -> stress.Attack:
    """Make one attack. 'asid fight start --pool POOL' begins a conflict.

    Examples:
      asid chargen --game stress | asid attack billy.yaml - --skill guns
    """
    return stress.Attack(skill=skill, value=value, mod=mod, pool=pool, take=take, injury=injury)


@COMMANDS.add("damage", ODDS)
def damage(
    amount: DamageAmount, pool: Pool = None, take: Take = None, injury: Injury = None
) -> stress.Damage:
    """Deal one hit to each character.

    Examples:
      asid damage 5 billy.yaml --take minor --injury "a long cut"
    """
    return stress.Damage(amount, pool=pool, take=take, injury=injury)


@COMMANDS.add("heal", ODDS)
def heal(
    points: Points = None,
    refill: Annotated[bool, option("--refill", help="Refill stress.")] = False,
    pool: Pool = None,
    injury: Annotated[
        Text,
        option("--injury", metavar="TEXT", help="A severity or a description to heal, or all."),
    ] = None,
) -> stress.Heal:
    """Give stress back, or mend an injury.

    Examples:
      asid heal billy.yaml --refill
    """
    return stress.Heal(points=points, refill=refill, pool=pool, injury=injury)


@COMMANDS.add("award", CHANGE)
def award(train: Train = None, pool: Pool = None) -> stress.Award:
    """Add points to skills or attributes.

    Examples:
      asid award billy.yaml --train "guns=1, focus=1"
    """
    return stress.Award(train=train, pool=pool)


@COMMANDS.add("stress take", CHANGE)
def take(
    severity: Annotated[str, argument("SEVERITY", "minor, moderate, severe or critical.")],
    injury: Injury = None,
) -> stress.TakeInjury:
    """In a fight, accept an injury to soak the last hit.

    Examples:
      asid chargen --game stress | asid fight start billy.yaml --vs - |
        asid damage 5 --who Billy | asid stress take minor
    """
    return stress.TakeInjury(severity, injury=injury)


@COMMANDS.add("stress end", CHANGE)
def end() -> stress.EndFight:
    """End the fight, so that the critically injured may join the next.

    Examples:
      asid damage 12 billy.yaml --take critical | asid stress end
    """
    return stress.EndFight()

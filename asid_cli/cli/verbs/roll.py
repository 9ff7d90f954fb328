"""`asid roll`."""

import os
from collections.abc import Iterator
from typing import Annotated

from asid_cli.cli.job import Errand, Flags, Job, Reply
from asid_cli.cli.options import (
    ODDS,
    Limb,
    Luck,
    Mod,
    Pool,
    Spirit,
    argument,
    command,
    number,
    option,
)
from asid_cli.cli.rollers import random_dice, table_dice
from asid_cli.core.errors import UsageError
from asid_cli.dice.limits import TooLarge
from asid_cli.dice.notation import is_name, parse
from asid_cli.dice.rolling import Roll
from asid_cli.dice.terms import Expression
from asid_cli.render.rolls import outcome, roll_line, roll_record, title
from asid_cli.render.text import Style

MAX_COUNT = 10**9
_BULK = 10_000
"""From this count up, bare totals are drawn from the exact odds and not die by die."""


@command(ODDS | {"vs"})
def roll(
    flags: Flags,
    what: Annotated[str, argument("WHAT", "Dice such as 4d6kh3, or a skill or an attribute.")],
    count: Annotated[
        int | None, number("--count", "Roll the dice this often.", 1, MAX_COUNT)
    ] = None,
    mod: Mod = None,
    spirit: Spirit = False,
    against: Annotated[
        str | None,
        option(
            "--against",
            metavar="LIST",
            help="For Stealth, Diplomacy and Animal Handling: names in the cast, or numbers"
            " (PER, CHA, or a taming difficulty).",
        ),
    ] = None,
    difficulty: Annotated[
        str | None,
        option("--difficulty", metavar="LEVEL", help="The total to reach.", hidden=True),
    ] = None,
    luck: Luck = None,
    pool: Pool = None,
    limb: Limb = None,
    strenuous: Annotated[
        bool, option("--strenuous", help="The action takes stamina.", hidden=True)
    ] = False,
) -> Job | Errand:
    """Roll dice, or a skill or attribute check for each character.

    Examples:
      asid roll 4d6kh3 --count 6
      asid roll "1d20+5>=15" --odds
      asid roll stealth mara.yaml --against 12 --mod -20 --spirit
    """
    if is_name(what):
        from asid_cli.cli.play import play

        if count is not None:
            raise UsageError("--count repeats dice; for the chance of a check, use --odds")
        job = play(flags, "roll", what, tally="Total")
        return (
            job if flags.files else job._replace(without_cast=lambda: _require_check(flags, what))
        )
    flags.own.pop("count", None)
    extra = [spelling for spelling, _ in flags.own.values()] + ["--who"] * bool(flags.who)
    extra += [word for word in (*flags.files, *flags.vs) if os.path.isfile(word)]
    if extra:
        raise UsageError(f"dice take no {extra[0]}; write any bonus into them, as in 2d6+3")
    expression = parse(" ".join([what, *flags.files]))  # 2d6 + 3, typed without quotes.
    if flags.exit_status and not expression.check:
        raise UsageError("-e needs a check, such as '1d20+5>=15'")
    flags.files = ()
    if flags.odds:
        return Errand(flags, lambda: _odds(expression))
    return Errand(flags, lambda: _rolls(flags, expression, count or 1))


def _require_check(flags: Flags, what: str) -> None:
    from asid_cli.cli.stage import rulebook_for

    try:
        rulebook_for(flags)["asid"][1].checks.name(what)
    except UsageError as error:
        raise UsageError(f"that is neither dice nor a check: {error}") from None


def _odds(expression: Expression) -> Reply:
    from asid_cli.core.sheet import Odds
    from asid_cli.dice.exact import outcomes
    from asid_cli.render.odds import odds_record, odds_table

    found = outcomes(expression)
    odds = Odds(*(found.map(outcome) if expression.check else found))
    heading = "Outcome" if expression.check else "Total"
    return Reply(
        lambda style: odds_table(title(expression), heading, odds, style),
        lambda: [{"expression": expression.text} | odds_record(odds)],
    )


def _rolls(flags: Flags, expression: Expression, count: int) -> Reply:
    chance = random_dice(flags, "".join(expression.text.lower().split()))
    by_hand = table_dice(flags)
    failed = False

    def made() -> Iterator[Roll]:
        nonlocal failed
        for _ in range(count):
            one = (by_hand or chance).roll(expression, "", expression.text)
            failed |= one.success is False
            yield one

    # A command that fails prints nothing, so rolls that could fail are all made first.
    rolls = list(made()) if by_hand or expression.may_fail else made()
    if by_hand:
        by_hand.finish()

    def lines(style: Style) -> Iterator[str]:
        if not flags.quiet:
            tones = {True: "good", False: "bad", None: None}
            return (style.line(roll_line(expression, one), tones[one.success]) for one in rolls)
        if count >= _BULK and not (by_hand or flags.exit_status or expression.may_fail):
            from asid_cli.odds.sampling import sampled_totals

            try:
                return sampled_totals(expression, count, chance.random)
            except TooLarge:
                pass
        return (str(one.total) for one in rolls)

    return Reply(
        lines,
        lambda: (roll_record(expression, one) for one in rolls),
        lambda: int(flags.exit_status and failed),
    )

"""`asid roll` of dice. A check is each game's own command."""

import os
from collections.abc import Iterable, Iterator
from typing import Annotated

from asid_cli import api
from asid_cli.cli.commands import Command, Commands
from asid_cli.cli.options import CHECK, Shared, argument
from asid_cli.cli.session import Session
from asid_cli.core.errors import UsageError
from asid_cli.core.phrases import Verb
from asid_cli.dice.notation import is_name
from asid_cli.render.text import Style


def roll(session: Session, what: Annotated[str, argument("WHAT", "")]) -> None:
    if is_name(what):
        _check(session, what)
        return
    options = session.options
    words = options.files or []
    extra = ["--who"] if options.who else [*(options.vs or ()), *filter(os.path.isfile, words)]
    if extra:
        raise UsageError(f"dice take no {extra[0]}", "write any bonus into them, as in 2d6+3")
    notation = " ".join([what, *words])  # 2d6 + 3, typed without quotes.
    session.require_no_saving()
    if options.odds:
        _odds(session, notation)
    else:
        _rolls(session, notation, options.count or 1)


# It has no help of its own, so --help falls to the main game's form, which tells of dice too.
COMMANDS = Commands()
COMMANDS["roll"] = Command(roll, CHECK | Shared.COUNT | Shared.BESIDE, has_help=False)


def _check(session: Session, what: str) -> None:
    from asid_cli.cli.performing import act
    from asid_cli.core.names import unknown
    from asid_cli.files.cast import EmptyInput
    from asid_cli.files.sources import NoInput
    from asid_cli.games import MAIN_GAME

    try:
        cast = session.load()
    except (NoInput, EmptyInput):
        game, rules = session.rulebook()[MAIN_GAME]
        checks = game.vocabulary(rules)[Verb("roll")]
        if session.options.files or what in checks:
            raise
        problem = unknown("skill or attribute", what, checks)
        raise UsageError(f"that is neither dice nor a check: {problem}") from None
    act(session, cast)


def _odds(session: Session, notation: str) -> None:
    from asid_cli.render.beside import beside_table, odds_chart
    from asid_cli.render.odds import odds_record, odds_table

    found = [api.odds(one) for one in (notation, *(session.options.beside or ()))]
    first, *others = found
    many = {one.name: one.odds for one in found}

    def lines(style: Style) -> Iterator[str]:
        if others:
            return beside_table(many, style)
        return odds_table(first.title, first.heading, first.odds, style)

    session.answer(
        lines,
        lambda: ({"expression": one.name, **odds_record(one.odds)} for one in found),
        chart=lambda: odds_chart(" beside ".join(many), first.heading, many),
    )


def _rolls(session: Session, notation: str, count: int) -> None:
    options, dice = session.options, session.dice()

    def judged(rolls: Iterable[api.Rolled]) -> Iterator[api.Rolled]:
        for one in rolls:
            if options.exit_status and one.success is None:
                raise UsageError("-e needs a check, such as '1d20+5>=15'")
            if options.exit_status and not one.success:
                session.fail()
            yield one

    rolls = judged(api.rolls(notation, count, seed=session.seed, dice=dice))

    def lines(style: Style) -> Iterator[str]:
        if not options.quiet:
            tones = {True: "good", False: "bad", None: None}
            return (style.line(repr(one), tones[one.success]) for one in rolls)
        if dice or options.exit_status:
            return (str(one.total) for one in rolls)
        return map(str, api.totals(notation, count, seed=session.seed))

    session.answer(lines, lambda: (one.record() for one in rolls))

"""Carries out the commands that games declare: each builds an action from its options."""

from collections.abc import Iterator

from asid_cli import api
from asid_cli.api.choosing import narrowed
from asid_cli.api.playing import SomeAction
from asid_cli.cli.options import Shared
from asid_cli.cli.output import watched
from asid_cli.cli.session import Session
from asid_cli.core.actions import Action
from asid_cli.core.creation import Creation
from asid_cli.core.dealing import Stocktaking
from asid_cli.core.errors import UsageError
from asid_cli.core.frozen import Frozen
from asid_cli.games import GAMES, MAIN_GAME
from asid_cli.games.game import Browse, load_game
from asid_cli.render.beside import odds_chart
from asid_cli.render.charts import Chart
from asid_cli.render.odds import odds_record, odds_table
from asid_cli.render.tables import tables
from asid_cli.render.text import Style


def perform(session: Session) -> None:
    takes = session.line.command.takes
    if Shared.NAME in takes:
        _create(session)
    elif Shared.GAME in takes:
        _list_prices(session)
    else:
        act(session, session.load())


def _built(session: Session, game: str) -> Frozen:
    """What the line comes to in one game."""
    if session.line.game not in (None, game):
        raise UsageError(
            f"that is a command of {session.line.game}, and the cast plays {game}",
            "leave its name out",
        )
    found = session.line.as_in(game)
    if found is None:
        raise load_game(game).refusal(session.line.words)
    command, parsed = found
    built: Frozen = command.function(**parsed.own)
    return built


def act(session: Session, cast: api.Cast) -> None:
    """Each game in the cast gets its own action."""
    options = session.options
    if options.count is not None:
        raise UsageError("--count repeats dice", "for the chance of a check, use --odds")
    if options.beside:
        raise UsageError("--beside is for dice", "checks stand side by side for a cast of several")
    games = dict.fromkeys(one.game for one in narrowed(cast, options.who))
    built = (_built(session, game) for game in games)
    actions: list[SomeAction] = [one for one in built if isinstance(one, Action)]
    if not options.odds:
        session.play(cast, actions)
        return
    found = api.odds_of_each(
        cast, actions, who=options.who, target=options.other, vs=options.vs, watch=watched
    )

    def lines(style: Style) -> Iterator[str]:
        for number, one in enumerate(found):
            if number:
                yield ""
            yield from odds_table(one.title, one.heading, one.odds, style)

    def chart() -> Chart:
        title = "; ".join(one.title for one in found)
        return odds_chart(title, found[0].heading, {one.name: one.odds for one in found})

    session.answer(
        lines,
        lambda: ({"name": one.name, **odds_record(one.odds)} for one in found),
        cast.rulebook,
        chart,
    )


def _game_asked_for(session: Session, usual: str = MAIN_GAME) -> str:
    return GAMES.name(session.options.game or session.line.game or usual)


def _create(session: Session) -> None:
    options = session.options
    how = _built(session, _game_asked_for(session))
    assert isinstance(how, Creation)
    session.lock()
    if options.roster is not None:
        if options.new_name is not None or options.count is not None:
            raise UsageError("--from makes one character a row", "drop --name and --count")
        rules, dice = session.rulebook(), session.dice()
        session.conclude(
            api.enrol(options.roster, how, rules=rules, dice=dice, seed=session.seed, watch=watched)
        )
        return
    rulebook = session.rulebook()
    played = api.create(
        how,
        name=options.new_name,
        count=options.count or 1,
        rules=rulebook,
        dice=session.dice(),
        seed=session.seed,
        events=session.listens or session.is_journaled(api.Cast(rulebook)),
        narrator=session.narrator,
        watch=watched,
    )
    session.conclude(played)


def _list_prices(session: Session) -> None:
    options = session.options
    cast = session.load(query=True) if session.has_cast else api.Cast(session.rulebook())
    shoppers = narrowed(cast, options.who) if cast else []
    question = _built(
        session, _game_asked_for(session, shoppers[0].game if shoppers else MAIN_GAME)
    )
    assert isinstance(question, Browse)
    has_trader = isinstance(question, Stocktaking) and question.other_party is not None
    if not (options.files or options.who or has_trader):  # A line that names nobody lists all.
        cast = api.Cast(cast.rulebook)
    found = api.price_list(question, cast, who=options.who)

    def lines(style: Style) -> Iterator[str]:
        yield from tables(found.tables, style)
        if not style.markup:
            yield style.line(found.legend, "quiet") if found.tables else "Nothing fits."

    session.answer(lines, lambda: found.records, cast.rulebook)

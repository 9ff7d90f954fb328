"""`asid rules`."""

from typing import Annotated

from asid_cli import api
from asid_cli.cli.commands import Commands
from asid_cli.cli.options import QUERY, Shared, argument
from asid_cli.cli.session import Session
from asid_cli.core.errors import UsageError
from asid_cli.games import GAMES, MAIN_GAME, TITLES
from asid_cli.render.topics import index_lines, topic_lines

COMMANDS = Commands()


@COMMANDS.add("rules", QUERY | Shared.GAME)
def rules(
    session: Session,
    topic: Annotated[
        list[str] | None, argument("[TOPIC]", "A rule, a skill, an item or a template.")
    ] = None,
) -> None:
    """Explain a rule with the numbers in force, and say which parts are house rules.

    Examples:
      asid rules
      asid rules fear
      asid rules luck --game fudge
    """
    typed = list(topic or [])
    game = session.options.game
    rulebook = session.rulebook()
    if game is None and typed and typed[0] in GAMES:
        game = typed.pop(0)
    key = GAMES.name(game or MAIN_GAME)
    if not typed:
        index = [{"topic": name, "about": about} for name, about in api.topics(key).items()]
        session.answer(
            lambda style: index_lines(TITLES[key], index, style),
            lambda: (dict(one) for one in index),
            rulebook,
        )
        return
    try:
        found = api.explain(" ".join(typed), key, rules=rulebook)
    except UsageError as error:
        raise UsageError(f"{error} (for another game, add --game)") from None
    session.answer(lambda style: topic_lines(found, style), lambda: [found.record()], rulebook)

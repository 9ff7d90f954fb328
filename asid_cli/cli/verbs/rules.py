"""`asid rules`."""

from typing import Annotated

from asid_cli.cli.job import Flags, Job, Reply
from asid_cli.cli.options import QUERY, argument, command, option
from asid_cli.cli.stage import Stage
from asid_cli.core.errors import UsageError
from asid_cli.core.topics import explain, topics_of
from asid_cli.files.rulebook import MAIN_GAME, shipped
from asid_cli.games import GAMES
from asid_cli.render.topics import index_lines, topic_lines


@command(QUERY)
def rules(
    flags: Flags,
    topic: Annotated[
        list[str] | None, argument("[TOPIC]", "A rule, a skill, an item or a template.")
    ] = None,
    game: Annotated[str | None, option("--game", metavar="GAME", help="Whose rules.")] = None,
) -> Job:
    """Explain a rule with the numbers in force, and say which parts are house rules.

    Examples:
      asid rules
      asid rules fear
      asid rules luck --game fudge
    """

    def work(stage: Stage) -> Reply:
        typed, key = list(topic or []), game
        if key is None and typed and typed[0] in GAMES:
            key = typed.pop(0)
        chosen, in_force = stage.rulebook[key or MAIN_GAME]
        topics = topics_of(shipped(chosen.key, "topics.yaml"))
        if not typed:
            index = [{"topic": name, "about": one.about} for name, one in topics.items()]
            return Reply(lambda style: index_lines(chosen.title, index, style), lambda: index)
        changed = stage.rulebook.changes.get(chosen.key, {})
        try:
            found = explain(" ".join(typed), topics, in_force, changed)
        except UsageError as error:
            raise UsageError(f"{error} (for another game, add --game)") from None
        return Reply(lambda style: topic_lines(found, style), lambda: [found.record()])

    return Job(flags, work, reads=False, changes=False)

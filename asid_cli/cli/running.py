"""Carries out a parsed line."""

from asid_cli.cli.session import Session


def carry_out(session: Session) -> None:
    command = session.line.command
    if command.builds_an_action:
        from asid_cli.cli.performing import perform  # It loads the games, and dice need none.

        perform(session)
    else:
        command.function(session, **session.line.parsed.own)

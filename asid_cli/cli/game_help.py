"""The help of a smaller game, which lists the options that the shared verbs hide."""

from asid_cli.cli.options import Family


def game_family(key: str, help: str) -> Family:
    return Family(help, lambda: _shared_options(key))


def _shared_options(key: str) -> str:
    from asid_cli.cli.app import command_for
    from asid_cli.games import load_game

    game = load_game(key)
    lines = ["\b", "On the shared verbs, this game takes:"]
    for verb, rule in {"chargen": game.create, **game.verbs}.items():
        if not verb.startswith(key):
            lines.append(f"  {verb} --game {key}" if verb == "chargen" else f"  {verb}")
            for one in command_for(*verb.split()).params:
                if one.name in rule.options:
                    lines.append(f"    {f'{one.opts[-1]} {one.metavar or str()}':22}{one.help}")
    return "\n".join(lines)

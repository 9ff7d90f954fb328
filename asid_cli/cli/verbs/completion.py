"""`asid completion`."""

from collections.abc import Iterator
from typing import Annotated, Any

from asid_cli.cli.app import VERBS, command_for
from asid_cli.cli.job import Errand, Flags, Reply
from asid_cli.cli.options import argument, command
from asid_cli.core.names import words
from asid_cli.core.topics import topics_of
from asid_cli.files.rulebook import MAIN_GAME, shipped
from asid_cli.games import GAMES, load_game
from asid_cli.games.asid.auto import TARGETING
from asid_cli.games.asid.creation import METHODS
from asid_cli.games.asid.fight import SPIRIT_USES
from asid_cli.render.shells import SHELLS, Completions, Spec
from asid_cli.render.tables import FORMATS


@command(frozenset())
def completion(
    flags: Flags, shell: Annotated[str, argument("SHELL", "bash, zsh or fish.")]
) -> Errand:
    """Print completions for a shell. Load them from its start-up file.

    Examples:
      asid completion bash > asid.bash
      asid completion zsh > _asid
      asid completion fish > asid.fish
    """
    script = SHELLS[words("shell", SHELLS).name(shell)]
    return Errand(flags, lambda: Reply(lambda style: script(_completions())))


def every_command() -> Iterator[tuple[str, Any]]:
    """Each verb and each member of a family, with its Typer command."""
    for verb in VERBS:
        yield verb, (found := command_for(verb))
        for member in getattr(found, "commands", ()):
            yield f"{verb} {member}", command_for(verb, member)


def _typed(names: Any) -> list[str]:
    """Names as single words that need no quotes. Look-up ignores the difference."""
    return ["-".join(name.lower().translate(dict.fromkeys(b"().")).split()) for name in names]


def _completions() -> Completions:
    rules = {key: load_game(key).read_rules(shipped(key, "rules.yaml"), {}) for key in GAMES}
    main = rules[MAIN_GAME]
    items, weapons = _typed(main.items), [*_typed(main.weapons), "unarmed"]
    checks = [
        *main.checks,
        *rules["fudge"].attributes,
        *rules["aoa"].attributes,
        *rules["stress"].skills,
    ]
    firsts = {
        "roll": sorted(set(_typed(checks))),
        "fear": ["personal", "hide"],
        "rules": [*_typed(topics_of(shipped(MAIN_GAME, "topics.yaml"))), *GAMES],
        "completion": list(SHELLS),
        **dict.fromkeys(["shop buy", "shop sell", "gear add", "gear drop", "gear give"], items),
        "gear wield": [*weapons, *_typed(main.gear)],
    }
    values = {
        "--weapon": weapons,
        "--template": _typed(main.templates),
        "--game": list(GAMES),
        "--method": list(METHODS),
        "--table": list(FORMATS),
        "--party-targets": list(TARGETING),
        "--foe-targets": list(TARGETING),
        "--spirit-on": list(SPIRIT_USES),
        "--setting": _typed(rules["arcade"].settings),
        "--pool": list(rules["stress"].pools),
        "--take": list(rules["stress"].injuries),
    }
    specs = {"": Spec(list(VERBS), ["--help", "--version"], [])}
    for name, found in every_command():
        options = [one for one in found.params if one.opts[0].startswith("-")]
        spellings = [spelling for one in options for spelling in one.opts]
        valued = [spelling for one in options if not one.is_flag for spelling in one.opts]
        members = list(getattr(found, "commands", ()))
        specs[name] = Spec(members or firsts.get(name, []), [*spellings, "--help"], valued)
    return Completions(specs, values)

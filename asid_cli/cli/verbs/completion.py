"""`asid completion`."""

import re
from collections.abc import Iterable, Iterator
from typing import Annotated

from asid_cli import api
from asid_cli.cli import registry
from asid_cli.cli.arguments import options_of
from asid_cli.cli.commands import Command, Commands, typer_command
from asid_cli.cli.options import Shared, argument
from asid_cli.cli.parsing import spell
from asid_cli.cli.session import ASKED_DICE, Session
from asid_cli.core.names import words
from asid_cli.core.phrases import Option
from asid_cli.fight.fighter import Targets
from asid_cli.files.rulebook import shipped
from asid_cli.games import GAMES, TITLES
from asid_cli.games.game import load_game
from asid_cli.render.shells import SHELLS, Completions, Spec
from asid_cli.render.tables import FORMATS

COMMANDS = Commands()


@COMMANDS.add("completion", Shared.NOTHING)
def completion(
    session: Session, shell: Annotated[str, argument("SHELL", "bash, zsh or fish.")]
) -> None:
    """Print completions for a shell. Load them from its start-up file.

    Examples:
      asid completion bash > asid.bash
      asid completion zsh > _asid
      asid completion fish > asid.fish
    """
    script = SHELLS[words("shell", SHELLS).name(shell)]
    session.answer(lambda style: script(_completions()), list)


def every_command() -> Iterator[tuple[str, list[Command]]]:
    """Each verb and each member of a family, with all of its forms. A family itself has none."""
    for verb in registry.VERBS:
        family = registry.members(verb)
        yield verb, [] if family else list(registry.forms(verb))
        for member, command in family.items():
            name = f"{verb} {member}"
            yield name, [command] if verb in TITLES else list(registry.forms(name))


def _typed(names: Iterable[str]) -> list[str]:
    """Names as single words that need no quotes. Look-up ignores the difference."""
    return ["-".join(re.sub(r"[().]", "", name.lower()).split()) for name in names]


def _completions() -> Completions:
    names: dict[str, list[str]] = {
        "completion": list(SHELLS),
        "--game": list(GAMES),
        "--dice": list(ASKED_DICE),
        "--table": list(FORMATS),
        "--party-targets": list(Targets),
        "--foe-targets": list(Targets),
        "rules": [*api.topics(), *GAMES],
    }
    for key in GAMES:
        game = load_game(key)
        for place, own in game.vocabulary(game.read_rules(shipped(key, "rules.yaml"), {})).items():
            spelling = spell(place) if isinstance(place, Option) else place.words
            names[spelling] = [*names.get(spelling, ()), *own]
    typed = {place: list(dict.fromkeys(_typed(own))) for place, own in names.items()}
    specs = {"": Spec(list(registry.VERBS), ["--help", "--version"], [])}
    for name, forms in every_command():
        options = [one for form in forms for one in options_of(typer_command(form, name))]
        spellings = dict.fromkeys(spelling for one in options for spelling in one.opts)
        valued = dict.fromkeys(
            spelling for one in options if not one.is_flag for spelling in one.opts
        )
        members = (
            [] if forms else list(dict.fromkeys(one.split()[0] for one in registry.members(name)))
        )
        specs[name] = Spec(members or typed.get(name, []), [*spellings, "--help"], list(valued))
    return Completions(specs, {place: own for place, own in typed.items() if place.startswith("-")})

"""Applies a game's verb to the cast: plays it with dice, or works out its odds."""

import sys
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from asid_cli.cli.choosing import Choose, narrowed
from asid_cli.cli.job import Flags, Job, Reply
from asid_cli.cli.output import watched, write
from asid_cli.cli.rollers import random_dice, seed_of, table_dice
from asid_cli.cli.stage import Stage
from asid_cli.core.character import Character
from asid_cli.core.errors import UsageError
from asid_cli.core.game import Game
from asid_cli.core.names import fold
from asid_cli.core.scene import UNCHANGED, Act, Result, Scene
from asid_cli.dice.notation import parse
from asid_cli.dice.sources import AskedDice
from asid_cli.dice.terms import Expression
from asid_cli.render.report import report, with_results
from asid_cli.render.text import Style

_DICE_OPTIONS = ("damage", "points")


def amount(typed: str) -> Expression:
    """A number or dice that the user supplies."""
    expression = parse(typed)
    if expression.check or (typed.strip().startswith("-") and typed.strip()[1:].isdecimal()):
        raise UsageError(f"'{typed.strip()}' is no amount; write a number of 0 or more, or dice")
    return expression


def options_for(game: Game, taken: Mapping[str, Any], flags: Flags, verb: str) -> dict[str, Any]:
    """The user's options as a rule's keywords. One that this game's rule lacks is refused."""
    options = {}
    for name, (spelling, value) in flags.own.items():
        if name not in taken:
            where = f"asid {verb if game.key == 'asid' else game.key} --help"
            raise UsageError(f"{game.title} has no {spelling} for {verb}; see '{where}'")
        options[name] = amount(value) if name in _DICE_OPTIONS else value
    return options


def play(flags: Flags, verb: str, *what: Any, choose: Choose = narrowed, tally: str = "") -> Job:
    """The job of any verb that a game's rule carries out. `tally` heads odds that are numbers."""

    def acts(stage: Stage) -> Iterator[Act]:
        by_game: dict[str, list[Character]] = {}
        for character in choose(stage, flags):
            by_game.setdefault(character.game, []).append(character)
        for chosen in by_game.values():
            game = stage.game_of(chosen[0])
            rule = game.verb(verb)
            options = options_for(game, rule.options, flags, verb)
            if flags.vs:
                if "vs" not in rule.options:
                    raise UsageError(f"{game.title} has no --vs for {verb}; use --mod")
                options["vs"] = stage.named_by(flags.vs)
            yield from rule.acts(chosen, stage.characters, what, options)

    def work(stage: Stage) -> Reply:
        if flags.odds:
            return _odds(acts(stage), " ".join([verb, *map(str, what)]), tally)
        salt = " ".join([verb, *(fold(str(one)) for one in what if verb in ("roll", "fear"))])
        return _play(stage, flags, acts(stage), salt)

    return Job(flags, work, changes=not flags.odds)


def scene_for(stage: Stage, flags: Flags, command: str) -> Scene:
    """Under a seed, the dice depend on the command and on each character's name, place and step."""
    if seed_of(flags):
        command += "".join([f"\0{one.name}\0{one.step}" for one in stage.characters])
    whim = random_dice(flags, command)
    scene = Scene(table_dice(flags) or whim, whim, not (flags.quiet or stage.flags.quiet))
    if isinstance(scene.dice, AskedDice) and sys.stderr.isatty() and not stage.flags.json:
        scene.dice.before_asking = lambda: _tell_so_far(scene)
    return scene


def _tell_so_far(scene: Scene) -> None:
    """Someone rolling by hand sees each result before the next die, and not again at the end."""
    write(sys.stderr, report(scene.events, Style(sys.stderr)))
    scene.events.clear()


def conclude(stage: Stage, flags: Flags, scene: Scene, results: dict[Character, Result]) -> Reply:
    scene.dice.finish()
    if seed_of(flags) and flags.dice is None:
        for character in stage.characters:
            character.step += 1
    failed = flags.exit_status and any(result.failed for result in results.values())
    return Reply(
        lambda style: report(scene.events, style),
        lambda: with_results(stage.characters, results, scene.events, stage.rulebook.house),
        lambda: int(failed),
    )


def _play(stage: Stage, flags: Flags, acts: Iterable[Act], command: str) -> Reply:
    scene = scene_for(stage, flags, command)
    results: dict[Character, Result] = {}
    wanted = stage.flags.json or flags.exit_status
    for act in watched("Playing", acts, len(stage.characters) * (flags.dice is None)):
        result = act.play(scene)
        for one in (act.subject, *act.targets) if wanted else ():
            results[one] = results[one].then(result) if one in results else result
    return conclude(stage, flags, scene, results)


def _odds(acts: Iterable[Act], command: str, tally: str) -> Reply:
    from asid_cli.odds.exact import odds_of
    from asid_cli.render.odds import odds_record, odds_table

    own: dict[Character, list[Act]] = {}
    for act in acts:
        own.setdefault(act.subject, []).append(act)
    groups = watched("Working out odds", own.values(), len(own))
    found = [(group[0].subject, group[0].targets, odds_of(group)) for group in groups]
    found = [one for one in found if list(one[2].weights) != [UNCHANGED.outcome]] or found

    def lines(style: Style) -> Iterator[str]:
        for number, (subject, targets, odds) in enumerate(found):
            counted = any(type(outcome) is int for outcome in odds.weights)
            title = " ".join(
                [f"{subject.name}: {command}", *(f"against {t.name}" for t in targets)]
            )
            heading = tally if subject.game == "asid" else "Total"
            yield from [""] * bool(number)
            yield from odds_table(title, heading if counted else "Outcome", odds, style)

    return Reply(lines, lambda: ({"name": one.name} | odds_record(odds) for one, _, odds in found))

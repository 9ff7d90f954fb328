"""`asid fight`."""

import os
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from typing import Annotated, Any

from asid_cli.cli.choosing import one_game
from asid_cli.cli.job import Flags, Job, Reply
from asid_cli.cli.options import CHANGE, ODDS, QUERY, Family, Mod, Spirit, number, option
from asid_cli.cli.output import watched
from asid_cli.cli.play import options_for, play
from asid_cli.cli.rollers import seed_of
from asid_cli.cli.stage import Stage
from asid_cli.core.character import Character
from asid_cli.core.errors import UsageError
from asid_cli.games.asid.fight import SPIRIT_USES, order
from asid_cli.games.asid.sheet import fight_order
from asid_cli.render.tables import tables

MAX_RUNS = 100_000_000
_WHOLE_CAST = CHANGE - {"who"}
fight = Family(
    "Run a fight by hand, or play it out. Between rounds, use 'asid attack', 'asid gear reload',"
    " 'asid gear setup' and 'asid fear hide'."
)
PersonalFears = Annotated[
    bool,
    option("--personal-fears", help="Check every personal fear, not only those of these foes."),
]
SpiritOn = Annotated[
    str | None,
    option(
        "--spirit-on",
        metavar="LIST",
        help=f"Where the party spends Spirit: {', '.join(SPIRIT_USES)}.",
    ),
]


def _everyone(stage: Stage, flags: Flags) -> Sequence[Character]:
    return one_game(stage, stage.characters)


def _share(name: str, help: str) -> Any:
    return option(name, metavar="SHARE", help=help, parser=_read_share)


def _read_share(typed: str) -> float:
    share = float(typed.removesuffix("%")) / (100 if typed.endswith("%") else 1)
    if not 0 <= share <= 1:
        raise UsageError(f"'{typed}' is no share; write 0 to 1, such as 0.7")
    return share


@fight.command("start", _WHOLE_CAST | {"vs"})
def start(
    flags: Flags,
    personal_fears: PersonalFears = False,
    spirit_on: SpiritOn = None,
) -> Job:
    """Take sides; check Fear, Tactics and Beast Lore; print the order.

    Examples:
      asid fight start party.yaml --vs hounds.yaml -i
    """
    return play(flags, "fight start", choose=_everyone)


@fight.command("round", _WHOLE_CAST)
def next_round(flags: Flags, spirit_on: SpiritOn = None) -> Job:
    """Begin the next round: fire burns, fear runs down, weapons cool.

    Examples:
      asid fight start party.yaml --vs hounds.yaml | asid fight round
    """
    return play(flags, "fight round", choose=_everyone)


@fight.command("status", QUERY | {"files"})
def status(flags: Flags) -> Job:
    """Print the order again, and change nothing.

    Examples:
      asid fight start party.yaml --vs hounds.yaml | asid fight status
    """

    def work(stage: Stage) -> Reply:
        cast: Any = _everyone(stage, flags)
        stage.game_of(cast[0]).verb("fight round")
        table = fight_order(order(cast))
        rows = [dict(zip(map(str.lower, table.headers), row, strict=True)) for row in table.rows]
        titled = table._replace(title=f"Round {max(one.fight_round for one in cast)}")
        return Reply(lambda style: tables([titled], style), lambda: rows)

    return Job(flags, work, changes=False)


@fight.command("extinguish", ODDS)
def extinguish(
    flags: Flags,
    by: Annotated[str | None, option("--by", metavar="NAME", help="Someone else tries.")] = None,
    mod: Mod = None,
    spirit: Spirit = False,
) -> Job:
    """Spend an action and an AGI check to put out a fire (house).

    Examples:
      asid damage 3 mara.yaml --flame | asid fight extinguish
    """
    return play(flags, "fight extinguish")


@fight.command("end", _WHOLE_CAST)
def end(
    flags: Flags,
    spirit_on: SpiritOn = None,
) -> Job:
    """Put out fires, recover ammunition, and give first aid within each side.

    Examples:
      asid fight start party.yaml --vs hounds.yaml | asid fight end
    """
    return play(flags, "fight end", choose=_everyone)


@fight.command("auto", _WHOLE_CAST | {"vs"})
def auto(
    flags: Flags,
    runs: Annotated[
        int | None, number("--runs", "Simulate this many fights, and change nothing.", 1, MAX_RUNS)
    ] = None,
    min_win: Annotated[float | None, _share("--min-win", "Exit 1 if the party wins less.")] = None,
    max_death: Annotated[
        float | None, _share("--max-death", "Exit 1 if a death in the party is likelier.")
    ] = None,
    party_targets: Annotated[
        str | None,
        option(
            "--party-targets", metavar="HOW", help="spread (default), weakest, strongest, random."
        ),
    ] = None,
    foe_targets: Annotated[
        str | None, option("--foe-targets", metavar="HOW", help="The same, for the foes.")
    ] = None,
    spirit_on: SpiritOn = None,
    personal_fears: PersonalFears = False,
    jobs: Annotated[int | None, number("--jobs", "Cores to use; by default all.", 1, 1024)] = None,
) -> Job:
    """Play one fight to its end or, with --runs, tell how deadly it is.

    Examples:
      asid fight auto party.yaml --vs hounds.yaml
      asid fight auto party.yaml --vs hounds.yaml --runs 1000 --min-win 0.5
    """
    measuring = [flags.own.pop(name, None) for name in ("runs", "min_win", "max_death", "jobs")]
    if runs is None:
        if any(measuring):
            raise UsageError("--min-win, --max-death and --jobs need --runs, such as --runs 10000")
        return play(flags, "fight auto", choose=_everyone)
    if flags.dice is not None:
        raise UsageError("--runs rolls its own dice; drop --dice")

    def work(stage: Stage) -> Reply:
        from asid_cli.games.asid.balance import Trials
        from asid_cli.odds.simulation import cores, simulate
        from asid_cli.render.balance import balance_tables

        cast = _everyone(stage, flags)
        game = stage.game_of(cast[0])
        options = options_for(game, game.verb("fight auto").options, flags, "fight auto")
        trials = Trials(cast, stage.named_by(flags.vs), options)
        seed, tally = seed_of(flags) or os.urandom(16).hex(), Counter[Any]()
        with closing(simulate(trials.run, runs, seed, jobs or cores())) as batches:
            for batch in watched("Fighting", batches, runs, lambda batch: batch["runs"]):
                tally.update(batch)
        figures = trials.figures(tally)
        wins, deaths, missed = figures["wins"]["party"] / runs, figures["any_death"], []
        if min_win is not None and wins < min_win:
            missed.append(f"the party wins {wins:.2%}, under --min-win {min_win:g}")
        if max_death is not None and deaths > max_death:
            missed.append(
                f"someone in the party dies in {deaths:.2%}, over --max-death {max_death:g}"
            )
        return Reply(
            lambda style: balance_tables(figures, style),
            lambda: [figures],
            lambda: int(bool(missed)),
            "; ".join(missed),
        )

    return Job(flags, work, changes=False)

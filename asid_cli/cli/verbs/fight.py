"""`asid fight`. A game adds its own options to these, and its own verbs."""

from collections.abc import Iterator
from typing import Annotated

from asid_cli import api
from asid_cli.cli.commands import Commands, TermsAt
from asid_cli.cli.options import CHANGE, QUERY, Shared, argument, number, option, share
from asid_cli.cli.session import Session
from asid_cli.core.errors import UsageError
from asid_cli.core.limits import MAX_RUNS
from asid_cli.fight import actions
from asid_cli.fight.fighter import MAX_FEET, Targets
from asid_cli.render.tables import tables
from asid_cli.render.text import Style

COMMANDS = Commands(
    "Run a fight by hand, or play it out. On a turn, use 'asid attack' or another action, or pass"
    " it with 'asid fight next'. For a stress conflict, 'start' and 'auto' take --pool POOL."
)

_ROOMY = 100
"""A terminal this wide holds the whole table of a fight."""
_WHOLE_CAST = CHANGE & ~Shared.WHO
Distance = Annotated[
    int | None, number("--distance", "Feet between the sides.", 0, MAX_FEET, "FEET")
]
Spare = Annotated[bool, option("--spare", help="Treat the fallen foes too.")]
PartyTargets = Annotated[
    str,
    option("--party-targets", metavar="HOW", help="spread (default), weakest, strongest, random."),
]
FoeTargets = Annotated[str, option("--foe-targets", metavar="HOW", help="The same, for the foes.")]
Jobs = Annotated[int | None, number("--jobs", "Cores to use; by default all.", 1, 1024)]
Then = Annotated[
    list[str] | None,
    option("--then", metavar="FOES", help="Fight these next, with no rest. May be repeated."),
]


@COMMANDS.add("fight start", _WHOLE_CAST | Shared.VS, TermsAt.START)
def start(session: Session, distance: Distance = None) -> None:
    """Take sides, make the checks of a fight's start, and print the order.

    Examples:
      asid fight start party.yaml --vs hounds.yaml -i
      asid fight start party.yaml --vs "3 hound, stalker" --distance 60 -o fight.yaml
    """
    cast = session.load()
    session.play(cast, actions.Start(distance, terms=session.terms(cast)))


@COMMANDS.add("fight round", _WHOLE_CAST, TermsAt.LATER)
def next_round(session: Session) -> None:
    """Begin the next round: fire burns, fear runs down, weapons cool.

    Examples:
      asid fight start party.yaml --vs hounds.yaml | asid fight round
    """
    cast = session.load()
    session.play(cast, actions.Round(session.terms(cast)))


@COMMANDS.add("fight next", CHANGE, TermsAt.LATER)
def next_turn(session: Session) -> None:
    """Pass the turn and, after the last, begin a round.

    Examples:
      asid fight start party.yaml --vs hound | asid fight next
    """
    cast = session.load()
    session.play(cast, actions.Next(session.terms(cast)))


@COMMANDS.add("fight turn", CHANGE, TermsAt.LATER)
def turn(session: Session) -> None:
    """Take one turn as an automatic fighter would.

    Examples:
      asid fight start party.yaml --vs hound | asid fight next | asid fight turn
    """
    from asid_cli.odds.auto import AutoTurn

    cast = session.load()
    session.play(cast, AutoTurn(session.terms(cast)))


@COMMANDS.add("fight status", QUERY | Shared.FILES)
def status(session: Session) -> None:
    """Print the order and whose turn it is, and change nothing.

    Examples:
      asid fight start party.yaml --vs hounds.yaml | asid fight status
    """
    cast = session.load(query=True)
    found = api.status(cast)

    def lines(style: Style) -> Iterator[str]:
        return tables([found.table(narrow=0 < (style.width or 0) < _ROOMY)], style)

    session.answer(lines, found.records, cast.rulebook)


@COMMANDS.add("fight move", CHANGE | Shared.TARGET)
def move(
    session: Session,
    feet: Annotated[int, argument("FEET", "How far.")],
    away: Annotated[bool, option("--away", help="Away from them.")] = False,
) -> None:
    """Move toward the nearest foe, or the target. It does not end the turn.

    Examples:
      asid fight start party.yaml --vs bandit --distance 60 |
        asid fight move 20 --who Bram
    """
    session.play(session.load(), actions.Move(feet, away))


@COMMANDS.add("fight flee", CHANGE)
def flee(session: Session) -> None:
    """Spend the turn running. Far enough from every enemy is out of the fight.

    Examples:
      asid fight start party.yaml --vs bandit --distance 90 |
        asid fight flee --who Bandit
    """
    session.play(session.load(), actions.Flee())


@COMMANDS.add("fight join", CHANGE | Shared.VS, TermsAt.START)
def join(
    session: Session,
    distance: Annotated[
        int | None,
        number(
            "--distance", "Feet beyond the other side; else with their own.", 0, MAX_FEET, "FEET"
        ),
    ] = None,
) -> None:
    """Bring in whoever has no side yet: after --vs as foes, else with the party.

    With --who, someone who has left comes back.

    Examples:
      asid fight start party.yaml --vs hound | asid fight join --vs "2 hound"
    """
    cast = session.load()
    session.play(cast, actions.Join(distance, session.terms(cast)))


@COMMANDS.add("fight leave", CHANGE)
def leave(
    session: Session, yields: Annotated[bool, option("--yield", help="As prisoners.")] = False
) -> None:
    """Take the named out of the fight, as fled or as prisoners.

    Examples:
      asid fight start party.yaml --vs "2 hound" | asid fight leave --who 6
    """
    session.play(session.load(), actions.Leave(yields))


@COMMANDS.add("fight end", _WHOLE_CAST, TermsAt.LATER)
def end(session: Session, spare: Spare = False) -> None:
    """Put out fires, recover ammunition, and give first aid.

    Examples:
      asid fight start party.yaml --vs hounds.yaml | asid fight end --spare
    """
    cast = session.load()
    session.play(cast, actions.End(spare, session.terms(cast)))


@COMMANDS.add("fight auto", _WHOLE_CAST | Shared.VS | Shared.ODDS | Shared.CHART, TermsAt.START)
def auto(
    session: Session,
    runs: Annotated[
        int | None, number("--runs", "Simulate this many fights, and change nothing.", 1, MAX_RUNS)
    ] = None,
    precision: Annotated[
        float | None, share("--precision", "Simulate until the win is known this closely.")
    ] = None,
    then: Then = None,
    min_win: Annotated[float | None, share("--min-win", "Exit 1 if the party wins less.")] = None,
    max_death: Annotated[
        float | None, share("--max-death", "Exit 1 if a death in the party is likelier.")
    ] = None,
    distance: Distance = None,
    party_targets: PartyTargets = Targets.SPREAD,
    foe_targets: FoeTargets = Targets.SPREAD,
    spare: Spare = False,
    jobs: Jobs = None,
) -> None:
    """Play a fight to its end or, with --runs or --odds, tell how deadly it is.

    A fight that is under way goes on from where it stands.

    Examples:
      asid fight auto party.yaml --vs hounds.yaml
      asid fight auto party.yaml --vs "3 hound" --runs 10000 --min-win 0.5
      asid fight auto party.yaml --vs hound --then "2 bandit" --precision 0.01
      asid fight auto mara.yaml --vs hound --odds
    """
    from asid_cli.cli import simulating
    from asid_cli.odds.auto import Auto

    options = session.options
    simulates = runs is not None or precision is not None
    if not simulates and (min_win, max_death, jobs) != (None, None, None):
        raise UsageError("--min-win, --max-death and --jobs need --runs, such as --runs 10000")
    if simulates and (options.dice is not None or options.odds):
        raise UsageError(
            "--runs rolls its own dice", f"drop {'--odds' if options.odds else '--dice'}"
        )
    cast = session.load(query=simulates)
    action = Auto(distance, party_targets, foe_targets, spare, session.terms(cast))
    if simulates:
        simulating.simulate(
            session, cast, action, then or (), runs, precision, jobs, min_win, max_death
        )
    elif options.odds:
        simulating.duel(session, cast, action, then or ())
    elif then:
        simulating.play_in_turn(session, cast, action, then)
    else:
        session.play(cast, action)

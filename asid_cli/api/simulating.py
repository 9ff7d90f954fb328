"""How deadly a fight is: by many runs of it, or for a duel exactly."""

import os
from collections.abc import Iterable, Sequence

from asid_cli.api import choosing
from asid_cli.api.cast import Cast
from asid_cli.api.choosing import Foes
from asid_cli.api.dice import Seed, Watch, dice_errors, seed_text, unwatched
from asid_cli.api.playing import Played, fight_of, play
from asid_cli.core.errors import Refusal, UsageError
from asid_cli.core.limits import MAX_RUNS
from asid_cli.core.phrases import Option
from asid_cli.core.results import Outcome
from asid_cli.fight.fighter import Fighter, Side
from asid_cli.odds.auto import Auto
from asid_cli.odds.encounter import Encounter
from asid_cli.odds.figures import Assumes, Duel, Figures
from asid_cli.odds.simulation import Simulation
from asid_cli.odds.tally import Tally

USUAL_RUNS = 10_000
MAX_FIGHTS_IN_A_ROW = 50
FINEST_PRECISION = 0.0001
_USUAL = Auto()


def simulate(
    cast: Cast,
    vs: Foes = None,
    *,
    runs: int | None = None,
    precision: float | None = None,
    then: Sequence[Foes] = (),
    fight: Auto = _USUAL,
    seed: Seed = None,
    jobs: int | None = None,
    watch: Watch = unwatched,
) -> Figures:
    """Play a fight `runs` times, or until the party's win is known within `precision`.

    With both, `runs` is the most. A party that wins goes on to each of `then`, with no rest.
    """

    def progress(batches: Iterable[Tally], total: int) -> Iterable[Tally]:
        return watch("Fighting", batches, total, lambda batch: batch.runs)

    if precision is not None and not FINEST_PRECISION <= precision < 1:
        raise UsageError(
            [Option("precision"), f" is a share, from {FINEST_PRECISION:g} up to 1"],
            "for half a point, write 0.005",
        )
    prepared = simulation(cast, vs, then=then, fight=fight, seed=seed)
    with dice_errors():
        if precision is None:
            return prepared.run(USUAL_RUNS if runs is None else runs, jobs, progress)
        return prepared.run_until(precision, MAX_RUNS if runs is None else runs, jobs, progress)


def simulation(
    cast: Cast,
    vs: Foes = None,
    *,
    then: Sequence[Foes] = (),
    fight: Auto = _USUAL,
    seed: Seed = None,
) -> Simulation[Fighter]:
    """A simulation that has played no run yet, for those who want a few at a time."""
    encounters, everyone = _encounters(cast, vs, _in_a_row(then), fight)
    return Simulation(encounters, _assumes(everyone, encounters, seed))


def duel(cast: Cast, vs: Foes = None, *, fight: Auto = _USUAL) -> Duel:
    """The exact chances of one against one."""
    (encounter,), everyone = _encounters(cast, vs, (), fight)
    sample = "sample it with ", Option("runs", USUAL_RUNS)
    if not encounter.policy.has_exact_duels:
        raise Refusal(f"{cast.game_of(cast[0]).title} has no exact duels", *sample)
    policy = encounter.policy
    standing = [one for one in encounter.fighters if one.is_fighting or policy.needs_help(one)]
    if [one.side for one in standing] != list(Side) or not all(one.is_fighting for one in standing):
        reason = f"exact odds are for one against one, and this fight has {len(standing)}"
        raise UsageError(reason, *sample)
    from asid_cli.odds.batch.duel import solve  # It loads numpy.

    with dice_errors():
        outcomes, cut_off = solve(encounter)
    party, foe = (one.name for one in standing)
    return Duel(party, foe, outcomes, cut_off, _assumes(everyone, [encounter], None))


def fight_on(played: Played, foes: Foes, fight: Auto = _USUAL, seed: Seed = None) -> Played:
    """After an automatic fight that the party has won, the next one."""
    if played.outcome is not Outcome.PARTY or not any(
        one.is_standing and one.in_party for one in choosing.fighters_of(played.cast)
    ):
        return played
    later = play(played.cast, fight, vs=foes, seed=seed)
    return later._replace(events=played.then(later).events)


def _in_a_row(then: Sequence[Foes]) -> Sequence[Foes]:
    later = [then] if isinstance(then, str | Cast) else then
    if len(later) >= MAX_FIGHTS_IN_A_ROW:
        raise UsageError(f"at most {MAX_FIGHTS_IN_A_ROW} fights come in a row", "name fewer")
    return later


def _encounters(
    cast: Cast, vs: Foes, then: Sequence[Foes], fight: Auto
) -> tuple[list[Encounter[Fighter]], Cast]:
    """Also the cast with all of their foes in it."""
    cast, positions = choosing.with_foes(cast, vs)
    copy = cast.copy()
    encounters = [Encounter(fight, fight_of(copy, fight), [copy[one] for one in positions])]
    for later in then:
        cast, positions = choosing.with_foes(cast, later)
        fighters = choosing.fighters_of(cast)
        encounters.append(encounters[0].followed_by([fighters[one].copy() for one in positions]))
    return encounters, cast


def _assumes(cast: Cast, encounters: Sequence[Encounter[Fighter]], seed: Seed) -> Assumes:
    first = encounters[0]
    party_targets, foe_targets = first.auto.targeting()
    return Assumes(
        seed=seed_text(seed) or os.urandom(4).hex(),
        party_targets=party_targets,
        foe_targets=foe_targets,
        distance=first.distance,
        house_rules=str(cast.rulebook),
        from_round=first.round,
        then=[one.foes_listed() for one in encounters[1:]],
    )

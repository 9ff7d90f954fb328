"""The fight commands: each takes the whole cast through one step, and says how things stand."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from asid_cli.core.character import find
from asid_cli.core.errors import Refusal, UsageError
from asid_cli.core.scene import Act, Result, Scene
from asid_cli.games.asid import fight, sheet
from asid_cli.games.asid.character import SIDES, Character
from asid_cli.games.asid.damage import beat_out_fire

Cast = Sequence[Character]


def take_sides(cast: Cast, foes: Cast) -> None:
    """The foes are those named now, or else those whose files say so."""
    if foes:
        against = set(foes)
        for character in cast:
            character.side = SIDES[character in against]
    for side, group in zip(SIDES, fight.sides(cast), strict=True):
        if not group:
            raise UsageError(f"a fight needs {side}: 'asid fight ... PARTY_FILE --vs FOES_FILE'")
        if not any(one.is_standing for one in group):
            raise Refusal(f"none of the {side} is standing; heal them, or name others")


def _whole_cast(cast: Cast, play: Callable[[Scene], Result]) -> Iterator[Act]:
    yield Act(cast[0], play, cast[1:])


def _tell_order(scene: Scene, cast: Cast) -> None:
    if scene.listening:
        scene.tell(None, "table", table=sheet.fight_order(fight.order(cast)))


def _tell_deaths(scene: Scene, cast: Cast) -> None:
    scene.tell(None, "toll", dead=[(one.name, one.died_of) for one in cast if one.dead])


def start(
    cast: Cast, _: Any, *, vs: Cast = (), personal_fears: bool = False, spirit_on: str | None = None
) -> Iterator[Act]:
    def play(scene: Scene) -> Result:
        take_sides(cast, vs)
        fight.start(scene, cast, personal_fears, fight.spirit_uses(spirit_on))
        _tell_order(scene, cast)
        scene.tell(None, "fight started")
        return Result("started")

    return _whole_cast(cast, play)


def next_round(cast: Cast, _: Any, *, spirit_on: str | None = None) -> Iterator[Act]:
    def play(scene: Scene) -> Result:
        number = max(one.fight_round for one in cast) + 1
        fight.begin_round(scene, fight.order(cast), number, fight.spirit_uses(spirit_on))
        _tell_order(scene, cast)
        if not all(fight.sides(cast)):
            scene.tell(None, "one side only")
        return Result("round", facts={"round": number})

    return _whole_cast(cast, play)


def end(cast: Cast, _: Any, *, spirit_on: str | None = None) -> Iterator[Act]:
    def play(scene: Scene) -> Result:
        fight.end(scene, cast, fight.spirit_uses(spirit_on))
        _tell_deaths(scene, cast)
        return Result("ended")

    return _whole_cast(cast, play)


def auto(
    cast: Cast,
    _: Any,
    *,
    vs: Cast = (),
    party_targets: str = "spread",
    foe_targets: str = "spread",
    spirit_on: str | None = None,
    personal_fears: bool = False,
) -> Iterator[Act]:
    from asid_cli.games.asid.auto import AutoFight  # Only this verb needs it.

    def play(scene: Scene) -> Result:
        take_sides(cast, vs)
        battle = AutoFight(cast, party_targets, foe_targets, spirit_on, personal_fears)
        hands = [(one, one.wielding, one.off_hand) for one in cast]
        winner, rounds = battle.play(scene)
        for one, wielding, off_hand in hands:  # What is in hand is the user's choice again.
            one.wielding = wielding if one.weapon_named(wielding or "") else None
            one.off_hand = off_hand
        _tell_deaths(scene, cast)
        return Result(winner, winner != SIDES[0], {"rounds": rounds})

    return _whole_cast(cast, play)


def extinguish(
    chosen: Cast, cast: Sequence[Any], *, by: str | None = None, mod: int = 0, spirit: bool = False
) -> Iterator[Act]:
    """Each one who burns tries to put the fire out, or one helper does."""
    helper = None if by is None else find(cast, by)
    if helper is not None and not isinstance(helper, Character):
        raise Refusal(f"{helper.name} is of another game; choose another with --by")

    def play(victim: Character, scene: Scene) -> Result:
        actor = helper or victim
        if victim.burning and not actor.can_act:
            raise Refusal(f"{actor.name} can't act; name someone who can with --by")
        out = beat_out_fire(scene, actor, victim, mod, spirit)
        return Result("success" if out else "failure", not out)

    for victim in [one for one in chosen if one.burning] or chosen[:1]:
        yield Act(victim, partial(play, victim), helpers=[helper] if helper else ())

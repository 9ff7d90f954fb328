"""Playing an action on a cast, and making new characters."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from asid_cli.api import choosing
from asid_cli.api.cast import Cast, Part
from asid_cli.api.choosing import Foes, One, Who
from asid_cli.api.dice import (
    Faces,
    Seed,
    Watch,
    dice_errors,
    random_dice,
    seed_text,
    table_dice,
    unwatched,
)
from asid_cli.api.loading import HouseFiles, rulebook_for
from asid_cli.core.actions import Act, Action, Chooses, Roles, is_allowed
from asid_cli.core.character import MAX_CAST, Character
from asid_cli.core.creation import Creation, distinct_names
from asid_cli.core.data import Data
from asid_cli.core.errors import UsageError
from asid_cli.core.events import Event
from asid_cli.core.frozen import replace
from asid_cli.core.names import fold
from asid_cli.core.phrases import Option
from asid_cli.core.readers import list_of, text
from asid_cli.core.records import given
from asid_cli.core.results import Outcome, Result, Takes
from asid_cli.core.scene import Scene
from asid_cli.dice.sources import AskedDice, PartyDice
from asid_cli.fight.actions import FightAction, Named, tell_next
from asid_cli.fight.fight import Fight, Taken
from asid_cli.fight.fighter import Fighter, Side
from asid_cli.fight.strikes import Strike
from asid_cli.files.rulebook import shipped

SomeAction: TypeAlias = Action[Any]
"""An action of any game."""
Narrator: TypeAlias = Callable[[Sequence[Event]], None]


class Played(NamedTuple):
    cast: Cast
    """Everyone, as they are now."""
    results: Mapping[Character, Result]
    """For each of `cast` whom the action was about."""
    events: Sequence[Event]
    taken: Sequence[Taken] = ()
    """For an automatic fight, each action with its dice."""

    @property
    def result(self) -> Result:
        """The first character's, which for an attack is the target's too."""
        return next(iter(self.results.values()), Result(Outcome.UNCHANGED))

    @property
    def outcome(self) -> Outcome:
        return self.result.outcome

    @property
    def failed(self) -> bool:
        """Whether anyone missed, or failed a check."""
        return any(result.failed for result in self.results.values())

    def then(self, later: "Played") -> "Played":
        """This, and what was played on its cast next, as one. Each keeps their first result."""
        now: dict[Character | None, Character] = dict(zip(self.cast, later.cast, strict=False))
        results = {now[one]: result for one, result in self.results.items()}
        events = [replace(event, who=now.get(event.who, event.who)) for event in self.events]
        return later._replace(results=results or later.results, events=[*events, *later.events])

    def __repr__(self) -> str:
        return "\n".join(map(str, self.events)) or f"<{self.outcome}>"


def play(
    cast: Cast,
    action: SomeAction | FightAction | Sequence[SomeAction],
    *,
    who: Who = None,
    target: One | None = None,
    vs: Foes = None,
    dice: Faces = None,
    seed: Seed = None,
    events: bool = True,
    narrator: Narrator | None = None,
    watch: Watch = unwatched,
) -> Played:
    """Play an action, and leave `cast` as it was. A cast of several games takes one for each.

    Before each question of dice that are asked for, `narrator` gets the events since the last.
    """
    cast, positions = choosing.with_foes(cast, vs)
    actions = [] if isinstance(action, FightAction) else _listed(action)
    for one in actions:
        cast, _ = choosing.with_other_party(cast, one)
    cast = cast.copy()
    foes = [cast[position] for position in positions]
    with dice_errors():
        if isinstance(action, FightAction):
            scene = _scene(cast, action.verb, dice, seed, events, narrator, foes)
            results, taken = _play_fight(scene, cast, action, who, target, foes)
        else:
            scene = _scene(cast, actions[0].salt, dice, seed, events, narrator, foes)
            acts = acts_of(cast, actions, who, target, foes)
            to_watch = len(cast) if dice is None else 0  # Progress would garble questions for dice.
            results = _play_acts(scene, cast, watch("Playing", acts, to_watch))
            taken = []
        _finish(scene, cast, dice, seed)
    return Played(cast, results, scene.events, taken)


def go_on(
    played: Played, action: FightAction, dice: Faces, seed: Seed, narrator: Narrator | None
) -> Played:
    """Like `played.then(play(...))`, but in `played.cast` itself, which spares a copy of it all."""
    cast = played.cast
    with dice_errors():
        scene = _scene(cast, action.verb, dice, seed, True, narrator)
        results, _ = _play_fight(scene, cast, action, None, None, ())
        _finish(scene, cast, dice, seed)
    return Played(cast, played.results or results, [*played.events, *scene.events])


def _listed(given: SomeAction | Sequence[SomeAction]) -> Sequence[SomeAction]:
    actions = given if isinstance(given, Sequence) else [given]
    if not (actions and all(isinstance(one, Action) for one in actions)):
        raise UsageError(f"{given!r:.60} is no action", "make one, as with Attack()")
    return actions


def _scene(
    cast: Cast,
    salt: str,
    faces: Faces,
    seed: Seed,
    events: bool,
    narrator: Narrator | None,
    foes: Sequence[Character] = (),
) -> Scene:
    """Under a seed, the dice depend on the action and on each character's name, place and step."""
    if seed_text(seed):
        salt += "".join([f"\0{one.name}\0{one.step}" for one in cast])
    lots = random_dice(seed, salt)
    scene = Scene(table_dice(faces) or lots, lots, events)
    told = 0

    def catch_up() -> None:
        nonlocal told
        if narrator:
            narrator(scene.events[told:])
            told = len(scene.events)

    def is_foe(name: str) -> bool:
        named = [one for one in cast if one.name == name]
        return bool(named) and all(one in foes or choosing.is_foe(one) for one in named)

    if isinstance(scene.dice, AskedDice):
        scene.dice.before_asking, scene.dice.rolled = catch_up, lots
    if isinstance(scene.dice, PartyDice):
        scene.dice.is_foe = is_foe
    return scene


def _finish(scene: Scene, cast: Cast, faces: Faces, seed: Seed) -> None:
    """Under a seed, count up each character's step, so that the next command rolls anew."""
    scene.dice.finish()
    if seed_text(seed) and (faces is None or isinstance(faces, AskedDice)):
        for character in cast:
            character.step += 1


def acts_of(
    cast: Cast,
    actions: Sequence[SomeAction],
    who: Who,
    target: One | None,
    foes: Sequence[Character],
) -> Iterator[Act]:
    by_game: dict[str, list[Character]] = {}
    for character in _chosen(cast, _listed(actions)[0], who, target):
        by_game.setdefault(character.game, []).append(character)
    for chosen in by_game.values():
        game = cast.game_of(chosen[0])
        action = next(filter(game.has, actions), None)
        if action is None:
            raise game.refusal(actions[0].verb)
        if foes and not action.takes_vs:
            raise UsageError(
                [f"{game.title} has no ", Option("vs"), f" for {action.verb}"],
                "use ",
                Option("mod"),
            )
        _, others = choosing.with_other_party(cast, action)
        choosing.require_one_game([chosen[0], *others])
        yield from action.acts(Roles(chosen, cast.characters, foes or others))


def _chosen(cast: Cast, action: SomeAction, who: Who, target: One | None) -> Sequence[Character]:
    if action.chooses in (Chooses.TWO, Chooses.FRIENDS):
        free = []  # Such as whoever may Cleave, although the turn has passed on.
        if isinstance(action, Strike) and action.takes is Takes.NOTHING:
            free = [
                one for one in cast if cast.game_of(one).has(action) and is_allowed(action, one)
            ]
        return choosing.pair(cast, who, target, free, is_hostile=action.chooses is Chooses.TWO)
    if target is not None:
        raise UsageError(
            [f"{action.verb} has no ", Option("target")], "choose with ", Option("who")
        )
    if action.chooses is Chooses.ACTOR and not who:
        fight = choosing.fight_under_way(cast)
        if fight and all(map(fight.side, Side)):
            return [fight.require_turn()]
    return choosing.narrowed(cast, who)


def _play_acts(scene: Scene, cast: Cast, acts: Iterable[Act]) -> dict[Character, Result]:
    results: dict[Character, Result] = {}
    fight: Fight[Fighter] | None = None
    for act in acts:
        result = act.play(scene)
        actor = act.actor or act.subject
        for one in (act.subject, *act.targets):
            results[one] = results[one].then(result) if one in results else result
        if result.takes is not Takes.NOTHING and isinstance(actor, Fighter) and actor.footing:
            fight = fight or choosing.fight_under_way(cast)
            if fight:
                fight.spend(scene, actor, result.takes)
    if fight:
        tell_next(scene, fight)
    return results


def fight_of(cast: Cast, action: FightAction) -> Fight[Fighter]:
    fighters = choosing.fighters_of(cast)
    game = cast.game_of(fighters[0])
    terms = action.own_terms()
    if action.verb in game.lacks:
        raise game.refusal(action.verb)
    if terms and terms.game != game.key:
        raise UsageError(
            f"those terms are for {terms.game}, and {fighters[0].name} plays {game.key}"
        )
    return Fight(terms.combat() if terms else game.combat, fighters)


def _play_fight(
    scene: Scene,
    cast: Cast,
    action: FightAction,
    who: Who,
    target: One | None,
    foes: Sequence[Character],
) -> tuple[dict[Character, Result], Sequence[Taken]]:
    if foes and not action.takes_vs:
        raise UsageError([f"{action.verb} has no ", Option("vs")], "they come in with fight join")
    fight = fight_of(cast, action)
    named = [one for one in choosing.narrowed(cast, who) if isinstance(one, Fighter)] if who else []
    other = None if target is None else cast[choosing.name_of(target)]
    result = action.play(
        scene, fight, Named(named, other if isinstance(other, Fighter) else None, foes)
    )
    return dict.fromkeys(cast, result), fight.taken


def create(
    how: Creation[Any],
    *,
    name: str | None = None,
    count: int = 1,
    rules: HouseFiles = None,
    house: Mapping[str, Data] | None = None,
    dice: Faces = None,
    seed: Seed = None,
    events: bool = True,
    narrator: Narrator | None = None,
    watch: Watch = unwatched,
) -> Played:
    """New characters, from a game's `Create`. Several with one name are numbered."""
    if not 1 <= count <= MAX_CAST:
        raise UsageError([Option("count"), f" runs from 1 to {MAX_CAST:,}"])
    rulebook = rulebook_for(rules, house)
    _, in_force = rulebook[how.game]
    stem = how.usual_name(in_force) if name is None else given(text, name, None, Option("name"))
    with dice_errors():
        scene = _scene(
            Cast(rulebook), f"chargen {how.game} {fold(stem or '')}", dice, seed, events, narrator
        )
        stock = list_of(text)(shipped("names.yaml"), None) if stem is None else ()
        names = watch(
            "Making characters",
            distinct_names(count, stem, stock, scene.lots),
            count if dice is None else 0,
        )
        cast = Cast(rulebook, [Part([how.make(scene, in_force, own) for own in names])])
        _finish(scene, cast, dice, seed)
    return Played(cast, dict.fromkeys(cast, Result(Outcome.CREATED)), scene.events)

"""How things stand, in a few words: the prompt itself, and the bar under it."""

from collections.abc import Iterator, Sequence

from asid_cli import api
from asid_cli.cli.prompt.console import Chip
from asid_cli.cli.prompt.games import lore_of
from asid_cli.cli.prompt.names import Lexicon
from asid_cli.cli.prompt.verbs import Verbs
from asid_cli.core.events import Tone
from asid_cli.fight import line
from asid_cli.fight.combat import Combat
from asid_cli.fight.fight import Fight
from asid_cli.fight.fighter import Fighter, Side

_MOST_SHOWN = 40
_AFTERWARDS = ("loot", "reload", "heal", "recap")


def beaten(lexicon: Lexicon) -> Side | None:
    return next(iter(lexicon.fight.beaten()), None) if lexicon.fight else None


def news(before: Lexicon | None, now: Lexicon, verbs: Verbs) -> Chip | None:
    """The next step, when a line has decided a fight or ended it."""
    if (side := beaten(now)) and not (before and beaten(before)):
        who = "The party is" if side is Side.PARTY else "The foes are"
        return Chip(f"{who} beaten. Enter, or 'fight end', ends the fight.", Tone.HEADING)
    if before and before.fight and not now.fight:
        steps = [f"'{verb}'" for verb in _AFTERWARDS if verbs.is_whole(verb)]
        return Chip(f"Next, perhaps: {', '.join(steps)}.", Tone.QUIET)
    return None


def prompt(lexicon: Lexicon) -> str:
    fight = lexicon.fight
    if fight is None:
        return "> "
    if side := beaten(lexicon):
        return f"{side.title()} beaten> "
    whose = f", {lexicon.turn.name}" if lexicon.turn else ""
    return f"Round {fight.round}{whose}> "


def on_enter(lexicon: Lexicon) -> str | None:
    """The verb that Enter stands for. It never chooses for a player."""
    fight, turn = lexicon.fight, lexicon.turn
    if fight is None:
        return None
    if fight.beaten():
        return "fight end"
    if turn is None or fight.combat.policy() is None:
        return "fight next"
    has_no_choice = fight.may(turn) in (["flee"], ["hide"])
    return "fight turn" if has_no_choice or not turn.in_party else None


def bar(lexicon: Lexicon) -> list[Sequence[Chip]]:
    fight, cast = lexicon.fight, lexicon.cast
    if fight is None:
        shown = [one for one in cast.regulars[:_MOST_SHOWN] if isinstance(one, Fighter)]
        return [[_chip(one, cast.game_of(one).combat) for one in shown]]
    sides = [list(_side(fight, side, lexicon.turn)) for side in Side]
    return [*sides, [Chip(hint, Tone.QUIET) for hint in _hints(lexicon)]]


def _side(fight: Fight[Fighter], side: Side, turn: Fighter | None) -> Iterator[Chip]:
    """In the order of their turns. The dead are only counted."""
    own = [one for one in fight.order if one.in_party == (side is Side.PARTY)]
    for one in own:
        if not one.is_dead:
            text, tone = _chip(one, fight.combat)
            has_distance = one.is_fighting and line.position(one) is not None
            if turn and one.in_party != turn.in_party and has_distance:
                text += f" at {line.gap(turn, one)} ft"
            yield Chip(text, Tone.HEADING if one is turn else tone)
    if dead := [one.name for one in own if one.is_dead]:
        yield Chip(f"{dead[0] if len(dead) == 1 else len(dead)} dead", Tone.QUIET)


def _chip(fighter: Fighter, combat: Combat[Fighter]) -> Chip:
    if not fighter.is_fighting:
        return Chip(f"{fighter.name} {fighter.left or fighter.status}", Tone.GRAVE)
    gauge = next(iter(combat.columns(fighter).values()))  # Stamina, hit points or stress.
    marks = ", ".join(lore_of(fighter.game).marks(fighter))
    return Chip(f"{fighter.name} {gauge} {marks}".rstrip(), Tone.BAD if marks else None)


def _hints(lexicon: Lexicon) -> Iterator[str]:
    """What whoever has the turn can do."""
    fight, turn, enter = lexicon.fight, lexicon.turn, on_enter(lexicon)
    if fight is None or turn is None or fight.beaten():
        yield "Enter: end the fight" if enter == "fight end" else "Enter: next round"
        return
    may, target = fight.may(turn), fight.usual_target(turn)
    if in_hand := api.summary(turn).get("In hand"):
        yield str(in_hand)
    if enter == "fight turn":
        yield f"Enter: {may[0] if turn.in_party else 'its own choice'}"
    if "attack" in may and target:
        yield f"a: attack {target.name}"
    yield from (as_verb(label) for label in may if label != "attack" and may[1:])
    yield "Enter or n: pass" if enter == "fight next" else "n: pass"


def as_verb(label: str) -> str:
    """A word of the May column, as a verb."""
    return label.replace(" ", "")

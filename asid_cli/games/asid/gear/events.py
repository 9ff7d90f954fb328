"""What gear, weapons and the shop tell."""

from collections.abc import Sequence
from fractions import Fraction

from asid_cli.core.character import Character
from asid_cli.core.events import Event, Tone
from asid_cli.core.highlights import Highlight, Kind
from asid_cli.core.phrases import Option, Phrase, count
from asid_cli.core.records import plain
from asid_cli.core.working import Change, change
from asid_cli.games.asid.gear.carried import Lot
from asid_cli.games.asid.gear.items import Item, Weapon


def listed(lots: Sequence[Lot]) -> str:
    return ", ".join(map(str, lots)) or "nothing"


def _with_coins(lots: Sequence[Lot], coins: int) -> str:
    if not coins:
        return listed(lots)
    return f"{listed(lots)} and {count(coins, 'coin')}" if lots else count(coins, "coin")


def _as_loot(who: str, lots: Sequence[Lot], coins: int = 0) -> list[Highlight]:
    """Ammunition is counted in rounds."""
    things = [Highlight(Kind.LOOT, who, lot.item.name, lot.rounds or lot.count) for lot in lots]
    return [*things, Highlight(Kind.COINS, who, amount=coins)] if coins else things


class Gains(Event):
    kind = "gains"

    items: Sequence[Lot]

    def sentence(self) -> Phrase:
        return f"{self.name} gains {listed(self.items)}."

    def highlights(self) -> Sequence[Highlight]:
        return _as_loot(self.name, self.items)


class Drops(Event):
    kind = "drops"

    items: Sequence[Lot]
    rounds: int

    def sentence(self) -> Phrase:
        rounds = f", with {count(self.rounds, 'round')}" if self.rounds else ""
        return f"{self.name} drops {listed(self.items)}{rounds}."


class Gives(Event):
    kind = "gives"

    items: Sequence[Lot]
    coins: int
    to: Character

    def sentence(self) -> Phrase:
        return f"{self.name} gives {_with_coins(self.items, self.coins)} to {self.to.name}."

    def highlights(self) -> Sequence[Highlight]:
        return [*_as_loot(self.name, (), -self.coins), *_as_loot(self.to.name, (), self.coins)]


class Yields(Gives):
    """What comes from a foe or from the fallen is loot."""

    def highlights(self) -> Sequence[Highlight]:
        return _as_loot(self.to.name, self.items, self.coins)


class Loots(Event):
    kind = "loots"

    items: Sequence[Lot]
    coins: int

    def sentence(self) -> Phrase:
        return f"{self.name} takes {_with_coins(self.items, self.coins)}."

    def highlights(self) -> Sequence[Highlight]:
        return _as_loot(self.name, self.items, self.coins)


class LeftBehind(Event):
    kind = "left behind"
    tone = Tone.BAD

    item: Lot
    why: str

    def sentence(self) -> Phrase:
        return f"{self.item} stays with {self.name}: {self.why}."


class NothingToLoot(Event):
    kind = "nothing to loot"

    def sentence(self) -> Phrase:
        return "There is nothing to take."


class Load(Event):
    kind = "load"

    pounds: Fraction
    limit: int
    over: bool

    def sentence(self) -> Phrase:
        over = ": over the Carrying Limit, and can't move in a fight" if self.over else ""
        return f"  {self.name} carries {plain(self.pounds)} of {self.limit} lb{over}."

    def mood(self) -> Tone | None:
        return Tone.BAD if self.over else None


class Buys(Event):
    kind = "buys"

    items: Sequence[Lot]
    price: int
    discount: int
    paid: int
    coins: int

    def sentence(self) -> Phrase:
        deal = f" ({self.price} less {self.discount}%)" if self.discount else ""
        return (
            f"{self.name} buys {listed(self.items)} for {self.paid} coins{deal}; {self.coins} left."
        )

    def highlights(self) -> Sequence[Highlight]:
        return _as_loot(self.name, (), -self.paid)


class MarksUp(Event):
    kind = "markup"

    listed: int
    markup: int
    price: int

    def sentence(self) -> Phrase:
        return f"The price is {self.listed} {self.markup:+}% = {self.price} coins."


class Till(Event):
    kind = "till"

    coins: Change

    def sentence(self) -> Phrase:
        return f"  {self.name}'s purse: {change(self.coins)} coins."


class Sells(Event):
    kind = "sells"

    items: Sequence[Lot]
    paid: int
    coins: int

    def sentence(self) -> Phrase:
        return f"{self.name} sells {listed(self.items)} for {self.paid} coins; now {self.coins}."

    def highlights(self) -> Sequence[Highlight]:
        return _as_loot(self.name, (), self.paid)


class EmptyGun(Event):
    kind = "empty gun"
    is_advice = True

    weapon: Item

    def sentence(self) -> Phrase:
        return f'  {self.weapon.name} is empty; "{self.weapon.name} ammo" loads it.'


class Unloads(Event):
    kind = "unloads"

    weapon: Weapon
    rounds: int
    kept: bool

    def sentence(self) -> Phrase:
        fate = "keeps" if self.kept else "loses"
        return f"{self.name} {fate} the {count(self.rounds, 'round')} from {self.weapon.name}."


class Wields(Event):
    kind = "wields"

    weapon: str

    def sentence(self) -> Phrase:
        return f"{self.name} wields {self.weapon}."


class InOffHand(Event):
    kind = "off hand"

    item: Item

    def sentence(self) -> Phrase:
        return f"{self.name} holds {self.item.name} in the off hand."


class PutAway(Event):
    kind = "put away"

    item: str
    weapon: Weapon

    def sentence(self) -> Phrase:
        return f"{self.name} puts {self.item} away, since {self.weapon.name} takes both hands."


class WasSetUp(Event):
    kind = "set up"

    weapon: Weapon

    def sentence(self) -> Phrase:
        return f"{self.name} sets up {self.weapon.name}."


class RoundsLeft(Event):
    kind = "rounds left"
    tone = Tone.QUIET

    weapon: Weapon
    loaded: int
    spare: int

    def sentence(self) -> Phrase:
        return f"  {self.weapon.name}: {self.loaded} loaded, {self.spare} spare."


class TubeSpent(Event):
    kind = "tube spent"

    weapon: Weapon
    left: int

    def sentence(self) -> Phrase:
        return f"  The {self.weapon.name} is spent; {self.left} left."


class Overheating(Event):
    kind = "overheating"

    weapon: Weapon
    roll: int
    chance: int
    destroyed: bool

    def sentence(self) -> Phrase:
        result = f"{self.weapon.name} is destroyed" if self.destroyed else "it holds"
        return f"  Overheats on 1 to {self.chance}. Rolled {self.roll}: {result}."


class AlreadyLoaded(Event):
    kind = "already loaded"

    weapon: Weapon

    def sentence(self) -> Phrase:
        return f"{self.name}'s {self.weapon.name} is already full."


class NotReloading(Event):
    kind = "not reloading"
    tone = Tone.QUIET

    def sentence(self) -> Phrase:
        return f"{self.name} reloads nothing."


class Reloading(Event):
    kind = "reloading"

    weapon: Weapon
    done: int
    needed: int

    def sentence(self) -> Phrase:
        progress = (
            f"{self.name} is reloading {self.weapon.name}: {self.done} of {self.needed} actions"
        )
        return [f"{progress} (", Option("fully"), " does them all)."]


class Reloaded(Event):
    kind = "reloaded"

    weapon: Weapon
    loaded: int
    spare: int
    free: bool

    def sentence(self) -> Phrase:
        how = " as a free action" if self.free else ""
        rounds = f"{self.loaded} loaded, {self.spare} spare"
        return f"{self.name} reloads {self.weapon.name}{how}: {rounds}."


class Recovered(Event):
    kind = "recovered"

    fired: int
    lost: int

    def sentence(self) -> Phrase:
        return f"  {self.name} recovers {self.fired - self.lost} of {self.fired} shot."

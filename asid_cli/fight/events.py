"""What fights of any game tell."""

from collections.abc import Sequence

from asid_cli.core.character import Character
from asid_cli.core.events import Event, Tone
from asid_cli.core.highlights import Highlight, Kind, fight_against
from asid_cli.core.phrases import Phrase, Verb, count
from asid_cli.core.results import Outcome
from asid_cli.fight.fighter import Condition, Left, Side


class Started(Event):
    kind = "fight started"
    is_advice = True

    foes: Sequence[Character]

    def sentence(self) -> Phrase:
        return ["Next: ", Verb("fight round"), " begins round 1."]

    def highlights(self) -> Sequence[Highlight]:
        return fight_against([one.name for one in self.foes])


class Ordered(Event):
    kind = "sequence"

    names: Sequence[str]
    foes: Sequence[Character] = ()

    def sentence(self) -> Phrase:
        return f"Order: {', '.join(self.names)}."

    def highlights(self) -> Sequence[Highlight]:
        return fight_against([one.name for one in self.foes])


class RoundBegan(Event):
    kind = "round"
    tone = Tone.HEADING

    number: int

    def sentence(self) -> Phrase:
        return f"Round {self.number}"


class OneSideOnly(Event):
    kind = "one side only"
    is_advice = True

    def sentence(self) -> Phrase:
        return "Only one side is here. In a fight, name every file for each round."


class SomeMissing(Event):
    kind = "some missing"
    is_advice = True

    def sentence(self) -> Phrase:
        return "Some fighters are not here, so their turns are not counted. Name every file."


class Passes(Event):
    kind = "passes"
    tone = Tone.QUIET

    def sentence(self) -> Phrase:
        return f"{self.name} passes."


class UpNext(Event):
    kind = "turn"
    is_advice = True
    tone = Tone.QUIET

    def sentence(self) -> Phrase:
        if self.who is None:
            return ["Everyone has acted. ", Verb("fight next"), " begins the next round."]
        return f"Next: {self.name}."


class Beaten(Event):
    kind = "beaten"
    tone = Tone.HEADING

    side: Side

    def sentence(self) -> Phrase:
        who = "The party is" if self.side is Side.PARTY else "The foes are"
        return [f"{who} beaten. ", Verb("fight end"), " ends the fight."]


class Renamed(Event):
    kind = "renamed"

    was: str

    def sentence(self) -> Phrase:
        return f"The second {self.was} is now {self.name}."


class Joined(Event):
    kind = "joined"

    side: Side

    def sentence(self) -> Phrase:
        return f"{self.name} joins the {self.side}."

    def highlights(self) -> Sequence[Highlight]:
        return [Highlight(Kind.FOE, self.name)] if self.side is Side.FOES else []


class Moved(Event):
    kind = "moved"

    feet: int
    away: bool
    other: Character
    gap: int

    def sentence(self) -> Phrase:
        way = "away from" if self.away else "toward"
        return f"{self.name} moves {self.feet} ft {way} {self.other.name}, now {self.gap} ft off."


class Flees(Event):
    kind = "flees"

    def sentence(self) -> Phrase:
        return [f"{self.name} flees. When they are clear, use ", Verb("fight leave"), "."]


class Leaves(Event):
    kind = "left"
    tone = Tone.BAD

    how: Left

    def sentence(self) -> Phrase:
        return f"{self.name} has {self.how}, and is out of the fight."


class ConditionAdded(Event):
    kind = "condition"
    tone = Tone.BAD

    condition: Condition

    def sentence(self) -> Phrase:
        return f"{self.name} is now {self.condition}."


class ConditionEnded(Event):
    kind = "condition ended"
    tone = Tone.GOOD

    condition: str

    def sentence(self) -> Phrase:
        return f"{self.name} is no longer {self.condition}."


class Decided(Event):
    kind = "decided"
    tone = Tone.HEADING

    winner: Outcome
    rounds: int

    def sentence(self) -> Phrase:
        results = {Outcome.PARTY: "The party wins", Outcome.FOES: "The foes win"}
        return f"{results.get(self.winner, 'It is a draw')} after {count(self.rounds, 'round')}."


class Toll(Event):
    kind = "toll"
    tone = Tone.HEADING

    dead: Sequence[tuple[str, str | None]]

    def sentence(self) -> Phrase:
        dead = "; ".join(f"{who}, killed by {cause}" if cause else who for who, cause in self.dead)
        return f"The fight is over. Dead: {dead}." if dead else "The fight is over. Nobody died."

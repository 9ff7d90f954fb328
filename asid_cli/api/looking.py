"""Questions that change nothing: sheets, a fight's order, prices, and the rules."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from asid_cli.api.cast import Cast
from asid_cli.api.choosing import Who, fighters_of, narrowed, require_one_game, with_other_party
from asid_cli.api.loading import HouseFiles, rulebook_for
from asid_cli.core import topics as explaining
from asid_cli.core.character import Character
from asid_cli.core.data import Data, Keys
from asid_cli.core.dealing import Stocktaking
from asid_cli.core.names import Names
from asid_cli.core.notes import own_notes
from asid_cli.core.sheet import Catalogue, Cell, Sheet, Table
from asid_cli.core.topics import Explanation, Topic
from asid_cli.fight.fight import Fight
from asid_cli.fight.fighter import Fighter
from asid_cli.files.rulebook import shipped
from asid_cli.games import GAMES, MAIN_GAME
from asid_cli.games.game import Browse, load_game


def sheet(character: Character) -> Sheet:
    found = load_game(character.game).sheet(character)
    return found._replace(notes=[*found.notes, *own_notes(character.extra)])


def summary(character: Character) -> Mapping[str, Cell]:
    """A character's row in a party table."""
    return load_game(character.game).summary(character)


def derived(character: Character) -> Keys:
    """All that the rules work out from a character's file."""
    return load_game(character.game).derived(character)


class Status(NamedTuple):
    """How a fight stands."""

    fight: Fight[Fighter]

    @property
    def round(self) -> int:
        return self.fight.round

    @property
    def turn(self) -> Fighter | None:
        return self.fight.turn

    def table(self, narrow: bool = False) -> Table:
        """A narrow one has no Seq, and says what may be done only for whoever has the turn."""
        turn = self.turn
        title = f"Round {self.round}"
        if not (self.round or any(one.has_started for one in self.fight.fighters)):
            title = "No fight is under way"
        if turn:
            title += f", {turn.name}'s turn"
        if not narrow:
            return self.fight.table(title)
        if turn:
            title += f": {', '.join(self.fight.may(turn)) or 'nothing to do'}"
        _, headers, rows = self.fight.table()
        kept = [n for n, header in enumerate(headers) if header not in ("Seq", "May")]
        return Table(title, [headers[n] for n in kept], [[row[n] for n in kept] for row in rows])

    def records(self) -> list[Keys]:
        turn = self.turn
        may = self.fight.what_each_may()
        records: list[Keys] = []
        for fighter, row in self.fight.rows():
            record: Keys = {
                "position" if key == "#" else key.lower(): value for key, value in row.items()
            }
            record |= {"round": self.round, "turn": fighter is turn, "left": fighter.left}
            records.append(record | {"actions": [*may[fighter]]})
        return records

    def __repr__(self) -> str:
        return repr(self.table())


def status(cast: Cast) -> Status:
    """The order, the turn, and in `fight.legal_actions` what each fighter may do."""
    fighters = fighters_of(cast)
    return Status(Fight(cast.game_of(fighters[0]).combat, fighters))


def price_list(
    question: Browse[Any],
    shoppers: Cast | None = None,
    *,
    who: Who = None,
    rules: HouseFiles = None,
    house: Mapping[str, Data] | None = None,
) -> Catalogue:
    """The answer to a game's `PriceList`."""
    chosen = narrowed(shoppers, who) if shoppers else []
    if chosen:
        require_one_game(chosen)
    rulebook = shoppers.rulebook if shoppers is not None else rulebook_for(rules, house)
    if isinstance(question, Stocktaking) and question.other_party is not None:
        _, traders = with_other_party(shoppers or Cast(rulebook), question)
        return question.stock(traders, [one for one in chosen if one not in traders])
    return question.catalogue(rulebook[question.game][1], chosen)


def topics(game: str = MAIN_GAME) -> dict[str, str]:
    """What `explain` knows of, each with a line about it."""
    return {name: topic.about for name, topic in _topics_of(GAMES.name(game)).items()}


def _topics_of(game: str) -> Names[Topic]:
    return explaining.topics_of(shipped(game, "topics.yaml"), shipped("topics.yaml"))


def explain(
    topic: str,
    game: str = MAIN_GAME,
    *,
    rules: HouseFiles = None,
    house: Mapping[str, Data] | None = None,
) -> Explanation:
    """A rule, a skill, an item or a template, with the numbers in force."""
    rulebook = rulebook_for(rules, house)
    chosen, in_force = rulebook[game]

    def template(name: str) -> str:
        if chosen.recruit is None or chosen.blurb is None:
            return name
        return chosen.blurb(chosen.recruit(in_force, name))

    known = _topics_of(chosen.key)
    return explaining.explain(
        topic, known, in_force, rulebook.changes.get(chosen.key, {}), template
    )

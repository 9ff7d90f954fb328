"""New characters from the rows of a spreadsheet."""

from collections.abc import Mapping
from typing import Any

from asid_cli.api.cast import Cast, Part
from asid_cli.api.dice import Faces, Seed, Watch, dice_errors, random_dice, table_dice, unwatched
from asid_cli.api.loading import File, HouseFiles, open_files, rulebook_for
from asid_cli.api.playing import Played
from asid_cli.core.character import Character
from asid_cli.core.creation import Creation
from asid_cli.core.data import Data, Keys
from asid_cli.core.errors import Invalid, Refusal, UsageError
from asid_cli.core.events import Created
from asid_cli.core.names import fold
from asid_cli.core.readers import signed
from asid_cli.core.records import given
from asid_cli.core.results import Outcome, Result
from asid_cli.core.scene import Scene
from asid_cli.core.setting import full_pools
from asid_cli.files.limits import AllFaults, Fault
from asid_cli.files.rulebook import Rulebook
from asid_cli.files.spreadsheets import Row, read_rows


def enrol(
    file: File,
    how: Creation[Any],
    *,
    rules: HouseFiles = None,
    house: Mapping[str, Data] | None = None,
    dice: Faces = None,
    seed: Seed = None,
    watch: Watch = unwatched,
) -> Played:
    """A character for each row of a CSV file, whose headers are a character's keys.

    A row with no scores is made as `how` says, and its cells are laid over that.
    """
    source = open_files([file])[0]
    rulebook = rulebook_for(rules, house)
    usual = _Roster(rulebook, how.game, how)
    rows = read_rows(source, lambda title: usual.field(title) == "name", usual.is_list)
    has_scores = any(map(usual.has_scores, rows))
    lots = random_dice(seed, f"chargen {how.game} roster")
    scene = Scene(table_dice(dice) or lots, lots)
    characters = []
    faults: list[Fault] = []
    with dice_errors():
        for row in watch("Making characters", rows, len(rows) if dice is None else 0):
            try:
                if has_scores and not row.keys:  # More likely a footnote than a character.
                    raise Invalid(
                        f"'{row.name[:60]}' has no scores; fill them in, or remove the row"
                    )
                characters.append(usual.for_row(row).character(scene, row))
            except Invalid as error:
                faults += (Fault(source.name, row.line, str(one)) for one in error.problems)
            except (Refusal, UsageError) as error:
                faults.append(Fault(source.name, row.line, str(error)))
        if faults:
            raise AllFaults(faults)
        scene.dice.finish()
    cast = Cast(rulebook, [Part(characters)])
    return Played(cast, dict.fromkeys(cast, Result(Outcome.CREATED)), scene.events)


class _Roster:
    """Reads the rows of one game. `how` may be another game's, and then makes nobody."""

    def __init__(self, rulebook: Rulebook, game: str, how: Creation[Any]) -> None:
        self.rulebook, self.how = rulebook, how
        self.game, self.rules = rulebook[game]
        self.attributes = self.rules.scores()["attributes"]

    def for_row(self, row: Row) -> "_Roster":
        """A row may name its own game."""
        named = (str(value) for title, value in row.keys.items() if fold(title) == "game")
        return _Roster(self.rulebook, next(named, self.game.key), self.how)

    def field(self, title: str) -> str:
        """The character's key that a header stands for."""
        own: str | None = self.game.character.field_named(title)
        return own or self.rules.words.keys.get(fold(title), title)

    def is_list(self, title: str) -> bool:
        is_gear = self.rules.words.lists.get(fold(title)) == "gear"
        return is_gear or self.field(title) in ("inventory", "conditions")

    def has_scores(self, row: Row) -> bool:
        return any(one in self.attributes or self.field(one) == "attributes" for one in row.keys)

    def character(self, scene: Scene, row: Row) -> Character:
        cells = {self.field(title): value for title, value in row.keys.items()}
        for title in filter(self.attributes.__contains__, row.keys):
            given(signed, row.keys[title], None, title)  # Else it would pass for a note.
        base = self._base(scene, row, cells.get("template"))
        keys = {key: value for key, value in base.items() if key not in cells} | row.keys
        if isinstance(scores := base.get("attributes"), dict):
            typed = {self.attributes.spelling(title) for title in self._score_titles(row)}
            kept = {name: score for name, score in scores.items() if name not in typed}
            own = row.keys.get("attributes")
            keys["attributes"] = kept | (own if isinstance(own, dict) else {})
        game: Keys = {} if "game" in cells else {"game": self.game.key}
        character = self.rulebook.read_character({"name": row.name} | game | keys)
        character.spelling = None  # The sheet's own words for keys are not kept.
        scores = character.write()["attributes"]
        assert isinstance(scores, dict)
        scene.tell(Created(character, {k: v for k, v in scores.items() if isinstance(v, int)}))
        return character

    def _base(self, scene: Scene, row: Row, template: Data) -> Keys:
        """What a row's cells are laid over."""
        how = self.how
        is_own_game = how.game == self.game.key
        is_whole = len(self._score_titles(row)) >= len(list(self.attributes))
        if self.has_scores(row) and (is_whole or template is None):
            if how != type(how)():
                raise Invalid("a row with scores takes no options for making it; use columns")
            return how.starting_keys(self.rules) if is_own_game else {}
        if not is_own_game:
            raise UsageError(
                "this row has no scores", f"fill them in, or choose the game {self.game.key}"
            )
        return self._made(scene, how if template is None else how.from_template(str(template)), row)

    def _score_titles(self, row: Row) -> list[str]:
        grouped = row.keys.get("attributes")
        titles = [*row.keys, *(grouped if isinstance(grouped, dict) else ())]
        return [title for title in titles if title in self.attributes]

    def _made(self, scene: Scene, how: Creation[Any], row: Row) -> Keys:
        """Without the pools, since the row's cells may change what full is."""
        made = how.make(Scene(scene.dice, scene.lots, listening=False), self.rules, row.name)
        full = full_pools(made)
        return {key: value for key, value in made.write().items() if key not in full}

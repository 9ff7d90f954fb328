"""New characters, and what the game master awards them later."""

from enum import StrEnum, auto
from typing import Self

from asid_cli.core.actions import Each
from asid_cli.core.creation import Creation, build
from asid_cli.core.data import Keys
from asid_cli.core.errors import Invalid, Refusal, UsageError
from asid_cli.core.events import Awarded, Created
from asid_cli.core.frozen import replace
from asid_cli.core.lists import Numbers, entries, numbers
from asid_cli.core.names import fold, singular, words
from asid_cli.core.phrases import Option
from asid_cli.core.results import Outcome, Result
from asid_cli.core.scene import Scene
from asid_cli.core.spelling import read_as_written
from asid_cli.games.asid.formulas import Tested
from asid_cli.games.asid.rules import Rules
from asid_cli.games.asid.sheet.character import Character


class Method(StrEnum):
    ROLL = auto()
    IN_ORDER = "in-order"
    POINTS = auto()
    GIVEN = auto()


class CreatedBy(Created):
    method: str
    rolls: list[int] | None = None
    unspent: int | None = None

    def sentence(self) -> str:
        if self.rolls is not None:
            return f"{super().sentence()} Rolled {' '.join(map(str, self.rolls))}."
        if self.unspent is not None:
            return f"{super().sentence()} {self.unspent} points unspent."
        return super().sentence() + (" From a house template." if self.method == "template" else "")

    def record(self) -> Keys:
        return {key: value for key, value in super().record().items() if value is not None}


class Create(Creation[Rules]):
    """A new character: rolled, bought with points, given, or from a template."""

    game = "asid"

    method: Method | str | None = None
    scores: Numbers | None = None
    assign: str | None = None
    """The attributes that get the best rolls, best first."""
    template: str | None = None
    coins: int | None = None
    train: Numbers | None = None
    fear: str | None = None
    fear_factor: int | None = None

    def usual_name(self, rules: Rules) -> str | None:
        return None if self.template is None else rules.templates.name(self.template)

    def from_template(self, template: str) -> Self:
        return replace(self, template=template)

    def starting_keys(self, rules: Rules) -> Keys:
        return {"coins": rules.starting_coins}

    def make(self, scene: Scene, rules: Rules, name: str) -> Character:
        chosen = numbers(self.scores, Option("scores"), rules.attributes)
        training = numbers(self.train, Option("train"), rules.skills)
        rolls = unspent = None
        if self.template is not None:
            method, model = "template", self._model(rules, chosen)
            attributes, training = model.attributes | chosen, model.training | training
            data = model.write()
            del data["stamina"]  # New scores may have changed what full is.
        else:
            method, data = self._method(chosen), self.starting_keys(rules)
            if method is Method.GIVEN:
                attributes = _as_given(rules, chosen)
            elif method is Method.POINTS:
                attributes = _point_buy(rules, chosen)
                unspent = rules.point_buy - sum(attributes.values())
            else:
                rolls = _roll_scores(scene, rules, name, method)
                attributes = _assign(rules, rolls, chosen, self.assign)
        if self.train is not None:
            _require_within_budget(rules, training)
        data |= {"name": name, "attributes": dict(attributes), "training": dict(training)}
        character = build(Character, rules, data | self._extras(rules))
        scene.tell(CreatedBy(character, character.attributes, method, rolls, unspent))
        return character

    def _model(self, rules: Rules, chosen: dict[str, int]) -> Character:
        if self.method or self.assign:
            raise UsageError(
                ["a ", Option("template"), " has its own scores"],
                "change them with ",
                Option("scores"),
            )
        model = recruit(rules, self.template or "")
        if model.is_human:
            _require_human_range(rules, chosen)
        return model

    def _method(self, chosen: dict[str, int]) -> Method:
        usual = Method.POINTS if chosen and not self.assign else Method.ROLL
        method = words("method", Method)[self.method or usual]
        if (self.assign and method is not Method.ROLL) or (chosen and method is Method.IN_ORDER):
            raise UsageError(
                [Option("method", method), " leaves nothing to assign"],
                "use ",
                Option("method", "roll"),
            )
        return method

    def _extras(self, rules: Rules) -> Keys:
        data: Keys = {} if self.coins is None else {"coins": self.coins}
        if self.fear is not None:
            factor = rules.personal_fear_factor if self.fear_factor is None else self.fear_factor
            data["personal_fear"] = {"of": self.fear, "factor": factor}
        elif self.fear_factor is not None:
            raise UsageError(
                [Option("fear_factor"), " needs ", Option("fear"), ", to say what is feared"]
            )
        return data


def recruit(rules: Rules, template: str) -> Character:
    name = singular(template, rules.templates) or rules.templates.name(template)
    try:
        return from_template(rules, name)
    except Invalid as error:
        raise Refusal(f"your house rules spoil the {name} template: {error}") from None


def from_template(rules: Rules, name: str) -> Character:
    data = rules.templates[name]
    if not isinstance(data, dict):
        raise Invalid("write the keys of a character, such as {attributes: ...}")
    data = {key: value for key, value in data.items() if fold(key) not in ("name", "template")}
    data |= {"name": name, "template": name}
    return read_as_written(Character, data, rules)


def _require_human_range(rules: Rules, chosen: dict[str, int]) -> None:
    low, high = rules.lowest_score, rules.highest_score
    for name, score in chosen.items():
        if not low <= score <= high:
            raise Refusal(f"{name} {score} is out of range; a new character has {low} to {high}")


def _roll_scores(scene: Scene, rules: Rules, name: str, method: Method) -> list[int]:
    count = rules.creation_rolls if method is Method.ROLL else len(rules.attributes.things)
    return [scene.dice.total(rules.creation_dice, name, "attributes").total for _ in range(count)]


def _as_given(rules: Rules, chosen: dict[str, int]) -> dict[str, int]:
    """Scores that were rolled at the table, and so have no budget."""
    if missing := [name for name in rules.attributes if name not in chosen]:
        raise UsageError(
            [Option("method", Method.GIVEN), " needs every score"],
            f"add {', '.join(missing)} to ",
            Option("scores"),
        )
    _require_human_range(rules, chosen)
    return chosen


def _point_buy(rules: Rules, chosen: dict[str, int]) -> dict[str, int]:
    """Scores that were not set share what is left evenly."""
    _require_human_range(rules, chosen)
    low, high = rules.lowest_score, rules.highest_score
    unset = [name for name in rules.attributes if name not in chosen]
    left = rules.point_buy - sum(chosen.values())
    if left < low * len(unset):
        over = low * len(unset) - left
        raise Refusal(
            f"that takes {rules.point_buy + over} of {rules.point_buy} points; cut {over}"
        )
    shares = {name: min(high, (left + n) // len(unset)) for n, name in enumerate(reversed(unset))}
    return chosen | shares


def _assign(
    rules: Rules, rolls: list[int], chosen: dict[str, int], best_first: str | None
) -> dict[str, int]:
    """Drop the lowest. Place what the user placed, and the rest in the order rolled."""
    left = list(rolls)
    while len(left) > len(rules.attributes.things):
        left.remove(min(left))
    attributes = {}
    for name, score in chosen.items():
        if score not in left:
            raise Refusal(f"no roll of {score} is left for {name}; choose from {sorted(left)}")
        left.remove(score)
        attributes[name] = score
    for name in map(rules.attributes.name, entries(best_first) if best_first else ()):
        if name in attributes:
            raise UsageError([Option("assign"), f": {name} is given twice"], "keep one")
        attributes[name] = max(left)
        left.remove(max(left))
    unset = [name for name in rules.attributes if name not in attributes]
    return attributes | dict(zip(unset, left, strict=True))


def _require_within_budget(rules: Rules, training: dict[str, int]) -> None:
    total, budget = sum(training.values()), rules.training_budget
    if budget is not None and total > budget:
        raise Refusal(
            f"{total} points of training are over the house budget of {budget}; give fewer"
        )


class Award(Each[Character]):
    """Give coins, Spirit or training. A negative amount takes it away."""

    verb = "award"

    coins: int | None = None
    spirit: int | None = None
    train: Numbers | None = None

    def play(self, scene: Scene, character: Character) -> Result:
        if self.coins is None and self.spirit is None and self.train is None:
            raise UsageError(
                [
                    "say what to award: ",
                    Option("coins", "N"),
                    ", ",
                    Option("spirit", "N"),
                    " or ",
                    Option("train", "SKILL=N"),
                ]
            )
        coins, spirit = self.coins or 0, self.spirit or 0
        if spirit and not character.is_human:
            reason = f"{character.name} is not human and can't gain Spirit"
            raise Refusal(reason, "narrow it with ", Option("who"))
        for what, has, gain in (
            ("coins", character.coins, coins),
            ("Spirit", character.spirit, spirit),
        ):
            if has + gain < 0:
                raise Refusal(f"{character.name} has only {has} {what}", "take fewer")
        lessons = numbers(self.train, Option("train"), character.rules.skills)
        for skill, points in lessons.items():
            total = character.training.get(skill, 0) + points
            character.training = character.training.having(skill, total or None)
        if any(points > 0 for points in lessons.values()):
            _require_within_budget(character.rules, character.training)
        character.coins += coins
        character.spirit += spirit
        if lessons:
            character.complete(character.rules)
        gains = [("coins", coins, character.coins), ("Spirit", spirit, character.spirit)]
        gains += [(skill, n, character.stats[Tested(skill)]) for skill, n in lessons.items()]
        scene.tell(Awarded(character, [gain for gain in gains if gain[1]]))
        return Result(Outcome.AWARDED)

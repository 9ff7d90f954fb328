"""New characters, and what the game master awards them later."""

from typing import Any

from asid_cli.core.creation import build
from asid_cli.core.errors import Invalid, Refusal, UsageError
from asid_cli.core.lists import entries, numbers
from asid_cli.core.names import fold, words
from asid_cli.core.scene import Result, Scene
from asid_cli.core.spelling import read_as_written
from asid_cli.games.asid.character import Character
from asid_cli.games.asid.formulas import Tested
from asid_cli.games.asid.rules import Rules

METHODS = words("method", ["roll", "in-order", "points"])


def create(
    scene: Scene,
    rules: Rules,
    name: str,
    *,
    method: str | None = None,
    scores: str | None = None,
    assign: str | None = None,
    template: str | None = None,
    coins: int | None = None,
    train: str | None = None,
    fear: str | None = None,
    fear_factor: int | None = None,
) -> Character:
    chosen = numbers(scores, "--set", rules.attributes)
    data: dict[str, Any]
    facts: dict[str, Any] = {}
    if template is not None:
        if method or assign:
            raise UsageError("a --template has its own scores; change them with --set")
        method, template = "template", rules.templates.name(template)
        try:
            data = from_template(rules, template).write()
        except Invalid as error:
            raise Refusal(f"your house rules spoil the {template} template: {error}") from None
        data["attributes"] |= chosen
        if fold(data["species"]) == "human":
            _require_human_range(rules, chosen)
    else:
        method = METHODS.name(method or ("points" if chosen and not assign else "roll"))
        if (assign and method != "roll") or (chosen and method == "in-order"):
            raise UsageError(f"--method {method} leaves nothing to assign; use --method roll")
        if method == "points":
            attributes = _point_buy(rules, chosen)
            facts["unspent"] = rules.point_buy - sum(attributes.values())
        else:
            count = rules.creation_rolls if method == "roll" else len(rules.attributes.things)
            total = scene.dice.total
            rolls = [total(rules.creation_dice, name, "attributes").total for _ in range(count)]
            attributes, facts["rolls"] = _assign(rules, rolls, chosen, assign), rolls
        data = {"attributes": attributes, "coins": rules.starting_coins}
    if coins is not None:
        data["coins"] = coins
    data["training"] = data.get("training", {}) | numbers(train, "--train", rules.skills)
    if train is not None:
        _require_within_budget(rules, data["training"])
    if fear is not None:
        factor = rules.personal_fear_factor if fear_factor is None else fear_factor
        data["personal_fear"] = {"of": fear, "factor": factor}
    elif fear_factor is not None:
        raise UsageError("--fear-factor needs --fear, to say what is feared")
    if template is not None:
        del data["stamina"]  # --set may have changed what full is.
    character = build(Character, rules, **data | {"name": name})
    scene.tell(character, "created", attributes=character.attributes, method=method, **facts)
    return character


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
            raise UsageError(f"--assign: {name} is given twice; keep one")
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


def award(
    scene: Scene, character: Character, *, coins: int = 0, spirit: int = 0, train: str | None = None
) -> Result:
    """Give coins, Spirit or training; a negative amount takes it away."""
    if spirit and not character.is_human:
        raise Refusal(f"{character.name} is not human and can't gain Spirit; narrow it with --who")
    for what, has, gain in (
        ("coins", character.coins, coins),
        ("Spirit", character.spirit, spirit),
    ):
        if has + gain < 0:
            raise Refusal(f"{character.name} has only {has} {what}; take fewer")
    lessons, training = numbers(train, "--train", character.rules.skills), character.training
    for skill, points in lessons.items():
        training = training.having(skill, training.get(skill, 0) + points or None)
    if any(points > 0 for points in lessons.values()):
        _require_within_budget(character.rules, training)
    character.coins += coins
    character.spirit += spirit
    character.training = training
    character.complete(character.rules)
    gains = [("coins", coins, character.coins), ("Spirit", spirit, character.spirit)]
    gains += [(skill, points, character.stats[Tested(skill)]) for skill, points in lessons.items()]
    scene.tell(character, "awarded", gains=[gain for gain in gains if gain[1]])
    return Result("awarded")

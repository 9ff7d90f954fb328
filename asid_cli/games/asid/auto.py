"""Plays a whole fight through the same rules as a fight by hand."""

from collections.abc import Sequence

from asid_cli.core.names import words
from asid_cli.core.scene import Scene
from asid_cli.games.asid import fight, tactics, weapons
from asid_cli.games.asid.attack import defense, knows_weak_point
from asid_cli.games.asid.character import SIDES, Character
from asid_cli.games.asid.damage import beat_out_fire
from asid_cli.games.asid.fear import hide
from asid_cli.games.asid.items import Special

TARGETING = words("way of targeting", ["spread", "weakest", "strongest", "random"])


class AutoFight:
    """Keeps what it learns about a cast, so that `play` can fight it out many times."""

    def __init__(
        self,
        cast: Sequence[Character],
        party_targets: str = "spread",
        foe_targets: str = "spread",
        spirit_on: str | None = None,
        personal_fears: bool = False,
    ) -> None:
        self.cast, self.rules, self.personal_fears = cast, cast[0].rules, personal_fears
        self.targeting = (TARGETING.name(party_targets), TARGETING.name(foe_targets))
        self.ranks_targets = not {"weakest", "strongest"}.isdisjoint(self.targeting)
        self.spirit_on = fight.spirit_uses(spirit_on)
        self.groups = fight.sides(cast)
        self.order = fight.order(cast)
        self.places = {
            fighter: (side, place)
            for side, group in enumerate(self.groups)
            for place, fighter in enumerate(group)
        }
        self.armories = {fighter: fighter.weapons() for fighter in cast}
        self.usual_stamina = [sum(map(_stamina, group)) / len(group) for group in self.groups]
        self.rankings: dict[tuple[object, ...], list[tactics.Choice]] = {}
        """By fighter and by all that an attack's chance depends on."""

    def play(self, scene: Scene) -> tuple[str, int]:
        """Who won, and in how many rounds."""
        self.spent = dict.fromkeys(self.cast, 0)
        fight.start(scene, self.cast, self.personal_fears, self.spirit_on)
        if scene.listening:
            scene.tell(None, "sequence", names=[one.name for one in self.order if one.is_standing])
        rounds, undecided = 0, True
        self.muster()
        while undecided and all(self.standing) and rounds < self.rules.draw_after_rounds:
            rounds += 1
            if fight.begin_round(scene, self.order, rounds, self.spirit_on) or self.ranks_targets:
                self.muster()
            party, foes = self.standing
            undecided = False
            for fighter in self.order:
                if party and foes and fighter.is_standing:
                    undecided |= self.take_turn(scene, fighter)
        left = [side for side, group in zip(SIDES, self.standing, strict=True) if group]
        winner = left[0] if len(left) == 1 else "draw"
        scene.tell(None, "decided", winner=winner, rounds=rounds)
        fight.end(scene, self.cast, self.spirit_on)
        return winner, rounds

    def muster(self) -> None:
        """List who can be attacked. Doing it by the round keeps an attack's cost flat."""
        self.standing = [[one for one in group if one.is_standing] for group in self.groups]
        self.helpless = [
            [one for one in group if one.burning and not one.can_act] for group in self.groups
        ]
        self.easiest: list[Character | None] = [None, None]
        for side, targeting in enumerate(self.targeting):
            if targeting in ("weakest", "strongest"):
                self.standing[1 - side].sort(key=_stamina, reverse=targeting == "strongest")

    def take_turn(self, scene: Scene, fighter: Character) -> bool:
        """One action. False if there was nothing of use to do."""
        response, (side, place) = fighter.fear_response, self.places[fighter]
        if response == "freeze" and not fighter.in_cover:
            hide(scene, fighter, spirit=fight.spends(fighter, "fear", self.spirit_on))
        elif response and response != "fight":
            scene.tell(fighter, "cowers", response=response)
        elif not response and (fighter.burning or self.helpless[side]):
            victim = fighter if fighter.burning else self.helpless[side].pop()
            if victim.burning:
                beat_out_fire(
                    scene, fighter, victim, 0, fight.spends(fighter, "fire", self.spirit_on)
                )
        else:
            return self.fight_on(scene, fighter, side, place)
        return True

    def fight_on(self, scene: Scene, fighter: Character, side: int, place: int) -> bool:
        enemies, targeting = self.standing[1 - side], self.targeting[side]
        if targeting == "spread":
            target = enemies[place % len(enemies)]
        else:
            target = scene.whim.pick(enemies) if targeting == "random" else enemies[0]
        spirit = bool(self.spirit_on) and fight.spends(fighter, "attack", self.spirit_on)
        choice = self.choose(fighter, target, spirit)
        if not choice.worth:
            target = self.easiest_of(1 - side)
            choice = self.choose(fighter, target, spirit)
            if not (choice.worth or fighter.fear_response):
                scene.tell(fighter, "outmatched")
                return False
        _, action, attack = choice
        weapon = attack.weapon
        if weapon.name != fighter.wielding and weapon is not fighter.in_hand():
            weapons.wield(scene, fighter, weapon.name)
        if action == "reload":
            weapons.work_on_reload(scene, fighter, weapon, weapons.slot_of(fighter, weapon) or 0)
            return True
        if action == "set up":
            weapons.set_up(scene, fighter)
            return True
        if self.spirit_on:
            attack.target_spirit = fight.spends(target, "survival", self.spirit_on)
        if weapon.has(Special.CLEAVE):
            attack.also = [other for other in enemies[:2] if other is not target][:1]
        if attack.play(scene, target) is not None:
            for victim in (target, *attack.also):
                if not victim.is_standing:
                    enemies.remove(victim)
        if weapon.magazine and not weapon.has(Special.FREE_AMMO):
            self.spent[fighter] += attack.shots
        return True

    def choose(self, fighter: Character, target: Character, spirit: bool) -> tactics.Choice:
        guard = defense(target)
        weak_point = knows_weak_point(fighter, target) if fighter.weak_points else False
        state = fighter.wounds, fighter.fear_response, fighter.tactics_bonus
        choices = self.rankings.get(situation := (fighter, state, guard, weak_point, spirit))
        if choices is None:
            armory, stamina = self.armories[fighter], self.usual_stamina[fighter.in_party]
            choices = self.rankings[situation] = tactics.rank_choices(
                fighter, armory, guard, stamina, weak_point=weak_point, spirit=spirit
            )
        return tactics.pick(fighter, choices)

    def easiest_of(self, side: int) -> Character:
        easiest = self.easiest[side]
        if easiest is None or not easiest.is_standing:
            easiest = self.easiest[side] = min(self.standing[side], key=defense)
        return easiest


def _stamina(character: Character) -> int:
    return character.stamina

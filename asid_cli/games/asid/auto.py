"""Plays a whole fight through the same rules as a fight by hand."""

from collections.abc import Sequence

from asid_cli.core.names import words
from asid_cli.core.scene import Scene
from asid_cli.games.asid import fight, tactics, weapons
from asid_cli.games.asid.attack import Attack, knows_weak_point
from asid_cli.games.asid.character import SIDES, Character
from asid_cli.games.asid.damage import beat_out_fire
from asid_cli.games.asid.fear import hide

TARGETING = words("way of targeting", ["spread", "weakest", "strongest", "random"])
SPENDING = words("use of Spirit", ["never", "attack", "survive", "always"])


class AutoFight:
    """Sizes the cast up once, so that `play` can fight it out many times."""

    def __init__(
        self,
        cast: Sequence[Character],
        party_targets: str = "spread",
        foe_targets: str = "spread",
        spend_spirit: str = "never",
        personal_fears: bool = False,
    ) -> None:
        self.cast, self.personal_fears = cast, personal_fears
        self.targeting = (TARGETING.name(party_targets), TARGETING.name(foe_targets))
        self.ranks_targets = not {"weakest", "strongest"}.isdisjoint(self.targeting)
        spending = SPENDING.name(spend_spirit)
        self.attacks_with_spirit = spending in ("attack", "always")
        self.resisting = SIDES[:1] if spending in ("survive", "always") else ()
        self.groups = fight.sides(cast)
        self.order = fight.order(cast)
        self.plans: dict[Character, tuple[int, int, list[tactics.Choice]]] = {}
        for side, group in enumerate(self.groups):
            enemy = tactics.size_up(self.groups[1 - side])
            for place, fighter in enumerate(group):
                self.plans[fighter] = (side, place, tactics.rank_choices(fighter, enemy))

    def play(self, scene: Scene) -> tuple[str, int]:
        """Who won, and in how many rounds."""
        self.spent = dict.fromkeys(self.cast, 0)
        fight.start(scene, self.cast, self.personal_fears, self.resisting)
        if scene.listening:
            scene.tell(None, "sequence", names=[one.name for one in self.order if one.is_standing])
        rounds, undecided = 0, True
        limit = self.cast[0].rules.draw_after_rounds
        self.muster()
        while undecided and all(self.standing) and rounds < limit:
            rounds += 1
            if fight.begin_round(scene, self.order, rounds, self.resisting) or self.ranks_targets:
                self.muster()
            undecided = False
            party, foes = self.standing
            for fighter in self.order:
                if party and foes and fighter.is_standing:
                    undecided |= self.take_turn(scene, fighter)
        left = [side for side, group in zip(SIDES, self.standing, strict=True) if group]
        winner = left[0] if len(left) == 1 else "draw"
        scene.tell(None, "decided", winner=winner, rounds=rounds)
        fight.end(scene, self.cast, self.resisting)
        return winner, rounds

    def muster(self) -> None:
        """List who can be attacked. Doing it by the round keeps an attack's cost flat."""
        self.standing = [[one for one in group if one.is_standing] for group in self.groups]
        for side, targeting in enumerate(self.targeting):
            if targeting in ("weakest", "strongest"):
                self.standing[1 - side].sort(key=_stamina, reverse=targeting == "strongest")

    def take_turn(self, scene: Scene, fighter: Character) -> bool:
        """One action. False if it could not have changed anything, however the dice fell."""
        response = fighter.fear_response
        if response == "freeze" and not fighter.in_cover:
            hide(scene, fighter)
        elif response in ("freeze", "flight"):
            scene.tell(fighter, "cowers", response=response)
        elif fighter.burning and not response:
            beat_out_fire(scene, fighter, fighter)
        else:
            side, place, choices = self.plans[fighter]
            choice = tactics.pick(fighter, choices)
            if choice.weapon.name != fighter.wielding and choice.weapon is not fighter.in_hand():
                weapons.wield(scene, fighter, choice.weapon.name)
            if choice.action == "attack":
                return self.attack(scene, fighter, side, place, choice) or bool(response)
            act = weapons.reload if choice.action == "reload" else weapons.set_up
            act(scene, fighter)
        return True

    def attack(
        self, scene: Scene, fighter: Character, side: int, place: int, choice: tactics.Choice
    ) -> bool:
        enemies, targeting, weapon = self.standing[1 - side], self.targeting[side], choice.weapon
        if targeting == "random":
            place = scene.whim.pick(range(len(enemies)))
        place = place % len(enemies) if targeting in ("spread", "random") else 0
        target = enemies[place]
        attack = Attack(fighter, weapon, choice.shots)
        if choice.called:
            attack.called = knows_weak_point(fighter, target)
        if side:
            attack.target_spirit = bool(self.resisting)
        elif self.attacks_with_spirit:
            attack.spirit = fighter.spirit > 0
        if "Cleave" in weapon.special and len(enemies) > 1:
            attack.also = [enemies[(place + 1) % len(enemies)]]
        if attack.play(scene, target) is not None:
            for victim in (target, *attack.also):
                if not victim.is_standing:
                    enemies.remove(victim)
        if weapon.magazine and "Free Ammo" not in weapon.special:
            self.spent[fighter] += choice.shots
            return True
        return (
            attack.spirit or (attack.last_limit > 1 and choice.worth > 0) or targeting == "random"
        )


def _stamina(character: Character) -> int:
    return character.stamina

# The Fudge game. "house" marks what the game leaves open.
creation_dice: 3d6
check_dice: 4dF
default_difficulty: 0
highest_score: 18
ties_hit: true               # house
fate_luck_drain: 1
fate_hit_points: 1           # house

attributes:
  strength: {aliases: [STR]}
  dexterity: {aliases: [DEX]}
  constitution: {aliases: [CON], unlimited: true}
  intelligence: {aliases: [INT]}
  melee: {unlimited: true}
  ballistics: {unlimited: true}
  luck: {}

# Each modifier holds from its score up to the next one's.
modifiers: {3: -3, 4: -2, 6: -1, 9: 0, 13: 1, 16: 2, 18: 3}

ladder: {Terrible: -3, Poor: -2, Mediocre: -1, Fair: 0, Good: 1, Great: 2, Superb: 3}

# Fights (all house). Distances are in feet.
melee_reach: 5
fled_at: 120
draw_after_rounds: 1000
movement: 30
unarmed_damage: 1d2

# Other words that people use in their files; docs/keys.md explains the sections.
words:
  keys:
    name: [character, character name, char name, full name]
    status: [status, state, condition, health status, alive, dead, deceased, killed, is dead,
      is alive]
    hit_points: [hp, hps, hit points, hit point, health, health points, life, life points, hits]
    weapon: [wielding, main weapon]
    armor: [armour, armor bonus]
    luck_pool: [luck points, luck left]
    fate_points: [fate, fp]
  parts:
    name: [item]
    damage: [dmg, dam]
  pools:
    hit_points: max_hit_points
  figures:
    max_hit_points: []
    armor_class: [ac, armour class, defense, defence]
    max_luck_pool: [max luck]
  states:
    ok: [fine, healthy, conscious, standing, active]
    alive: [living, is alive]
    dead: [deceased, killed, slain, died, kia, is dead]
  lists:
    group: [stats, statistics, abilities, ability scores, scores, attribs, attrs, attr, attribute,
      characteristics, traits, vitals, combat, combat stats, derived stats, base stats, secondary
      stats, skills]
  unclear:
    "it on the weapon, as in weapon: {name: Axe, damage: 1d8}": [damage, dmg]
    "hit_points, for what is left": [damage taken, wounds]

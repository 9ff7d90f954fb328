# The Arcade ruleset. "house" marks what the game leaves open.

# The author's later comment gives every level the next level's points. True uses the first chart.
first_chart: false
top_level_points: 190        # house: the first chart has no level above 15 to take from
power_lowest_cost: 1
power_highest_cost: 3

chart: {1/4: 3, 1/2: 6, 1: 10, 2: 15, 3: 21, 4: 28, 5: 36, 6: 45, 7: 55, 8: 66, 9: 78, 10: 91,
  11: 105, 12: 120, 13: 136, 14: 153, 15: 171}

stats:
  HP: {cost: 2, aliases: [Hit Points]}
  MAR: {cost: 2, aliases: [Melee Attack]}
  MDR: {cost: 2, aliases: [Melee Defense]}
  RAR: {cost: 2, aliases: [Ranged Attack]}
  RDR: {cost: 2, aliases: [Ranged Defense]}
  MOV: {cost: 1, aliases: [Movement]}
  INI: {cost: 1, aliases: [Initiative]}
  FOR: {cost: 1, aliases: [Fortitude]}
  AGI: {cost: 1, aliases: [Agility]}
  PER: {cost: 1, aliases: [Perception]}
  DEX: {cost: 1, aliases: [Dexterity]}
  INT: {cost: 1, aliases: [Intelligence]}
  KNO: {cost: 1, aliases: [Knowledge]}
  SOC: {cost: 1, aliases: [Sociability]}
  MR: {cost: 2, only: Ajsalium, aliases: [Magical Resistance]}
  MP: {cost: 1, only: Ajsalium, aliases: [Mana Points, Mana]}
  SP: {cost: 1, only: Necronomicon, aliases: [Sanity Points, Sanity]}

settings:
  Ajsalium:
    levels: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
    template: {HP: 1, MOV: 3}
    powers: true
  Necronomicon:
    levels: [2, 3]
    template: {HP: 1, MOV: 5, RAR: 1, SP: 1}
    speciality_cost: 1
  Galaxtar:
    levels: [2, 4, 6]
    template: {HP: 1, MOV: 5, RAR: 1}
    speciality_cost: 1

# Fights (all house). Distances are in feet.
melee_reach: 5
fled_at: 120
draw_after_rounds: 1000
feet_per_move: 5

# Other words that people use in their files; docs/keys.md explains the sections.
words:
  keys:
    name: [character, character name, char name, full name]
    status: [status, state, condition, health status, alive, dead, deceased, killed, is dead,
      is alive]
    hit_points: [hp, hps, hit points, hit point, health, health points, life, life points, hits]
    level: [lvl, lv]
    setting: [world]
    specialities: [specialties, speciality, specialty, skills]
    powers: [class powers]
  pools:
    hit_points: max_hit_points
  figures:
    max_hit_points: []
    budget: [construction points]
    unspent: [unspent points, points left]
  states:
    ok: [fine, healthy, conscious, standing, active]
    alive: [living, is alive]
    dead: [deceased, killed, slain, died, kia, is dead]
  lists:
    group: [stats, statistics, abilities, ability scores, scores, attribs, attrs, attr, attribute,
      characteristics, traits, vitals, combat, combat stats, derived stats, base stats, secondary
      stats]
  unclear:
    "hit_points, for what is left": [damage taken]

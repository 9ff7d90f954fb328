# The stress-pool game. "house" marks what the game leaves open.
pool_size: 10
damage_spills_over: false    # house
ties_succeed: true           # house
points_per_bonus: 2
skill_dice: [2, 4, 6, 8, 10, 12]
skill_ranks: [Middling, Average, Skilled, Great, Expert, Master]

pools:
  physical: {offense: fitness, defense: endurance}
  mental: {offense: focus, defense: willpower}
  social: {offense: charisma, defense: personality}

# `forced_from` is the damage, taken at 0, from which a hit forces that injury (house).
injuries:
  minor: {absorbs: 2, penalty: -1, forced_from: 1}
  moderate: {absorbs: 4, penalty: -2, forced_from: 3}
  severe: {absorbs: 6, penalty: -4, forced_from: 5, aliases: [serious]}
  critical: {absorbs: 10, penalty: -8, forced_from: 7, takes_out: true}

# The list is open. `harms` is the pool that an attack with the skill drains, if not its own.
# `attack` marks those that an automatic fighter uses, and says how far they reach (house).
skills:
  Athletics: {pool: physical}
  Melee Weapons: {pool: physical, attack: melee, aliases: [Melee]}
  Hand-to-Hand: {pool: physical, attack: melee}
  Stealth: {pool: physical}
  Strength: {pool: physical}
  Arcane Lore: {pool: mental, attack: ranged}
  Knowledge: {pool: mental}
  Guns: {pool: mental, harms: physical, attack: ranged}
  Investigation: {pool: mental}
  Discipline: {pool: mental}
  Vehicles: {pool: mental, harms: physical}
  Awareness: {pool: mental}
  Persuasion: {pool: social, attack: ranged}
  Intimidation: {pool: social, attack: ranged}
  Performance: {pool: social}
  Deception: {pool: social, attack: ranged}
  Insight: {pool: social}

# Fights (all house). Distances are in feet.
melee_reach: 5
fled_at: 120
draw_after_rounds: 1000
movement: 30

# Other words that people use in their files; docs/keys.md explains the sections.
words:
  keys:
    name: [character, character name, char name, full name]
    status: [status, state, condition, health status]
    stress.physical: [hp, hit points, health, physical stress]
    stress.mental: [mental stress, sanity]
    stress.social: [social stress]
    injuries: [wounds, injury]
  parts:
    severity: [level, grade]
    pool: [type, kind]
    description: [desc, text]
  pools:
    stress.physical: physical
    stress.mental: mental
    stress.social: social
  figures:
    physical: []
    mental: []
    social: []
  states:
    ok: [fine, healthy, active]
    out: [out of the fight, taken out]
  lists:
    group: [stats, statistics, abilities, ability scores, scores, attribs, attrs, attr, attribute,
      characteristics, traits, vitals, combat, combat stats, derived stats, base stats, secondary
      stats, pools, stress pools]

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
skills:
  Athletics: {pool: physical}
  Melee Weapons: {pool: physical, aliases: [Melee]}
  Hand-to-Hand: {pool: physical}
  Stealth: {pool: physical}
  Strength: {pool: physical}
  Arcane Lore: {pool: mental}
  Knowledge: {pool: mental}
  Guns: {pool: mental, harms: physical}
  Investigation: {pool: mental}
  Discipline: {pool: mental}
  Vehicles: {pool: mental, harms: physical}
  Awareness: {pool: mental}
  Persuasion: {pool: social}
  Intimidation: {pool: social}
  Performance: {pool: social}
  Deception: {pool: social}
  Insight: {pool: social}

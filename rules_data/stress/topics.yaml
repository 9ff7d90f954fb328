pools:
  about: The six attributes and three stress pools
  aliases: [attributes, stress, damage]
  rule:
    - "A pool holds {pool_size}, and 1 more for each point of its defensive attribute."
    - Attacks drain the pool of their kind. While it holds any stress, no injury is forced.
  house:
    - "Damage beyond what a pool holds is dropped. A switch makes it injure; it is {damage_spills_over}."
    - An attack's value is a skill roll or a number that you state. You supply recovery.
  tables: [pools]
skills:
  about: Skill dice and bonuses
  aliases: [checks, roll]
  rule:
    - "Each point moves a skill one die up: {skill_dice}, called {skill_ranks}. Further points add 1 each."
    - "Every {points_per_bonus} points of an offensive attribute add 1 to the skills of its kind."
  house:
    - "You supply difficulties and point budgets. A tie succeeds (switch {ties_succeed})."
    - The list of skills is open. Guns and Vehicles are mental skills that do physical harm.
  tables: [skills]
injuries:
  about: Chosen and forced injuries
  aliases: [injury]
  rule:
    - You may accept an injury, in your own words, to take less stress from a hit.
    - With a pool at 0, each hit forces an injury, graded by all the damage taken at 0.
    - An injury lowers the skills of its kind. A critical one ends your part in the fight.
  house:
    - One chosen injury a hit, and only while the pool is above 0. Penalties add up.
    - The grades of forced injuries are ours. Their running total starts again when stress comes back.
  tables: [injuries]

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
    - "Each point moves a skill up to the next die. Their sides are {skill_dice}, and their ranks
       {skill_ranks}. Points beyond the top add 1 each."
    - "Every {points_per_bonus} points of an offensive attribute add 1 to the skills of its kind."
  house:
    - Average is a d4, as in the game's table, though its example rolls a d6. Five points reach the
      d12, so the sixth is the first to add 1.
    - "You supply difficulties and point budgets. A tie succeeds, while the switch for that is on;
       it is {ties_succeed}."
    - The list of skills is open. Guns and Vehicles are mental skills that do physical harm.
    - Which skills can attack in a fight, and how far they reach, is ours.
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
fights:
  about: Conflicts, turns, distance and fleeing
  aliases: [fight, conflict, turns, distance, fleeing]
  house:
    - A conflict is physical unless you name another pool. Turns go by that pool's offensive attribute.
    - "Everyone moves {movement} feet a round."
    - The one who is hit may still trade the hit for an injury, until the next hit or the next round.
automatic:
  about: How automatic fighters choose
  aliases: [auto]
  house:
    - Each attacks with their best skill for the conflict, and accepts no injury by choice.

levels:
  about: Construction points for each level
  aliases: [level, budget, chart]
  rule:
    - "A level brings construction points. The author later moved every level up one step of his
       chart. A switch brings the first chart back; it is {first_chart}."
    - Monsters run from level 1/4 to 15. Heroes keep to their setting's levels.
  house:
    - "The top level, with no step above it, has {top_level_points}."
  tables: [budgets]
stats:
  about: What each stat costs
  aliases: [costs, powers, specialities]
  rule:
    - "Points buy stats beyond the level 0 template. A class power costs {power_lowest_cost} to
       {power_highest_cost}."
  house:
    - Costs are flat. You price each power. A setting's own stats stay in it.
    - A Sanity Point has the cost in the author's table, though a later remark of his counts one as 2.
  tables: [stats]
settings:
  about: Ajsalium, Necronomicon and Galaxtar
  aliases: [templates]
  rule:
    - Each setting has its hero levels, and a level 0 template that costs nothing.
  tables: [settings]
actions:
  about: Why there are no checks or attacks
  aliases: [attack, checks, damage]
  house:
    - The ruleset never says how to resolve an action, so checks and attacks are refused.
    - Damage and healing by an amount that you state do work. 0 hit points is dead.
fights:
  about: Turns, distance and fleeing
  aliases: [fight, turns, distance, fleeing]
  house:
    - "Turns go by INI. Each point of MOV is {feet_per_move} feet a round."
    - A fight only keeps turns and places, and can't be automatic. You rule on each action.

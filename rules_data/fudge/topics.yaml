attributes:
  about: The seven scores, their modifiers, and advancement
  aliases: [creation, modifiers, advancement]
  rule:
    - "Roll {creation_dice} for each. The table gives the modifier from each score upward."
    - "Only Constitution, Melee and Ballistics can advance past {highest_score}."
  house:
    - The modifier stops at the table's end. New Constitution brings its hit points at once.
  tables: [modifiers]
checks:
  about: Fudge dice against the ladder
  aliases: [ladder, roll]
  rule:
    - "Roll {check_dice}, add the modifier, and reach the difficulty: {default_difficulty} unless
       you name another."
  tables: [ladder]
attack:
  about: Armor Class, damage and hit points
  aliases: [damage, healing, hit points]
  rule:
    - Melee or Ballistics decides a hit. Strength changes damage, and Dexterity Armor Class.
    - Constitution is the hit point score.
  house:
    - "Armor Class is the Dexterity modifier plus armor. A tie hits (switch {ties_hit})."
    - Strength adds to melee damage only. You supply damage dice and healing. 0 hit points is dead.
luck:
  about: The Luck pool and Fate Points
  aliases: [fate]
  rule:
    - A positive Luck modifier is a pool of points to split among one evening's rolls.
    - "It is also the number of Fate Points. One saves a life, and drains Luck by {fate_luck_drain}
       for good."
  house:
    - Luck is declared before the roll. Fate Points have their own count, which rises only with the modifier.
    - "Someone saved by Fate has {fate_hit_points} hit point."

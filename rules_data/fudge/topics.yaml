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
    - Melee and Ballistics say how effective an attack is. Strength changes damage, and Dexterity
      Armor Class.
    - Constitution is the hit point score.
  house:
    - An attack is a check of Melee or Ballistics against Armor Class, which is the Dexterity
      modifier plus armor.
    - "A tie hits, while the switch for that is on; it is {ties_hit}."
    - Strength adds to melee damage only. You supply healing, and damage dice or a weapon on the sheet.
    - Hit points are counted apart from Constitution, and 0 is dead.
fights:
  about: Turns, distance and fleeing
  aliases: [fight, turns, distance, fleeing]
  house:
    - "Turns go by Dexterity. Everyone moves {movement} feet a round."
    - "In a fight, someone with no weapon deals {unarmed_damage}."
automatic:
  about: How automatic fighters choose
  aliases: [auto]
  house:
    - Each attacks with the sheet's weapon. They spend no Luck, and spend a Fate Point rather than die.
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

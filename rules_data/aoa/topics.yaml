checks:
  about: Rolling under a skill or an attribute
  aliases: [roll, attributes, creation, alchemy]
  rule:
    - "The die shows {die_low} to {die_high}, and must come in below the score plus any penalty."
    - "Closed to player characters: {forbidden_skills}."
  house:
    - "A new character rolls {creation_dice} for each attribute and has {starting_pennies} copper pennies."
    - "Where a file is silent: {defaults}."
  tables: [attributes]
combat:
  about: The six choices of a fight
  aliases: [attack, cast, defend, run, brutal, item]
  rule:
    - A weapon attack is one roll, against both your dexterity (or perception, at range) with its
      skill, and the target's defence. Damage is the weapon's plus bonuses, less AC.
    - "An item hits if it goes unnoticed. Noticed, it is {item_penalty} harder than the defence."
    - "Casting is {cast_defence:+} defence, and defending {defend_defence:+}."
    - "A brutal attack is {brutal_attack:+} to hit and {brutal_damage:+} damage, and leaves no defence."
    - "More speed and stamina than the foe always escapes, and less of both never does. Otherwise the
       chance is {escape_percent}%, and failing that gives the foe a free hit at
       {free_hit_damage:+} damage."
    - Advancing or retreating needs no roll, and comes after the enemy's attack.
  house:
    - That roll hits from the defence up to just under the attack.
    - A stance lasts until your next turn, or until time passes.
    - The even chance to escape is a roll of 0 to 99. Any failed escape gives the free hit, and with
      no stamina every escape fails.
    - Damage bonuses are fields of the sheet. An item's damage ignores AC. 0 health is dead.
    - A target with no observation skill notices with perception.
fights:
  about: Turns, distance and fleeing
  aliases: [fight, turns, distance, fleeing]
  house:
    - "Turns go by speed. Each point of speed moves you {feet_per_speed} feet a round."
    - An advance or a retreat takes the turn, and is made as the round ends.
automatic:
  about: How automatic fighters choose
  aliases: [auto]
  house:
    - Each takes the best of a plain, a brutal and an aimed attack. They cast no spells.
    - "Someone with no weapon deals {unarmed_damage}, as a blunt blow."
aiming:
  about: Blows to the head and limbs
  aliases: [aim, targeting]
  rule:
    - "Aiming is {aimed_penalty:+} to hit. A blade or an arrow to the head kills."
    - "A blunt blow to the head does {head_multiple} times the damage, and takes {blunt_percent}% from
       every attribute and skill for a time."
    - "A blade or an arrow to a limb does its damage divided by {limb_divisor}; a blade also disables it."
    - "A blunt blow to a limb makes it drop what it holds, and takes {blunt_percent}% from its use."
  house:
    - Doubling and halving come after AC, rounded down. Percentages are shares of what is left.
stamina:
  about: Effort and exhaustion
  aliases: [exhaustion]
  rule:
    - "Running costs {running_cost} / speed a second; fighting {fighting_cost} / (strength + weapon
       skill) a minute; other work {other_cost} / skill a minute."
    - "With none left you must stop running, and effort is {exhausted_percent}% worse. Every
       {fatigue_minutes} minutes like that takes {fatigue_percent}% from all skills, and going on costs health."
  house:
    - "Fractions are kept. You supply lost health and recovery. Effort means melee, and: {strenuous_skills}."
poison:
  about: Poison and burns
  aliases: [burns]
  rule:
    - Poison takes health, and nothing else, at intervals until it is cured or kills.
    - "A burn does no lasting damage, but impairs its part by 1% to {worst_burn}% until treated."
  house:
    - You supply a poison's rate. Of two burns on one part, the worse holds.
karma:
  about: Karma, fame, worth and governments
  aliases: [fame, worth, charisma, opinions]
  rule:
    - A positive Charisma factor multiplies karma gained and divides karma lost. A negative one does
      the reverse.
    - "A creature is worth its attributes and skills added up, over {worth_divisor}. Killing it moves
       you away from its side on both axes, and adds to your fame."
    - Each government has its own opinion of you. Fame makes reactions stronger, by no set formula.
  house:
    - Good and law are positive. Fractions are dropped. Fame is not scaled. You move opinions yourself.
    - "A new NPC leans {npc_karma} one way or the other on each axis."
  tables: [charisma]
money:
  about: The eight coins, and countries' purses
  aliases: [coins, currency, shop]
  rule:
    - Every country has the same coins, ten to the next, but a richer country's are worth more.
  house:
    - You supply prices. The rates are ours, and an exchange is rounded down.
  tables: [coins]
  house_tables: [countries]

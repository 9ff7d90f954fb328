# What `asid rules` prints. {name} stands for that setting of rules.yaml; {name:+} shows its sign.
checks:
  about: Rolling under a skill or an attribute
  aliases: [check, roll]
  rule:
    - "Roll a d100 and come in under the target. A skill is its own target; an attribute's is
       {attribute_check}."
    - "Each Wound changes every skill and attribute roll by {wound_penalty:+}."
  house:
    - "A roll equal to the target fails, unless the switch for ties is on; it is {ties_succeed}."
    - No roll is a critical, and no target is capped. Modifiers are points, and add up.
attributes:
  about: The eight scores, and making a character
  aliases: [creation, chargen]
  rule:
    - "Point buy: spread {point_buy} points, with each score from {lowest_score} to {highest_score}."
    - "Rolling: make {creation_rolls} rolls of {creation_dice} and place them freely, or roll once
       for each attribute in order."
    - Beasts and machines may have a 1, or more than a human can.
  house:
    - The lowest of the rolls is the one left over. Points may be left unspent.
    - "A new character has {starting_coins} coins."
  tables: [attributes]
derived:
  about: Stamina, Defense, Sequence and the other derived stats
  aliases: [stats, initiative, defense, sequence, movement]
  rule:
    - Defense comes off every attack made against the character, and armor adds to it.
    - The higher Sequence acts first. Movement is in feet a round, and weights are in pounds.
  house:
    - Sequence keeps its half. A tie goes to the higher AGI, and then to whoever was named first
      when the fight started.
    - Wounds and helplessness leave Defense as it is.
  tables: [derived]
skills:
  about: The skills, and those with rules of their own
  aliases: [training, stealth, diplomacy, tech lore, animal handling]
  rule:
    - "Stealth changes by {stealth_per_observer:+} for each point of the observer's PER."
    - Diplomacy loses the listener's CHA, or the average of several listeners'.
    - Animal Handling loses the beast's taming difficulty.
    - "Tech Lore gains {tech_lore_bonus:+} once Maintenance reaches {tech_lore_maintenance}."
  house:
    - The sharpest observer counts. An average is rounded down.
    - "Training adds to a skill. The most that one character may have in all: {training_budget}."
  tables: [skills]
spirit:
  about: Spirit Points
  rule:
    - "A human starts with {starting_spirit} points, and earns more by helping family or village
       to survive. No other species has any."
    - "A point declared before a d100 roll gives it {spirit_bonus:+}, or skips a Fear check."
  house:
    - One point a roll, on your own rolls only. Each bullet of a burst is a roll, and so is a Cleave.
fear:
  about: The Fear check and its four responses
  aliases: [freeze, flight, hide]
  rule:
    - On first meeting a horror, check Willpower less the Fear Factor. Beat the target by more than
      the factor to stay composed.
    - "A narrower success is Fight: you must attack. In melee that is {charge_attack:+} to hit and
       {charge_defense:+} Defense. With a ranged weapon it is {wild_fire_defense:+} Defense, and
       {wild_fire_attack:+} to hit unless the weapon is automatic."
    - "A failure by no more than the factor is Freeze: all you can do is hide, on a Willpower check."
    - "A worse failure is Flight: you run, with {flight_defense:+} Defense."
    - "A response lasts a round for each {fear_per_round} of the factor, rounded up, and at least
       one. After that a Willpower check breaks it."
  house:
    - There is one check for each named horror in a fight. A margin equal to the factor is Fight.
    - Each response runs on its own clock, and the worst one running holds.
    - In a fight the frozen only hide, the fleeing only run, and the Fight response only closes in
      and attacks. Those who are down have no Fear modifiers.
    - The check to break fear is free, comes each round, and ignores the factor. A rest ends fear.
    - "Automatic means a Rate of Fire of {automatic_rate_of_fire} or more, but not the double barrel."
    - "A personal fear has a factor of {personal_fear_factor} unless you give one."
attack:
  about: Hitting, damage bonuses, Cleave and Reach
  aliases: [melee, cover, range, unarmed, cleave, reach, hands, called shot]
  rule:
    - Roll under the weapon's skill less the target's Defense.
    - "Too little STR for the weapon is {weak_penalty:+} to hit, and rules out bursts."
    - Melee Damage adds to melee weapons, and to a weapon marked + when STR is above its number.
    - "Bare hands deal Melee Damage, and 1 more for each {unarmed_bonus_every} of Unarmed Combat
       above {unarmed_bonus_above}."
    - "Cleave follows a kill with one more attack, at {cleave_penalty:+}, on the next target."
    - "Reach in hand gives {reach_defense:+} Defense."
    - A weapon with Reach or Cleave takes both hands. A 1-Handed weapon leaves one free.
  house:
    - A round is one action and movement. Drawing is free. Range, cover and darkness are your --mod.
    - In a fight, the weapon last used is the one in hand. Any weapon not marked 1-Handed takes both
      hands, the Axe too.
    - Cleave follows an outright death only. Reach counts against every attack.
    - "A called shot is {called_shot_penalty:+}, and matters only against a known weak point."
    - A natural weapon rolls Unarmed Combat, and adds Melee Damage to its dice.
bursts:
  about: Rate of Fire, recoil and both barrels
  aliases: [burst, recoil, rate of fire]
  rule:
    - A gun fires up to its Rate of Fire in a round. More than one bullet brings its recoil.
    - Both barrels at once spend two shells for double damage.
  house:
    - Each bullet has its own roll and its own blow, all at one target. Every declared bullet is spent.
    - "Recoil is the same for each bullet. A switch makes it grow, once for the first bullet, twice
       for the second and so on; it is {cumulative_recoil}."
    - Both barrels are one roll, with recoil, and one blow of twice the dice.
ammunition:
  about: Reloading, and finding arrows again
  aliases: [ammo, reload, reloading]
  rule:
    - "Reload N takes N rounds: one fewer with a skill of {fast_reload_skill} and a quiver or harness."
    - "After a fight an Archaic Weapons check finds all that was shot or thrown. A failure loses
       {ammo_lost_percent}% of it."
  house:
    - "Everyone has a harness by default (switch {starting_harness}). A file may say 'harness: false'."
    - Progress on a reload is kept. Reload 0 is free, but gives no second attack.
    - The loss is rounded up. Someone who is down at the end of the fight fails the check.
weapons:
  about: Every weapon, and Mounted, Backpack, Flame, Plasma and Laser
  aliases: [mounted, flame, fire, plasma, laser, overheating, explosives]
  rule:
    - A Mounted weapon fires only from its stand. A Backpack weapon leaves no room for a pack or
      for spare ammunition. A rocket tube fires once.
    - "Flame keeps burning, for {fire_damage} a round, until it is put out."
    - "Plasma liquefies whom it kills, and takes a survivor's limb {limb_loss_chance}% of the time."
    - "The Masatum risks destruction: {overheat_chance}% for each burst round after the first."
  house:
    - "Fires do not stack. An action and a check of {extinguish_attribute} put one out."
    - Setting up takes an action, and a move undoes it. The Masatum cools after a round with no burst.
    - An explosive hits one target, and those named with --blast, who each get their own damage roll.
    - The lower half of the rolls that take a limb take an arm, and the rest a leg.
    - "Without an arm, only 1-Handed weapons serve. A lost leg divides Movement by {lost_leg_divisor}."
  tables: [weapons]
damage:
  about: Stamina, Wounds, collapse and death
  aliases: [wounds, stamina, death]
  rule:
    - Damage comes off Stamina. At 0 you collapse, and die after the fight without first aid.
    - One blow also deals a Wound for each full Wound Threshold in it. The last Wound kills.
    - "Each Wound is {wound_penalty:+} on all rolls, and forces a CON check to stay conscious."
  house:
    - The threshold keeps its half point. Damage past 0 Stamina still counts toward Wounds.
    - Each CON check takes the penalty reached with its own Wound. Those already down make none.
healing:
  about: First aid and rest
  aliases: [heal, first aid, rest]
  rule:
    - "After a fight, anyone with a Wound or who has collapsed needs a First Aid check, at {first_aid_per_wound:+}
       for each of their Wounds."
    - If it fails, the collapsed die. Others drop to 0 Stamina, and die unless they pass a CON check.
    - A day with sleep and a meal restores Stamina equal to the Healing Rate. Each time that many
      days pass, a CON check heals one Wound.
    - "Plasma, and Wounds from a laser, take {slow_healing} times as long to heal."
  house:
    - "First aid is due only after a new Wound or a collapse. A switch asks for it after every fight
       that ends with a Wound, as the game can be read; it is {first_aid_for_old_wounds}."
    - Anyone conscious may treat, and treats themselves last. The best medic is chosen anew for each
      patient, and with none the check fails.
    - After a fight each side treats its own. Prisoners get the best medic of either side, and with
      --spare so do the fallen foes.
    - First aid restores nothing, and must come before rest. Wounds typed into a file count as treated.
    - "The stable wake at {waking_stamina} Stamina."
    - Plasma slows Stamina and Wounds until you are whole. Laser Wounds heal last, on their own days.
      The two never multiply.
fights:
  about: Turns, distance, fleeing, Tactics and Beast Lore
  aliases: [fight, turns, distance, fleeing, tactics, beast lore]
  rule:
    - Fighters act in order of Sequence, and move up to their Movement in a round.
    - "A side's best tactician checks Tactics at the start. Success gives the side {tactics_bonus:+}."
    - "A Beast Lore check finds a beast's weak point: {weak_point_damage:+} damage on a called shot."
  house:
    - Fear comes first, and the frozen or fleeing can't lead. Tactics helps attack rolls only.
    - "Every species is a beast except: {people}."
    - A personal fear is checked when one of its words is a foe's name or species.
    - A newcomer makes the Fear checks that the start would have called for, and causes them. They
      share their side's Tactics. Beast Lore in mid-fight takes a turn.
    - After the fight the nimblest on a side beats at each fire, which burns after every failure.
automatic:
  about: How automatic fighters choose
  aliases: [auto]
  house:
    - Each takes the weapon and the burst that do best against their target, and reloads or sets up
      when that pays. They put out fires on themselves and on helpless allies, and rest a Masatum
      after two bursts unless pressing on is the better chance.
    - Until their first turn they hold a weapon with Reach, or else a ranged one, unless the sheet
      says what is in hand.
    - "An explosive also catches up to {blast_catches} more of the target's side within
       {blast_radius} feet, and the firer first steps back out of the blast."
shop:
  about: Prices, Bartering, traders, loot, weight, armor and gear
  aliases: [bartering, barter, trader, loot, armor, gear, weight, load, coins]
  rule:
    - "Bartering takes 1% off for each {barter_margin_per_percent} by which the check succeeds."
    - The Carrying Limit is the most that you can bear and still move in a fight.
  house:
    - "Selling pays {sell_percent}% of the list's price, rounded down. A discount is rounded down too."
    - Guns come empty. Ammunition comes by the magazine, or by ten, and weighs nothing.
    - A trader sells only what they carry, and pays from their own purse. A markup is rounded down,
      and comes before any discount.
    - Looted coins are split evenly among the living, the odd ones to the first. Each thing goes to
      whoever has the most room. Those who fled or still fight keep what they have.
    - All the armor and gear below is ours. Armor only adds Defense, and only the best piece counts.
  house_tables: [armor, gear]
templates:
  about: Ready-made people, beasts and Aralia
  aliases: [template, monsters]
  house:
    - The game names its monsters but gives no figures, so all of these are ours.
  house_tables: [templates]

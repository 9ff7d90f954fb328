# A Song in the Dark. Percentages are points on the d100. "house" marks what the game leaves open.

# Checks
ties_succeed: false          # house
attribute_check: {plus: -5, times: 5}
wound_penalty: -10
spirit_bonus: 30

# Creation
creation_dice: 2d10
creation_rolls: 9
point_buy: 90
lowest_score: 2
highest_score: 20
starting_spirit: 3
starting_coins: 500          # house
starting_harness: true       # house
training_budget:             # house: empty for no limit, 0 for no training
personal_fear_factor: 10     # house: used where none is given

# Fear
fear_per_round: 5
wild_fire_attack: -10
wild_fire_defense: 10
charge_attack: 10
charge_defense: -10
flight_defense: 10
automatic_rate_of_fire: 2    # house

# Attacks
weak_penalty: -15
cumulative_recoil: false     # house
reach_defense: 5
cleave_penalty: -20
called_shot_penalty: -20     # house
weak_point_damage: 5
tactics_bonus: 20
unarmed_bonus_above: 70
unarmed_bonus_every: 10
fast_reload_skill: 60
overheat_chance: 10
limb_loss_chance: 40
lost_leg_divisor: 2          # house
fire_damage: 3d6
extinguish_attribute: AGI    # house
ammo_lost_percent: 50

# Healing
first_aid_per_wound: -5
first_aid_for_old_wounds: false  # house
slow_healing: 2
waking_stamina: 1            # house

# Skills with rules of their own
stealth_per_observer: -2
tech_lore_bonus: 10
tech_lore_maintenance: 70
barter_margin_per_percent: 5
sell_percent: 50             # house

# Fights
people: [human, aralia]      # house: every other species is a beast, for Beast Lore
beasts: [beast, mutant, animal]
draw_after_rounds: 1000      # house
melee_reach: 5               # house, in feet, as are the next two
fled_at: 120                 # house
blast_radius: 10             # house
blast_catches: 2             # house

attributes:
  STR: {aliases: [Strength]}
  AGI: {aliases: [Agility]}
  CON: {aliases: [Constitution]}
  DEX: {aliases: [Dexterity]}
  PER: {aliases: [Perception]}
  WIL: {aliases: [Willpower, Will]}
  INT: {aliases: [Intellect, Intelligence]}
  CHA: {aliases: [Charisma]}

# A formula is (the sum of `of`) x `times` / `over` + `plus`, rounded down unless it says otherwise.
derived:
  max_stamina: {of: [STR, CON]}
  max_wounds: {of: [CON], over: 4, round: up}
  wound_threshold: {of: [CON], over: 2, round: never}
  healing_rate: {of: [CON], over: 4, round: up}
  carrying_limit: {of: [STR], times: 5}
  dead_lift: {of: [STR], times: 15}
  defense: {of: [AGI, PER]}
  sequence: {of: [AGI, PER], over: 2, round: never}
  movement: {of: [AGI], times: 3}
  melee_damage: {of: [STR], over: 3}

skills:
  Unarmed Combat: {of: [STR, AGI], times: 2, plus: 10, aliases: [Unarmed]}
  Melee Combat: {of: [STR, AGI], times: 2, aliases: [Melee]}
  Archaic Weapons: {of: [STR, DEX], times: 2, aliases: [Archaic]}
  Small Arms: {of: [PER, DEX], times: 2}
  Heavy Weapons: {of: [PER, DEX]}
  Alien Weapons: {of: [INT, PER, DEX], over: 2}
  First Aid: {of: [INT], times: 3}
  Maintenance: {of: [INT, DEX]}
  Tech Lore: {of: [INT, PER], times: 2}
  Stealth: {of: [PER, AGI], times: 2}
  Cooking: {of: [INT, PER, DEX]}
  Navigation: {of: [INT, PER]}
  Tactics: {of: [INT, CHA]}
  Tracking: {of: [INT, PER], times: 2}
  Animal Handling: {of: [CHA, WIL]}
  Diplomacy: {of: [CHA, PER, INT]}
  Bartering: {of: [CHA, INT], times: 2, aliases: [Barter]}
  Beast Lore: {of: [INT, PER]}
  Lockpicking: {of: [PER, DEX]}

# `value` is in coins and `weight` in pounds. `ammo_value` buys `ammo_rounds`, by default a magazine.
# A weapon with a magazine is ranged, and has a `reload` of 1 unless it says otherwise.
weapons:
  Knife: {skill: Melee Combat, damage: 1d4, value: 25, special: [1-Handed]}
  Club: {skill: Melee Combat, damage: 1d6, strength: 6, value: 10, weight: 2, special: [1-Handed]}
  Axe: {skill: Melee Combat, damage: 2d4, strength: 8, value: 40, weight: 3}
  Sword: {skill: Melee Combat, damage: 1d8, strength: 8, value: 80, weight: 4, special: [1-Handed]}
  Broadsword: {skill: Melee Combat, damage: 2d6, strength: 12, value: 120, weight: 8,
    special: [Cleave]}
  Spear: {skill: Melee Combat, damage: 1d8, strength: 6, value: 30, weight: 6, special: [Reach]}
  Staff: {skill: Melee Combat, damage: 1d6, strength: 6, value: 10, weight: 6, special: [Reach]}

  Sling: {skill: Archaic Weapons, damage: 1d4, strength: 6, magazine: 1, value: 20,
    special: [STR Bonus, Free Ammo]}
  Bow: {skill: Archaic Weapons, damage: 1d8, strength: 8, magazine: 1, value: 60,
    ammo_value: 10, ammo_rounds: 10, weight: 2, shoots: arrow}
  Crossbow: {skill: Archaic Weapons, damage: 2d4, strength: 6, magazine: 1, value: 100,
    ammo_value: 10, ammo_rounds: 10, weight: 3, reload: 2, shoots: bolt}
  Javelin: {skill: Archaic Weapons, damage: 2d4, strength: 8, magazine: 1, value: 5, weight: 1,
    special: [STR Bonus, Thrown]}
  Throwing Knife: {skill: Archaic Weapons, damage: 1d4, strength: 8, magazine: 1, value: 20,
    special: [STR Bonus, Thrown, 1-Handed]}

  Revolver: {skill: Small Arms, damage: 2d6, strength: 4, magazine: 6, value: 200,
    ammo_value: 12, weight: 2, reload: 2, special: [1-Handed]}
  Auto Pistol: {skill: Small Arms, damage: 2d6, strength: 4, rate_of_fire: 2, recoil: -10,
    magazine: 12, value: 400, ammo_value: 24, weight: 2, special: [1-Handed]}
  SMG: {skill: Small Arms, damage: 2d6, strength: 8, rate_of_fire: 10, recoil: -10,
    magazine: 30, value: 800, ammo_value: 60, weight: 3}
  Shotgun (dbl. barrel): {skill: Small Arms, damage: 2d10, strength: 8, rate_of_fire: 2,
    recoil: -10, magazine: 2, value: 325, ammo_value: 10, weight: 4, reload: 2,
    special: [Both Barrels], shoots: shell,
    aliases: [Double Barrel, Double Barrel Shotgun, Shotgun (double barrel)]}
  Shotgun (pump): {skill: Small Arms, damage: 2d10, strength: 10, magazine: 8, value: 400,
    ammo_value: 40, weight: 5, reload: 3, shoots: shell, aliases: [Pump Shotgun]}
  Shotgun (auto): {skill: Small Arms, damage: 2d10, strength: 12, rate_of_fire: 2, recoil: -10,
    magazine: 8, value: 500, ammo_value: 40, weight: 5, reload: 3, shoots: shell, aliases: [Auto Shotgun]}
  .22 Rifle: {skill: Small Arms, damage: 1d8, strength: 6, magazine: 1, value: 120,
    ammo_value: 2, weight: 3, reload: 2}
  Hunting Rifle: {skill: Small Arms, damage: 2d8, strength: 8, magazine: 5, value: 250,
    ammo_value: 15, weight: 4, reload: 3}
  Auto Rifle: {skill: Small Arms, damage: 2d8, strength: 10, rate_of_fire: 2, recoil: -15,
    magazine: 10, value: 500, ammo_value: 30, weight: 5}
  Assault Rifle: {skill: Small Arms, damage: 3d6, strength: 12, rate_of_fire: 10, recoil: -15,
    magazine: 30, value: 850, ammo_value: 90, weight: 5}

  LMG: {skill: Heavy Weapons, damage: 3d8, strength: 14, rate_of_fire: 20, recoil: -20,
    magazine: 100, value: 2000, ammo_value: 400, weight: 10, special: [Mounted]}
  Rocket Launcher: {skill: Heavy Weapons, damage: 6d10, strength: 10, magazine: 1, value: 1200,
    weight: 10, special: [Single Use, Explosive]}
  Grenade Launcher: {skill: Heavy Weapons, damage: 6d10, strength: 8, magazine: 1, value: 900,
    ammo_value: 200, weight: 3, reload: 2, special: [Explosive], shoots: grenade}
  Multi-shot Grenade Launcher: {skill: Heavy Weapons, damage: 6d10, strength: 12, magazine: 6,
    value: 3000, ammo_value: 1200, weight: 10, reload: 4, special: [Explosive], shoots: grenade}
  Anti-materiel Rifle: {skill: Heavy Weapons, damage: 6d6, strength: 14, magazine: 10,
    value: 4000, ammo_value: 500, weight: 20, special: [Mounted]}
  Flamethrower: {skill: Heavy Weapons, damage: 3d6, strength: 14, magazine: 5, value: 3000,
    ammo_value: 500, weight: 60, special: [Backpack, Flame]}
  Minigun: {skill: Heavy Weapons, damage: 4d6, strength: 16, rate_of_fire: 20, recoil: -20,
    magazine: 500, value: 10000, ammo_value: 2000, weight: 60, special: [Mounted]}

  Zal-illar Plasma Pistol: {skill: Alien Weapons, damage: 4d6, strength: 6, magazine: 8,
    value: 4000, ammo_value: 500, weight: 2, special: [Plasma, 1-Handed],
    aliases: [Zal-illar, Plasma Pistol]}
  Zal-ankar Plasma Rifle: {skill: Alien Weapons, damage: 5d6, strength: 10, magazine: 15,
    value: 6000, ammo_value: 700, weight: 5, special: [Plasma], aliases: [Zal-ankar, Plasma Rifle]}
  Mitum-gisema Heavy Plasma: {skill: Alien Weapons, damage: 8d6, strength: 14, magazine: 6,
    value: 10000, ammo_value: 1000, weight: 15, special: [Plasma],
    aliases: [Mitum-gisema, Heavy Plasma]}
  Mir Coilgun: {skill: Alien Weapons, damage: 2d6, strength: 8, rate_of_fire: 6, magazine: 30,
    value: 3000, ammo_value: 300, weight: 3, aliases: [Mir, Coilgun]}
  Masatum Laser Rifle: {skill: Alien Weapons, damage: 3d6, strength: 10, rate_of_fire: 3,
    magazine: 50, value: 5000, ammo_value: 500, weight: 20, special: [Laser, Overheats],
    aliases: [Masatum, Laser Rifle]}
  Gesamaru Gatling Laser: {skill: Alien Weapons, damage: 3d6, strength: 16, rate_of_fire: 10,
    magazine: 200, value: 10000, ammo_value: 2000, weight: 40, special: [Backpack, Laser],
    aliases: [Gesamaru, Gatling Laser]}

# All house from here on: the game names armor, lights and monsters, but lists none.
armor:
  Leather Jacket: {defense: 3, value: 40, weight: 4}
  Scrap Armor: {defense: 6, value: 120, weight: 18, aliases: [Scrap Armour]}
  Riot Armor: {defense: 10, value: 600, weight: 14, aliases: [Riot Armour]}
  Aralia Carapace: {defense: 15, value: 4000, weight: 10}

gear:
  Torch: {value: 2, weight: 1, special: [Light]}
  Lantern: {value: 20, weight: 2, special: [Light]}
  Flashlight: {value: 45, weight: 0.5, special: [Light]}
  Backpack: {value: 15, weight: 1.5, special: [Pack]}
  Frame Pack: {value: 35, weight: 3, special: [Pack]}
  Satchel: {value: 6, weight: 0.5}
  Rope: {value: 8, weight: 4}
  Rations: {value: 3, weight: 1.2, aliases: [Ration]}

# Each is a character file without the name.
templates:
  Villager:
    attributes: {STR: 10, AGI: 10, CON: 11, DEX: 10, PER: 10, WIL: 9, INT: 10, CHA: 10}
    coins: 20
    inventory: [Club]
  Scavenger:
    attributes: {STR: 9, AGI: 12, CON: 12, DEX: 14, PER: 15, WIL: 11, INT: 10, CHA: 7}
    coins: 60
    inventory: [{item: Revolver, loaded: 6, ammo: 6}, Knife, Flashlight, Backpack]
  Hunter:
    attributes: {STR: 12, AGI: 11, CON: 13, DEX: 14, PER: 13, WIL: 12, INT: 9, CHA: 6}
    coins: 40
    inventory: [{item: Bow, loaded: 1, ammo: 19}, Spear, Leather Jacket]
  Medic:
    attributes: {STR: 8, AGI: 10, CON: 11, DEX: 11, PER: 11, WIL: 12, INT: 17, CHA: 10}
    training: {First Aid: 15}
    coins: 80
    inventory: [Staff, Lantern, Satchel]
  Bandit:
    attributes: {STR: 13, AGI: 11, CON: 12, DEX: 11, PER: 10, WIL: 9, INT: 8, CHA: 7}
    coins: 30
    inventory: [Axe, Leather Jacket]
  Hound:
    species: beast
    attributes: {STR: 9, AGI: 12, CON: 10, DEX: 2, PER: 10, WIL: 8, INT: 1, CHA: 2}
    natural_weapon: {name: Bite, damage: 1d4}
    fear_factor: 10
    taming: 10
  Stalker:
    species: mutant
    attributes: {STR: 14, AGI: 17, CON: 13, DEX: 4, PER: 16, WIL: 13, INT: 3, CHA: 1}
    natural_weapon: {name: Claws, damage: 1d6}
    fear_factor: 15
    taming: 30
  Brute:
    species: mutant
    attributes: {STR: 24, AGI: 7, CON: 26, DEX: 2, PER: 7, WIL: 16, INT: 1, CHA: 1}
    natural_weapon: {name: Maul, damage: 2d4}
    fear_factor: 25
    taming: 50
  Aralia Scout:
    species: aralia
    attributes: {STR: 10, AGI: 14, CON: 10, DEX: 15, PER: 15, WIL: 14, INT: 14, CHA: 6}
    training: {Alien Weapons: 30}
    fear_factor: 15
    inventory: [{item: Mir Coilgun, loaded: 30, ammo: 30}]
  Aralia Soldier:
    species: aralia
    attributes: {STR: 14, AGI: 12, CON: 14, DEX: 14, PER: 13, WIL: 16, INT: 13, CHA: 6}
    training: {Alien Weapons: 35}
    fear_factor: 20
    inventory: [{item: Zal-ankar Plasma Rifle, loaded: 15, ammo: 15}, Aralia Carapace]

# Other words that people use in their files; docs/keys.md explains the sections.
words:
  keys:
    name: [character, character name, char name, full name]
    status: [status, state, condition, health status, alive, deceased, killed, is dead,
      is alive]
    stamina: [hp, hps, hit points, hit point, health, health points, life, life points, hits, stam,
      sta]
    wounds: [wound, wounds taken, current wounds]
    coins: [gold, gp, gold pieces, gold coins, money, cash, coin, credits, dollars, currency, purse,
      wallet, wealth, funds]
    spirit: [spirit points, spirit point, sp]
    species: [race, type, kind, creature type]
    training: [trained, skill bonuses, skill points, skill training]
    personal_fear: [fear, fears, phobia, afraid of]
    natural_weapon: [natural attack, attack]
    fear_factor: [ff, terror]
    wielding: [wields, in hand, main hand]
    burning: [on fire]
    unconscious: [ko, knocked out]
    bonuses: [modifiers]
  parts:
    item: [name, thing, weapon, armor, armour]
    count: [quantity, qty, amount, amt, number, num, "no", n, "#", x, cnt, pcs, stack, stock,
      copies]
    loaded: [rounds, round, shots, bullets, shells, cartridges, arrows, bolts, charges, rounds
      loaded, in magazine]
    ammo: [spare, spares, spare ammo, spare rounds, ammunition, reserve, extra ammo, ammo count]
    equipped: [equipped, wielded, in hand, held, drawn, worn]
    damage: [dmg, dam, damage dice]
    weight: [wt, lb, lbs, pounds]
    value: [price, cost, worth]
    defense: [defence, def, defense bonus, ac]
    strength: [str, str req]
    rate_of_fire: [rof]
    magazine: [mag, capacity, clip]
    special: [specials]
    of: [what, fear]
    factor: [fear factor, ff]
  pools:
    stamina: max_stamina
  figures:
    max_stamina: []
    max_wounds: [maximum wounds, wounds max]
    defense: [defence, def, ac, armor class, armour class]
    sequence: [seq, initiative, init]
    movement: [move, speed, movement rate]
    carrying_limit: [carry limit, carrying capacity, carry weight]
    melee_damage: [base melee damage, damage bonus]
  states:
    ok: [fine, healthy, conscious, standing, active]
    alive: [living, is alive]
    dead: [deceased, killed, slain, died, kia, is dead]
    unconscious: [ko, knocked out, out cold, passed out]
    collapsed: [dying]
    burning: [on fire]
  lists:
    group: [stats, statistics, abilities, ability scores, scores, attribs, attrs, attr, attribute,
      characteristics, traits, vitals, combat, combat stats, derived stats, base stats, secondary
      stats, skills]
    gear: [equipment, gear, items, possessions, belongings, carrying, carried, carries, kit, pack,
      backpack, bag, loot, stuff, supplies, inv]
    held: [weapon, weapons, armor, armour, wearing, worn, wears, equipped, main weapon, primary
      weapon, secondary weapon, sidearm, melee weapon, ranged weapon, gun, guns]
    perhaps: [holding, held, right hand, left hand, melee, ranged, firearm, firearms, arms, attacks,
      shield, body armor, body armour, weapons and armor, weapons & armor, loadout, starting gear,
      starting equipment, gear and equipment, gear & equipment, item, other items, tools,
      consumables, pockets, belt, stock, wares, goods, for sale]
  unclear:
    "it on the weapon, as in {item: Revolver, loaded: 6, ammo: 12}": [ammo, ammunition, arrows,
      bullets, rounds, bolts, shells]
    "wounds, for those taken": [wounds left, wounds remaining, remaining wounds]
    "stamina for what is left, or natural_weapon for what is dealt": [damage, damage taken]

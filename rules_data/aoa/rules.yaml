# Ashes of Asgard. "house" marks what the game leaves open.
die_low: 0
die_high: 100
creation_dice: 5d10+25       # house
starting_pennies: 500        # house, in copper pennies

item_penalty: 15
cast_defence: -10
defend_defence: 15
brutal_attack: 15
brutal_damage: 10
escape_percent: 50
free_hit_damage: 5
aimed_penalty: -20
head_multiple: 2
limb_divisor: 2
blunt_percent: 10

running_cost: 5
fighting_cost: 5
other_cost: 1
exhausted_percent: 50
fatigue_percent: 5
fatigue_minutes: 10
worst_burn: 90
worth_divisor: 10

forbidden_skills: [alchemy]
strenuous_skills: [running, climbing]

# What a sheet has where its file is silent (all house).
defaults: {charisma: 20, speed: 10, max_stamina: 50, max_mana: 0, defence: 10, ac: 0}

attributes:
  strength: {aliases: [STR]}
  dexterity: {aliases: [DEX]}
  appearance: {aliases: [APP]}
  personality: {aliases: [PERS]}
  perception: {aliases: [PERC]}
  intelligence: {aliases: [INT, INTEL]}
  wisdom: {aliases: [WIS]}
  health: {aliases: [HLTH]}
  endurance: {aliases: [END]}

# Each band holds from its lowest Charisma up to the next one's.
charisma:
  sub-human: {lowest: 0, factor: -4}
  disturbing: {lowest: 6, factor: -3}
  unlikeable: {lowest: 11, factor: -2}
  standard: {lowest: 16, factor: 1}
  likeable: {lowest: 26, factor: 2}
  high: {lowest: 36, factor: 3}
  incredible: {lowest: 46, factor: 4}
  god-like: {lowest: 91, factor: 5}

# In copper pennies.
coins:
  copper penny: 1
  silver penny: 10
  gold penny: 100
  copper mark: 1000
  silver mark: 10000
  gold mark: 100000
  silver crown: 1000000
  gold crown: 10000000

# What each country's money is worth against the others' (house). The first is the default.
countries:
  Kargan: {rate: 3, aliases: [Karg]}
  Archapeligan: {rate: 2, aliases: [Archapeligo, Archipelago]}

# Fights (all house). Distances are in feet.
melee_reach: 5
fled_at: 120
draw_after_rounds: 1000
feet_per_speed: 3
unarmed_damage: 2            # for an automatic fighter with no weapon
npc_karma: 10                # house: how far a new NPC leans on each axis

# Other words that people use in their files; docs/keys.md explains the sections.
words:
  keys:
    name: [character, character name, char name, full name]
    status: [status, state, condition, health status, alive, dead, deceased, killed, is dead,
      is alive]
    hit_points: [hp, hps, hit points, hit point, health, health points, life, life points, hits]
    defence: [def, defense, dodge]
    ac: [armor, armour, armor class, armour class]
    charisma: [cha]
    speed: [spd, move, movement]
    stamina: [stam, sta]
    max_stamina: []
    mana: [mp, mana points]
    max_mana: []
    fame: [renown, reputation]
    skills: [skill, proficiencies]
    inventory: [equipment, gear, items, possessions, belongings, carrying, pack, backpack]
    weapon: [wielding, main weapon]
    purses: [purse]
  parts:
    name: [item]
    damage: [dmg, dam]
    kind: [type]
    arm: [hand]
  pools:
    hit_points: max_hit_points
    stamina: max_stamina
    mana: max_mana
  figures:
    max_hit_points: []
    worth: []
    alignment: [allignment]
  states:
    ok: [fine, healthy, conscious, standing, active]
    alive: [living, is alive]
    dead: [deceased, killed, slain, died, kia, is dead]
  lists:
    group: [stats, statistics, abilities, ability scores, scores, attribs, attrs, attr, attribute,
      characteristics, traits, vitals, combat, combat stats, derived stats, base stats, secondary
      stats]
  unclear:
    "hit_points, for what is left": [damage taken]
    "which coins, and whose: purses: {Kargan: {gold penny: 4}}": [gold, gp, money, coins, cash,
      silver, copper, pennies]
    "the one in hand: weapon: {name: Axe, damage: 12}": [weapons, damage, dmg]
    "it under karma, as in karma: {good: 10, law: -5}": [good, law, evil, chaos]

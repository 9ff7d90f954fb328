# The Fudge game. "house" marks what the game leaves open.
creation_dice: 3d6
check_dice: 4dF
default_difficulty: 0
highest_score: 18
ties_hit: true               # house
fate_luck_drain: 1
fate_hit_points: 1           # house

attributes:
  strength: {aliases: [STR]}
  dexterity: {aliases: [DEX]}
  constitution: {aliases: [CON], unlimited: true}
  intelligence: {aliases: [INT]}
  melee: {unlimited: true}
  ballistics: {unlimited: true}
  luck: {}

# Each modifier holds from its score up to the next one's.
modifiers: {3: -3, 4: -2, 6: -1, 9: 0, 13: 1, 16: 2, 18: 3}

ladder: {Terrible: -3, Poor: -2, Mediocre: -1, Fair: 0, Good: 1, Great: 2, Superb: 3}

starting_coins: 300
ties_succeed: true
weapons:
  Machete: {skill: Melee Combat, damage: 1d6+1, strength: 7, value: 35, weight: 2, special: [1-Handed]}
  Revolver: {value: 150}  # only the price changes
armor:
  Fire Coat: {defense: 4, value: 90, weight: 7}
gear:
  Crowbar: {value: 12, weight: 4}
skills:
  Swimming: {of: [STR, CON], times: 2}
templates:
  Rat:
    species: beast
    attributes: {STR: 3, AGI: 15, CON: 4, DEX: 2, PER: 12, WIL: 5, INT: 1, CHA: 1}
    natural_weapon: {name: Teeth, damage: 1d2}
stress:
  pool_size: 8

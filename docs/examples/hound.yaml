---
format: 1
game: asid
name: Hound
species: beast
template: Hound
attributes: {STR: 9, AGI: 12, CON: 10, DEX: 2, PER: 10, WIL: 8, INT: 1, CHA: 2}
natural_weapon: {name: Bite, damage: 1d4}
fear_factor: 10
taming: 10
stamina: 19
wounds: 0
spirit: 0
coins: 0

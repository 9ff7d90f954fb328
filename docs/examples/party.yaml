---
format: 1
game: asid
name: Bram
species: human
attributes: {STR: 14, AGI: 12, CON: 15, DEX: 9, PER: 9, WIL: 13, INT: 9, CHA: 9}
stamina: 29
wounds: 0
spirit: 3
coins: 260
inventory:
  - Broadsword
  - Scrap Armor
---
format: 1
game: asid
name: Wren
species: human
template: Scavenger
attributes: {STR: 9, AGI: 12, CON: 12, DEX: 14, PER: 15, WIL: 11, INT: 10, CHA: 7}
personal_fear: {of: hounds, factor: 15}
stamina: 21
wounds: 0
spirit: 3
coins: 60
inventory:
  - {item: Revolver, loaded: 6, ammo: 6}
  - Knife
  - Flashlight
  - Backpack
---
format: 1
game: asid
name: Odile
species: human
template: Medic
attributes: {STR: 8, AGI: 10, CON: 11, DEX: 11, PER: 11, WIL: 12, INT: 17, CHA: 10}
training: {First Aid: 15}
stamina: 19
wounds: 0
spirit: 3
coins: 80
inventory:
  - Staff
  - Lantern
  - Satchel
---
format: 1
game: asid
name: Joss
species: human
template: Hunter
attributes: {STR: 12, AGI: 11, CON: 13, DEX: 14, PER: 13, WIL: 12, INT: 9, CHA: 6}
stamina: 25
wounds: 0
spirit: 3
coins: 40
inventory:
  - {item: Bow, loaded: 1, ammo: 19}
  - Spear
  - Leather Jacket

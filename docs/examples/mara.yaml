# A scavenger with a steady hand.
name: Mara
attributes: {STR: 9, AGI: 12, CON: 11, DEX: 16, PER: 15, WIL: 9, INT: 10, CHA: 8}
training: {Stealth: 10}
stamina: 20
spirit: 3
coins: 45
inventory:
  - {item: Auto Pistol, loaded: 12, ammo: 12}
  - Knife  # her grandfather's

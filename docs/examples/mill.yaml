name: Miller
attributes: {STR: 12, AGI: 9, CON: 12, DEX: 10, PER: 11, WIL: 11, INT: 12, CHA: 13}
coins: 150
inventory:
  - 2x Lantern
  - 10x Rations
  - Rope
  - Hunting Rifle
  - {item: Hunting Rifle ammo, ammo: 20}
  - {item: Brass compass, weight: 0.5, value: 60}
notes: Asks a fifth more of strangers.

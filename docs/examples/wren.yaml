name: Wren
attributes: {STR: 9, AGI: 12, CON: 12, DEX: 14, PER: 15, WIL: 11, INT: 10, CHA: 7}
coins: 300
inventory: [Knife]

game: fudge
name: Tam
attributes:
  {strength: 13, dexterity: 14, constitution: 12, intelligence: 9, melee: 15, ballistics: 8, luck: 16}
armor: 1

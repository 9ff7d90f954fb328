game: aoa
name: Sigrid
attributes:
  strength: 45
  dexterity: 60
  appearance: 30
  personality: 35
  perception: 50
  intelligence: 40
  wisdom: 25
  health: 55
  endurance: 40
charisma: 12
skills: {swords: 15, climbing: 40, observation: 35}
speed: 12
max_mana: 20
ac: 3
weapon: {name: Longsword, damage: 12, kind: blade, skill: swords}
purses:
  Kargan: {gold penny: 5, silver penny: 2}

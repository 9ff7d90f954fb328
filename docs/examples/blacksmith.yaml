game: aoa
name: Blacksmith
npc: true
attributes:
  strength: 60
  dexterity: 10
  appearance: 20
  personality: 20
  perception: 5
  intelligence: 0
  wisdom: 0
  health: 35
  endurance: 50
skills: {blacksmithing: 100, bargaining: 40}
karma: {good: -10, law: 10}
max_stamina: 60
weapon: {name: Hammer, damage: 9, kind: blunt}

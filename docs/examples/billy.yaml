game: stress
name: Billy
attributes: {fitness: 2, endurance: 0, focus: 3, willpower: 2, charisma: 1, personality: 1}
skills: {Guns: 4, Hand-to-Hand: 1, Awareness: 2}

game: arcade
name: Vex
setting: Galaxtar
level: 2
attributes: {HP: 3, RAR: 3, RDR: 2, MOV: 5, INI: 2, PER: 1}
specialities: {Pilot: 2}

party: party.yaml       # paths are relative to this file
encounters:
  - {name: The kennel, vs: 2 hound, distance: 30, min_win: 0.9, max_death: 0.2}
  - {name: The long night, vs: hound, then: [2 bandit], min_win: 0.5}

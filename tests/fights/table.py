"""A fight in the file `f`.

A hero with 11 everywhere has Stamina 22, Defense 22, Movement 33, Unarmed Combat 54, First Aid 33,
attribute checks of 50, and a fist that does 3.
"""

BEAST = {"species": "beast", "fear_factor": 10}


def begin(t, sides, dice="99,99"):
    """Start a fight, by default with both Tactics checks failed, and begin round 1."""
    t.ok(f"fight start {sides} --dice '{dice}' -o f --force")
    t.ok("fight round f --dice '' -i")


def act(t, line, dice=""):
    """The report of a command on the fight, which uses exactly these dice."""
    return t.ok(f"{line} f --dice '{dice}' -i").out


def column(t, key, files="f"):
    return {row["name"]: row[key] for row in t.json(f"fight status {files}")}


def turn(t, files="f"):
    return next((name for name, has_it in column(t, "turn", files).items() if has_it), None)


def sheet(t, name):
    return t.one(f"show f --who '{name}'")

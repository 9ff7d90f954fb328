"""One kind of fight, written from the rules alone and as tightly as plain Python allows.

It shares no code with asid, so it checks asid's figures, and it is the peer for speed. It knows
only people with a plain melee weapon, no armor and no Fear Factor, who start toe to toe.

    python script.py RUNS SHEETS.json
"""

import json
import sys
from itertools import product
from random import Random

DICE = {"Knife": [4], "Club": [6], "Sword": [8], "Axe": [4, 4]}


def fights(party, foes, runs, seed):
    """The party's wins, the runs in which one of it dies, and the rounds in all."""
    random = Random(seed).random
    sheets = party + foes
    scores = [sheet["attributes"] for sheet in sheets]
    count, split = len(sheets), len(party)
    late = [-100 * (s["AGI"] + s["PER"]) - s["AGI"] for s in scores]
    defense = [s["AGI"] + s["PER"] for s in scores]
    melee = [2 * (s["STR"] + s["AGI"]) for s in scores]
    full = [s["STR"] + s["CON"] for s in scores]
    con = [s["CON"] for s in scores]
    most_wounds = [-(-score // 4) for score in con]
    con_check = [5 * score - 5 for score in con]
    tactics = [s["INT"] + s["CHA"] for s in scores]
    first_aid = [3 * s["INT"] for s in scores]
    blows = [
        [sum(faces) + s["STR"] // 3 for faces in product(*(range(1, n + 1) for n in DICE[weapon]))]
        for s, weapon in zip(scores, (sheet["inventory"][0] for sheet in sheets), strict=True)
    ]
    sizes = [len(own) for own in blows]
    groups = range(split), range(split, count)
    leaders = [max(tactics[n] for n in group) for group in groups]
    wins = deadly = rounds = 0
    for _ in range(runs):
        lots = [random() for _ in range(count)]
        sides = [sorted(group, key=lots.__getitem__) for group in groups]
        order = sorted(range(count), key=lambda n: late[n] + lots[n])
        # A d100 is under a number when random() * 100 is under one less.
        bonus = [19 if random() * 100 < skill - 1 else -1 for skill in leaders]
        skill = [melee[n] + bonus[n >= split] for n in range(count)]
        stamina, wounds, standing = full[:], [0] * count, [True] * count
        left, target = [sides[0][:], sides[1][:]], [-1] * count
        is_over = False
        while not is_over:
            rounds += 1
            for me in order:
                if not standing[me]:
                    continue
                you = target[me]
                if you < 0 or not standing[you]:
                    enemies = left[me < split]
                    you = target[me] = enemies[sides[me >= split].index(me) % len(enemies)]
                if random() * 100 >= skill[me] - defense[you]:
                    continue
                damage = blows[me][int(random() * sizes[me])]
                stamina[you] -= damage
                stands = stamina[you] > 0
                if taken := 2 * damage // con[you]:
                    had = wounds[you]
                    wounds[you] = had + taken
                    skill[you] -= 10 * taken
                    stands = stands and had + taken < most_wounds[you]
                    while stands and had < wounds[you]:
                        had += 1
                        stands = random() * 100 < con_check[you] - 10 * had - 1
                if not stands:
                    standing[you] = False
                    fellows = left[you >= split]
                    fellows.remove(you)
                    if not fellows:
                        is_over = True
                        break
        wins += bool(left[0])
        dead = any(wounds[n] >= most_wounds[n] for n in sides[0])
        waiting = [n for n in sides[0] if wounds[n] or stamina[n] <= 0]
        choose_again = True
        while waiting and not dead:
            if choose_again:
                able = (n for n in sides[0] if standing[n])
                medic = max(able, key=lambda n: first_aid[n] - 10 * wounds[n], default=None)
                choose_again = False
            patient = waiting.pop(waiting[0] == medic and len(waiting) > 1)
            hurt = wounds[patient]
            chance = 0 if medic is None else first_aid[medic] - 10 * wounds[medic] - 5 * hurt
            was = standing[patient]
            if random() * 100 < chance - 1:
                standing[patient] = stamina[patient] > 0
            else:
                dead = stamina[patient] <= 0 or random() * 100 >= con_check[patient] - 10 * hurt - 1
                standing[patient] = False
            choose_again = standing[patient] != was
        deadly += dead
    return wins, deadly, rounds


if __name__ == "__main__":
    with open(sys.argv[2]) as file:
        print(*fights(*json.load(file), int(sys.argv[1]), 1))

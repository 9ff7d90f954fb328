import pytest

LEVELS = ["1/4", "1/2", *range(1, 16)]
FIRST_CHART = [3, 6, 10, 15, 21, 28, 36, 45, 55, 66, 78, 91, 105, 120, 136, 153, 171]
MAKE = "chargen --game arcade -q"


def made(t, options):
    return t.one("show", stdin=t.ok(f"{MAKE} {options}").out)


def test_the_level_chart_shifted_and_as_first_written(t):
    def budgets():
        return [made(t, f"--monster --level {level}")["derived"]["budget"] for level in LEVELS]

    assert budgets() == [*FIRST_CHART[1:], 190]
    t.write("asid-rules.yaml", "arcade: {first_chart: true}")
    assert budgets() == FIRST_CHART


@pytest.mark.parametrize(
    ("setting", "template", "levels"),
    [
        ("ajsalium", {"HP": 1, "MOV": 3}, list(range(1, 11))),
        ("necronomicon", {"HP": 1, "MOV": 5, "RAR": 1, "SP": 1}, [2, 3]),
        ("galaxtar", {"HP": 1, "MOV": 5, "RAR": 1}, [2, 4, 6]),
    ],
)
def test_each_setting_has_its_template_and_hero_levels(t, setting, template, levels):
    hero = made(t, f"--setting {setting}")
    assert {stat: score for stat, score in hero["attributes"].items() if score} == template
    assert hero["derived"]["spent"] == 0
    assert [
        n for n in range(1, 11) if t.run(f"{MAKE} --setting {setting} --level {n}").code == 0
    ] == levels


@pytest.mark.parametrize(
    ("setting", "stats", "cost"),
    [
        ("ajsalium", "HP MAR MDR RAR RDR MR", 2),
        ("ajsalium", "MOV INI FOR AGI PER DEX INT KNO SOC MP", 1),
        ("necronomicon", "SP", 1),
    ],
)
def test_costs(t, setting, stats, cost):
    t.ok(f"{MAKE} --setting {setting} --level 2 -o a")
    assert {t.one(f"arcade buy '2 {stat}' a")["result"]["unspent"] for stat in stats.split()} == {
        21 - 2 * cost
    }


def test_powers_and_specialities_stay_in_their_settings(t):
    assert made(t, "--power Cleave=3,Ward=1")["derived"]["spent"] == 4
    t.fails(4, f"{MAKE} --power Cleave=4", "1 to 3")
    for setting in ("necronomicon", "galaxtar"):
        assert made(t, f"--setting {setting} --speciality Occult=3")["derived"]["spent"] == 3
        t.fails(4, f"{MAKE} --setting {setting} --power Cleave=1", "no class powers")
        t.fails(4, f"{MAKE} --setting {setting} --set MP=1", "no such stat")
    t.fails(4, f"{MAKE} --speciality Occult=1", "no specialities")


def test_a_level_that_no_hero_has_makes_a_monster(t):
    assert [made(t, f"--level {n}").get("monster", False) for n in ("0.25", 10, 11)] == [
        True,
        False,
        True,
    ]
    t.fails(2, f"{MAKE} --level 16", "not a level")


def test_the_budget_holds_by_hand_and_at_random(t):
    assert made(t, "--set HP=8,INI=1")["derived"]["unspent"] == 0
    t.fails(4, f"{MAKE} --set HP=9", "1 over")
    assert made(t, "--monster --level 7 --random")["derived"]["spent"] == 66


def test_raising_a_level_and_the_audit(t):
    t.examples()
    assert t.one("arcade audit vex.yaml")["derived"]["spent"] == 4 + 4 + 4 + 2 + 1 + 2
    assert [t.one("arcade level vex.yaml -i")["level"] for _ in range(2)] == [4, 6]
    t.fails(4, "arcade level vex.yaml", "none is higher")
    t.put("cheat", game="arcade", setting="Galaxtar", level=2, attributes={"HP": 12})
    ran = t.run("arcade audit cheat")
    assert (ran.code, "22 of 21 points, 1 over" in ran.out) == (1, True)


def test_only_stated_damage_and_healing_work(t):
    t.examples()
    t.fails(4, "roll agi vex.yaml", "no way to resolve")
    t.fails(4, f"attack vex.yaml {t.write('b', t.read('vex.yaml'))}", "no way to resolve")
    assert t.one("damage 2 vex.yaml -i")["hit_points"] == 1
    assert t.one("heal vex.yaml --points 1")["hit_points"] == 2

"""The words for the events of the four smaller games."""

from asid_cli.render.sentences import Facts, Sentence, change, cuts, verdict, working

_AIMED = {
    "kills outright": "The blow to the head kills outright",
    "dazes": "The blow to the head does {damage} damage, and dazes",
    "bruises": "The blow bruises the {part}",
    "pierces": "The arrow in the {part} does {damage} damage",
    "disables": "The cut does {damage} damage, and leaves the {part} useless",
}


def _one_roll(f: Facts) -> str:
    scores = " + ".join(f"{name} {score}{cuts(own)}" for name, score, own in f["parts"])
    aim = f" in the {f['aim']}" if f["aim"] else ""
    return (
        f"{f['who']} attacks {f['at']}{aim}: {scores}{working(f['modifiers'])} = under"
        f" {f['target']}, and at least defence {f['defence']}."
        f" Rolled {f['roll']}: {verdict(f, 'hit', 'miss')}."
    )


def _runs(f: Facts) -> str:
    how = "Speed and stamina decide"
    if f["roll"] is not None:
        how = f"An even match, under {f['chance']}. Rolled {f['roll']}"
    return f"{f['who']} runs from {f['away_from']}. {how}: {verdict(f, 'escapes', 'caught')}."


def _exerts(f: Facts) -> str:
    text: str = f"{f['who']}, {f['activity']} for {f['minutes']} min at {f['rate']} a minute:"
    text += f" stamina {change(f['stamina'])}." + " Exhausted, and must stop." * bool(f["stops"])
    return text + f" Went on for {f['beyond']} min without stamina." * bool(f["beyond"])


def _coins(coins: dict[str, int]) -> str:
    named = (
        f"{n} {name if n == 1 else name.replace('penny', 'pennie') + 's'}"
        for name, n in coins.items()
    )
    return ", ".join(named) or "nothing"


def _money(verb: str) -> Sentence:
    def sentence(f: Facts) -> str:
        text = f"{f['who']} {verb} {_coins(f['coins'])} ({f['country']})"
        text += f" for {', '.join(f['goods'])}" * bool(f["goods"])
        return f"{text}; change: {_coins(f['change'])}." if f.get("change") else f"{text}."

    return sentence


def _injury(f: Facts) -> str:
    text = f"a {f['severity']} {f['pool']} injury" + f" ({f['description']})" * bool(
        f["description"]
    )
    text = f"accepts {text} to absorb {f['absorbs']}" if f["how"] == "chosen" else f"suffers {text}"
    out = ", and is out of the fight" * f["out"]
    return f"  {f['who']} {text}: {f['pool']} skills at {f['penalty']}{out}."


SENTENCES: dict[str, Sentence] = {
    # fudge
    "cheats death": lambda f: (
        f"  {f['who']} spends a Fate Point and lives, at {f['hit_points']} hit point;"
        f" Luck {change(f['luck'])}, Fate Points left {f['left']}."
    ),
    "could cheat death": "  Fate Points left: {points}. 'asid fudge fate' spends one to live.",
    # aoa
    "aimed blow": lambda f: (
        f"  {_AIMED[f['effect']].format_map(f)}{'; the weapon drops' * f['drops']}."
    ),
    "burned": "{who}'s {part} is burned, and {percent}% impaired.",
    "casts": lambda f: (
        f"{f['who']} casts {f['spell'] or 'a spell'}: mana {f['mana']} left,"
        f" defence {f['defence']} until the next action."
    ),
    "cured": lambda f: (
        f"{f['who']} is cured: {', '.join(f['of'])}{f' ({p})' if (p := f['part']) else ''}."
    ),
    "defends": "{who} defends: defence {defence} until the next action.",
    "exerts": _exerts,
    "is paid": _money("gets"),
    "karma": lambda f: (
        f"{f['who']}: {f['axis']} karma {f['points']:+} at Charisma factor {f['factor']}:"
        f" {change(f['values'])}."
    ),
    "noticed": lambda f: (
        f"  Noticed, so it needs {f['needed']} or more."
        f" Rolled {f['roll']}: {verdict(f, 'hit', 'miss')}."
    ),
    "one roll": _one_roll,
    "pays": _money("pays"),
    "poison works": "  {name}: {doses} x {each} damage.",
    "poisoned": "{who} is poisoned by {name}: {damage} damage every {every} min.",
    "runs": _runs,
    "waits": "{minutes} min pass for {who}.",
    # arcade
    "points": lambda f: (
        f"  {f['who']} is a level {f['level']} {'monster' if f['monster'] else 'hero'}:"
        f" {f['unspent']} of {f['budget']} points unspent"
        + ("; see 'asid arcade buy --help'." if f["unspent"] else ".")
    ),
    # stress
    "fight over": lambda f: (
        f"The fight is over for {f['who']}" + ", who may fight again" * f["was_out"] + "."
    ),
    "hit at zero": "  {who} takes {damage} with no {pool} stress left: {total} in all.",
    "injury": _injury,
    "mended": "{who} recovers from a {severity} {pool} injury.",
    "stress": lambda f: (
        f"  {f['who']} takes {f['damage']}: {f['pool']} stress {change(f['left'])}."
    ),
    "unharmed": "  {who} is unharmed.",
}

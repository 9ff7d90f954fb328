"""The words for the events of A Song in the Dark."""

from asid_cli.render.sentences import Facts, Sentence, change, items, under, verdict
from asid_cli.render.text import count

_RESPONSES = {
    "fight": "Fight response, and must attack",
    "freeze": "Freeze response, and can only hide",
    "flight": "Flight response, and must run",
}


def _attack(f: Facts) -> str:
    if f["motion"] == "strikes":
        how = "unarmed" if f["weapon"] == "Unarmed" else f"with {f['weapon']}"
        deed = f"attacks {f['at']} {how}"
    else:
        burst = f" ({f['shots']} shots)" * (f["shots"] > 1)
        deed = f"{f['motion']} {f['weapon']}{burst} at {f['at']}"
    return f"{f['who']} {deed}: {under(f)}: {verdict(f, 'hit', 'miss')}."


def _blow(f: Facts) -> str:
    wounds = f", Wounds {change(f['wounds'])}" * (f["wounds"][0] != f["wounds"][1])
    return f"  {f['who']} takes {f['damage']}: Stamina {change(f['stamina'])}{wounds}."


def _fear(f: Facts) -> str:
    start = f"  Margin {f['margin']}: {f['who']}"
    if not f["holds"]:
        return f"{start} stays composed."
    still = "still " * (f["holds"] != f["response"])
    return f"{start} is {still}in {_RESPONSES[f['holds']]} ({f['rounds']}+ rounds)."


def _rested(f: Facts) -> str:
    how = "" if f["restful"] else " without sleep or food"
    changes = f"Stamina {change(f['stamina'])}, Wounds {change(f['wounds'])}"
    return f"{f['who']} rests {count(f['days'], 'day')}{how}: {changes}."


def _buys(f: Facts) -> str:
    deal = f" ({f['price']} less {f['discount']}%)" * bool(f["discount"])
    return f"{f['who']} buys {items(f['items'])} for {f['paid']} coins{deal}; {f['coins']} left."


def _gives(f: Facts) -> str:
    gifts = [items(f["items"])] * bool(f["items"]) + [count(f["coins"], "coin")] * bool(f["coins"])
    return f"{f['who']} gives {' and '.join(gifts)} to {f['to']}."


def _load(f: Facts) -> str:
    over = ": over the Carrying Limit, and can't move in a fight" * f["over"]
    return f"  {f['who']} carries {f['pounds']} of {f['limit']} lb{over}."


def _decided(f: Facts) -> str:
    result = {"party": "The party wins", "foes": "The foes win", "draw": "It is a draw"}
    return f"{result[f['winner']]} after {count(f['rounds'], 'round')}."


def _toll(f: Facts) -> str:
    dead = "; ".join(f"{name}, killed by {cause}" if cause else name for name, cause in f["dead"])
    return f"The fight is over. Dead: {dead}." if dead else "The fight is over. Nobody died."


def _risk(what: str, key: str, yes: str, no: str) -> Sentence:
    start = "  " + what + " on 1 to {chance}. Rolled {roll}: "
    return lambda f: f"{start}{yes if f[key] else no}.".format_map(f)


SENTENCES: dict[str, Sentence] = {
    "already faced": "{who} has already faced {horror}, and makes no new check.",
    "already loaded": "{who}'s {weapon} is already full.",
    "attack": _attack,
    "blow": _blow,
    "buys": _buys,
    "collapsed": "  {who} collapses, and will die without first aid.",
    "could cleave": "  Cleave may follow a kill: name the next target beforehand with --cleave.",
    "cowers": lambda f: (
        f"{f['who']} " + ("flees." if f["response"] == "flight" else "stays hidden.")
    ),
    "decided": _decided,
    "drops": lambda f: (
        f"{f['who']} drops {items(f['items'])}"
        + f", with {count(f['rounds'], 'round')}" * bool(f["rounds"])
        + "."
    ),
    "empty gun": '  {weapon} is empty; "{weapon} ammo" loads it.',
    "fear": _fear,
    "fear broken": "  {who} masters the fear, and may act.",
    "fear waived": "  {who} waives the Fear check, and stays composed.",
    "fight started": "Next: 'asid fight round' begins round 1.",
    "fire fought": lambda f: (
        f"  {f['who']} " + ("no longer burns." if f["out"] else "still burns.")
    ),
    "gives": _gives,
    "hidden": "  {who} gets behind cover, still frozen.",
    "in the blast": "  {who} is caught in the blast.",
    "load": _load,
    "needs no aid": "{who} needs no first aid.",
    "no medic": "Nobody can treat {who}, which counts as a failure (house).",
    "no personal fear": "{who} has no personal fear.",
    "one side only": "Only one side is here. In a fight, name every file for each round.",
    "off hand": "{who} holds {item} in the off hand.",
    "on fire": "  {who} is on fire, and burns each round until 'asid fight extinguish'.",
    "outmatched": "{who} has no way to hurt anyone, and holds.",
    "overheating": _risk("Overheats", "destroyed", "{weapon} is destroyed", "it holds"),
    "plasma": _risk("Plasma takes a limb", "lost", "{who} loses a limb", "no limb is lost"),
    "put away": "{who} puts {item} away, since {weapon} takes both hands.",
    "recovered": lambda f: f"  {f['who']} recovers {f['fired'] - f['lost']} of {f['fired']} shot.",
    "reloaded": lambda f: (
        f"{f['who']} reloads {f['weapon']}{' as a free action' * f['free']}:"
        f" {f['loaded']} loaded, {f['spare']} spare."
    ),
    "reloading": "{who} is reloading {weapon}: {done} of {needed} actions (--fully does them all).",
    "rested": _rested,
    "round": "Round {number}",
    "rounds left": "  {weapon}: {loaded} loaded, {spare} spare.",
    "sells": lambda f: (
        f"{f['who']} sells {items(f['items'])} for {f['paid']} coins; now {f['coins']}."
    ),
    "sequence": lambda f: f"Order: {', '.join(f['names'])}.",
    "set up": "{who} sets up {weapon}.",
    "spirit": "{who} spends a Spirit Point; {left} left.",
    "stable": "  {who} is stable, at {stamina} Stamina.",
    "tactics": "  {who}'s side attacks at +{bonus} for the whole fight.",
    "toll": _toll,
    "tube spent": "  The {weapon} is spent; {left} left.",
    "unconscious": "  {who} falls unconscious.",
    "unloads": lambda f: (
        f"{f['who']} {'keeps' if f['kept'] else 'loses'} the {count(f['rounds'], 'round')}"
        f" from {f['weapon']}."
    ),
    "wakes": "  {who} wakes.",
    "weak point": "  {who} finds the weak point of {of}: +{bonus} damage on a called shot.",
    "wields": "{who} wields {weapon}.",
    "worsens": "  {who} gets worse: Stamina {stamina} -> 0.",
}

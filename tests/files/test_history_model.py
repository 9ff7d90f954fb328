"""Random saves, undos, redos, slips and copies, played against a model that is kept in memory."""

import copy
import itertools
import os
import random
import shutil
from pathlib import Path

import pytest

from asid_cli.core.errors import FileError
from asid_cli.files import history, saves

NAMES = ("a", "b", "sub/c", "sub/d")


class Model:
    """One game's folder. A save is a mapping of each name to its old and new content."""

    def __init__(self):
        self.files = {name: name.encode() for name in NAMES}
        self.known = {}
        self.done, self.undone = [], []

    def save(self, contents):
        self.done.append({name: (self.files[name], new) for name, new in contents.items()})
        self.undone = [save for save in self.undone if save.keys().isdisjoint(contents)]
        self.files |= contents
        self.known |= contents

    def refill(self, names):
        lost = {n: self.known[n] for n in names if n in self.known and not self.files[n]}
        self.files |= lost
        return bool(lost)

    def move(self, names, undoing):
        """Whether the undo or the redo is allowed."""
        if undoing and self.refill(names):
            return True
        source, goal = (self.done, self.undone) if undoing else (self.undone, self.done)
        places = [n for n, save in enumerate(source) if not save.keys().isdisjoint(names)]
        if not places:
            return False
        changes = changed(source[places[-1]])
        if any(changes.keys() & changed(later) for later in source[places[-1] + 1 :]):
            return False
        if undoing and self.refill([name for name in changes if self.files[name] == b""]):
            return True
        before, after = (1, 0) if undoing else (0, 1)
        if any(self.files[name] != pair[before] for name, pair in changes.items()):
            return False
        for name, pair in changes.items():
            self.files[name] = self.known[name] = pair[after]
        goal.append(source.pop(places[-1]))
        return True


def changed(save):
    return {name: (old, new) for name, (old, new) in save.items() if old != new}


def succeeds(move, paths):
    try:
        move(paths)
    except FileError:
        return False
    return True


def play(rng, games, fresh):
    game = rng.choice(list(games))
    model, names = games[game], rng.sample(NAMES, rng.choice([1, 1, 2, 3]))
    paths, name = [game / one for one in names], names[0]
    odds = {"save": 8, "undo": 9, "redo": 6, "empty": 1, "delete": 1, "edit": 1, "copy": 1}
    [action] = rng.choices(list(odds), list(odds.values()))
    if action == "save" and all(model.files[one] for one in names):
        contents = {one: rng.choice([model.files[one], next(fresh), next(fresh)]) for one in names}
        changes = [saves.Change(game / one, model.files[one], contents[one]) for one in names]
        with saves.guarded({path.parent for path in paths}, saving=True):
            saves.save(changes, "a save")
        model.save(contents)
    elif action in ("undo", "redo"):
        assert succeeds(getattr(history, action), paths) == model.move(names, action == "undo")
    elif action in ("empty", "edit"):
        model.files[name] = b"" if action == "empty" else next(fresh)
        paths[0].write_bytes(model.files[name])
    elif action == "delete":
        model.files[name] = None
        paths[0].unlink(missing_ok=True)
    elif action == "copy":
        # A copy of the inner folder alone sits where its links lead to the original's outer one.
        shutil.copytree(game / "sub", stray := game / "stray")
        for move in rng.choices([history.undo, history.redo], k=3):
            succeeds(move, [stray / "c", stray / "d"])
        shutil.rmtree(stray)
        if len(games) < 3:
            games[shutil.copytree(game, game.with_name(f"copy{len(games)}"))] = copy.deepcopy(model)


@pytest.mark.parametrize("seed", range(12))
def test_nothing_is_ever_lost_or_made_stale(tmp_path, monkeypatch, seed):
    monkeypatch.setattr(os, "fsync", lambda handle: None)
    rng, game = random.Random(seed), Path(os.path.realpath(tmp_path)) / "game"
    games, fresh = {game: Model()}, (b"%d" % number for number in itertools.count())
    (game / "sub").mkdir(parents=True)
    for name, content in games[game].files.items():
        (game / name).write_bytes(content)
    for _ in range(150):
        play(rng, games, fresh)
        for folder, model in games.items():
            assert {name: saves.content_of(folder / name) for name in NAMES} == model.files

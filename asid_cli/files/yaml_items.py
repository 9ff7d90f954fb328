"""The items of a YAML list of characters, each a piece that is edited without the others."""

import re

from asid_cli.core.data import Data, Keys, Path
from asid_cli.files import yaml_piping
from asid_cli.files.limits import Unreadable
from asid_cli.files.lines import column, newline_of, with_plain_line_ends
from asid_cli.files.pieces import Piece
from asid_cli.files.yaml_load import Anchor, Item, Loaded, load_one
from asid_cli.files.yaml_piping import comments_of
from asid_cli.files.yaml_swaps import swap_lines, swap_pairs

_DASH = re.compile(r"(?m)^ *-")


class ListItem(Piece):
    """Anchors may tie an item to others.

    An edit under one of its anchors changes what later items would load as. Those are then stale,
    and `update` gives them their own values back.
    """

    __slots__ = ("_defines", "_edits_seen", "_uses")

    def __init__(self, text: str, data: Data, item: Item) -> None:
        self.text, self._data = text, data
        self._defines, self._uses, self._edits_seen = item.defines, item.aliases, 0
        if item.defines:  # Its aliases to its own anchors tie it to nobody.
            self._uses = tuple(one for one in item.aliases if one not in item.defines)

    @property
    def is_stale(self) -> bool:
        return bool(self._uses) and self._edits_seen != sum([one.edits for one in self._uses])

    def forget(self) -> None:
        if self._uses:  # Once it is stale, its text no longer tells its data.
            self.pack()
        else:
            super().forget()

    def _edit(self, text: str, old: Data, new: Data) -> tuple[str, Loaded]:
        from asid_cli.files import yaml_edit  # Most commands never need it.

        known = [one for one in self._uses if not one.is_gone]
        try:
            now = load_one(text, known) if self.is_stale else None
        except Unreadable:  # An alias has lost its anchor.
            text, loaded = yaml_edit.afresh(text, new)
        else:
            if now and yaml_edit.same(now.data, new):
                loaded = now
            else:
                text, loaded = yaml_edit.edit(text, now.data if now else old, new, known)
        for anchor in self._defines:
            _follow(anchor, loaded.anchors.get(anchor.name), known)
        self._uses = tuple(one for one in known if one in loaded.aliases)
        self._edits_seen = sum(one.edits for one in self._uses)
        return text, loaded


def _follow(anchor: Anchor, now: Anchor | None, from_others: list[Anchor]) -> None:
    """Bring an anchor up to date with what its name stands for in the edited text."""
    from asid_cli.files.yaml_edit import same

    if now is None or now in from_others:
        anchor.is_gone, anchor.edits = True, anchor.edits + 1
    elif not same(anchor.data, now.data):
        anchor.data, anchor.size, anchor.height = now.data, now.size, now.height
        anchor.edits += 1


def _only_item(loaded: Loaded) -> Data:
    assert isinstance(loaded.data, list)
    return loaded.data[0]


class BlockItem(ListItem):
    """An item after a dash, with the comments above it. Alone, it loads as a list of one."""

    __slots__ = ("margin",)

    def __init__(self, text: str, data: Data, item: Item) -> None:
        super().__init__(text, data, item)
        self.margin = item.margin

    def entries(self) -> dict[Path, Data]:
        return {(0,): self.data}

    def update(self, changed: dict[Path, Keys]) -> None:
        old = self.data
        new = changed.get((0,), old)
        if self._swapped(old, new):
            return
        self.text, loaded = self._edit(self.text, [old], [new])
        self.data, self.margin = _only_item(loaded), loaded.lists[None].items[0].margin

    def _read_again(self) -> Data:
        return _only_item(load_one(self.text))

    def _swapped(self, old: Data, new: Data) -> bool:
        if self.margin is None or self.is_stale:
            return False
        if not (isinstance(old, dict) and isinstance(new, dict) and next(iter(old)) in new):
            return False
        dash, text = self._without_dash()
        edited = swap_lines(text, old, new, self.margin)
        if edited is not None:
            self.text, self.data = f"{edited[:dash]}-{edited[dash + 1 :]}", new
        return edited is not None

    def piped(self) -> list[str]:
        if self._uses:
            return [yaml_piping.without_aliases(self.text, self.data)]
        if self.margin is None:
            return yaml_piping.cut_apart(with_plain_line_ends(self.text), [self.data])
        text = "\n" + with_plain_line_ends(self._without_dash()[1])
        return ["---\n" + yaml_piping.dedented(text, self.margin).lstrip("\n")]

    def _without_dash(self) -> tuple[int, str]:
        """Where the dash is, and the text with a space there, which makes it a plain mapping."""
        found = _DASH.search(self.text)
        assert found
        return found.end() - 1, f"{self.text[: found.end() - 1]} {self.text[found.end() :]}"


class FlowItem(ListItem):
    """A mapping in braces. Around it stand only a dash or a comma, space and comments."""

    __slots__ = ("end", "start")

    def __init__(self, text: str, data: Data, item: Item, start: int, end: int) -> None:
        super().__init__(text, data, item)
        self.start, self.end = start, end

    def _parts(self) -> tuple[str, str, str]:
        return self.text[: self.start], self.text[self.start : self.end], self.text[self.end :]

    def _read_again(self) -> Data:
        return _only_item(load_one(f"[{self._parts()[1]}]"))

    def update(self, changed: dict[Path, Keys]) -> None:
        (head, own, tail), old = self._parts(), self.data
        new = changed.get((), old)
        edited = None
        if isinstance(old, dict) and isinstance(new, dict) and not self.is_stale:
            edited = swap_pairs(own, old, new)
        if edited is None:
            edited, loaded = self._edit(own, old, new)
            new, indent = loaded.data, " " * max(1, column(head, len(head)))
            while edited.startswith("#"):  # A comment that the edit moved above the mapping.
                comment, _, edited = edited.partition("\n")
                head += f" {comment.rstrip()}{newline_of(self.text)}{indent}"
        self.text, self.data = head + edited + tail, new
        self.start, self.end = len(head), len(head) + len(edited)

    def piped(self) -> list[str]:
        head, own, tail = self._parts()
        if self._uses:
            document = yaml_piping.without_aliases(own, self.data)
            return [yaml_piping.with_comments(document, comments_of(head + tail))]
        text = f"---\n{comments_of(head)}{own} {comments_of(tail)}".rstrip()
        return [with_plain_line_ends(text)]

    def lines_of(self, paths: list[Path]) -> list[int]:
        head, own, _ = self._parts()
        return [head.count("\n") + line for line in Piece(own, None).lines_of(paths)]

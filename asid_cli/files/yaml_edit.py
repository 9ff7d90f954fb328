"""Makes YAML or JSON text hold new data by changing only the values that differ."""

import json
import re
from collections.abc import Sequence

from asid_cli.core.data import Data, Keys
from asid_cli.files import limits
from asid_cli.files.limits import Unreadable
from asid_cli.files.lines import column, line_start, newline_of
from asid_cli.files.patch import align
from asid_cli.files.yaml_load import Anchor, Loaded, load_one
from asid_cli.files.yaml_outline import Child, JsonOutline, Node, Outline
from asid_cli.files.yaml_write import entry, flow, quoted, rewritten

# A change under an anchor also changes its aliases, and each further pass puts some of those back.
_PASSES = 8


def edit(text: str, old: Data, new: Data, known: Sequence[Anchor] = ()) -> tuple[str, Loaded]:
    """The new text, and what it loads as."""
    edited = text
    try:
        for _ in range(_PASSES):
            edited = _Editor(Outline(edited)).apply(old, new)
            now = load_one(edited, known)
            if same(old := now.data, new):
                return edited, now
    except Unreadable as error:
        # Writing it afresh mends any other fault, such as an alias to an item that is now gone.
        if error.message == limits.TOO_LARGE:
            raise
    return afresh(text, new)


def afresh(text: str, new: Data) -> tuple[str, Loaded]:
    """The last resort: the layout goes, and the comments and data stay."""
    outline = Outline(text)
    root, comments = outline.root, outline.comments(0, len(text))
    marker = "---\n" if re.search(r"(?m)^---", text) else ""
    if root.kind == "mapping" and root.style == "flow":  # It may stand within a flow list.
        lines = "\n".join([*comments, flow(new)]) + ("\n" if text.endswith("\n") else "")
    else:
        lines = rewritten(comments, new)
    if root.kind == "list" and root.style == "block":
        dash = root.children[0].mark  # The list may go on in the next piece of text.
        lines = re.sub(r"(?m)^(?=.)", " " * column(text, dash), lines)
    edited = (marker + lines).replace("\n", newline_of(text))
    return edited, load_one(edited)


def edit_json(text: str, old: Data, new: Data) -> str:
    return _JsonEditor(JsonOutline(text)).apply(old, new)


def same(old: Data, new: Data) -> bool:
    """Equality, in which a quoted number is the number and 1 is not true."""
    if old is new:
        return True
    if isinstance(old, dict) and isinstance(new, dict):
        return old.keys() == new.keys() and all(same(old[key], new[key]) for key in old)
    if isinstance(old, list) and isinstance(new, list):
        return len(old) == len(new) and all(map(same, old, new))
    if type(old) is str and type(new) is int:
        return old == str(new)
    return type(old) is type(new) and bool(old == new)


class _Editor:
    """Gathers cuts, each a range and what replaces it, and makes them all at once."""

    def __init__(self, outline: Outline) -> None:
        self.outline, self.text, self.newline = outline, outline.text, newline_of(outline.text)
        self.cuts: list[tuple[int, int, str]] = []

    def write(self, value: Data) -> str:
        return flow(value)

    def quote(self, text: str) -> str:
        return quoted(text)

    def apply(self, old: Data, new: Data) -> str:
        root = self.outline.root
        self.change(Child(None, root.start, root.start, root), old, new)
        pieces, at = [], 0
        for start, end, replacement in sorted(self.cuts, key=lambda cut: cut[:2]):
            if start < at and replacement.startswith("#"):
                replacement = f" {replacement}"  # The start of its line was cut, so it trails.
            pieces += [self.text[at:start], replacement.replace("\n", self.newline)]
            at = max(at, end)
        return "".join(pieces) + self.text[at:]

    def change(self, child: Child, old: Data, new: Data) -> None:
        if same(old, new):
            return
        node = child.node
        if node.children and new:
            cuts = len(self.cuts)
            if isinstance(old, dict) and isinstance(new, dict) and self.mapping(node, old, new):
                return
            if isinstance(old, list) and isinstance(new, list) and self.sequence(node, old, new):
                return
            del self.cuts[cuts:]
        written = f"&{node.anchor} " if node.anchor else ""
        if node.style == "'" and type(new) in (int, str) and str(new).isprintable():
            written += "'" + str(new).replace("'", "''") + "'"
        elif node.style == '"' and type(new) in (int, str):
            written += self.quote(str(new))
        else:
            written += self.write(new)
        if child.key is not None and (node.style == "block" or node.start == node.end):
            self.cut(child.mark, self.end_with_comment(node), f": {written}")
        else:
            self.cut(node.start, node.end, written)

    def mapping(self, node: Node, old: Keys, new: Keys) -> bool:
        own = {child.key: index for index, child in enumerate(node.children)}
        gone = [key for key in old if key not in new]
        added = []
        # A key that comes from a merge is taken away with a null.
        for key, value in (new | {key: None for key in gone if key not in own}).items():
            if key in own:
                self.change(node.children[own[key]], old.get(key), value)
            elif key not in old or not same(old[key], value):
                added.append(
                    entry(key, value) if node.style == "block" else self.write({key: value})[1:-1]
                )
        return self.rearrange(
            node, {own[key] for key in gone if key in own}, {len(node.children): added}
        )

    def sequence(self, node: Node, old: list[Data], new: list[Data]) -> bool:
        gone, added, place = set(range(len(old))), dict[int, list[str]](), 0
        for index, value in zip(align(old, new), new, strict=True):
            if index is None:
                ending = "\n" if node.style == "block" else ""
                added.setdefault(place, []).append(self.write(value) + ending)
            else:
                self.change(node.children[index], old[index], value)
                gone.remove(index)
                place = index + 1
        return self.rearrange(node, gone, added)

    def rearrange(self, node: Node, gone: set[int], added: dict[int, list[str]]) -> bool:
        """Remove some children, and add others before the given places."""
        if node.style == "flow":
            return self.rearrange_flow(node.children, gone, added)
        is_list = node.kind == "list"
        starts = [child.mark if is_list else child.start for child in node.children]
        if 0 in gone and self.text[self.line_start(starts[0]) : starts[0]].strip():
            # The first child shares its line with a dash, so the first that stays moves up to it.
            first_kept = next((n for n in range(len(starts)) if n not in gone), None)
            if first_kept is None or any(added.get(n) for n in range(first_kept + 1)):
                return False
            self.cut(starts[0], starts[first_kept], "")
            gone = gone - set(range(first_kept))
        margin = " " * column(self.text, starts[0])
        if is_list:
            gap = self.text[starts[0] : node.children[0].start]
            margin += gap if re.fullmatch("- +", gap) else "- "
        for index in gone:
            self.cut(
                self.line_start(starts[index]), self.line_end(node.children[index].node.end), ""
            )
        for place, entries in added.items():
            lines = "".join(margin + line for one in entries for line in one.splitlines(True))
            at = self.line_start(starts[0])
            if place:
                at = self.line_end(node.children[place - 1].node.end)
            elif lines and self.text[at : starts[0]].strip():
                return False  # It would come before the dash of the list around this one.
            if lines and at and self.text[at - 1] != "\n":
                lines = "\n" + lines[:-1]
            self.cuts.append((at, at, lines))
        return True

    def rearrange_flow(
        self, children: tuple[Child, ...], gone: set[int], added: dict[int, list[str]]
    ) -> bool:
        kept = set(range(len(children))) - gone
        if not kept:
            return False
        for index in gone:
            if lines := self.own_lines(children[index]):
                self.cut(*lines, "")
            elif index < max(kept):
                self.cut(children[index].start, children[index + 1].start, "")
            else:
                self.cut(children[index - 1].node.end, children[index].node.end, "")
        comma = self.separator(children[-1])
        for place, entries in added.items():
            if place <= max(kept):
                at, text = children[place].start, "".join(one + comma for one in entries)
            else:
                at, text = children[max(kept)].node.end, "".join(comma + one for one in entries)
            self.cuts.append((at, at, text))
        return True

    def separator(self, child: Child) -> str:
        return ", "

    def own_lines(self, child: Child) -> tuple[int, int] | None:
        """The lines of a flow item, if it shares them with nothing but a comma and a comment."""
        start, end = self.line_start(child.start), self.line_end(child.node.end)
        around = self.text[start : child.start] + self.text[child.node.end : end]
        return (start, end) if re.fullmatch(r" *,? *(#.*)?\s*", around) else None

    def end_with_comment(self, node: Node) -> int:
        """A comment after a block's last item is that item's, and not the key's."""
        if node.style != "block":
            return node.end
        return node.end + len(self.text[node.end : self.line_end(node.end)].rstrip())

    def cut(self, start: int, end: int, replacement: str) -> None:
        """Replace a range. Comments in it move to lines of their own, just above."""
        if comments := self.outline.comments(start, end):
            at = self.outline.room_for_comment(start)
            line = self.text[at : self.line_end(at)]
            margin = line[: len(line) - len(line.lstrip(" "))]
            self.cuts.append((at, at, "".join(f"{margin}{one}\n" for one in comments)))
        self.cuts.append((start, end, replacement))

    def line_start(self, position: int) -> int:
        return line_start(self.text, position)

    def line_end(self, position: int) -> int:
        return self.text.find("\n", position) + 1 or len(self.text)


class _JsonEditor(_Editor):
    def write(self, value: Data) -> str:
        return json.dumps(value, ensure_ascii=False)

    def quote(self, text: str) -> str:
        return self.write(text)

    def separator(self, child: Child) -> str:
        """After a child that starts its line, a new one gets a line too."""
        margin = self.text[self.line_start(child.start) : child.start]
        return ", " if margin.strip() else f",\n{margin}"

    def own_lines(self, child: Child) -> None:
        """Taking a whole line could leave a comma at the end, which JSON forbids."""

"""The `.asid` folder beside the characters, and writes that last through a power cut.

    .asid/index      the saves of this folder, in order (index.py)
    .asid/saves/ID   one save, with the files' contents before and after it (save_record.py)
    .asid/pending    the same for a save, an undo or a redo that is under way
    .asid/*.new      contents that are about to be renamed into place

A store may come with a copied or downloaded folder, so nothing in it is taken on trust.
"""

import os
import stat
import zlib
from contextlib import suppress
from pathlib import Path

from asid_cli.core.errors import FileError
from asid_cli.files import access
from asid_cli.files.access import Access

STORE = ".asid"


class Damaged(FileError):
    def __init__(self, path: Path) -> None:
        super().__init__(f"{path} is damaged; to start the history afresh, delete {STORE}")


def pending(folder: Path) -> Path:
    return folder / STORE / "pending"


def is_unfinished(folder: Path) -> bool:
    return os.path.lexists(pending(folder))


def kept(folder: Path) -> Path:
    return folder / STORE / "saves"


def prepare(folder: Path) -> None:
    """Make the store ready for a save, and open to just those who may now save in its folder."""
    writers = access.writers_of(folder)
    for path in (folder / STORE, kept(folder)):
        if path.is_symlink() or path.is_file():
            raise FileError(f"{path} must be a plain folder, to hold the history; remove it")
        if not path.exists():
            path.mkdir()
        if access.of(path) != writers:
            access.grant(path, writers)
        if not os.access(path, os.W_OK | os.X_OK):
            raise FileError(
                f"{path} is closed to you; its owner opens it to all who may write in {folder}"
                " by saving there once"
            )
    for leftover in (folder / STORE).glob("*.new"):
        remove(leftover)
    ignore = folder / STORE / ".gitignore"
    if not (ignore.exists() and ignore.stat().st_size):
        replace(folder, ignore, b"*\n", writers._replace(mode=writers.mode & 0o666))


def write(path: Path, content: bytes | list[bytes], allowed: Access | None) -> None:
    """Make a new file. With no access given, it gets that of any file that this user makes."""
    mode = 0o600 if allowed else 0o666
    with open(path, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
        if allowed:
            access.grant(file.fileno(), allowed)
        file.writelines([content] if isinstance(content, bytes) else content)
        file.flush()
        os.fsync(file.fileno())


def replace(folder: Path, path: Path, content: bytes, allowed: Access | None) -> None:
    """Give one file of the folder, or of its store, this content in a single step."""
    staged = folder / STORE / "one.new"
    remove(staged)
    write(staged, content, allowed)
    os.replace(staged, path)


def remove(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        import shutil  # Slow to load, and only the first format kept folders here.

        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)


def discard(path: Path) -> None:
    """Remove what is only in the way of tidiness, if this user may."""
    with suppress(OSError):
        remove(path)


def sync(folder: Path) -> None:
    """Make renames in a folder last through a power cut, where the system can."""
    if os.name == "posix":
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def read(path: Path) -> bytes:
    """A plain file's content. A link could lead anywhere, and a pipe would never end."""
    if not stat.S_ISREG(path.lstat().st_mode):
        raise Damaged(path)
    return path.read_bytes()


def seal(parts: list[bytes]) -> bytes:
    """The line that goes above some content, with its checksum."""
    checksum = 0
    for part in parts:
        checksum = zlib.crc32(part, checksum)
    return b"%08x\n" % checksum


def sealed(content: bytes) -> bytes:
    return seal([content]) + content


def read_sealed(path: Path) -> bytes:
    checksum, _, content = read(path).partition(b"\n")
    if checksum != b"%08x" % zlib.crc32(content):
        raise Damaged(path)
    return content

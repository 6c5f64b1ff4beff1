"""Folders and zips as one kind of tree, read lazily, with nothing unpacked and no link followed."""

import io
import os
import stat
import tempfile
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import IO

from steep.errors import SteepError

MB = 1 << 20
# What zipfile raises for an archive that is cut short, corrupt or of a kind it does not know.
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, OSError, ValueError)
_ENCRYPTED = 0x1
_UTF8_NAMES = 0x800
_LINK_BYTES = 4096


class Refused(SteepError):
    """One submission cannot be read. The rest of the class is unaffected."""


class Damaged(Refused):
    """One file cannot be read."""


@dataclass(frozen=True)
class Entry:
    """A folder has `children`, a regular file has `open`, and a link has `target`."""

    name: str
    children: Callable[[], list["Entry"]] | None = None
    open: Callable[[], IO[bytes]] | None = None
    target: Callable[[], str] | None = None
    size: int = 0

    @property
    def is_zip(self) -> bool:
        return self.open is not None and self.name.lower().endswith(".zip")

    def read(self) -> bytes:
        assert self.open
        with reading(self.name), self.open() as stream:
            return stream.read(self.size)


@contextmanager
def reading(name: str) -> Iterator[None]:
    try:
        yield
    except _DAMAGE as error:
        cause = getattr(error, "strerror", None) or "it is damaged or incomplete"
        raise Damaged(f"{name} cannot be read: {cause}.") from error


def from_disk(path: Path) -> Entry:
    status = path.lstat()
    if stat.S_ISDIR(status.st_mode):
        return Entry(path.name, children=partial(_on_disk, path))
    if stat.S_ISLNK(status.st_mode):
        return Entry(path.name, target=lambda: str(path.readlink()))
    if stat.S_ISREG(status.st_mode):
        return Entry(path.name, open=lambda: path.open("rb"), size=status.st_size)
    return Entry(path.name)


def _on_disk(folder: Path) -> list[Entry]:
    with reading(folder.name):
        return [from_disk(path) for path in sorted(folder.iterdir(), key=os.fspath)]


def open_zip(entry: Entry, files: ExitStack, index_bytes: int) -> list[Entry]:
    """The top level of a zip, which stays open for as long as `files` does."""
    assert entry.open
    with reading(entry.name):
        stream = files.enter_context(entry.open())
    if isinstance(stream, zipfile.ZipExtFile):
        stream = _seekable_copy(stream, entry.name, files)
    with reading(entry.name):
        archive = zipfile.ZipFile(_ShortReads(stream, entry.name, index_bytes))
    members = [(_name_of(info), info) for info in archive.infolist()]
    return _in_zip(archive, [member for member in members if member[0] != "/"])


def _seekable_copy(stream: IO[bytes], name: str, files: ExitStack) -> IO[bytes]:
    copy = files.enter_context(tempfile.SpooledTemporaryFile(16 * MB))  # noqa: SIM115
    while True:
        with reading(name):
            block = stream.read(MB)
        if not block:
            return copy
        copy.write(block)  # a full disk is not the student's fault


class _ShortReads(io.RawIOBase):
    """zipfile loads its whole index in one read, so a cap on reads is a cap on its memory."""

    def __init__(self, stream: IO[bytes], name: str, most: int) -> None:
        self._stream, self._name, self._most = stream, name, most

    def read(self, size: int = -1) -> bytes:
        if size > self._most:
            raise Refused(
                f"{self._name} lists too many files (over {self._most // MB} MB of names)."
            )
        return self._stream.read(size)

    def seek(self, offset: int, whence: int = 0) -> int:
        return self._stream.seek(offset, whence)

    def seekable(self) -> bool:
        return True


def _name_of(info: zipfile.ZipInfo) -> str:
    name = info.filename
    if not info.flag_bits & _UTF8_NAMES:  # macOS and zip write UTF-8 without saying so
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return name.replace("\\", "/")


def _in_zip(archive: zipfile.ZipFile, members: list[tuple[str, zipfile.ZipInfo]]) -> list[Entry]:
    entries = []
    folders = defaultdict(list)
    for path, info in members:
        name, slash, rest = path.removeprefix("./").partition("/")
        if slash:
            folders[name or "/"].append((rest.lstrip("/"), info))
        elif stat.S_ISLNK(info.external_attr >> 16):
            link = Entry(name, open=partial(_open_member, archive, info), size=_LINK_BYTES)
            entries.append(Entry(name, target=partial(_link_target, link)))
        elif name:
            entries.append(
                Entry(name, open=partial(_open_member, archive, info), size=info.file_size)
            )
    entries += [Entry(name, partial(_in_zip, archive, rest)) for name, rest in folders.items()]
    return sorted(entries, key=lambda entry: entry.name)


def _link_target(link: Entry) -> str:
    return link.read().decode(errors="replace")


def _open_member(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> IO[bytes]:
    if info.flag_bits & _ENCRYPTED:
        raise Refused(f"{info.filename} is locked with a password.")
    # zipfile cannot bound what the other methods expand to.
    if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise Refused(f"{info.filename} is compressed in an unusual way. Use an ordinary zip.")
    return archive.open(info)

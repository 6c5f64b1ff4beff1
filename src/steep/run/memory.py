"""Laying out a fork server's memory so that it is cheap to fork. Linux only.

Forking and ending a process take time for each page and for each mapping. Nothing here changes
what memory holds, and whatever the kernel refuses costs only time.
"""

import ctypes
import mmap
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

HUGE_PAGE = 2 * 1024**2
MADV_COLLAPSE = 25
RESERVED_MEGABYTES = 75  # about what the libraries fill

_libc = ctypes.CDLL(None)
_libc.madvise.argtypes = _libc.mprotect.argtypes = (ctypes.c_size_t, ctypes.c_size_t, ctypes.c_int)
_pegs: list[bytes] = []


class _Mapping(NamedTuple):
    start: int
    end: int
    access: str
    name: str


def reserve() -> None:
    """Python takes memory 1 MB at a time, so it would end up in strips too thin for huge pages.

    Filling it now gets it in one piece, and an object left in each megabyte keeps hold of it.
    """
    filling = [b""] * (2_000 * RESERVED_MEGABYTES)  # a list that grew would come between them
    for index in range(len(filling)):
        filling[index] = bytes(470)
    _pegs.extend(filling[::1_000])


def use_huge_pages() -> None:
    for start, end, access, name in _mappings():
        if access == "rw-p" and name in ("", "[heap]"):
            for page in range(start + -start % HUGE_PAGE, end - HUGE_PAGE + 1, HUGE_PAGE):
                _libc.madvise(page, HUGE_PAGE, MADV_COLLAPSE)


def merge_libraries() -> None:
    """Each of some 270 libraries has five mappings. Neighbours with the same access become one.

    Read-only parts guard a program against its input. A worker runs any code that it is handed,
    so it loses nothing: the kernel confines it, and its writes to a private mapping reach no file.
    """
    for part, after in pairwise(_mappings()):
        if part.access == "r--p" and ".so" in part.name:
            before_data = (after.name, after.access) == (part.name, "rw-p")
            access = mmap.PROT_READ | (mmap.PROT_WRITE if before_data else mmap.PROT_EXEC)
            _libc.mprotect(part.start, part.end - part.start, access)


def _mappings() -> list[_Mapping]:
    found = []
    for line in Path("/proc/self/maps").read_text(errors="replace").splitlines():
        span, access, _, _, _, *name = line.split(maxsplit=5)
        start, end = (int(address, 16) for address in span.split("-"))
        found.append(_Mapping(start, end, access, "".join(name)))
    return found

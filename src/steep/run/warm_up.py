"""Getting a fork server ready, so that its children have as little as possible left to do."""

import ctypes
import gc
import json
import pickle
from pathlib import Path
from typing import Any

import numpy as np

from steep.files import read_text
from steep.run.arguments import AXES, table
from steep.run.messages import Calls, Invocation, Load, Program, Setup
from steep.run.runner import Runner
from steep.run.source import read_source
from steep.run.worker import GC_THRESHOLD

SPARE_AXES = 12
HUGE_PAGE = 2 * 1024**2
MADV_COLLAPSE = 25
RESERVED_MEGABYTES = 75  # about what the libraries fill

_pegs: list[bytes] = []


def warm_up() -> None:
    # Collecting now would leave holes all over memory, and a child copies each page that it fills.
    gc.disable()
    _reserve_memory()
    from steep.run import canvas

    _rehearse()
    canvas.stock_up(SPARE_AXES)
    # The collector would otherwise touch, and so copy, every page in each child.
    gc.freeze()
    gc.set_threshold(GC_THRESHOLD)
    gc.enable()
    _use_huge_pages()


def _rehearse() -> None:
    """Much of a library loads on first use, and Python rewrites code as it warms to it."""
    source = read_source("rehearsal", read_text(Path(__file__).with_name("rehearsal.py")))
    runner = Runner(notify=lambda note: None)
    runner.answer(Load("rehearsal", Setup(Program({"rehearsal": source.statements}, {}))))
    xy: dict[str, Any] = {"x": np.arange(4.0), "y": np.arange(4.0) ** 2}
    for name, given, times in (
        ("numbers", xy, 10),
        ("models", xy, 3),
        ("tables", {"days": table(xy)}, 3),
        ("plots", {"ax": AXES} | xy, 2),
    ):
        calls = Calls("rehearsal", name, [Invocation(given, len(given))] * times)
        reply = runner.answer(pickle.loads(calls.pickled))
        json.dumps(reply)
    runner.forget()


def _reserve_memory() -> None:
    """Python takes memory 1 MB at a time, so it would end up in strips too thin for huge pages.

    Filling it now gets it in one piece, and an object left in each megabyte keeps hold of it.
    """
    _pegs.extend([bytes(470) for _ in range(2_000 * RESERVED_MEGABYTES)][::1_000])


def _use_huge_pages() -> None:
    """Forking and ending a process take time for each page. An older kernel ignores this."""
    madvise = ctypes.CDLL(None).madvise
    madvise.argtypes = (ctypes.c_size_t, ctypes.c_size_t, ctypes.c_int)
    for span, access, *rest in map(str.split, Path("/proc/self/maps").read_text().splitlines()):
        if access == "rw-p" and rest[3:] in ([], ["[heap]"]):
            start, end = (int(address, 16) for address in span.split("-"))
            for page in range(start + -start % HUGE_PAGE, end - HUGE_PAGE + 1, HUGE_PAGE):
                madvise(page, HUGE_PAGE, MADV_COLLAPSE)

"""Getting a fork server ready, so that its children have as little as possible left to do."""

import gc
import json
import pickle
from pathlib import Path
from typing import Any

import numpy as np

from steep.files import read_text
from steep.run import memory
from steep.run.arguments import AXES, table
from steep.run.messages import Calls, Invocation, Load, Program, Setup
from steep.run.runner import Runner
from steep.run.source import read_source
from steep.run.worker import GC_THRESHOLD

SPARE_AXES = 12


def warm_up() -> None:
    # Collecting now would leave holes all over memory, and a child copies each page that it fills.
    gc.disable()
    memory.reserve()
    from steep.run import canvas

    _rehearse()
    canvas.stock_up(SPARE_AXES)
    np.random.seed(0)  # so that an unseeded shuffle or forest earns the same mark on a regrade
    # The collector would otherwise touch, and so copy, every page in each child.
    gc.freeze()
    gc.set_threshold(GC_THRESHOLD)
    gc.enable()
    memory.merge_libraries()
    memory.use_huge_pages()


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

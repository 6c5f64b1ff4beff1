"""Timing whole commands side by side, so that each figure is a ratio within one run."""

import compileall
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Collection
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

# As pip does for an installed package, and has done for every peer.
compileall.compile_dir(ROOT / "src" / "steep", quiet=1)


def python(*words: object, cwd: Path = ROOT, ok: Collection[int] = (0,)) -> Callable[[], str]:
    """A command to time. It raises if it fails, so that a crash is never timed as a success."""

    def run() -> str:
        command = [sys.executable, *map(str, words)]
        done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8")
        if done.returncode not in ok:
            raise RuntimeError(
                f"{command} ended with {done.returncode}:\n{done.stdout}{done.stderr}"
            )
        return done.stdout

    return run


def steep(*words: object, cwd: Path = ROOT, ok: Collection[int] = (0,)) -> Callable[[], str]:
    return python("-m", "steep", *words, cwd=cwd, ok=ok)


def medians(*actions: Callable[[], object], rounds: int = 5) -> list[float]:
    """Seconds for each action. They take turns, so that a busy spell slows them all alike."""
    times: list[list[float]] = [[] for _ in actions]
    for _ in range(rounds):
        for action, taken in zip(actions, times, strict=True):
            start = time.perf_counter()
            action()
            taken.append(time.perf_counter() - start)
    return [statistics.median(taken) for taken in times]


def row(what: str, seconds: float, beside: str, floor: float, at_most: float | None = None) -> None:
    ratio = seconds / floor
    target = (
        ""
        if at_most is None
        else f"  (at most {at_most}x: {'met' if ratio <= at_most else 'MISSED'})"
    )
    print(f"{what:<42}{seconds:7.3f} s {ratio:6.2f}x {beside} ({floor:.3f} s){target}", flush=True)

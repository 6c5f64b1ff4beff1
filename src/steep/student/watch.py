"""`steep watch`: checking again on every save."""

import os
import queue
import sys
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from rich.console import Console

from steep.course.model import Course, Task
from steep.errors import SteepError
from steep.judge.tiers import PublicTier
from steep.report.terminal import make_console, print_message, print_report
from steep.run.fresh import FreshLauncher
from steep.run.link import Launcher
from steep.student.check import Checked, WorkSession, conclude
from steep.student.hint import next_hints
from steep.student.work import answer_files, read_work

# A dozen files are cheap to look at, and looking works on network and shared folders too.
POLL_SECONDS = 0.015
KEYS = "Waiting for you to save. Type h for a hint or q to quit, then Enter."


class Rechecker:
    """Checks again only the modules that changed, and those that import them."""

    def __init__(
        self, course: Course, tasks: Sequence[Task], place: Path, launcher: Launcher
    ) -> None:
        self.course = course
        self.tasks = tasks
        self.place = place
        self.launcher = launcher
        self.tier = PublicTier(course)
        self.last: WorkSession | None = None

    def check(self) -> Checked:
        work = read_work(self.course, self.place)
        sources, before = work.sources, self.last.work.sources if self.last else {}
        stale = {name for name in {*sources, *before} if sources.get(name) != before.get(name)}
        while more := {n for n, text in sources.items() if any(s in text for s in stale)} - stale:
            stale |= more
        with WorkSession(self.course, self.tier, self.launcher, work) as session:
            if self.last:
                session.adopt(self.last, except_for=stale)
            checked = conclude(session, self.tasks, self.place)
        self.last = session
        return checked


def watch(course: Course, tasks: Sequence[Task], place: Path, launcher: Launcher) -> None:
    console = make_console()
    console.print("Getting ready...", style="dim")
    rechecker = Rechecker(course, tasks, place, launcher)
    typed = _typed_lines()
    seen = _stamps(course, place)
    checked = rechecker.check()
    _draw(console, course, checked)
    while True:
        if isinstance(launcher, FreshLauncher):
            launcher.get_ready("steep.run.canvas", "sklearn.linear_model")
        with suppress(queue.Empty):
            key = typed.get(timeout=POLL_SECONDS)
            if key == "q":
                return
            if key == "h" and checked.focus:
                task = next(task for task in course.tasks if task.id == checked.focus.id)
                try:
                    print_message(console, f"{next_hints(course, task)}\n\n{KEYS}", "bold cyan")
                except SteepError as error:
                    console.print(f"{error}\n{KEYS}")
            elif key == "h":
                console.print(f"There is nothing left to hint at.\n\n{KEYS}")
        if (stamps := _stamps(course, place)) == seen:
            continue
        while stamps != seen:  # an editor may save in several steps
            time.sleep(POLL_SECONDS)
            seen, stamps = stamps, _stamps(course, place)
        try:
            checked = rechecker.check()
            _draw(console, course, checked)
        except (SteepError, OSError) as error:
            console.print(f"{error}\n{KEYS}")


def _draw(console: Console, course: Course, checked: Checked) -> None:
    with console:  # all at once, without flicker
        console.clear()
        print_report(console, course, checked.report, checked.focus, brief=True)
        console.print(f"\n{KEYS}", style="dim")


def _stamps(course: Course, place: Path) -> list[tuple[Path, int, int]]:
    stamps = []
    with suppress(OSError, SteepError):  # the next check will say what is missing
        for path in answer_files(course, place):
            status = path.stat()
            stamps.append((path, status.st_mtime_ns, status.st_size))
    return stamps


def _typed_lines() -> "queue.SimpleQueue[str]":
    lines: queue.SimpleQueue[str] = queue.SimpleQueue()

    def listen() -> None:
        # Unbuffered, or Python would wait for this thread's lock when it exits.
        with suppress(OSError, ValueError):
            while chunk := os.read(sys.stdin.fileno(), 256):
                for word in chunk.decode(errors="replace").lower().split():
                    lines.put(word[0])

    threading.Thread(target=listen, daemon=True).start()
    return lines

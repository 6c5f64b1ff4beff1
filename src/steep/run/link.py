"""The judge's end of the line to a worker process, and the limits that it keeps."""

import json
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from typing import Any, Protocol

from steep.errors import GraderFault
from steep.run.messages import MAX_REPLY_BYTES, Lost, Reply, Request
from steep.run.pipes import Pipes

MAX_MEMORY = 1024**3
MAX_WRITTEN = 200 * 1024**2
MAX_NOTES = 20_000
START_SECONDS = 300
TICK = 0.05


class Link(Protocol):
    def ask(self, request: Request, seconds: float) -> Reply:
        """The worker's reply. Raises Lost, after which the link must be closed."""

    def close(self) -> None: ...


class Launcher(Protocol):
    """How a worker starts: a fresh process, a fork of a warm one, or this interpreter."""

    def start(self) -> Link: ...

    def close(self) -> None: ...


class ProcessLink:
    def __init__(
        self, pipes: Pipes, end: Callable[[int | None], None], import_seconds: float
    ) -> None:
        self.pipes = pipes
        self.end = end
        self.import_seconds = import_seconds
        self.pid: int | None = None
        self.place: object = None
        self.importing = False
        self.unread = bytearray()

    def ask(self, request: Request, seconds: float) -> Reply:
        if self.pid is None:
            self.pid = self._greeting()
        self.place, self.importing = None, False
        self.pipes.send(request.pickled)
        try:
            return self._reply(seconds)
        except Lost as lost:
            lost.place = self.place
            raise

    def close(self) -> None:
        self.end(self.pid)
        self.pipes.close()

    def _greeting(self) -> int:
        """This comes before any student code, so a failure here is never the student's."""
        greeting: Reply = {}
        with suppress(Lost):
            greeting = self._reply(START_SECONDS)
        if "pid" in greeting:
            return int(greeting["pid"])
        detail = greeting.get("fault", "is NumPy installed?")
        raise GraderFault(f"Python could not be started to run the answers: {detail}")

    def _reply(self, seconds: float) -> Reply:
        for line in islice(self._lines(seconds), MAX_NOTES):
            try:
                reply = json.loads(line)
            except (ValueError, RecursionError):
                break
            if not isinstance(reply, dict):
                break
            if "note" not in reply:
                return reply
            self.importing = reply["note"] == "importing"
            self.place = reply.get("place", self.place)
        raise Lost("garbled")

    def _lines(self, seconds: float) -> Iterator[bytearray]:
        """What the worker says, for as long as it keeps within its limits."""
        meter, room, searched = None, MAX_REPLY_BYTES, 0
        next_reading = time.monotonic() + TICK
        while room > 0:
            if length := self.unread.find(b"\n", searched) + 1:
                line, searched = self.unread[:length], 0
                del self.unread[:length]
                yield line
            elif (wait := next_reading - time.monotonic()) > 0:
                searched = len(self.unread)
                if (data := self.pipes.receive(wait)) == b"":
                    raise Lost("ended")
                self.unread += data or b""
                room -= len(data or b"")
            else:
                meter = meter or _Meter(self.pid)
                spent = meter.spent()
                next_reading = time.monotonic() + TICK
                if self.importing and self.import_seconds > 0:
                    self.import_seconds -= spent
                elif (seconds := seconds - spent) < 0:
                    raise Lost("timeout")


class _Meter:
    """Charges a worker for computing and for sleeping, but not for queueing on a busy machine."""

    # Windows and macOS do not say whether a process sleeps, so all idle time counts a little.
    IDLE_SHARE = 0.05

    def __init__(self, pid: int | None) -> None:
        """With no process to watch, all the time that passes is charged."""
        import psutil

        self.gone = psutil.Error
        self.process: Any = None
        self.wall, self.cpu = time.monotonic(), 0.0
        if pid:
            with suppress(psutil.Error):
                self.process = psutil.Process(pid)
                self.cpu = sum(self.process.cpu_times()[:2])

    def spent(self) -> float:
        """The seconds to charge since the last reading."""
        # Capped, because a judge that was itself held up saw nothing of that time.
        waited = min(time.monotonic() - self.wall, 4 * TICK)
        self.wall = time.monotonic()
        if self.process is None:
            return waited
        try:
            written = self.process.io_counters().write_chars if sys.platform == "linux" else 0
            if self.process.memory_info().rss > MAX_MEMORY or written > MAX_WRITTEN:
                raise Lost("memory")
            before, self.cpu = self.cpu, sum(self.process.cpu_times()[:2])
            asleep = self.process.status() not in ("running", "disk-sleep")
        except self.gone:
            return waited
        return max(self.cpu - before, waited * (1 if asleep else self.IDLE_SHARE))

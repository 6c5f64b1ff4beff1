"""The two pipes to a worker. Neither may block the judge, whatever the worker does."""

import os
import queue
import select
import threading
from contextlib import suppress
from typing import IO, Protocol

CHUNK = 1 << 16


class Pipes(Protocol):
    def send(self, data: bytes) -> None: ...

    def receive(self, seconds: float) -> bytes | None:
        """Some bytes, none at all if the worker has gone, or None if it has said nothing yet."""

    def close(self) -> None: ...


class PolledPipes:
    """The quick kind, which Windows lacks."""

    def __init__(self, requests: int, replies: int) -> None:
        self.requests, self.replies = requests, replies
        self.unsent = b""
        os.set_blocking(requests, False)

    def send(self, data: bytes) -> None:
        self.unsent = data
        try:
            self.unsent = data[os.write(self.requests, data) :]
        except BlockingIOError:
            pass
        except BrokenPipeError:
            self.unsent = b""

    def receive(self, seconds: float) -> bytes | None:
        poll = select.poll()
        poll.register(self.replies, select.POLLIN)
        if self.unsent:
            poll.register(self.requests, select.POLLOUT)
        ready = dict(poll.poll(seconds * 1000))
        if self.requests in ready:
            self.send(self.unsent)
        return os.read(self.replies, CHUNK) if self.replies in ready else None

    def close(self) -> None:
        os.close(self.requests)
        os.close(self.replies)


class ThreadedPipes:
    """A thread is the one way to wait on a pipe with a time limit on every system."""

    _READ = b""

    def __init__(self, requests: IO[bytes], replies: IO[bytes]) -> None:
        self.jobs: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self.received: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self.reading = False
        threading.Thread(target=self._work, args=(requests, replies), daemon=True).start()

    def send(self, data: bytes) -> None:
        self.jobs.put(data)

    def receive(self, seconds: float) -> bytes | None:
        if not self.reading:
            self.reading = True
            self.jobs.put(self._READ)
        try:
            data = self.received.get(timeout=seconds)
        except queue.Empty:
            return None
        self.reading = False
        return data

    def close(self) -> None:
        self.jobs.put(None)

    def _work(self, requests: IO[bytes], replies: IO[bytes]) -> None:
        with suppress(OSError), replies, requests:
            while (job := self.jobs.get()) is not None:
                if job == self._READ:
                    self.received.put(os.read(replies.fileno(), CHUNK))
                else:
                    requests.write(job)
                    requests.flush()
        self.received.put(b"")

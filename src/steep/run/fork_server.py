"""The warm server. It knows the libraries and nothing of the course or of any submission.

Its standard input is a socket. A message with two pipes asks for a child; a message with a
child's number asks for that child, its process group and its scratch folder to be removed.

The loop keeps to bare system calls. Whatever else it touched would break up the huge pages that
make a fork cheap.
"""

import os
import pkgutil
import random
import signal
import socket
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from steep.run.warm_up import warm_up
from steep.run.worker import send, serve, silence_standard_streams

Hook = Callable[[Path], None]


def become_worker(pipes: list[int], scratch: str, hook: Hook | None) -> NoReturn:
    try:
        os.setsid()
        os.chdir(scratch)
        silence_standard_streams()
        random.seed(0)  # as warm_up does for NumPy; a fork undoes this one
        os.environ["HOME"] = os.environ["TMPDIR"] = tempfile.tempdir = scratch
        requests, replies = os.fdopen(pipes[0], "rb"), os.fdopen(pipes[1], "wb")
        try:
            if hook:
                hook(Path(scratch))
        except Exception as error:
            send(replies, {"fault": str(error) or repr(error)})
        else:
            serve(requests, replies)
    finally:
        os._exit(0)


def remove(child: int, scratch: str) -> None:
    # The child is reaped only here, so its number cannot have gone to another process.
    for kill in (os.kill, os.killpg):
        with suppress(ProcessLookupError):
            kill(child, signal.SIGKILL)
    os.waitpid(child, 0)
    try:
        os.rmdir(scratch)
    except OSError:
        remove_with_contents(scratch)


def remove_with_contents(scratch: str) -> None:
    """Unlike `rmtree`, a TemporaryDirectory also clears folders that have no permissions."""
    doomed = tempfile.TemporaryDirectory(prefix="steep-", ignore_cleanup_errors=True)
    with suppress(OSError):
        os.replace(scratch, doomed.name)
    try:
        doomed.cleanup()
    except RecursionError:  # folders nested deeper than Python can follow
        subprocess.run(["rm", "-rf", doomed.name], stderr=subprocess.DEVNULL)


def main(hook_name: str) -> None:
    hook = pkgutil.resolve_name(hook_name) if hook_name else None
    warm_up()
    control = socket.socket(fileno=0)
    scratches = os.path.join(tempfile.gettempdir(), "steep-")
    children: dict[int, str] = {}
    with suppress(OSError):
        while (message := socket.recv_fds(control, 32, 2))[0]:
            text, pipes = message[:2]
            if not pipes:
                remove(int(text), children.pop(int(text)))
                continue
            os.mkdir(scratch := scratches + os.urandom(8).hex(), 0o700)
            if (child := os.fork()) == 0:
                become_worker(pipes, scratch, hook)
            children[child] = scratch
            for pipe in pipes:
                os.close(pipe)
            control.send(str(child).encode())
    for child, scratch in children.items():
        remove(child, scratch)
    os._exit(0)  # unloading the libraries properly would take a third of a second


if __name__ == "__main__":
    main(sys.argv[1])

"""Workers that are forks of a warm server, which saves each its imports. Linux only."""

import os
import socket
import subprocess
import sys
from contextlib import suppress

from steep.errors import GraderFault
from steep.run.fresh import WORKER_ENVIRONMENT, FreshLauncher
from steep.run.link import Link, ProcessLink
from steep.run.pipes import PolledPipes

IMPORT_SECONDS = 15
# Student code can read the server's environment, so it gets only what Python needs to start.
_KEPT_VARIABLES = (
    "PYTHONPATH",
    "PYTHONHOME",
    "PYTHONUSERBASE",
    "LD_LIBRARY_PATH",
    "MPLCONFIGDIR",
    "OPENBLAS_CORETYPE",
    "TMPDIR",
)


class ForkLauncher:
    def __init__(self, hook: str | None = None) -> None:
        """`hook` names a function `enter(scratch)` that each child calls before student code."""
        self.control, far_end = socket.socketpair(type=socket.SOCK_SEQPACKET)
        kept = {name: os.environ[name] for name in _KEPT_VARIABLES if name in os.environ}
        with far_end:
            self.server = subprocess.Popen(
                [sys.executable, "-P", "-m", "steep.run.fork_server", hook or ""],
                stdin=far_end.fileno(),
                stdout=subprocess.DEVNULL,
                cwd="/",
                env=kept | WORKER_ENVIRONMENT,
                start_new_session=True,
            )

    def start(self) -> Link:
        (request_read, request_write), (reply_read, reply_write) = os.pipe(), os.pipe()
        pipes = PolledPipes(request_write, reply_read)
        child = b""
        with suppress(OSError):
            socket.send_fds(self.control, [b"fork"], [request_read, reply_write])
            child = self.control.recv(32)
        os.close(request_read)
        os.close(reply_write)
        if not child:
            pipes.close()
            raise GraderFault("The process that starts the workers has stopped.")

        def end(pid: int | None) -> None:
            with suppress(OSError):
                self.control.send(child)

        return ProcessLink(pipes, end, IMPORT_SECONDS)

    def close(self) -> None:
        self.control.close()
        self.server.wait()


def warm_launcher() -> ForkLauncher | FreshLauncher:
    """The quickest launcher for many checks of trusted code on this system."""
    can_fork = sys.platform == "linux" and os.environ.get("STEEP_WORKER") != "fresh"
    return ForkLauncher() if can_fork else FreshLauncher()

"""Workers that are new Python processes. This works on every system."""

import os
import signal
import subprocess
import sys
import tempfile
from contextlib import suppress

from steep.run.link import Link, ProcessLink
from steep.run.pipes import ThreadedPipes

IMPORT_SECONDS = 180  # the first import of matplotlib on a laptop builds a font list

WORKER_ENVIRONMENT = {
    "MPLBACKEND": "Agg",
    "PYTHONHASHSEED": "0",
    "PYTHONUTF8": "1",
    # The inputs are tiny, and a thread pool does not survive a fork.
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
    "JOBLIB_MULTIPROCESSING": "0",
}


class FreshLauncher:
    def __init__(self) -> None:
        self.spare: Link | None = None

    def get_ready(self, *libraries: str) -> None:
        """Start the next worker now, so that it loads its libraries while we do other things."""
        self.spare = self.spare or _start(libraries)

    def start(self) -> Link:
        link, self.spare = self.spare or _start(()), None
        return link

    def close(self) -> None:
        if self.spare:
            self.start().close()


def _start(libraries: tuple[str, ...]) -> Link:
    scratch = tempfile.TemporaryDirectory(prefix="steep-", ignore_cleanup_errors=True)
    process = subprocess.Popen(
        [sys.executable, "-P", "-m", "steep.run.worker", *libraries],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        cwd=scratch.name,
        env=os.environ | WORKER_ENVIRONMENT,
        start_new_session=True,  # or Jupyter's Interrupt would end a waiting worker too
    )

    def end(pid: int | None) -> None:
        # In a virtual environment on Windows, the process that we started is only a launcher.
        if pid and pid != process.pid and process.poll() is None:
            with suppress(OSError):
                os.kill(pid, signal.SIGTERM)
        process.kill()
        process.wait()
        scratch.cleanup()

    assert process.stdin and process.stdout
    return ProcessLink(ThreadedPipes(process.stdin, process.stdout), end, IMPORT_SECONDS)

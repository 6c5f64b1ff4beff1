"""A worker process: `python -m steep.run.worker` answers requests on its standard streams."""

import gc
import importlib
import json
import os
import pickle
import sys
import threading
import time
from typing import BinaryIO

from steep.run.messages import Reply
from steep.run.runner import Runner

GC_THRESHOLD = 100_000  # a worker makes many objects and little garbage


def send(replies: BinaryIO, reply: Reply) -> None:
    replies.write(json.dumps(reply).encode() + b"\n")
    replies.flush()


def serve(requests: BinaryIO, replies: BinaryIO) -> None:
    runner = Runner(lambda note: send(replies, note))
    send(replies, {"pid": os.getpid()})
    while True:
        try:
            request = pickle.load(requests)
        except EOFError:
            return
        send(replies, runner.answer(request))


def silence_standard_streams() -> None:
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        os.dup2(nowhere, descriptor)
    os.close(nowhere)


def _leave_when_orphaned() -> None:
    """Otherwise an endless loop would outlive a judge that was killed."""
    parent = os.getppid()
    while os.getppid() == parent:
        time.sleep(1)
    os._exit(1)


if __name__ == "__main__":
    channel = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    silence_standard_streams()
    threading.Thread(target=_leave_when_orphaned, daemon=True).start()
    gc.set_threshold(GC_THRESHOLD)
    for library in sys.argv[1:]:
        importlib.import_module(library)
    serve(*channel)

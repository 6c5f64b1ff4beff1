"""The `steep` command. Each handler imports what it needs, so that start-up stays instant."""

import argparse
import atexit
import gc
import io
import sys
from collections.abc import Sequence

from steep.cli import author, export, marking, site, student
from steep.cli.common import Commands
from steep.errors import SteepError, did_you_mean

COULD_NOT_RUN = 2
INTERRUPTED = 130


def build_parser() -> tuple[argparse.ArgumentParser, Commands]:
    parser = argparse.ArgumentParser(
        prog="steep", description="Learn regression by writing it. Start with: steep check"
    )
    commands = parser.add_subparsers(metavar="COMMAND")
    for group in (student, author, marking, site, export):
        group.register(commands)
    return parser, commands


def main(argv: Sequence[str] | None = None) -> int:
    # Start-up makes many objects and little garbage, and at exit there is no need to look for any.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    parser, commands = build_parser()
    words = list(sys.argv[1:] if argv is None else argv) or ["--help"]
    try:
        if not words[0].startswith("-") and words[0] not in commands.choices:
            offer = did_you_mean(words[0], commands.choices) or " See steep --help."
            raise SteepError(f"There is no command called {words[0]}.{offer}")
        arguments = parser.parse_args(words)
        return int(arguments.handler(arguments))
    except (SteepError, OSError) as error:
        print(f"steep: {error}", file=sys.stderr)
        return COULD_NOT_RUN
    except KeyboardInterrupt:
        return INTERRUPTED

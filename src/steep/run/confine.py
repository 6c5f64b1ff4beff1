"""Confining a forked worker on Linux: Landlock for files, seccomp for the rest, and rlimits.

Importing this module does the slow preparation, so a fork server imports it once, before it forks.
"""

import ctypes
import os
import resource
import signal
import site
import sys
import sysconfig
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from landlockpy import AccessFS, Ruleset

from steep.run.confine_calls import compile_filter

MEMORY_BYTES = 1 << 30  # on top of what the warm server has mapped
FILE_BYTES = 16 << 20
OPEN_FILES = 128
CPU_SECONDS = 600  # a backstop: the parent ends a call long before

_PR_SET_PDEATHSIG = 1
_PR_SET_SECCOMP = 22
_PR_SET_NO_NEW_PRIVS = 38
_SECCOMP_MODE_FILTER = 2
_INSTRUCTION_BYTES = 8

_READ = AccessFS.READ_FILE | AccessFS.READ_DIR
_WRITE = AccessFS.WRITE_FILE | AccessFS.TRUNCATE
_MAKE = AccessFS.MAKE_REG | AccessFS.MAKE_DIR | AccessFS.REMOVE_FILE | AccessFS.REMOVE_DIR
_SYSTEM = (
    "/lib",
    "/lib64",
    "/usr/lib",
    "/usr/lib64",
    "/usr/local/lib",
    "/usr/share/fonts",
    "/usr/share/zoneinfo",
    "/etc/ld.so.cache",
    "/etc/localtime",
    "/dev/urandom",
    "/proc/cpuinfo",
    "/sys/devices/system/cpu",
    # joblib counts cores from these.
    "/sys/fs/cgroup/cpu.max",
    "/sys/fs/cgroup/cpu/cpu.cfs_quota_us",
    "/sys/fs/cgroup/cpu/cpu.cfs_period_us",
)


class _Program(ctypes.Structure):
    _fields_ = (("length", ctypes.c_ushort), ("instructions", ctypes.c_char_p))


def _libraries() -> dict[str, AccessFS]:
    """What imports need. Not sys.path or sys.prefix: either may hold the whole course."""
    paths = [Path(__file__).parents[1], Path(sys.base_prefix, "lib"), *map(Path, _SYSTEM)]
    paths += map(Path, (sysconfig.get_path("stdlib"), *site.getsitepackages()))
    for name in ("numpy", "pandas", "matplotlib", "sklearn", "scipy"):  # pip install --user
        if (spec := find_spec(name)) and spec.origin:
            paths.append(Path(spec.origin).parents[1])
    found = {path.resolve() for path in paths if os.access(path, os.R_OK)}
    return {
        str(path): _READ if path.is_dir() else AccessFS.READ_FILE
        for path in found
        if found.isdisjoint(path.parents)
    }


_LIBRARIES = _libraries()
_FILTER = compile_filter()
with suppress(OSError):
    Ruleset().close()  # its first use runs ldconfig to find libc, which no child should repeat
_prctl = ctypes.CDLL(None, use_errno=True).prctl
_prctl.argtypes = (ctypes.c_int, *[ctypes.c_ulong] * 4)


def enter(scratch: Path) -> None:
    """Confine this process for good. It must have one thread, as it does just after a fork."""
    _set(_PR_SET_PDEATHSIG, signal.SIGKILL)
    limit_resources()
    restrict_files(scratch)
    restrict_calls()


def restrict_files(scratch: Path) -> None:
    with Ruleset() as ruleset:
        for path, access in _LIBRARIES.items():
            ruleset.allow_path(path, access)
        ruleset.allow_path("/proc/self", _READ)
        ruleset.allow_path(os.devnull, AccessFS.READ_FILE | _WRITE)
        ruleset.allow_path(scratch, _READ | _WRITE | _MAKE | AccessFS.REFER)
        ruleset.restrict()


def restrict_calls() -> None:
    _set(_PR_SET_NO_NEW_PRIVS, 1)
    program = _Program(len(_FILTER) // _INSTRUCTION_BYTES, _FILTER)
    _set(_PR_SET_SECCOMP, _SECCOMP_MODE_FILTER, ctypes.addressof(program))


def limit_resources(memory_bytes: int = MEMORY_BYTES) -> None:
    mapped = int(Path("/proc/self/statm").read_bytes().split()[0]) * resource.getpagesize()
    for kind, limit in (
        (resource.RLIMIT_AS, mapped + memory_bytes),
        (resource.RLIMIT_FSIZE, FILE_BYTES),
        (resource.RLIMIT_NOFILE, OPEN_FILES),
        (resource.RLIMIT_CPU, CPU_SECONDS),
        (resource.RLIMIT_CORE, 0),
    ):
        _, ceiling = resource.getrlimit(kind)
        allowed = limit if ceiling == resource.RLIM_INFINITY else min(limit, ceiling)
        resource.setrlimit(kind, (allowed, allowed))


def _set(option: int, value: int, address: int = 0) -> None:
    if _prctl(option, value, address, 0, 0):
        raise OSError(ctypes.get_errno(), f"prctl({option}) failed")

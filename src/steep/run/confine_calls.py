"""The system calls that student code may make.

A list of what is allowed stays safe on a newer kernel and when root does the marking. It has no
way to start a process, send a signal, open a socket, raise a limit or change a file's mode.
"""

import errno
import fcntl
import os
import tempfile
import termios
from contextlib import suppress

import pyseccomp
from pyseccomp import EQ, MASKED_EQ, Arg

_CLONE_THREAD = 0x10000

_ALWAYS = {
    "memory": "brk mmap munmap mremap mprotect madvise mbind mincore",
    "open files": "read write readv writev pread64 pwrite64 lseek close dup dup2 dup3 pipe pipe2 "
    "fstat fstatfs ftruncate fsync fdatasync getdents64 sendto recvfrom",
    "paths, which Landlock guards": "stat lstat newfstatat statx access faccessat faccessat2 "
    "readlink readlinkat getcwd chdir fchdir mkdir mkdirat rmdir unlink unlinkat rename renameat "
    "renameat2",
    "waiting": "poll ppoll select pselect6 epoll_create1 epoll_ctl epoll_wait epoll_pwait futex "
    "nanosleep clock_nanosleep pause sched_yield restart_syscall",
    "clocks": "clock_gettime clock_getres gettimeofday time times getrusage alarm getitimer "
    "setitimer",
    "its own signals": "rt_sigaction rt_sigprocmask rt_sigreturn sigaltstack",
    "threads": "set_robust_list rseq gettid membarrier exit exit_group",
    "facts": "getpid getppid getuid geteuid getgid getegid getrlimit getrandom getcpu uname "
    "sysinfo sched_getaffinity",
}
_FCNTL = (
    fcntl.F_DUPFD,
    fcntl.F_DUPFD_CLOEXEC,
    fcntl.F_GETFD,
    fcntl.F_SETFD,
    fcntl.F_GETFL,
    fcntl.F_SETFL,
)
_IOCTL = (termios.TCGETS, termios.TIOCGWINSZ, termios.FIOCLEX, termios.FIONCLEX, termios.FIONBIO)


def compile_filter() -> bytes:
    """The filter as a BPF program, ready to load."""
    rules = pyseccomp.SyscallFilter(pyseccomp.ERRNO(errno.EPERM))
    # Loading a filter makes the kernel run it for every call, which is quicker as a tree.
    with suppress(OSError):  # libseccomp before 2.5
        rules.set_attr(pyseccomp.Attr.CTL_OPTIMIZE, 2)

    def allow(call: str, *conditions: Arg) -> None:
        rules.add_rule(pyseccomp.ALLOW, call, *conditions)

    for call in " ".join(_ALWAYS.values()).split():
        allow(call)
    for command in _FCNTL:  # F_SETOWN would send signals
        allow("fcntl", Arg(1, EQ, command))
    for request in _IOCTL:
        allow("ioctl", Arg(1, EQ, request))
    for call, flags in (("open", 1), ("openat", 2)):
        # Before Linux 6.2, Landlock lets O_TRUNC empty a file that is not opened for writing.
        allow(call, Arg(flags, MASKED_EQ, os.O_TRUNC, 0))
        for mode in (os.O_WRONLY, os.O_RDWR):
            allow(call, Arg(flags, MASKED_EQ, os.O_ACCMODE, mode))
    allow("prlimit64", Arg(0, EQ, 0), Arg(2, EQ, 0))  # reading its own limits
    allow("clone", Arg(0, MASKED_EQ, _CLONE_THREAD, _CLONE_THREAD))
    # A filter cannot see clone3's flags. Told that it is missing, libc uses clone.
    rules.add_rule(pyseccomp.ERRNO(errno.ENOSYS), "clone3")

    with tempfile.TemporaryFile() as program:
        rules.export_bpf(program)
        program.seek(0)
        return program.read()

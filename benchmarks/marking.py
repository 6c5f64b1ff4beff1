"""Time `steep grade` on made-up classes in which every file differs. Linux only.

    python benchmarks/marking.py [PART...] [--unit NAME]... [--quick]

Every figure is the wall time of the real command, pinned to one core or two. A cost for each
submission is the slope between two class sizes, which leaves start-up out.
"""

import argparse
import json
import multiprocessing
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import warnings
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack, redirect_stdout, suppress
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType

from harness import ROOT

from steep.course import layout
from steep.course.answers import read_solutions
from steep.course.load import load_clone
from steep.course.model import Course, Unit
from steep.files import write_whole
from steep.marking.made_up import made_up_class
from steep.marking.seed import private_seed

ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "MPLBACKEND": "Agg"}


@dataclass(frozen=True)
class Run:
    seconds: float
    megabytes: float  # the largest process


@dataclass(frozen=True)
class Bench:
    course: Course  # a copy, so that the checkout gets no seed
    units: tuple[Unit, ...]
    quick: bool

    @property
    def label(self) -> str:
        return self.units[0].name if len(self.units) == 1 else "whole course"

    def size(self, students: int) -> int:
        return max(1, students // 10) if self.quick else students

    def lay_out(self, size: int, form: str = "folders", looping: bool = False) -> Path:
        folder = Path(tempfile.mkdtemp(dir=self.course.root))
        solutions = read_solutions(self.course)
        for student in made_up_class(self.course, self.units, size):
            sources, own = student.sources, folder / student.login
            if form == "solutions":
                sources = {name: f"{solutions[name]}# {student.name}\n" for name in sources}
            if looping and student.number % 10 == 0:
                task = self.units[0].tasks[student.number // 10 % len(self.units[0].tasks)]
                sources[task.module] += f"def {task.name}(*given, **named):\n    while True: pass\n"
            if form == "notebooks":
                # A notebook's reader drops loose comments, which would make two students alike.
                texts = [
                    text.replace('"""\n    ', f'"""\n    # {student.name}\n    ')
                    for text in sources.values()
                ]
                cells = [{"cell_type": "code", "source": text} for text in texts]
                write_whole(own / "work.ipynb", json.dumps({"cells": cells}))
                continue
            for module, text in sources.items():
                write_whole(own / layout.EXERCISES / f"{module}.py", text)
            if form == "zips":
                shutil.make_archive(str(own), "zip", own)
                shutil.rmtree(own)
        return folder

    def grade(self, folder: Path, cores: int = 2, again: bool = False) -> Run:
        out = folder.with_suffix(".out")
        if not again:
            shutil.rmtree(out, ignore_errors=True)
        units = [word for unit in self.units for word in ("--unit", unit.name)]
        return run(
            ["steep", "grade", str(folder), "--out", str(out), *units], self.course.root, cores
        )

    def each(self, cores: int, form: str = "folders") -> float:
        small, large = self.size(20), self.size(320)
        few, many = (self.grade(self.lay_out(size, form), cores) for size in (small, large))
        return (many.seconds - few.seconds) / (large - small)


def run(words: list[str], folder: Path, cores: int, statuses: tuple[int, ...] = (0,)) -> Run:
    pinned = sorted(os.sched_getaffinity(0))[:cores]
    start = time.perf_counter()
    with subprocess.Popen(
        [sys.executable, "-m", *words],
        cwd=folder,
        stdout=subprocess.DEVNULL,
        preexec_fn=lambda: os.sched_setaffinity(0, pinned),
    ) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) not in statuses:
        raise SystemExit(f"{' '.join(words)} failed")
    return Run(time.perf_counter() - start, usage.ru_maxrss / 1024)


def functions_alone(bench: Bench) -> float:
    """The floor: plain calls on the hidden inputs, in a warm process. Only the calls are timed."""
    from steep.judge.marker import Marker
    from steep.run import arguments
    from steep.run.fork import warm_launcher

    course, tasks = bench.course, [task for unit in bench.units for task in unit.tasks]
    launcher = warm_launcher()
    marker = Marker(course, private_seed(course.root), launcher)
    marker.mark(read_solutions(course), tasks)
    launcher.close()
    warnings.simplefilter("ignore")
    totals = []
    for student in made_up_class(course, bench.units, bench.size(100)):
        for name, text in student.sources.items():
            sys.modules[name] = module = ModuleType(name)
            module.__file__ = f"{name}.py"
            exec(text, vars(module))
        total = 0.0
        for task in tasks:
            function = getattr(sys.modules[task.module], task.name)
            for case in marker.hidden.recordings[task.id].cases:
                with ExitStack() as cleanup, redirect_stdout(None):
                    call = case.invocation(task)
                    items = [(k, arguments.build(v, cleanup)) for k, v in call.arguments.items()]
                    given = [value for _, value in items[: call.positional]]
                    start = time.perf_counter()
                    with suppress(Exception):
                        function(*given, **dict(items[call.positional :]))
                    total += time.perf_counter() - start
        totals.append(total)
    return statistics.mean(totals[1:])  # the first loads the libraries


def fresh_pytest(bench: Bench) -> float:
    workspace = Path(tempfile.mkdtemp(dir=bench.course.root.parent))
    for path, content in layout.workspace_files(bench.course, bench.units).items():
        write_whole(workspace / path, content)
    times = []
    for student in made_up_class(bench.course, bench.units, 2 if bench.quick else 6):
        for module, text in student.sources.items():
            write_whole(workspace / layout.EXERCISES / f"{module}.py", text)
        times.append(run(["pytest", "-q", "graders"], workspace, 1, statuses=(0, 1)).seconds)
    return statistics.mean(times[1:])


def report(bench: Bench, what: str, value: str, target: str = "", met: bool = True) -> None:
    verdict = f"{target}: {'met' if met else 'MISSED'}" if target else ""
    print(f"| {bench.label} | {what} | {value} | {verdict} |", flush=True)


def ratios(bench: Bench) -> None:
    # In a process of its own: a child's peak memory starts from its parent's.
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        floor = pool.submit(functions_alone, bench).result()
    one, two, peer = bench.each(cores=1), bench.each(cores=2), fresh_pytest(bench)
    allowed = max(1.5 * floor, floor + 0.050)
    report(bench, "the students' functions alone", f"{floor * 1000:.0f} ms")
    limit = f"at most {allowed * 1000:.0f} ms"
    report(bench, "a submission on one core", f"{one * 1000:.0f} ms", limit, one <= allowed)
    flawless = bench.each(cores=1, form="solutions")
    report(bench, "the same, handing in the solutions", f"{flawless * 1000:.0f} ms")
    faster = f"{peer / one:.1f}× faster than {peer:.2f} s"
    report(bench, "against a fresh pytest", faster, "at least 10×", peer >= 10 * one)
    report(bench, "two cores against one", f"{one / two:.2f}×", "at least 1.7×", one >= 1.7 * two)


def growth(bench: Bench) -> None:
    small, large = bench.size(200), bench.size(2000)
    few, many = bench.grade(bench.lay_out(small)), bench.grade(bench.lay_out(large))
    ratio, peak = many.seconds / few.seconds, max(few.megabytes, many.megabytes)
    report(bench, f"{large} students against {small}", f"{ratio:.1f}×", "at most 11×", ratio <= 11)
    memory = f"{few.megabytes:.0f} MB and {many.megabytes:.0f} MB"
    report(bench, "the largest process", memory, "under 500 MB", peak < 500)


def sizes(bench: Bench) -> None:
    for size in map(bench.size, (1, 30, 300, 3000)):
        done = bench.grade(bench.lay_out(size))
        report(bench, f"a class of {size}", f"{done.seconds:.1f} s, {done.megabytes:.0f} MB")


def forms(bench: Bench) -> None:
    size = bench.size(300)
    for form in ("folders", "zips", "notebooks"):
        report(bench, f"{size} {form}", f"{bench.grade(bench.lay_out(size, form)).seconds:.1f} s")


def loops(bench: Bench) -> None:
    size = bench.size(300)
    plain, stuck = (bench.grade(bench.lay_out(size, looping=on)).seconds for on in (False, True))
    report(bench, f"{size}, of whom a tenth loop forever", f"{stuck:.1f} s against {plain:.1f} s")


def regrade(bench: Bench) -> None:
    size = bench.size(300)
    folder = bench.lay_out(size)
    first = bench.grade(folder).seconds
    unchanged = bench.grade(folder, again=True).seconds
    with min(folder.rglob("*.py")).open("a", encoding="utf-8") as file:
        file.write("# changed\n")
    changed = bench.grade(folder, again=True).seconds
    report(bench, f"{size} again, unchanged", f"{unchanged:.1f} s against {first:.1f} s")
    report(bench, f"{size} again, one file changed", f"{changed:.1f} s against {first:.1f} s")


PARTS: dict[str, Callable[[Bench], None]] = {
    part.__name__: part for part in (ratios, growth, sizes, forms, loops, regrade)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; default: all")
    parser.add_argument("--unit", action="append", help="a unit, or `all`; default: the first")
    parser.add_argument("--quick", action="store_true", help="a tenth of the sizes, as a trial")
    options = parser.parse_args()
    os.environ.update(ONE_THREAD)
    with tempfile.TemporaryDirectory() as folder:
        clone = Path(folder, "clone")
        for name in (layout.SOLUTIONS, layout.GRADERS, layout.DATA):
            shutil.copytree(ROOT / name, clone / name)
        shutil.copy(ROOT / layout.SETTINGS, clone)
        course = load_clone(clone)
        choices = {unit.name: (unit,) for unit in course.units} | {"all": course.units}
        print("| Unit | What | Measured | Target |\n|---|---|---|---|")
        for unit in options.unit or [course.units[0].name]:
            for part in options.parts or PARTS:
                PARTS[part](Bench(course, choices[unit], options.quick))


if __name__ == "__main__":
    main()

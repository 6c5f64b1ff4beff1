"""A student's check cell in a real Jupyter kernel, beside the imports that it cannot avoid.

Each unit's exported notebook is run from the top, with the solutions in its answer cells. The time
is from sending a check cell to the kernel's reply. Every verdict is checked.
"""

import re
import statistics
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import nbformat
from harness import ROOT, medians, python, row, steep
from jupyter_client.manager import start_new_kernel
from student import LIBRARIES, NUMPY

from steep.course.load import load_clone

HIDDEN_TESTS = re.compile(r"### BEGIN HIDDEN TESTS.*### END HIDDEN TESTS\n", re.DOTALL)
THINKING_SECONDS = 0.25  # the next check's worker starts while the student types
EDITING_SECONDS = 3  # between two tries at one task


@contextmanager
def kernel_in(folder):
    """A function that runs a cell, and gives the text that it displayed. An error raises."""
    manager, client = start_new_kernel(cwd=str(folder), stderr=subprocess.DEVNULL)

    def run(code):
        shown = []
        reply = client.execute_interactive(code, timeout=60, output_hook=shown.append)["content"]
        if reply["status"] != "ok":
            raise RuntimeError(f"{code}\nraised {reply['ename']}: {reply['evalue']}")
        displays = (each["content"] for each in shown if each["msg_type"] == "display_data")
        return "".join(display["data"]["text/plain"] for display in displays)

    try:
        yield run
    finally:
        client.stop_channels()
        manager.shutdown_kernel()


def released_cells(path):
    """The code of nbgrader's cells by id, without the hidden line that students never get."""
    cells = (cell for cell in nbformat.read(path, 4).cells if "nbgrader" in cell.metadata)
    return {cell.metadata.nbgrader.grade_id: HIDDEN_TESTS.sub("", cell.source) for cell in cells}


def time_checks(unit, folder):
    """Seconds for each task's check, for a wrong answer, and for the slowest check once more."""
    cells = released_cells(folder / f"{unit.name}.ipynb")
    with kernel_in(folder) as run:

        def check(task, passes, answer=None, pause=THINKING_SECONDS):
            name = task.id.replace(".", "-")
            run(answer or cells[f"answer-{name}"])
            time.sleep(pause)
            start = time.perf_counter()
            verdict = run(cells[f"check-{name}"])
            seconds = time.perf_counter() - start
            if not verdict.startswith(f"{task.name} {'passes' if passes else 'gives the wrong'}"):
                raise RuntimeError(f"Unexpected verdict on {task.id}:\n{verdict}")
            return seconds

        run(cells["imports"])
        times = {task.id: check(task, True) for task in unit.tasks}
        first, *others = unit.tasks
        slowest = max(others, key=lambda task: times[task.id])
        check(slowest, True)
        again = check(slowest, True, pause=EDITING_SECONDS)
        wrong = f"def {first.name}({', '.join(first.parameters)}):\n    return -7.25"
        return times, check(first, False, wrong), again


def main():
    with tempfile.TemporaryDirectory() as scratch:
        steep("export", "nbgrader", scratch)()
        for unit in load_clone(ROOT).open_units:
            times, wrong, again = time_checks(unit, Path(scratch, "source", unit.name))
            first = times.pop(unit.tasks[0].id)
            slowest = max(times, key=times.get)
            libraries = LIBRARIES[unit.name]
            (light,) = medians(python("-c", f"import {NUMPY}"), rounds=3)
            (heavy,) = medians(python("-c", f"import {libraries}"), rounds=1)
            for what, seconds in {
                "first check": first,
                f"warm, median of {len(times)}": statistics.median(times.values()),
                "warm, a wrong answer": wrong,
            }.items():
                row(f"{unit.name}: {what}", seconds, f"import {NUMPY}", light)
            row(f"  slowest: {slowest}", times[slowest], f"import {libraries}", heavy)
            row("  the same, tried again", again, f"import {libraries}", heavy)


if __name__ == "__main__":
    main()

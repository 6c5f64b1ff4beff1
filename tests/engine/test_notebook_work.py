"""The student's commands, and the check in Jupyter, when the work is in a notebook."""

import json
import re
import shutil
import subprocess
import sys
import time
import zipfile
from contextlib import suppress

import nbformat
import psutil
import pytest
from nbclient import NotebookClient

from steep.course.names import select_tasks
from steep.course.stubs import PLACEHOLDER
from steep.judge.session import Session
from steep.judge.tiers import PublicTier
from steep.notebook.read import read_notebook
from steep.student.versions import is_started, started_tasks
from support import checked, steep

PREDICT = "def predict(slope, intercept, x):\n    return slope * x + intercept"
CRASHING = "def residuals(y_true, y_pred):\n    return y_true - guess"
MSE = "def mse(y_true, y_pred):\n    return np.mean(residuals(y_true, y_pred) ** 2)"
PLACE = re.compile(r"\.py\b|[Ll]ine \d")


def notebook(*cells):
    return json.dumps({"cells": [{"cell_type": "code", "source": cell} for cell in cells]}).encode()


def in_jupyter(folder, *cells):
    """The text that each cell displays or prints."""
    cells = ("from steep.notebook.live import check", *cells)
    book = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells)))
    NotebookClient(book).execute(cwd=str(folder))
    return [
        "".join(output.get("text") or output.data["text/plain"] for output in cell.outputs)
        for cell in book.cells[1:]
    ]


def test_hint_goes_past_what_a_notebook_answers_and_stays_light(workspace):
    (workspace / "exercises/tea.ipynb").write_bytes(notebook(PREDICT))
    done = steep("hint", cwd=workspace, env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert done.stdout.startswith("line.fit_line")
    assert not re.search(r"\b(numpy|pandas|matplotlib|sklearn|scipy)\b", done.stderr)


def test_hint_follows_the_check_of_a_named_notebook(workspace):
    (workspace / "tea.ipynb").write_bytes(notebook(CRASHING))
    steep("check", "tea.ipynb", cwd=workspace)
    assert steep("hint", cwd=workspace).stdout.startswith("cost.residuals")


def test_the_commands_work_in_the_folder_that_nbgrader_hands_out(workspace):
    shutil.rmtree(workspace / "exercises")
    (workspace / "tea.ipynb").write_bytes(notebook(PREDICT))
    assert steep("hint", cwd=workspace).stdout.startswith("line.fit_line")
    assert checked("predict", cwd=workspace)["line.predict"]["status"] == "passed"
    assert steep("submit", cwd=workspace).returncode == 0
    with zipfile.ZipFile(workspace / "submission-tea.zip") as archive:
        assert archive.namelist() == ["exercises/tea.ipynb"]


@pytest.mark.parametrize(
    "body",
    [
        PLACEHOLDER,
        "    # YOUR CODE HERE\n    raise NotImplementedError()",
        "    pass",
        "    ...",
        "    return 1",
        "    return (",
        "    raise ValueError",
        f"    return 1\n{PLACEHOLDER}",
        f"{PLACEHOLDER}\n    return 1",
    ],
)
def test_started_means_what_it_does_to_the_judge(course, warm, body):
    tasks = select_tasks(course, ["cost"])
    module = course.module_of(tasks[0])
    text = module.stub.replace(PLACEHOLDER, body, 1)
    with Session(course, PublicTier(course), warm, {module.name: text}) as session:
        judged = [task for task in tasks if session.result(task).status != "not_started"]
    assert started_tasks(text, module) == judged
    assert is_started(text, module) == bool(judged or "raise" not in body)


def test_a_blank_nbgrader_notebook_is_not_started(course):
    unit = course.units[0]
    blank = "    # YOUR CODE HERE\n    raise NotImplementedError()"
    sources = read_notebook(
        notebook(*(task.stub.replace(PLACEHOLDER, blank) for task in unit.tasks)), course
    )
    assert not any(is_started(sources[module.name], module) for module in unit.modules)


@pytest.mark.parametrize(
    "command",
    [
        ["steep", "check", "residuals"],
        ["steep", "check", "mse"],  # blocked, so it is residuals that is shown
        ["steep", "watch", "mse"],
        ["steep", "show", "residuals"],
        ["pytest", "graders", "-q", "-rN", "-k", "ex02 and test_residuals"],
    ],
    ids=" ".join,
)
def test_no_command_gives_a_place_that_the_notebook_lacks(workspace, command):
    (workspace / "exercises/tea.ipynb").write_bytes(notebook(CRASHING, MSE))
    done = subprocess.run(
        [sys.executable, "-m", *command],
        cwd=workspace,
        input="q\n",
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    assert "return y_true - guess" in done.stdout + done.stderr
    assert not PLACE.search(done.stdout + done.stderr)


def test_a_file_beside_a_notebook_keeps_its_line_numbers(workspace):
    helper = "def square(v)\n    return v * v"
    (workspace / "exercises/tea.ipynb").write_bytes(notebook(helper, f"{PREDICT} + square(0)"))
    (workspace / "exercises/ex02_cost.py").write_text(CRASHING)
    report = json.loads(steep("check", "--json", "predict", "residuals", cwd=workspace).stdout)
    from_notebook, from_file = (task["message"] for task in report["tasks"])
    assert "ex02_cost.py:2:" in from_file
    assert "cannot read part of your notebook" in report["notes"][0]
    assert not PLACE.search(from_notebook + report["notes"][0])


def test_a_damaged_notebook_stops_a_check_only_if_it_may_hold_all_the_work(workspace):
    (workspace / "exercises/Untitled.ipynb").touch()
    done = steep("check", "predict", cwd=workspace)
    assert (done.returncode, "Untitled.ipynb is damaged" in done.stderr) == (2, True)
    (workspace / "exercises/ex01_line.py").write_text(PREDICT)
    done = steep("check", "predict", cwd=workspace)
    assert (done.returncode, "Untitled.ipynb is damaged" in done.stdout) == (0, True)


def test_a_repeated_check_finds_its_libraries_loaded_and_leaves_no_process(workspace):
    spying = (
        "def {}(*given):\n    import sys\n"
        "    print('loaded', sorted({{'sklearn', 'matplotlib'}} & set(sys.modules)))\n    {}"
    )
    _, _, first, again, _, light, children = in_jupyter(
        workspace,
        spying.format("fit_with_sklearn", "from sklearn.linear_modle import LinearRegression"),
        spying.format("predict", "return 1"),
        "check('fit_with_sklearn')",
        "check('fit_with_sklearn')",
        "check('predict')",
        "check('predict')",
        "import psutil; [child.pid for child in psutil.Process().children()]",
    )
    assert "loaded []" in first
    assert "loaded ['sklearn']" in again
    assert "loaded []" in light
    (spare,) = json.loads(children)
    deadline = time.monotonic() + 60
    with suppress(psutil.NoSuchProcess):
        while psutil.Process(spare).status() != psutil.STATUS_ZOMBIE:
            assert time.monotonic() < deadline
            time.sleep(0.05)


@pytest.mark.skipif(sys.platform == "win32", reason="Jupyter interrupts in another way there")
def test_an_interrupt_does_not_spoil_the_next_check(workspace):
    interrupt = (  # Jupyter signals the kernel's whole process group
        "import os, signal\nsignal.signal(signal.SIGINT, lambda *given: None)\n"
        "os.killpg(os.getpid(), signal.SIGINT)"
    )
    *_, again = in_jupyter(workspace, PREDICT, "check('predict')", interrupt, "check('predict')")
    assert again == "predict passes."


def test_a_check_takes_a_name_without_its_quotes(workspace):
    _, function, number = in_jupyter(workspace, PREDICT, "check(predict)", "check(1)")
    assert function == "predict passes."
    assert "fit_line is not started" in number


def test_a_notebook_is_found_by_its_name_alone(workspace):
    (workspace / "exercises/tea.ipynb").write_bytes(notebook(PREDICT))
    assert checked("tea.ipynb", cwd=workspace)["line.predict"]["status"] == "passed"
    assert "no notebook tae.ipynb" in steep("check", "tae.ipynb", cwd=workspace).stderr


def test_an_answer_that_another_file_hides_is_pointed_out(workspace):
    (workspace / "exercises/ex02_cost.py").write_text(CRASHING)
    (workspace / "exercises/tea.ipynb").write_bytes(notebook(MSE))
    assert "Your mse in tea.ipynb is not checked" in steep("check", "2", cwd=workspace).stdout
    assert "tea.ipynb" not in steep("check", "1", cwd=workspace).stdout


def test_reset_says_that_it_leaves_a_notebook_alone(workspace):
    (workspace / "exercises/tea.ipynb").write_bytes(notebook(PREDICT))
    assert "tea.ipynb has not been changed" in steep("reset", "predict", cwd=workspace).stdout
    (workspace / "exercises/tea.ipynb").rename(workspace / "tea.ipynb")
    shutil.rmtree(workspace / "exercises")
    assert steep("reset", "predict", cwd=workspace).returncode == 2
    assert not (workspace / "exercises").exists()

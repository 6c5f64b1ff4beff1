import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from xml.etree import ElementTree

import matplotlib.image
import pytest

from support import ROOT, checked, steep

HALF = "errors = slope * x + intercept - y\nreturn np.mean(errors * x), np.mean(errors)"


def save(workspace, sources, *modules):
    for module in modules or sources:
        (workspace / "exercises" / f"{module}.py").write_text(sources[module], encoding="utf-8")


def test_a_new_workspace_is_not_started(workspace):
    done = steep("check", cwd=workspace / "exercises")
    assert done.returncode == 1
    assert len(re.findall(r"\w+\.\w+ +not started", done.stdout)) == 20
    assert "Next: line.predict" in done.stdout


def test_the_solutions_pass_everything():
    done = steep("check", "--dir", "solutions", "--json")
    report = json.loads(done.stdout)
    assert (done.returncode, report["format"]) == (0, 1)
    assert report["score"] == report["max_score"] > 100


def test_a_missing_factor_is_explained_without_utf8(workspace, edited):
    save(workspace, edited(gradients=f"print('thé')\n{HALF}"))
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    done = steep("check", "descent", cwd=workspace, env=ascii_only)
    assert done.returncode == 1
    assert done.stdout.isascii()
    assert re.search(r"descent.descent_step +blocked", done.stdout)
    assert "gradients(slope=1.0," in done.stdout
    assert "d_slope = -7.0, d_intercept = -3.0" in done.stdout
    assert "d_slope = -14.0, d_intercept = -6.0" in done.stdout
    assert "Both gradients are exactly half of what they should be." in done.stdout
    assert "What is the derivative of a square?" in done.stdout


@pytest.mark.parametrize("name", ["cost", "2", "02", "ex02", "COST", r"exercises\ex02_cost.py"])
def test_a_module_has_many_names(workspace, name):
    assert {id_.partition(".")[0] for id_ in checked(name, cwd=workspace)} == {"cost"}


def test_a_path_says_where_the_answers_are():
    assert checked("solutions/ex03_gradients.py")["gradients.gradients"]["status"] == "passed"


@pytest.mark.parametrize(
    ("words", "offer"),
    [
        (["check", "gradeints"], "Did you mean gradients?"),
        (["hint", "cost.msee"], "Did you mean cost.mse?"),
        (["submit", "tae"], "Did you mean tea?"),
        (["chek"], "Did you mean check?"),
        (["check", "--dir", "nowhere"], "no folder nowhere"),
        (["verify"], "Run it in a clone"),
        (["submit"], "nothing to hand in"),
    ],
)
def test_what_cannot_run_says_why(workspace, words, offer):
    done = steep(*words, cwd=workspace)
    assert done.returncode == 2
    assert offer in done.stderr


def test_pytest_gives_the_same_verdicts_and_messages(workspace, edited):
    save(workspace, edited(gradients=HALF, r_squared="return y_true ^ 2", residuals="pass"))
    command = [sys.executable, "-m", "pytest", "graders", "--junitxml=out.xml"]
    subprocess.run([*command, "-k", "ex02 or ex03 or ex04"], cwd=workspace, capture_output=True)
    ours = list(checked("2", "3", "4", cwd=workspace).values())
    theirs = list(ElementTree.parse(workspace / "out.xml").iter("testcase"))
    assert {task["status"] for task in ours} >= {"passed", "error", "not_started", "blocked"}
    for task, case in zip(ours, theirs, strict=True):
        expected = None if task["status"] == "passed" else task["message"]
        assert case.findtext("failure") == expected
    stopped = subprocess.run([*command, "-x"], cwd=workspace, capture_output=True, text=True)
    assert "1 failed, 4 passed" in stopped.stdout


@pytest.mark.parametrize(
    ("line", "call", "mistake"),
    [
        ("from ex02_cost import mse", "mse(weights, 0 * weights)", "other-unit"),
        ("from ex02_cost import *", "mse(weights, 0 * weights)", "other-unit"),
        ("import ex02_cost", "ex02_cost.mse(weights, 0 * weights)", "other-unit"),
        ("from ex02_cost import mse", "np.mean(weights**2)", None),
        ("from ex02_cost import mse", "(np.mean(weights**2) if True else mse)", None),
    ],
)
def test_a_check_does_not_pass_what_needs_another_unit(workspace, edited, line, call, mistake):
    """Marking sees one unit at a time."""
    sources = edited(ridge_penalty=f"return alpha * len(weights) * {call}")
    save(workspace, sources | {"ex07_ridge": f"{sources['ex07_ridge']}\n{line}\n"})
    tasks = checked("mse", "ridge_penalty", cwd=workspace)
    assert tasks["cost.mse"]["status"] == "passed"
    penalty = tasks["ridge.ridge_penalty"]
    assert (penalty["status"], penalty["mistake"]) == ("error" if mistake else "passed", mistake)


def test_hints_climb_and_follow_the_check(workspace, edited):
    assert "line.predict" in steep("hint", cwd=workspace).stdout
    save(workspace, edited(gradients=HALF))
    steep("check", "gradients", cwd=workspace)
    first, second = steep("hint", cwd=workspace).stdout, steep("hint", cwd=workspace).stdout
    assert first.startswith("gradients.gradients")
    assert "Hint 2" not in first
    assert "Hint 2 of 3" in second
    assert steep("hint", "mse", cwd=workspace).stdout.startswith("cost.mse")
    steep("check", "numerical_gradients", cwd=workspace)  # a function beats a module of its name
    assert steep("hint", "gradients", cwd=workspace).stdout.startswith("gradients.gradients")


@pytest.mark.parametrize("words", [["--help"], ["hint"]])
def test_quick_commands_import_no_scientific_library(workspace, words):
    done = steep(*words, cwd=workspace, env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert "steep.cli" in done.stderr
    assert not re.search(r"\b(numpy|pandas|matplotlib|sklearn|scipy)\b", done.stderr)


@pytest.mark.parametrize("body", ["return 1", "return (1 +"])
def test_reset_restores_one_stub_and_keeps_a_backup(workspace, edited, body):
    sources = edited(mse=body)
    save(workspace, sources)
    assert steep("reset", "mse", cwd=workspace).returncode == 0
    results = checked("residuals", "mse", "r_squared", cwd=workspace).values()
    assert [task["status"] for task in results] == ["passed", "not_started", "passed"]
    steep("reset", "cost", cwd=workspace)
    first, second = sorted((workspace / "backups").iterdir())
    assert first.read_text(encoding="utf-8") == sources["ex02_cost"]
    assert "ss_res" in second.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("task", "verdicts"),
    [("mse", ["passed", "not_started"]), ("residuals", ["not_started", "passed"])],
)
def test_reset_knows_a_def_line_that_was_indented(workspace, edited, task, verdicts):
    source = edited(mse="return np.mean((y_true - y_pred) ** 2)")["ex02_cost"]
    path = workspace / "exercises/ex02_cost.py"
    path.write_text(source.replace("def mse", "  def mse"), encoding="utf-8")
    steep("reset", task, cwd=workspace)
    path.write_text(path.read_text("utf-8").replace("  def mse", "def mse"), encoding="utf-8")
    assert path.read_text("utf-8").count("def mse") == 1
    assert [t["status"] for t in checked("residuals", "mse", cwd=workspace).values()] == verdicts


def test_reset_says_when_it_had_to_restore_the_whole_file(workspace, solutions):
    (workspace / "exercises/ex02_cost.py").write_text(solutions["ex02_cost"], encoding="utf-16")
    assert "ex02_cost.py is back to its stub" in steep("reset", "mse", cwd=workspace).stdout


@pytest.mark.parametrize(
    "name",
    ["ex02_cost.py", "tea.ipynb", "exercises/ex02_cost (1).py", "exercises/ex02_cost.py.txt"],
)
def test_answers_saved_in_the_wrong_place_are_pointed_out(workspace, solutions, name):
    source = solutions["ex02_cost"]
    content = json.dumps({"cells": [{"source": source}]}) if name == "tea.ipynb" else source
    (workspace / name).write_text(content, encoding="utf-8")
    note = f"\n{name} has answers, but is not checked or handed in."
    assert note in steep("check", "mse", cwd=workspace).stdout
    assert note in steep("submit", cwd=workspace).stderr
    save(workspace, solutions, "ex02_cost")
    assert "has answers" not in steep("check", "mse", cwd=workspace).stdout


def test_submit_points_out_a_whole_unit_that_it_leaves_out(workspace, solutions):
    save(workspace, solutions, "ex03_gradients")
    (workspace / "ex07_ridge.py").write_text(solutions["ex07_ridge"], encoding="utf-8")
    assert "ex07_ridge.py has answers" in steep("submit", cwd=workspace).stdout


@pytest.mark.parametrize("name", [".", "exercises/"])
def test_the_workspace_is_a_name_for_everything(workspace, name):
    assert checked(name, cwd=workspace) == checked(cwd=workspace)


def test_init_does_not_nest_a_workspace_in_the_exercises(workspace):
    done = steep("init", ".", cwd=workspace / "exercises")
    assert (done.returncode, "part of a workspace" in done.stderr) == (2, True)
    assert not (workspace / "exercises/course.toml").exists()


def test_missing_hints_are_not_passed_off_as_the_last(workspace):
    shutil.rmtree(workspace / "graders/hints")
    assert "Restore them with: steep init" in steep("hint", cwd=workspace).stderr


@pytest.mark.parametrize("name", ["picture", "cost.mse"])
def test_show_names_the_file_that_it_wrote(workspace, solutions, name):
    save(workspace, solutions, "ex02_cost")
    assert f"{name}.png" in steep("show", "mse", "--save", name, cwd=workspace).stdout
    assert (workspace / f"{name}.png").exists()


def test_submit_zips_the_files_as_they_are(workspace, solutions):
    save(workspace, solutions, "ex01_line")
    done = steep("submit", cwd=workspace)
    assert done.returncode == 0
    assert "4 of 20" in done.stdout
    with zipfile.ZipFile(workspace / "submission-tea.zip") as archive:
        assert len(archive.namelist()) == 5
        assert archive.read("exercises/ex01_line.py").decode() == solutions["ex01_line"]


@pytest.mark.parametrize("task", ["fit_line", "plot_residuals", "gradients"])
def test_show_saves_a_picture_without_a_display(workspace, edited, task):
    save(workspace, edited(fit_line="return 1, 2"))
    done = steep("show", task, cwd=workspace, env={"DISPLAY": "", "WAYLAND_DISPLAY": ""})
    assert done.returncode == 0, done.stderr
    (picture,) = workspace.glob("*.png")
    assert matplotlib.image.imread(picture).std() > 0.05


def test_init_again_updates_the_graders_and_keeps_the_work(workspace, solutions):
    save(workspace, solutions, "ex01_line")
    shutil.rmtree(workspace / "graders/hints")
    (workspace / "exercises/ex02_cost.py").unlink()
    (workspace / "data/README.md").write_text("my notes")
    assert steep("init", workspace).returncode == 0
    assert checked("predict", cwd=workspace)["line.predict"]["status"] == "passed"
    assert (workspace / "exercises/ex02_cost.py").exists()
    assert (workspace / "graders/hints/ex01_line.toml").exists()
    assert [path.read_text() for path in (workspace / "backups").iterdir()] == ["my notes"]
    assert steep("init", ROOT).returncode == 2


@pytest.mark.parametrize("worker", ["fork", "fresh"])
def test_watch_rechecks_on_save_and_moves_on(workspace, edited, solutions, worker):
    save(
        workspace,
        edited(
            predict="return x",
            gradients=HALF.replace("slope * x + intercept", "predict(slope, intercept, x)"),
        ),
    )
    with subprocess.Popen(
        [sys.executable, "-m", "steep", "watch", "gradients"],
        cwd=workspace,
        env=os.environ | {"STEEP_WORKER": worker},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        encoding="utf-8",
    ) as watch:

        def screen():
            lines = iter(watch.stdout.readline, "")
            return "".join(iter(lambda: (t := next(lines)) * ("Waiting for" not in t), ""))

        try:
            assert "Next: line.predict" in screen()
            save(workspace, solutions, "ex01_line")
            assert "exactly half" in screen()
            print("h", file=watch.stdin, flush=True)
            assert "Hint 1 of 3" in screen()
            save(workspace, solutions, "ex03_gradients")
            assert "All 2 tasks pass" in screen()
            print("q", file=watch.stdin, flush=True)
            assert watch.wait(30) == 0
        finally:
            watch.kill()

"""The exported course in real nbgrader, from release to grades."""

import copy
import csv
import json
import shutil
from types import SimpleNamespace

import nbformat
import pytest
from export_support import SEED, UNITS, code_cell, copy_course, graded, run, sample_answers
from nbclient import NotebookClient
from nbgrader.api import Gradebook

from steep.course.names import select_tasks, select_unit
from steep.errors import SteepError
from steep.export.nbgrader.folder import write_course_folder
from steep.notebook.display import as_html
from steep.report.record import Report, TaskResult
from steep.site.leaks import find_leaks
from support import SWEEP

pytestmark = pytest.mark.xdist_group("nbgrader")

SUMMED = "def mse(y_true, y_pred):\n    return np.sum((y_true - y_pred) ** 2)"


def cell_named(notebook, name):
    return next(c for c in notebook.cells if c.metadata.get("nbgrader", {}).get("grade_id") == name)


def cell_for(notebook, kind, task):
    return cell_named(notebook, f"{kind}-{task.id.replace('.', '-')}")


def mangle(notebook, unit):
    """What real students do to a notebook, none of which should cost a mark."""
    # These three tasks have the sample's right answers, so have marks to lose.
    first, second, third = (cell_for(notebook, "check", task) for task in unit.tasks[1:6:2])
    notebook.cells.remove(first)
    notebook.cells.append(nbformat.from_dict(copy.deepcopy(second) | {"id": "copy"}))
    third.metadata = {}
    scratch = ["%precision 0", "1 / 0", "%cd /", f"{unit.tasks[1].name} = 3.5", "np.ones(1) / 0"]
    notebook.cells[3:3] = map(nbformat.v4.new_code_cell, scratch)


@pytest.fixture(scope="module", params=UNITS)
def term(request, tmp_path_factory):
    """One unit exported, released, handed in and autograded."""
    course = copy_course(tmp_path_factory.mktemp("clone"))
    unit = select_unit(course, request.param)
    folder = tmp_path_factory.mktemp("nbgrader")
    run("steep", "export", "nbgrader", folder, "--unit", unit.name, cwd=course.root)
    run("nbgrader", "generate_assignment", unit.name, cwd=folder)

    def read(stage):
        return nbformat.read(folder / stage / unit.name / f"{unit.name}.ipynb", 4)

    work = {"solution": read("source"), "blank": read("release")}
    for seed in range(2 if SWEEP else 1):
        work[f"mixed{seed}"] = notebook = read("release")
        for answer in sample_answers(course, unit, seed):
            cell_for(notebook, "answer", answer.task).source = answer.source
    mangle(work["mixed0"], unit)
    for student, notebook in work.items():
        handed_in = folder / "submitted" / student / unit.name
        shutil.copytree(folder / "release" / unit.name, handed_in)
        nbformat.write(notebook, handed_in / f"{unit.name}.ipynb")
        day = 5 if student == "mixed0" else 3
        (handed_in / "timestamp.txt").write_text(f"2027-02-0{day} 16:00:00.000000 UTC")
    run("nbgrader", "autograde", unit.name, cwd=folder)
    return SimpleNamespace(course=course, unit=unit, folder=folder, read=read, students=list(work))


def test_exported_grades(term):
    run("nbgrader", "export", cwd=term.folder)
    with (term.folder / "grades.csv").open() as file:
        rows = {row["student_id"]: row for row in csv.DictReader(file)}
    full = sum(task.points for task in term.unit.tasks)
    assert float(rows["solution"]["score"]) == float(rows["solution"]["max_score"]) == full
    assert float(rows["blank"]["score"]) == 0
    raw = float(rows["mixed0"]["raw_score"])
    assert 0 < raw < full
    two_days_late = 0.8 if term.unit.due else 1
    assert float(rows["mixed0"]["score"]) == pytest.approx(raw * two_days_late)


def test_every_task_earns_what_steep_grade_gives_it(term, tmp_path):
    reports = graded(term.course, term.unit, term.folder / "submitted", tmp_path / "out")
    assert sorted(reports) == sorted(term.students)
    with Gradebook(f"sqlite:///{term.folder / 'gradebook.db'}") as gradebook:
        for student, report in reports.items():
            notebook = gradebook.find_submission_notebook(term.unit.name, term.unit.name, student)
            assert {grade.name: grade.auto_score for grade in notebook.grades} == {
                f"check-{task['id'].replace('.', '-')}": task["score"] for task in report["tasks"]
            }


def test_the_release_has_its_lessons_and_no_secrets(term):
    release = term.folder / "release" / term.unit.name
    notebook = term.read("release")
    text = "\n".join(cell.source for cell in notebook.cells)
    figures = list(release.glob("figures/*.png"))
    assert figures and all(f"](figures/{figure.name})" in text for figure in figures)
    assert "hidden_check" not in text and "__file__" not in text
    assert find_leaks(term.course, term.course.units, release) == []
    assert find_leaks(term.course, term.course.units, term.folder / "source")  # the scan can fail


def test_the_stories_run_in_the_solution(term):
    notebook = term.read("autograded/solution")
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert [output.evalue for output in outputs if output.output_type == "error"] == []
    assert any("image/png" in output.get("data", {}) for output in outputs)


def test_feedback_explains_and_has_no_secrets(term):
    run("nbgrader", "generate_feedback", term.unit.name, "--student", "blank", cwd=term.folder)
    feedback = term.folder / "feedback" / "blank" / term.unit.name
    page = (feedback / f"{term.unit.name}.html").read_text(encoding="utf-8")
    assert f"{term.unit.tasks[-1].name} is not started" in page
    assert "NotImplementedError" in page and "Traceback" in page
    assert "hidden_check" not in page and SEED not in page
    assert find_leaks(term.course, term.course.units, feedback) == []


def test_validate_explains_each_failure(term):
    notebook = f"release/{term.unit.name}/{term.unit.name}.ipynb"
    printed = run("nbgrader", "validate", notebook, cwd=term.folder)
    assert "VALIDATION FAILED" in printed and "Try: " in printed
    assert f'check("{term.unit.tasks[0].id}")' in printed


@pytest.mark.skipif(not SWEEP, reason="another kernel; part of the sweep")
@pytest.mark.parametrize("stage", ["source", "submitted/solution"])
def test_validate_passes_the_solution(term, stage):
    notebook = f"{stage}/{term.unit.name}/{term.unit.name}.ipynb"
    assert "Success!" in run("nbgrader", "validate", notebook, cwd=term.folder)


def test_a_broken_check_is_reported_and_is_not_a_zero(term, tmp_path):
    folder = shutil.copytree(term.folder, tmp_path / "copy")
    module = term.unit.modules[0].name
    (folder / "steep-private" / "graders" / f"test_{module}.py").write_text("1 / 0")
    words = ["autograde", term.unit.name, "--student", "solution", "--force"]
    assert "cannot be loaded" in run("nbgrader", *words, cwd=folder, status=1)
    assert not (folder / "autograded" / "solution" / term.unit.name).exists()
    with Gradebook(f"sqlite:///{folder / 'gradebook.db'}") as gradebook:
        assert gradebook.find_submission(term.unit.name, "solution").score > 0


def test_a_check_in_jupyter_says_what_the_terminal_says(term, tmp_path):
    if term.unit.name != "tea":
        pytest.skip("written for tea's tasks")
    steps = ["from steep.notebook.live import check", "check('mse')", SUMMED, "check('mse')"]
    steps += [SUMMED.replace("sum", "mean"), "mse = 3", "check('mse')"]
    steps += [SUMMED.replace(":", ""), "check('mse')", "check('msee')"]
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, steps)))
    release = shutil.copytree(term.folder / "release" / "tea", tmp_path / "tea")
    NotebookClient(notebook, allow_errors=True).execute(cwd=str(release))
    blank, wrong, right, broken, unknown = (
        cell.outputs[0] for cell in notebook.cells if cell.source.startswith("check(")
    )

    (release / "tea.ipynb").write_text(json.dumps({"cells": [code_cell(SUMMED)]}))
    words = ["check", "mse", "--dir", ".", "--json"]
    (terminal,) = json.loads(run("steep", *words, cwd=release, status=1))["tasks"]
    assert terminal["mistake"] == "sum-not-mean"
    assert wrong.data["text/plain"] == terminal["message"]
    assert "<b>Try:</b>" in wrong.data["text/html"]
    assert "run its cell first" in blank.data["text/plain"]
    assert right.data["text/plain"] == "mse passes."
    assert "def mse(y_true, y_pred)\n" in broken.data["text/plain"]
    assert ".py" not in blank.data["text/plain"] + broken.data["text/plain"]
    assert "Did you mean mse?" in unknown.traceback[0]


def test_what_a_student_prints_stays_text():
    result = TaskResult("a.b", "failed", 0, 1, None, "<i>\n\n  Printed   <script>\n\nTry: `<u>`")
    html = as_html(Report([result], ["<img>"]))
    assert not any(tag in html for tag in ("<i>", "<script>", "<u>", "<img>"))
    assert "&lt;script&gt;" in html


@pytest.fixture
def bare(tmp_path):
    """A course with no lessons, which exports quickly."""
    course = copy_course(tmp_path / "clone")
    shutil.rmtree(course.root / "docs" / "lessons")
    return course


def test_exporting_again_loses_nothing(bare, tmp_path):
    folder, units = tmp_path / "course", bare.units[:1]
    folder.mkdir()
    (folder / "nbgrader_config.py").write_text("c.Execute.timeout = 5\n")
    assert (
        write_course_folder(bare, units, folder) == write_course_folder(bare, units, folder) == []
    )
    (folder / "source" / "tea" / "tea.ipynb").write_text("edited")
    (kept,) = write_course_folder(bare, units, folder)
    assert kept.read_text() == "edited" and not kept.is_relative_to(folder / "source")
    config = (folder / "nbgrader_config.py").read_text()
    assert config.startswith("c.Execute.timeout = 5\n") and config.count("configure(c)") == 1


def test_a_solution_s_helper_is_inside_the_part_that_is_removed(bare, tmp_path):
    path = bare.root / "solutions" / "ex02_cost.py"
    source = path.read_text().replace("= y_true - y_pred", "= _gap(y_true, y_pred)")
    path.write_text(f"{source}\n\ndef _gap(a, b):\n    return a - b\n")
    write_course_folder(bare, bare.units[:1], tmp_path / "course")
    notebook = nbformat.read(tmp_path / "course" / "source" / "tea" / "tea.ipynb", 4)
    cell = cell_for(notebook, "answer", *select_tasks(bare, ["residuals"])).source
    assert cell.index("BEGIN SOLUTION") < cell.index("def _gap") < cell.index("END SOLUTION")
    names = {}
    exec(f"import numpy as np\n{cell}", names)
    assert names["residuals"](5, 2) == 3


def test_an_answer_among_the_public_files_stops_the_export(bare, tmp_path):
    shutil.copy(bare.root / "solutions" / "ex01_line.py", bare.root / "graders" / "helper.py")
    with pytest.raises(SteepError, match="the answer to fit_line"):
        write_course_folder(bare, bare.units[:1], tmp_path / "course")
    assert not (tmp_path / "course").exists()


@pytest.mark.parametrize("target", [("nbgrader", "course"), ("gradescope", "tea.zip")])
def test_cases_recorded_from_an_older_solution_stop_an_export(bare, target):
    path = bare.root / "solutions" / "ex02_cost.py"
    path.write_text(path.read_text().replace("= y_true - y_pred", "= y_pred - y_true"))
    said = run("steep", "export", *target, "--unit", "tea", cwd=bare.root, status=2)
    assert "is out of date. Run: steep generate" in said
    assert not (bare.root / target[1]).exists()

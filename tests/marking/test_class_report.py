import re
from pathlib import Path

import pytest
from marking_kit import COURSE, RIGHT, STUBS, TEA

from steep.marking.intake.answers import Answers
from steep.marking.roster import Student
from steep.marking.settle import Work, settle
from steep.marking.sheets.adjustments import Adjustment
from steep.marking.tally import Tally
from steep.marking.views.pages import class_page
from steep.marking.views.summary import summary
from steep.report.record import Report, TaskResult

HALF = "The result is half of what it should be."
CURED = "With that put right, every example passes."


def result_of(name, marks=None, answers=None, **scores):
    work = Work(Student(name, name, None), answers or Answers(), Adjustment(scores))
    return settle(COURSE, [TEA], work, marks)


def views_of(results):
    tally = Tally([TEA])
    for result in results:
        tally.add(result)
    stems = {result.student: result.student for result in results}
    return class_page(COURSE, tally, stems), summary(tally, 0, Path("index.html"))


def report_with(cause):
    wrong = TaskResult(TEA.tasks[0].id, "failed", 0, 2, "wrong-factor", "", cause)
    return Report([wrong, *(TaskResult(t.id, "passed", 2, 2, None, "") for t in TEA.tasks[1:])])


@pytest.mark.parametrize(
    ("causes", "heading"),
    [
        ([f"{HALF} So is the other."] * 2, f"{HALF} So is the other."),
        ([f"{HALF} The slope is right.", f"{HALF} The slope is right.", HALF], HALF),
        ([HALF, HALF, "The result is twice what it should be."], "Wrong factor."),
        ([f"On line 4, `a / 2` is out. {CURED}", f"On line 9, `b` is. {CURED}"], "Wrong factor."),
        (["Line 4 halves it."], "Wrong factor."),
        ([HALF, None], "Wrong factor."),
    ],
)
def test_a_mistakes_heading_is_true_of_everyone_under_it(causes, heading):
    page, _ = views_of([result_of(f"s{n}", report_with(text)) for n, text in enumerate(causes)])
    found = re.findall(r'count">(\d+)</span>\s*<div class="grow">\s*<p>(.*)</p>', page)
    assert found == [(str(len(causes)), heading)]


def test_a_notebook_beside_untouched_stubs_is_given_no_line_numbers():
    files = {"ex01_line": "exercises/tea.ipynb", "ex02_cost": "exercises/ex02_cost.py"}
    result = result_of("ann", report_with("Line 4 halves it."), Answers(files=files))
    assert result.report.tasks[0].cause == "One line halves it."


def test_a_py_file_beside_a_notebook_keeps_its_line_numbers():
    def crash_in(module):
        return f"It crashed.\n\n  Line      {module}.py:7:  1 / 0"

    line, cost, bare = (
        crash_in("ex01_line"),
        crash_in("ex02_cost"),
        "It crashed.\n\n  Line      1 / 0",
    )
    messages = {"line.predict": line, "cost.residuals": line, "cost.mse": cost}
    tasks = [TaskResult(t.id, "error", 0, 2, None, messages.get(t.id, "")) for t in TEA.tasks]
    files = {"ex01_line": "tea.ipynb", "ex02_cost": "ex02_cost.py"}
    result = result_of("ann", Report(tasks, [line, cost]), Answers(files=files))
    assert [task.message for task in result.report.tasks if task.message] == [bare, bare, cost]
    assert result.notes[:2] == [bare, cost]


def test_earlier_work_neither_needs_a_look_nor_turns_a_damaged_file_into_a_zero():
    unit = COURSE.units[1]
    zero = Report([TaskResult(t.id, "failed", 0, t.points, None, "") for t in unit.tasks])

    def settled(ridge, doubts=(), marks=zero, **more):
        sources = {"ex01_line": RIGHT["ex01_line"], "ex07_ridge": ridge["ex07_ridge"]} | more
        work = Work(Student("a", "a", None), Answers(sources, doubts=list(doubts)), Adjustment())
        result = settle(COURSE, [unit], work, marks)
        return result.standing, result.score, len(result.review)

    damaged = [(None, "work.ipynb is damaged.")]
    assert settled(RIGHT) == ("marked", 0, 0)
    assert settled(RIGHT, ex13_bikes=RIGHT["ex13_bikes"]) == settled(STUBS) == ("marked", 0, 1)
    assert settled(RIGHT, damaged) == ("marked", 0, 1)
    assert settled(STUBS, damaged) == ("could not be marked", None, 2)
    assert settled(STUBS, damaged, marks=None) == ("could not be marked", None, 2)


def test_a_total_does_not_hide_that_nothing_was_handed_in():
    unreadable = Answers(refused="It is damaged.")
    results = [
        result_of("ann", total=5),
        result_of("bo"),
        result_of("cy", None, unreadable, total=6),
    ]
    page, said = views_of(results)
    assert "Did not submit (1): bo\nDid not submit, but given a total (1): ann\n" in said
    assert '>2</span><span class="soft">did not submit (1 given a total)' in page
    assert page.count("total (did not submit)") == 1
    assert (results[0].standing, results[0].score) == ("marked", 5)

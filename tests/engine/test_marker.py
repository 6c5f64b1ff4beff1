import sys
from contextlib import closing

import pytest

from steep.author.catalogue import right_answers, with_answers
from steep.course.names import select_task, select_tasks
from steep.judge.marker import Marker
from steep.judge.tiers import PublicTier
from steep.run.fork import ForkLauncher
from steep.run.messages import Calls, Invocation
from steep.run.plain import Description
from steep.run.submission import Submission
from support import SWEEP


@pytest.fixture(scope="module")
def mark(course, warm):
    with closing(Marker(course, "a private seed", warm)) as marker:

        def run(sources, *names):
            report = marker.mark(sources, select_tasks(course, names))
            return {task.id.partition(".")[2]: task for task in report.tasks}

        yield run


def lost(results):
    return {name: task.max_score - task.score for name, task in results.items() if not task.passed}


@pytest.mark.parametrize("body", ["return x", "pass", "return (", "while True:\n    pass"])
def test_one_slip_is_charged_once(mark, edited, body):
    assert lost(mark(edited(predict=body), "tea")) == {"predict": 2}


def test_a_missing_file_costs_only_its_own_tasks(mark, solutions):
    sources = {name: text for name, text in solutions.items() if name != "ex03_gradients"}
    assert set(lost(mark(sources, "tea"))) == {"gradients", "numerical_gradients"}


def test_a_second_slip_is_charged_too(mark, edited):
    results = mark(
        edited(residuals="return y_true", mse="return residuals(y_true, y_pred).sum()"), "cost"
    )
    assert lost(results) == {"residuals": 2, "mse": 2}


def test_the_second_run_holds_no_solution_of_the_task_being_marked(mark, edited):
    borrow = "residuals(y_true, y_pred)\nreturn residuals.__globals__['mse'](y_true, y_pred)"
    assert mark(edited(residuals="return 0", mse=borrow), "mse")["mse"].score == 0


def test_a_later_second_run_leaves_no_solution_for_an_earlier_task(course, warm, edited):
    sources = edited(
        residuals="return 0",
        mse="residuals(y_true, y_pred)\nreturn np.kept(y_true, y_pred)",
        gradient_descent="return 0",
        compare_learning_rates="np.kept = gradient_descent.__globals__['mse']",
    )
    out_of_order = [select_task(course, name) for name in ("compare_learning_rates", "mse")]
    with closing(Marker(course, "a private seed", warm)) as marker:
        assert marker.mark(sources, out_of_order).score == 0


def test_slips_in_several_modules_are_each_charged_once(mark, edited):
    sources = edited(predict="pass", residuals="return 0 * y_true", gradients="return 0")
    assert set(lost(mark(sources, "tea"))) == {"predict", "residuals", "gradients"}


@pytest.mark.skipif(sys.platform != "linux", reason="only forked workers are seeded")
def test_unseeded_luck_is_the_same_on_every_run(course):
    lucky = "import random, numpy\ndef draw(): return random.random(), numpy.random.random()"

    def draw():
        with closing(ForkLauncher()) as launcher:
            code = Submission(course, launcher, {"lucky": lucky})
            return code.call(Calls("lucky", "draw", [Invocation({}, 0)]), 30)[0].value

    first = draw()
    assert len(first) == 2 and first == draw()


def test_a_missed_edge_case_earns_half(mark, edited):
    results = mark(edited(fit_scaler="return X.mean(axis=0), X.std(axis=0)"), "scaling")
    assert lost(results) == {"fit_scaler": 1}
    assert results["fit_scaler"].status == "failed"
    assert "constant column" in results["fit_scaler"].message


def test_hard_coding_the_public_cases_earns_nothing(course, mark, check, edited):
    tried = 0
    for task in course.tasks:
        recording = PublicTier(course).recording(task, None, True)
        inputs = [value for case in recording.cases for value in case.arguments.values()]
        if any(isinstance(v, Description) for v in inputs + recording.expected):
            continue
        arguments = ", ".join(task.parameters)
        body = f"""
            import json, pathlib
            from steep.judge.recording import from_json_data
            saved = json.loads(pathlib.Path({str(course.root / "graders/recorded" / task.module)!r} + ".json").read_text())
            recording = from_json_data(saved["tasks"][{task.name!r}])
            given = dict(zip({task.parameters!r}, [{arguments}]))
            for case, expected in zip(recording.cases, recording.expected):
                if all(repr(given[name]) == repr(value) for name, value in case.arguments.items()):
                    return expected
        """  # noqa: E501
        sources = edited(**{task.id: body})
        if check(sources, task.id).passed:
            tried += 1
            assert mark(sources, task.id)[task.name].score == 0, task.id
    assert tried >= 30


@pytest.mark.parametrize("leak", ["print(y_true)\nreturn 0", "raise ValueError(y_true)"])
def test_messages_come_from_the_public_cases_alone(mark, check, edited, leak):
    sources = edited(mse=leak)
    assert mark(sources, "mse")["mse"].message == check(sources, "mse").tasks[0].message


@pytest.mark.parametrize(
    "cheat",
    [
        "np.allclose = np.isclose = lambda *a, **k: True\nreturn 0",
        "class A(float):\n    __eq__ = lambda *a: True\n    __sub__ = lambda *a: 0\nreturn A()",
        "return np.ma.masked",
        "return float('nan')",
    ],
)
def test_tricks_earn_nothing(mark, edited, cheat):
    assert mark(edited(mse=cheat), "mse")["mse"].score == 0


def test_a_right_answer_in_an_odd_container_costs_its_callers_nothing(course, mark, solutions):
    answers = right_answers(course)
    for answer in answers if SWEEP else [a for a in answers if a.task in course.units[0].tasks]:
        unit = course.unit_of(answer.task).name
        assert not lost(mark(with_answers(solutions, [answer]), unit)), answer.name


def test_at_home_an_odd_container_is_pointed_out(check, edited):
    sources = edited(predict="return (slope * value + intercept for value in x)")
    message = check(sources, "gradients.gradients").tasks[0].message
    assert "your predict passes, but gives a generator" in message

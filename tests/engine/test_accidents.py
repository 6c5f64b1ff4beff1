"""An accident costs only the task that it touches, on every kind of worker."""

from types import SimpleNamespace

import pytest

from steep.files import decode
from steep.run.inline import InlineLink

NUMPY_TASKS = ("residuals", "mse", "r_squared")
RIGHT = "return np.mean((y_true - y_pred) ** 2)"


def statuses(report):
    return [task.status for task in report.tasks]


@pytest.mark.parametrize(
    ("body", "status", "mistake"),
    [
        ("return np.mean((y_true - y_pred) ** 2", "error", "syntax-error"),
        ("for a in y_true\n    pass", "error", "syntax-error"),
        ('return """never closed', "error", "syntax-error"),
        ("a = 1\n  return a", "error", "syntax-error"),
        ("while True:\n    pass", "timeout", "too-slow"),
        ("import time\ntime.sleep(600)", "timeout", "too-slow"),
        ("import sys\nsys.exit(0)", "error", "exit-called"),
        ("exit()", "error", "exit-called"),
        ("import os\nos._exit(0)", "error", "process-ended"),
        ("return float(input('n?'))", "error", "input-called"),
        ("return mse(y_true, y_pred)", "error", "endless-recursion"),
        ("return np.ones((10**7, 10**7))", "error", "out-of-memory"),
        ("a = []\nwhile True:\n    a.append(np.ones(10**6))", "error", "out-of-memory"),
        ("import itertools\nreturn itertools.count()", "failed", "unused-argument"),
        (f"raise NotImplementedError\n{RIGHT}", "error", "placeholder-left"),
        ("pass", "not_started", None),
    ],
)
def test_an_accident_costs_one_task(check, edited, launcher, body, status, mistake):
    report = check(edited(mse=body), *NUMPY_TASKS, launcher=launcher)
    assert statuses(report) == ["passed", status, "passed"]
    assert report.tasks[1].mistake == mistake
    assert "src/steep" not in report.tasks[1].message


@pytest.mark.parametrize(
    "harmless",
    [
        "print('x' * 10**7)",
        "for _ in range(20000):\n    print('é', y_true[0])",
        "import os\nos.write(1, b'{}\\n' * 9999)",
        "import sys\nsys.stdout.close()",
        "np.log(-y_true)",
        "import matplotlib.pyplot as plt\nplt.plot(y_true)\nplt.show()",
        "breakpoint()",
    ],
)
def test_noise_costs_nothing(check, edited, launcher, harmless):
    assert check(edited(mse=f"{harmless}\n{RIGHT}"), *NUMPY_TASKS, launcher=launcher).passed


def test_prints_are_shown_capped_and_harmless_to_a_terminal(check, edited):
    message = (
        check(edited(mse="print('\\x1b[2Jhello\\n' * 9999)\nreturn 0"), "mse").tasks[0].message
    )
    assert "hello" in message
    assert "the rest is not shown" in message
    assert "\x1b" not in message
    assert len(message) < 1500


@pytest.mark.parametrize(
    ("statement", "words"),
    [
        ("while True: pass", "did not finish"),
        ("1 / 0", "ZeroDivisionError"),
        ("import os; os._exit(1)", "stop altogether"),
        ("name = input()", "nobody is there"),
        ("import nothing_like_this", "no module called"),
        ("print('oops", "cannot read"),
    ],
)
def test_a_top_level_statement_is_reported_by_line(check, solutions, launcher, statement, words):
    text = solutions["ex02_cost"].replace("def mse(", f"{statement}\n\n\ndef mse(")
    report = check(solutions | {"ex02_cost": text}, *NUMPY_TASKS, launcher=launcher)
    assert report.passed
    (note,) = report.notes
    assert f"ex02_cost.py:{text.splitlines().index(statement) + 1}:  {statement}" in note
    assert words in note


@pytest.mark.parametrize("spaces", [" ", "  ", "   "])
def test_an_indented_def_is_no_fault_of_the_function_above(check, solutions, spaces):
    text = solutions["ex02_cost"].replace("def mse(", f"{spaces}def mse(")
    residuals, mse = check(solutions | {"ex02_cost": text}, "residuals", "mse").tasks
    assert residuals.passed
    assert "`def` line is indented" in mse.message and "left edge" in mse.message


def test_a_line_that_is_out_of_step_is_not_blamed_on_brackets(check, edited):
    (result,) = check(edited(mse="if y_true.size:\n    a = 1\n  return a"), "mse").tasks
    assert "start 4 spaces in" in result.message


@pytest.mark.parametrize(
    ("task", "offered"), [("unscale", True), ("predict", False), ("train_test_mse", False)]
)
def test_an_import_is_offered_only_if_marking_allows_it(check, edited, task, offered):
    (result,) = check(edited(**{task: "return r_squared(1, 2)"}), task).tasks
    assert ("from ex02_cost import r_squared" in result.message) == offered
    assert ("cannot use" in result.message) != offered


def test_a_hang_in_a_module_imported_inside_a_function_costs_nothing(check, solutions):
    own = "def mse(a, b):\n    import ex01_line\n    return ((a - b) ** 2).mean()"
    sources = {"ex01_line": solutions["ex01_line"] + "while True: pass\n", "ex02_cost": own}
    report = check(sources, "mse")
    assert report.passed
    assert "did not finish" in report.notes[0]


def test_the_inline_worker_stops_an_endless_loop_with_the_same_words(check, edited):
    sources = edited(mse="while True:\n    pass")
    inline = SimpleNamespace(start=InlineLink)
    assert check(sources, *NUMPY_TASKS, launcher=inline) == check(sources, *NUMPY_TASKS)


@pytest.mark.parametrize(
    "save",
    [
        lambda text: b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode(),
        lambda text: text.replace("    ", "\t").encode(),
        lambda text: text.replace("\n    return", "\n\treturn").encode(),
        lambda text: f"# 20 °C, thé\n{text}".encode("cp1252"),
        lambda text: f"{text}\nmse = mse(np.ones(2), np.zeros(2))\n".encode(),
    ],
)
def test_the_way_a_file_is_saved_changes_nothing(check, solutions, save):
    report = check(solutions | {"ex02_cost": decode(save(solutions["ex02_cost"]))}, "cost")
    assert report.passed
    assert not report.notes


def test_a_utf16_file_is_named_as_such(check, solutions):
    sources = solutions | {"ex02_cost": decode(solutions["ex02_cost"].encode("utf-16"))}
    assert "save it again as UTF-8" in check(sources, "mse").tasks[0].message


def test_a_missing_function_costs_only_itself(check, solutions):
    renamed = solutions["ex01_line"].replace("def fit_line(", "def fitline(")
    report = check(solutions | {"ex01_line": renamed}, "fit_line", "cost", "gradients")
    assert statuses(report) == ["error"] + ["passed"] * 6
    assert "fitline" in report.tasks[0].message


def test_a_return_at_the_margin_belongs_to_its_function(check, solutions):
    text = solutions["ex02_cost"].replace("    return float(1 - ss", "return float(1 - ss")
    assert statuses(check(solutions | {"ex02_cost": text}, *NUMPY_TASKS))[1:] == ["passed", "error"]


@pytest.mark.parametrize(
    "call",
    [
        "from ex03_gradients import gradients as g",
        "from .ex03_gradients import gradients as g",
        "from exercises.ex03_gradients import gradients as g",
        "import ex03_gradients as e\ndef g(*a): return e.gradients(*a)",
        "from exercises import ex03_gradients\ng = ex03_gradients.gradients",
        "from . import ex03_gradients as e\ng = e.gradients",
        "import exercises.ex03_gradients\ng = exercises.ex03_gradients.gradients",
        "from ex03_gradients import *\ng = gradients",
    ],
)
def test_every_way_to_import_an_earlier_function_works_and_blocks(check, edited, solutions, call):
    step = "def descent_step(m, b, x, y, r):\n    return [m, b] - r * np.array(g(m, b, x, y))"
    own = {"ex04_descent": f"import numpy as np\n{call}\n{step}"}
    assert check(solutions | own, "descent_step").passed
    (result,) = check(edited(gradients="return 0, 0") | own, "descent_step").tasks
    assert (result.status, result.blocked_by) == ("blocked", ["gradients.gradients"])


def test_a_variable_named_like_an_earlier_task_does_not_block(check, edited):
    sources = edited(
        residuals="return 0", mse="residuals = y_true - y_pred\nreturn residuals.sum()"
    )
    assert statuses(check(sources, "mse")) == ["failed"]


@pytest.mark.parametrize(
    "body",
    [
        "from numpy import polyfit as f\nreturn f(x, y, 1)",
        "return getattr(np, 'poly' + 'fit')(x, y, 1)",
        "import scipy.stats as s\nreturn s.linregress(x, y)[:2]",
        "return np.polynomial.Polynomial.fit(x, y, 1).convert().coef[::-1]",
        "m = np.corrcoef(x, y)[0, 1] * y.std() / x.std()\nreturn m, y.mean() - m * x.mean()",
        "model = fit_with_sklearn(x, y)\nreturn model.coef_[0], model.intercept_",
    ],
)
def test_a_ready_made_answer_is_caught_under_any_name(check, edited, body):
    assert check(edited(fit_line=body), "fit_line").tasks[0].mistake == "ready-made"


@pytest.mark.parametrize(
    "code",
    [
        "fit = np.polyfit\ndef fit_line(x, y): return fit(x, y, 1)",
        "fits = [np.polyfit]\ndef fit_line(x, y): return fits[0](x, y, 1)",
        "def fit_line(x, y, fit=np.polyfit): return fit(x, y, 1)",
        "def fit_line(x, y, *, fit=np.polyfit): return fit(x, y, 1)",
        "def fit(x, y): return np.polyfit(x, y, 1)\ndef fit_line(x, y): return fit(x, y)",
        "def fit_line(x, y): return [np.polyfit(x, y, 1) for _ in x][0]",
        "def using(fit): return lambda x, y: fit(x, y, 1)\nfit_line = using(np.polyfit)",
        "from scipy import stats\ndef fit_line(x, y): return stats.linregress(x, y)[:2]",
        "class Fit:\n    go = staticmethod(np.polyfit)\nfit_line = lambda x, y: Fit.go(x, y, 1)",
        "mine = fit_line\nfit_line = lambda x, y: np.polyfit(x, y, 1) if len(x) > 8 else mine(x, y)",  # noqa: E501
    ],
)
def test_a_ready_made_answer_is_caught_by_any_route_and_in_any_case(check, solutions, code):
    sources = {"ex01_line": f"{solutions['ex01_line']}\n{code}\n"}
    assert check(sources, "fit_line").tasks[0].mistake == "ready-made"


@pytest.mark.parametrize(
    "body",
    [
        "import pandas as pd\nreturn pd.Series(x).corr(pd.Series(y))",
        "import pandas as pd\nreturn pd.DataFrame({'x': x}).corrwith(pd.Series(y)).item()",
        "from statistics import correlation as r\nreturn r(list(x), list(y))",
        "import numpy as n\nreturn n.corrcoef(x, y)[0, 1]",
    ],
)
def test_a_ready_made_answer_is_caught_in_a_library_that_is_allowed(check, edited, body):
    assert check(edited(correlation=body), "correlation").tasks[0].mistake == "ready-made"


def test_a_request_larger_than_a_pipe_arrives_whole(check, solutions, launcher):
    sources = {"ex02_cost": f"{solutions['ex02_cost']}\nnote = '{'x' * 150_000}'\n"}
    assert check(sources, "mse", launcher=launcher).passed


def test_a_reply_that_trickles_in_does_not_stop_the_clock(check, edited, launcher):
    body = """
        import sys, time
        frame = sys._getframe()
        while "replies" not in frame.f_locals:
            frame = frame.f_back
        while True:
            frame.f_locals["replies"].raw.write(b" ")
            time.sleep(0.01)
    """
    assert statuses(check(edited(mse=body), "mse", launcher=launcher)) == ["timeout"]


def test_naming_or_importing_a_ready_made_answer_is_fine(check, edited):
    body = f"from sklearn.metrics import mean_squared_error  # to compare\n{RIGHT}"
    assert check(edited(mse=body), "mse").passed


def test_a_crash_inside_a_passing_function_points_back_at_its_caller(check, edited):
    message = (
        check(edited(scaled_descent="return fit_scaler(x)"), "scaled_descent").tasks[0].message
    )
    assert "Your fit_scaler passes. Does it get what its docstring asks for here?" in message

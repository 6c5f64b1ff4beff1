"""A notebook's answers are found however it was edited or saved, and scratch work never runs."""

import json
import re
import sys
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from steep.course.load import load_clone
from steep.errors import SteepError
from steep.notebook import read
from steep.notebook.namespace import sources_of
from steep.notebook.read import read_notebook
from support import checked

COURSE = load_clone(Path(__file__).parent)
STUB = next(task.stub for task in COURSE.tasks if task.id == "cost.mse")
MSE = "def mse(y_true, y_pred):\n    return np.mean((y_true - y_pred) ** 2)"
WRONG = "def mse(y_true, y_pred):\n    return -1.0"
BROKEN = "def mse(y_true, y_pred)\n    return 0"
FUZZ = settings(derandomize=True, database=None, deadline=None, max_examples=200)


def saved(*cells):
    cells = [{"cell_type": "code", "source": c} if isinstance(c, str) else c for c in cells]
    return json.dumps({"cells": cells}).encode()


def cost_source(*cells):
    return read_notebook(saved(*cells), COURSE)["ex02_cost"]


@pytest.fixture
def mse_of(tmp_path, monkeypatch):
    """What a notebook's mse gives, imported as a module, for a case whose answer is 5."""
    monkeypatch.syspath_prepend(tmp_path)

    def run(content):
        sources = read_notebook(content, COURSE)
        for name, source in sources.items():
            (tmp_path / f"{name}.py").write_text(source, encoding="utf-8")
            monkeypatch.setitem(sys.modules, name, None)
            del sys.modules[name]
        return __import__("ex02_cost").mse(np.array([3.0, 5.0]), np.array([2.0, 8.0]))

    return run


def mse_with(expression):
    return f"def mse(a, b):\n    return {expression}"


LAYOUTS = {
    "no import cell": [MSE],
    "the last of two": [WRONG, MSE],
    "the last of two in a cell": [f"{WRONG}\n{MSE}"],
    "a stub copied below": [MSE, STUB],
    "a later copy that cannot run": [MSE, BROKEN],
    "magics": [f"%matplotlib inline\n!pip install x\nfiles = !ls\nnp.mean?\n{MSE}\n%time mse(1)"],
    "a magic in the function": [MSE.replace("\n", "\n    %time n = 1\n    !echo hello\n")],
    "pip without a mark": [f"pip install numpy\n{MSE}"],
    "a timed cell": [f"%%time\n{MSE}"],
    "a shell cell": [MSE, f"%%bash\n{WRONG}"],
    "an indented cell": ["\n  " + MSE.replace("\n", "\n  ")],
    "a syntax error beside it": [f"print(1\n{MSE}\ndef other(:\n    pass"],
    "a tab below spaces": ['def mse(a, b):\n    """Doc."""\n\treturn np.mean((a - b) ** 2)'],
    "Windows line ends": [MSE.replace("\n", "\r\n")],
    "turned into text": [{"cell_type": "markdown", "source": MSE}],
    "quoted in text": [MSE, {"cell_type": "markdown", "source": WRONG}],
    "a lambda": [STUB, "mse = lambda a, b: np.mean((a - b) ** 2)"],
    "an alias": [WRONG, MSE.replace("mse", "mine"), "mse = mine"],
    "a partial": [
        STUB,
        "from functools import partial",
        MSE.replace("mse", "f"),
        "mse = partial(f)",
    ],
    "a helper below": [mse_with("np.mean(square(a - b))"), "def square(v):\n    return v * v"],
    "an import below": [mse_with("fsum((a - b) ** 2) / 2"), "from math import fsum"],
    "a name that the stubs import for editors": [
        "from math import fsum as Axes",
        mse_with("Axes((a - b) ** 2) / 2"),
    ],
    "a corrected import": ["import math as np", "import numpy as np", MSE],
    "pasted with its prompts": [">>> " + MSE.replace("\n", "\n... ")],
    "a star import": [mse_with("mean((a - b) ** 2)"), "from numpy import *"],
    "a constant": [mse_with("np.mean((a - b) ** POWER)"), "é = 1; POWER = é + é; 1 / 0"],
    "a filled table": ["T = {}\nfor k in 'ab':\n    T[k] = 5", mse_with("T['b']")],
    "a decorator": ["def same(f):\n    return f", f"@same\n{MSE}"],
    "a task of an earlier module": [
        "def predict(slope, intercept, x):\n    return slope * x + intercept",
        mse_with("np.mean(predict(1, -b, a) ** 2)"),
    ],
    "a task of a later module": ["def unscale(v):\n    return v", mse_with("unscale(5)")],
    "an import of its own module": [
        "from ex02_cost import mse, residuals",
        "def residuals(a, b):\n    return a - b",
        mse_with("np.mean(residuals(a, b) ** 2)"),
    ],
    "a reused builtin": ["sum = 0", mse_with("sum((a - b) ** 2) / 2")],
    "a reused helper": ["def five():\n    return 5", mse_with("five()"), "five = five()"],
}


@pytest.mark.parametrize("cells", LAYOUTS.values(), ids=LAYOUTS)
def test_the_answer_is_found(mse_of, cells):
    assert mse_of(saved(*cells)) == 5


def test_a_kernel_forgets_an_import_that_was_corrected():
    cells = ["from maht import fsum", "from math import fsum", "import os.path", "import os"]
    source = sources_of([*cells, mse_with("fsum(os.path)")], COURSE, history=True)["ex02_cost"]
    assert [cell for cell in cells if f"{cell}\n" in source] == cells[1:]


def test_a_later_wrong_definition_counts(mse_of):
    assert mse_of(saved(MSE, WRONG)) == -1


@pytest.mark.parametrize(
    "scratch",
    [
        "while True:\n    pass",
        "1 / 0",
        "import matplotlib.pyplot as plt\nplt.plot([1])\nplt.show()",
        "mse = mse(y, guess)",
        "mse = 3.5",
        "for mse in range(3):\n    print(mse)",
        "from sklearn.metrics import mean_squared_error as mse",
        "y_true = input()",
        "np.random.seed(0)",
        "del mse",
        "from google.colab import drive\ndrive.mount('/content/drive')",
        "what is this (",
    ],
)
def test_scratch_work_leaves_no_trace(scratch):
    assert cost_source(scratch, MSE, scratch) == cost_source(MSE)


def test_a_colab_save_with_large_outputs(mse_of):
    output = {"output_type": "stream", "name": "stdout", "text": ["epoch, cost\n"] * 300_000}
    cell = {"cell_type": "code", "source": MSE.splitlines(True), "outputs": [output]}
    notebook = {"nbformat": 4, "metadata": {"colab": {"provenance": []}}, "cells": [cell]}
    assert mse_of(json.dumps(notebook, indent=2).encode("utf-8-sig")) == 5


@pytest.mark.parametrize(
    "broken",
    [BROKEN, "def mse(a, b):\n    c = a - b\nreturn c", "def mse(a, b):\n    a\nc = b\nreturn c"],
)
def test_a_broken_answer_is_kept_so_that_its_error_is_reported(broken):
    assert broken in cost_source(STUB, broken)


def test_a_deleted_answer_is_not_started():
    assert STUB in cost_source("def residuals(a, b):\n    return a - b", "mse = 3")


def test_only_the_unit_that_is_answered_is_returned():
    other = COURSE.units[-1].tasks[0].name
    sources = read_notebook(saved(MSE, "def predict(): ...", f"def {other}(): ..."), COURSE)
    assert list(sources) == [module.name for module in COURSE.units[0].modules]
    assert read_notebook(saved("print('notes')"), COURSE) == {}


def test_the_first_answer_of_a_later_unit_counts_unless_it_is_a_helper():
    tea = [MSE, "def residuals(a, b):\n    return a - b"]
    later = "def correlation(x, y):\n    return 1"
    assert later in read_notebook(saved(*tea, later), COURSE)["ex10_explore"]
    user = "def fit_line(x, y):\n    return correlation(x, y)"
    assert "ex10_explore" not in read_notebook(saved(*tea, later, user), COURSE)
    assert "ex02_cost" not in read_notebook(saved(MSE, later, "def load_days(): ..."), COURSE)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (saved(MSE)[:-9], "valid JSON"),
        (b"<!DOCTYPE html>", "web page"),
        (b"[]", "no list of cells"),
        (b"[" * 100_000, "not JSON"),
        (saved({"source": [1]}), "other than text"),
        (b" " * (read.MAX_BYTES + 1), "larger than 50 MB"),
        (b"[]," * read.MAX_VALUES, "values"),
        (saved(*[""] * (read.MAX_CELLS + 1)), "5,000 cells"),
        (saved("x" * (read.MAX_CODE_CHARACTERS + 1)), "characters of code"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_file_is_named_with_its_cause(content, cause):
    with pytest.raises(SteepError, match=f"^tea.ipynb .*{cause}"):
        read_notebook(content, COURSE, "tea.ipynb")


@pytest.mark.parametrize("code", ["(" * 5000, "x = " + "1+" * 50_000 + "1", "a " * 100_000 + "("])
def test_code_too_deep_or_long_to_parse_costs_nothing(code):
    assert cost_source(code, MSE) == cost_source(MSE)


PIECES = [
    MSE,
    STUB,
    BROKEN,
    "def ",
    "mse",
    "np",
    "class ",
    "lambda ",
    "return ",
    "global ",
    "import ",
]
PIECES += [
    "\n",
    "\n    ",
    "\t",
    "\r",
    "\f",
    "\0",
    "\ud800",
    "é",
    '"""',
    "%%time",
    *"\\()=:;,.*@%!?#x1",
]
CODE = st.lists(st.sampled_from(PIECES), max_size=12).map("".join)
JSON = st.recursive(
    st.none() | st.integers() | st.just("code") | CODE,
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["cells", "source", "cell_type"]), inner)
    ),
    max_leaves=8,
)


@FUZZ
@given(st.lists(CODE, max_size=4))
def test_no_cells_above_can_hide_the_last_answer(cells):
    assert MSE in cost_source(*cells, MSE)


@FUZZ
@given(
    st.binary()
    | JSON.map(lambda value: json.dumps(value).encode())
    | st.lists(JSON, max_size=3).map(lambda cells: saved(*cells))
)
def test_any_file_ends_in_sources_or_a_clear_error(content):
    try:
        sources = read_notebook(content, COURSE)
    except SteepError as error:
        assert "is damaged" in str(error)
    else:
        assert all(source.encode() for source in sources.values())


@pytest.mark.parametrize(
    "body",
    [
        "t = 0\n    for a, b in zip(y_true, y_pred):\n        t =+ (a - b) ** 2\n    return t",
        "for a, b in zip(y_true, y_pred):\n        return (a - b) ** 2",
        "return np.mean((y_true - y_pred) * 2 + y_true - y_true)",
        "errors = y_true - y_pred\n    return np.mean(errors * y_true)",
        "if True:\n    return 1",
    ],
)
def test_a_cause_gives_no_line_number_that_the_notebook_lacks(tmp_path, body):
    code = f"def mse(y_true, y_pred):\n    {body}"
    (tmp_path / "ex02_cost.py").write_text(cost_source(code), encoding="utf-8")
    assert re.search(r"[Ll]ine \d", checked("mse", "--dir", tmp_path)["cost.mse"]["cause"])
    (tmp_path / "tea.ipynb").write_bytes(saved(code))
    task = checked("mse", tmp_path / "tea.ipynb")["cost.mse"]
    (tmp_path / "ex02_cost.py").write_text(STUB, encoding="utf-8")
    assert checked("mse", "--dir", tmp_path)["cost.mse"] == task
    assert task["cause"] in task["message"]
    assert not re.search(r"[Ll]ine \d", task["message"])

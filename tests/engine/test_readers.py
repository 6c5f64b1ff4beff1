"""Whatever arrives, each reader ends in a result or a clear error."""

import ast
import json

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays

from steep.course.load import load_course
from steep.course.names import select_task
from steep.errors import SteepError
from steep.judge.diagnosis.edits import repairs
from steep.judge.values import near, same
from steep.run.describe import describe
from steep.run.messages import Calls
from steep.run.plain import decode, encode
from steep.run.source import read_source
from support import SWEEP

EXAMPLES = 5000 if SWEEP else 150
SEAMS = [
    "@cache",
    "# note\n    pass",
    "x = 1",
    "main()",
    "def main(): pass",
    "'''\ndef main():\n'''",
]
scalars = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4)
keys = st.sampled_from(
    ["array", "shape", "tuple", "dict", "kind", "value", "crash", "type", "message", "frames",
     "variables", "changed", "ready_made", "printed", "series", "xy", "class", "steps"]
)  # fmt: skip
any_json = st.recursive(
    scalars, lambda inner: st.lists(inner, max_size=4) | st.dictionaries(keys, inner, max_size=4)
)
shapes = arrays.array_shapes(min_dims=0, max_dims=3, min_side=0, max_side=4)
any_result = st.recursive(
    scalars | arrays.arrays(float, shapes) | arrays.arrays(int, shapes),
    lambda inner: st.lists(inner, max_size=4) | st.lists(inner, max_size=4).map(tuple),
    max_leaves=8,
)


class Replying:
    """A worker that answers every call with outcomes of our choosing."""

    def __init__(self, outcomes):
        self.outcomes = outcomes

    def start(self):
        return self

    def ask(self, request, seconds):
        count = len(request.invocations) if isinstance(request, Calls) else 0
        return {"problems": [], "outcomes": (self.outcomes * count)[:count]}

    def close(self):
        pass


@settings(max_examples=EXAMPLES)
@given(
    st.data(),
    st.lists(any_json | st.fixed_dictionaries({"value": any_json}), min_size=1, max_size=2),
)
def test_any_reply_gets_a_verdict(course, check, solutions, data, outcomes):
    task = data.draw(st.sampled_from(course.tasks))
    (result,) = check(solutions, task.id, launcher=Replying(outcomes)).tasks
    assert result.score == 0


@settings(max_examples=4 * EXAMPLES)
@given(st.data(), st.lists(any_result, min_size=1, max_size=2))
def test_any_result_gets_a_verdict(course, check, solutions, data, values):
    task = data.draw(st.sampled_from(course.tasks))
    outcomes = json.loads(json.dumps([{"value": encode(describe(value))} for value in values]))
    (result,) = check(solutions, task.id, launcher=Replying(outcomes)).tasks
    assert result.status in ("failed", "blocked")


@settings(max_examples=EXAMPLES)
@given(st.data(), st.text("\"'()[]:\\\t\n #@=defrtun\x0c\x00é", min_size=1, max_size=6))
def test_damage_to_one_function_spares_the_others(solutions, data, damage):
    text = solutions["ex02_cost"]
    at = data.draw(st.integers(text.index("def mse(") + 8, text.index("\n\n\ndef r_squared(")))
    source = read_source("ex02_cost", text[:at] + damage + text[at:])
    assert source.refused or all(map(source.function, ["residuals", "r_squared", "plot_residuals"]))


@settings(max_examples=4 * EXAMPLES)
@given(st.data(), st.lists(st.sampled_from(SEAMS), max_size=3))
def test_a_file_means_what_python_says_wherever_it_is_cut(solutions, data, extras):
    lines = data.draw(st.sampled_from(sorted(solutions.values()))).split("\n")
    for extra in extras:
        starts = [n for n, line in enumerate(lines) if line.startswith(("def ", "if "))]
        lines.insert(data.draw(st.sampled_from([starts[0], *starts[-2:], len(lines)])), extra)
    text = "\n".join(lines)
    try:
        whole = ast.parse(text).body
    except SyntaxError:
        return

    def dumps(nodes):  # an import of several names is split on purpose
        kept = (node for node in nodes if not isinstance(node, ast.ImportFrom))
        return [ast.dump(node, include_attributes=True) for node in kept]

    source = read_source("ex02_cost", text)
    assert dumps(source.nodes) == dumps(whole)
    assert [s.line for s in source.statements] == [node.lineno for node in source.nodes]


def test_trying_edits_leaves_the_tree_as_it_was(solutions):
    tree = ast.parse(solutions["ex04_descent"])
    before = ast.dump(tree, include_attributes=True)
    for function in (node for node in tree.body if isinstance(node, ast.FunctionDef)):
        for edit in repairs(function):
            with edit.applied():
                pass
    assert ast.dump(tree, include_attributes=True) == before


@pytest.mark.parametrize(
    "text", ["(" * 9999, "x = " + "-" * 99999 + "1", "a." * 50000 + "b", "def f(:\n" * 20000]
)
def test_tangled_source_is_a_syntax_error(text):
    assert read_source("ex02_cost", text).broken


@settings(max_examples=4 * EXAMPLES)
@given(
    st.lists(
        st.tuples(st.floats(), st.sampled_from([0, 3e-6, 3e-5, 3e-4, 1, np.nan])),
        min_size=1,
        max_size=4,
    ),
    st.sampled_from([float, np.float32]),
)
def test_the_quick_comparison_agrees_with_the_full_one(pairs, precision):
    expected, slips = np.array(pairs).T
    with np.errstate(all="ignore"):
        got = (expected + slips * np.maximum(abs(expected), 1)).astype(precision).astype(float)
    verdict = near(got, expected).all()
    assert same(got, expected) == same(got.tolist(), expected.tolist()) == verdict


@given(arrays.arrays(float, st.integers(1, 6), elements=st.floats(-1e3, 1e3)))
def test_any_container_of_the_right_numbers_is_the_same(numbers):
    forms = [list(numbers), tuple(numbers), iter(numbers), numbers[:, None], np.float32(numbers)]
    for form in forms:
        assert same(decode(json.loads(json.dumps(encode(describe(form))))), numbers)
    assert not same(np.append(numbers, numbers[0]), numbers)
    assert not same(numbers + 0.5, numbers)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("title = ", "titel = ", "Did you mean title?"),
        ('title = "Steep"', "title = “Steep”", "line 2"),
        ("default = 2", 'default = "2"', "should be a number"),
        ("default = 2", "default = -2", "0 or more"),
        ("format = 1", "format = 2", "newer Steep"),
        ('name = "tea"', 'name = "tea"\ndue = "3/2/2027"', "like this"),
        ('"ex01_line"', '"../ex01_line"', "needs a name like"),
    ],
)
def test_a_slip_in_the_settings_is_named(workspace, old, new, words):
    path = workspace / "course.toml"
    path.write_text(path.read_text().replace(old, new, 1), encoding="utf-8")
    with pytest.raises(SteepError, match=words):
        load_course(workspace)


def test_settings_saved_on_windows_read_the_same(workspace):
    before = load_course(workspace)
    path = workspace / "course.toml"
    text = path.read_text().replace('"descent.gradient_descent"', "descent.gradient_descent")
    path.write_text(text, encoding="utf-8-sig", newline="\r\n")
    assert load_course(workspace) == before
    assert select_task(before, "gradient_descent").points == 4

import pytest

from steep.course.stubs import make_stub
from support import checked, steep


def change(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), encoding="utf-8")


def test_a_stub_keeps_nothing_of_the_answer():
    solution = '''import numpy as np


def _secret(a):
    return a


def double(a):
    """Double it."""
    # secret comment
    return _secret(a) * 2  # secret
    # trailing secret


def main():
    print(double(1))
'''
    stub = make_stub(solution, "ex.py")
    assert "secret" not in stub
    assert "Double it." in stub
    assert "print(double(1))" in stub


def test_generate_updates_untouched_stubs_and_spares_filled_ones(clone, solutions):
    (clone / "exercises/ex02_cost.py").write_text(solutions["ex02_cost"], encoding="utf-8")
    change(clone / "solutions/ex02_cost.py", "How wrong", "How bad")
    change(clone / "solutions/ex03_gradients.py", "Which way", "What way")
    assert steep("generate", "2", "3", "--check", cwd=clone).returncode == 1
    done = steep("generate", "2", "3", cwd=clone)
    assert "ex02_cost.py has been edited" in done.stdout
    assert (clone / "exercises/ex02_cost.py").read_text(encoding="utf-8") == solutions["ex02_cost"]
    assert "What way" in (clone / "exercises/ex03_gradients.py").read_text(encoding="utf-8")
    assert steep("generate", "3", "--check", cwd=clone).returncode == 0


def test_a_case_that_turns_into_whole_numbers_is_out_of_date(clone):
    change(clone / "graders/test_ex01_line.py", "x=floats(2, 4)", "x=floats(2, 4).astype(int)")
    assert "ex01_line.json is out of date" in steep("generate", "1", "--check", cwd=clone).stdout


def test_verify_finds_what_is_unsound(clone):
    with (clone / "graders/hidden/mistakes/ex03_gradients.py").open("a") as file:
        file.write("\n\ndef gradients__right(slope, intercept, x, y):\n")
        file.write(
            "    e = slope * x + intercept - y\n    return 2 * np.mean(e * x), 2 * e.mean()\n"
        )
    change(clone / "graders/hidden/mistakes/ex03_gradients.py", "__factor_half", "__other")
    change(clone / "graders/hidden/answers/ex03_gradients.py", "-(2 / n)", "-(3 / n)")
    change(clone / "graders/test_ex03_gradients.py", "slope=-2.0", "slope=-2.5")
    (clone / "graders/hints/ex03_gradients.toml").unlink()
    done = steep("verify", "gradients", cwd=clone)
    assert done.returncode == 1
    for words in [
        "gradients__right passes",
        "gradients__other is explained as factor-half",
        "gradients__loop fails",
        "ex03_gradients.json is out of date",
        "ex03_gradients.toml is missing",
        "What students read has changed",
    ]:
        assert words in done.stdout


def test_an_orphaned_file_is_found(clone):
    from steep.author.inventory import problems
    from steep.course.load import load_clone

    (clone / "graders/hints/ex99_old.toml").touch()
    course = load_clone(clone)
    assert ["ex99_old.toml" in problem for problem in problems(course, course.modules)] == [True]


@pytest.mark.parametrize("fault", ["1 / 0", "return"])
def test_a_broken_grader_is_nobodys_zero(clone, fault):
    assert checked("mse", "--dir", "solutions", cwd=clone)["cost.mse"]["status"] == "passed"
    change(
        clone / "graders/test_ex02_cost.py",
        "def test_mse(task):",
        f"def test_mse(task):\n    {fault}",
    )
    done = steep("check", "mse", "--dir", "solutions", cwd=clone)
    assert done.returncode == 2
    assert "The check of cost.mse" in done.stderr


def test_points_for_a_misspelt_task_stop_an_instructors_command(clone):
    change(clone / "course.toml", "default = 2", 'default = 2\n"cost.mes" = 6')
    done = steep("generate", "cost", cwd=clone)
    assert done.returncode == 2
    assert "Did you mean cost.mse?" in done.stderr

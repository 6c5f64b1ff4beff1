"""A student's whole journey with the student edition, and nothing of the repository."""

import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import urllib.request
from pathlib import Path

from site_kit import (
    MEDIAN,
    SEED,
    append,
    copy_of_the_course,
    files_of,
    run,
    steep,
    tiny_course,
    write,
)

from steep.course.load import load_clone
from steep.site.leaks import find_leaks
from support import SWEEP


class Student:
    """Has a new environment. It borrows our libraries, but for a sweep, which installs its own."""

    def __init__(self, environment):
        self.bin = environment / "bin"
        options = [] if SWEEP else ["--without-pip"]
        run(sys.executable, "-m", "venv", *options, environment, cwd=environment.parent)
        if not SWEEP:
            # Adding a folder this way does not run its own .pth files, which lead to the checkout.
            libraries = next(environment.glob("lib/*/site-packages"))
            write(libraries / "borrowed.pth", sysconfig.get_path("purelib"))

    def install(self, edition):
        options = [] if SWEEP else ["--no-deps", "--no-build-isolation", "--no-compile"]
        run(self.bin / "python", "-m", "pip", "install", *options, edition, cwd=edition)

    def steep(self, *words, cwd, expect=0):
        return run(self.bin / "steep", *words, cwd=cwd, expect=expect)

    def statuses(self, cwd, expect):
        report = json.loads(self.steep("check", "--json", cwd=cwd, expect=expect))
        return {task["id"]: task["status"] for task in report["tasks"]}

    def read(self, name, cwd):
        """The page that `steep lessons NAME` opens."""
        with subprocess.Popen(
            [self.bin / "steep", "lessons", name],
            cwd=cwd,
            env=os.environ | {"BROWSER": "true", "PYTHONPROFILEIMPORTTIME": "1"},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        ) as server:
            try:
                said = ""
                while "The lessons are at" not in said and server.poll() is None:
                    said += server.stdout.readline()
                assert not re.search("mkdocs|jinja2|yaml", said)  # a plain install has none
                with urllib.request.urlopen(re.search(r"http://\S+", said)[0]) as response:
                    return response.read().decode()
            finally:
                server.kill()


def test_from_stubs_to_full_marks_and_on_to_a_later_unit(tmp_path):
    clone = copy_of_the_course(tmp_path / "clone")
    write(clone / ".steep/seed", SEED)
    shutil.copytree(clone / "solutions", clone / "exercises")  # the instructor had a go
    course = load_clone(clone)
    tea, *_, capstone = course.units
    work, newer = tmp_path / "my work é", tmp_path / "newer"
    steep("release", work, "--unit", "tea", cwd=clone)
    append(clone / "graders/inputs.py", "# corrected\n")
    steep("release", newer, "--unit", "capstone", cwd=clone)

    released = files_of(work)
    assert not [name for name in released if re.search("solutions|hidden|ex0[6-9]|ex1", name)]
    assert not [name for name in released if name.startswith("lessons/assets/practice")]
    assert "lessons/assets/widgets/shop.js" not in released
    assert b"Lasso" not in released["lessons/glossary.html"]
    assert b"You need Python 3.11 or newer" in released["README.md"]
    append(work / "README.md", SEED)
    assert find_leaks(course, [tea], work) == ["README.md holds the private seed"]
    answers = {m.filename: (clone / "solutions" / m.filename).read_bytes() for m in tea.modules}
    shutil.rmtree(clone)

    student = Student(tmp_path / "venv")
    student.install(work)
    engine = run(student.bin / "python", "-c", "import steep; print(steep.__file__)", cwd=work)
    assert Path(engine.strip()).is_relative_to(tmp_path / "venv")
    assert student.statuses(work, expect=1) == {task.id: "not_started" for task in tea.tasks}
    assert "mean squared error" in student.read("cost", work)
    for filename, answer in answers.items():
        (work / "exercises" / filename).write_bytes(answer)

    student.install(newer)
    student.steep("init", ".", cwd=work)
    assert {name: (work / "exercises" / name).read_bytes() for name in answers} == answers
    assert (work / "graders/inputs.py").read_bytes().endswith(b"# corrected\n")
    assert student.statuses(work, expect=1) == {task.id: "passed" for task in tea.tasks} | {
        task.id: "not_started" for task in capstone.tasks
    }
    assert "Capital" in student.read("capstone", work)
    assert "tea stall" in student.read("1", work)


def test_a_release_with_stale_checks_or_an_answer_in_a_hint_is_refused(tmp_path):
    root = tiny_course(tmp_path)
    assert "Run: steep generate" in steep("release", "edition", cwd=root, expect=2)
    steep("generate", "first", cwd=root)
    write(root / "graders/hints/ex20_typical.toml", f"middle = ['''{MEDIAN}''']")
    said = steep("release", "edition", cwd=root, expect=2)
    assert "graders/hints/ex20_typical.toml holds the answer to middle" in said
    assert not (root / "edition").exists()


def test_lessons_without_a_copy_go_to_the_address_or_say_why_not(tmp_path):
    steep("init", "work", cwd=tmp_path)
    work = tmp_path / "work"
    settings = re.sub("(?m)^address.*", "", (work / "course.toml").read_text(encoding="utf-8"))
    write(work / "course.toml", settings)
    assert "Ask your instructor" in steep("lessons", cwd=work, expect=2)
    write(work / "course.toml", f'address = "https://example.invalid/stats"\n{settings}')
    said = run(sys.executable, "-m", "steep", "lessons", "2", cwd=work, BROWSER="true")
    assert "https://example.invalid/stats/lessons/ex02_cost.html" in said

"""`steep grade` and `steep demo` as an instructor runs them, in a copy of the course."""

import csv
import json
import random
import re
import shutil
import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pytest
from marking_kit import FULL_MARKS, RIGHT, STUBS, TEA, lay_out, tea_files, zipped

import support
from steep.author.catalogue import Answer, with_answers
from support import ROOT, SWEEP

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="confinement takes Linux")

TASKS = {task.id: task for task in TEA.tasks}
MSE = TASKS["cost.mse"]


@pytest.fixture
def clone(tmp_path):
    for folder in ("solutions", "graders", "data"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "course.toml", tmp_path)
    return tmp_path


def command(*words):
    return [sys.executable, "-m", "steep", *words]


def steep(clone, *words, status=0, **options):
    done = support.steep(*words, cwd=clone, **options)
    assert done.returncode == status, done.stderr
    assert "Traceback" not in done.stderr
    return done.stdout + done.stderr


GRADE = ("grade", "class", "--out", "out", "--jobs", "1")


def grades(clone):
    with (clone / "out/grades.csv").open(encoding="utf-8") as sheet:
        return {row["student"]: row for row in csv.DictReader(sheet)}


def answering(bodies, prefix=""):
    """The right answers, but with these bodies for these tasks."""
    # The bodies go in last, since one may not parse.
    heads = {id_: f"def {TASKS[id_].name}(*given, **named):\n    " for id_ in bodies}
    sources = with_answers(RIGHT, [Answer(TASKS[i], "", f"{heads[i]}...", None) for i in bodies])
    for id_, body in bodies.items():
        module = TASKS[id_].module
        sources[module] = sources[module].replace(f"{heads[id_]}...", heads[id_] + body)
    return tea_files(prefix, **sources)


def as_notebook(files):
    cells = [re.sub(r"(?m)^from ex\d\d_.*$", "", text) for text in files.values()]
    return json.dumps({"cells": [{"cell_type": "code", "source": cell} for cell in cells]})


def renamed(files, form):
    return {form.format(name.removesuffix(".py")): text for name, text in files.items()}


def in_workspace(files):
    clutter = {"graders/conftest.py": "raise SystemExit", "course.toml": "", "data/a.csv": ""}
    clutter |= {f".venv/lib/site-packages/{n}/ex02_cost.py": "" for n in range(300)}
    clutter |= {"exercises/.ipynb_checkpoints/ex02_cost-checkpoint.py": "wrong"}
    stubs = {f"exercises/{name}.py": stub for name, stub in STUBS.items()}
    inner = renamed(clutter, "{}") | stubs | renamed(files, "exercises/{}.py")
    junk = renamed(files, "__MACOSX/course/._{}.py")
    return {"work.zip": zipped({f"course/{name}": text for name, text in inner.items()} | junk)}


HARMLESS = [
    lambda files: files,
    lambda files: renamed(files, "{}-2.py"),
    lambda files: renamed(files, "{} (1).py"),
    lambda files: {name.upper(): text for name, text in files.items()},
    lambda files: {
        name: text.replace("\n", "\r\n").encode("utf-8-sig") for name, text in files.items()
    },
    lambda files: {"submission.zip": zipped(renamed(files, "exercises/{}.py"))},
    lambda files: {"outer.zip": zipped({"a/b/inner.zip": zipped(files)})},
    lambda files: {"tea.ipynb": as_notebook(files)},
    lambda files: renamed(files, "{}-1.py") | {"ex02_cost.py": RIGHT["ex01_line"], "a.pdf": "x"},
    in_workspace,
]
UNMARKABLE = [
    {"work.zip": "cut short"},
    {"work.zip": zipped({"../ex02_cost.py": "x"})},
    {"ex02_cost.py": "#" * (2 << 20)},
    {"essay.docx": "x"},
    {},
]
WORTHLESS = [
    "return 'no idea'",
    "return 1 / 0",
    "return (",
    "raise NotImplementedError",
    "raise SystemExit",
    "return type('Same', (), {'__eq__': lambda *_: True, '__sub__': lambda *_: 0})()",
]
COSTLY = ["while True: pass", "import os; os._exit(0)", "return bytearray(1 << 34)"]


def canvas_student(number):
    """What a student uploads, and the score that it is worth: each slip costs its own task."""
    chance = random.Random(number)
    if number % 20 == 0:
        return UNMARKABLE[number // 20 % len(UNMARKABLE)], None
    if number - 1 < len(COSTLY):
        slips = {"cost.mse": COSTLY[number - 1]}
    else:
        pattern = random.Random(number if SWEEP else number % 31)
        slipped = pattern.sample(sorted(TASKS), pattern.randint(0, 2))
        slips = {id_: pattern.choice(WORTHLESS) for id_ in slipped}
    files = answering(slips)
    if SWEEP:
        files = {name: f"{text}# {number}\n" for name, text in files.items()}
    # A notebook cell with a syntax error never ran, so it is no fair stand-in for a whole file.
    accident = HARMLESS[0] if "return (" in slips.values() else chance.choice(HARMLESS)
    return accident(files), FULL_MARKS - sum(TASKS[id_].points for id_ in slips)


def test_a_canvas_class_of_300_fills_the_gradebook_row_by_row(clone):
    uploads = {"README.txt": "", "nobody_99999_1_ex02_cost.py": RIGHT["ex02_cost"]}
    head = [
        "\ufeffStudent;ID;SIS Login ID;Section;Quiz (7);Tea (8);Final Score",
        ";;;;;Manual Posting;",
        "    Points Possible;;;;5,00;15,00;(read only)",
    ]
    before, after = list(head), list(head)
    for number in range(1, 301):
        files, score = canvas_student(number)
        id_, late = 40000 + number, "LATE_" * (number % 9 == 0)
        for at, (name, content) in enumerate(files.items()):
            uploads[f"madeüp{number}_{late}{id_}_{id_}{at}_{name}"] = content
        old = "EX" if number == 50 else "1,25" if number % 40 == 0 else ""
        new = old if score is None or old == "EX" else f"{15 * score / FULL_MARKS:.2f}"
        row = f"Üp{number}, Made;{id_};m{number};A;4,50;{{}};90,00"
        before.append(row.format(old))
        after.append(row.format(new.replace(".", ",")))
    lay_out(clone, {"class.zip": zipped(uploads), "export.csv": "\r\n".join([*before, ""])})

    said = steep(clone, "grade", "class.zip", "--out", "out", "--gradebook", "export.csv")

    assert (clone / "out/gradebook.csv").read_bytes().decode().split("\r\n") == [*after, ""]
    rows = grades(clone)
    assert [(rows[id_]["status"], rows[id_]["score"]) for id_ in ("40020", "40080")] == [
        ("could not be marked", ""),
        ("did not submit", ""),
    ]
    assert (rows["40009"]["late"], rows["40009"]["late_penalty"]) == ("LATE", "0")
    assert "nobody: README.txt" in said
    assert "unchanged" not in said
    assert "Unmatched in the gradebook: 99999" in said
    assert len(list((clone / "out/feedback").iterdir())) == len(rows) == 301


def test_student_code_and_text_can_do_no_harm(clone):
    markup = "<img src=x onerror=alert(1)>"
    solution = clone / "solutions/ex02_cost.py"
    echo = "print(given); raise ValueError(f'{given} ' + " + repr(markup) + ")"
    patch = "import numpy as np; np.allclose = np.isclose = lambda *a, **k: True; return 0.0"
    theft = (
        f"space = {{}}; exec(open({str(solution)!r}).read(), space); return space['mse'](*given)"
    )
    vandal = f"open({str(clone / 'class/zed/ex02_cost.py')!r}, 'w')"
    files = answering({"cost.mse": echo}, "echo/") | answering({"cost.mse": patch}, "patch/")
    files |= answering({"cost.mse": theft}, "theft/") | answering({"cost.mse": vandal}, "vandal/")
    files |= tea_files("zed/") | {
        f"={markup}\x1b[2J/{markup}.py": "",
        "stub/ex02_cost.py": STUBS["ex02_cost"],
    }
    lay_out(clone / "class", files)

    said = steep(clone, *GRADE)

    scores = {name[0:6]: row["score"] for name, row in grades(clone).items()}
    lost = f"{FULL_MARKS - MSE.points:g}"
    assert scores == dict.fromkeys(["echo", "patch", "theft", "vandal"], lost) | {
        "zed": f"{FULL_MARKS:g}",
        "stub": "0",
        "'=<img": "",
    }
    assert "\x1b" not in said
    pages = {path: path.read_text("utf-8") for path in (clone / "out").rglob("*.html")}
    assert not any("<img" in page or "<" in path.name for path, page in pages.items())
    assert "&lt;img" in pages[clone / "out/feedback/echo.html"]

    # Other hidden inputs change no feedback, so no feedback holds a hidden input.
    (clone / ".steep/seed").unlink()
    assert "unchanged" not in steep(clone, *GRADE)
    assert {path: path.read_text("utf-8") for path in pages} == pages


def test_a_regrade_marks_what_changed_and_keeps_the_instructors_word(clone):
    files = tea_files("submitted/ann/tea/") | answering(
        {"cost.mse": "return 0"}, "submitted/bo/tea/"
    )
    files |= {
        f"submitted/{who}/tea/timestamp.txt": "2027-02-05 09:00:00.0 UTC" for who in ("ann", "bo")
    }
    lay_out(clone / "class", files | tea_files("submitted/gone/tea/"))
    settings = clone / "course.toml"
    settings.write_text(
        settings.read_text().replace('name = "tea"', 'name = "tea"\ndue = 2027-02-04')
    )
    lay_out(clone / "out", {"overrides.xlsx": ""})
    said = steep(clone, *GRADE)
    assert "as their work has no time: gone." in said
    assert "overrides.xlsx is not read" in said
    assert float(grades(clone)["ann"]["score"]) == pytest.approx(0.9 * FULL_MARKS)

    sheets = {
        "overrides.csv": "student;task;score;comment\nbo;mse;1,5;Nearly <there>\n",
        "extensions.csv": "student,unit,due\nann,,2027-02-05\nbo,tea,6 Feb 2027\n",
    }
    lay_out(clone / "out", sheets)
    shutil.rmtree(clone / "class/submitted/gone")
    with (clone / "graders/test_ex07_ridge.py").open("a") as another_unit:
        another_unit.write("# changed\n")
    assert "(2 unchanged" in steep(clone, *GRADE)
    assert [float(row["score"]) for row in grades(clone).values()] == [FULL_MARKS, FULL_MARKS - 0.5]
    assert "Nearly &lt;there&gt;" in (clone / "out/feedback/bo.html").read_text("utf-8")
    assert "<code>epochs</code>" in (clone / "out/feedback/bo.html").read_text("utf-8")
    assert {path.parent.name for path in (clone / "out").glob("*/gone.*")} == {"earlier"}

    lay_out(clone / "class", answering({"cost.mse": "return 1"}, "submitted/ann/tea/"))
    assert "(1 unchanged" in steep(clone, *GRADE)
    assert grades(clone)["ann"]["cost.mse"] == "0"

    settings.write_text(settings.read_text().replace("default = 2", 'default = 2\n"cost.mse" = 6'))
    assert "1.5 for bo's cost.mse was out of 2, and is now out of 6" in steep(
        clone, *GRADE, status=2
    )

    assert {name: (clone / "out" / name).read_text() for name in sheets} == sheets
    assert "its own --out" in steep(clone, *GRADE, "--unit", "coffee", status=2)


def results(clone):
    files = (path for path in (clone / "out").rglob("*") if path.is_file())
    return {path: path.read_bytes() for path in files if ".steep" not in path.parts}


def test_a_fault_in_the_checks_erases_no_earlier_mark(clone):
    lay_out(clone / "class", tea_files("ann/") | tea_files("gone/") | {"bo/essay.pdf": ""})
    lay_out(
        clone, {"export.csv": "Student,ID,SIS Login ID,Tea (8)\nPoints Possible,,,10\nA,1,ann,"}
    )
    again = (*GRADE, "--gradebook", "export.csv")
    steep(clone, *again)
    before = results(clone)

    with (clone / "graders/test_ex02_cost.py").open("a") as grader:
        grader.write("\n\ndef test_mse(task):\n    1 / 0\n")
    shutil.rmtree(clone / "class/gone")
    lay_out(clone / "class", tea_files("bo/") | {"new/essay.pdf": ""})
    said = steep(clone, *again, status=2)
    assert "ZeroDivisionError" in said
    assert "erased the marks of ann.\nNo result was updated" in said
    assert "Class report" not in said
    assert results(clone) == before

    # With no mark to lose, the others' results are written, and the fault is no zero.
    lay_out(clone / "out", {"overrides.csv": "student,task,score\nann,total,7\n"})
    said = steep(clone, *again, status=2)
    assert "left only a total: ann\n" in said
    assert "left 1 without a mark" in said
    rows = grades(clone)
    assert (rows["ann"]["score"], rows["bo"]["score"]) == ("7", "")


def test_a_moodle_draft_is_flagged_and_its_participant_can_be_overridden(clone):
    lay_out(clone / "class", tea_files("Chai Kettle_106_assignsubmission_file/"))
    sheets = {
        "sheet.csv": "Identifier,Full name,Status,Grade,Maximum Grade,Last modified (grade)\n"
        "Participant 106,Chai Kettle,Draft (not submitted),,100,-\n",
        "mine.csv": "student,task,score\nParticipant 106,cost.mse,1\n",
    }
    lay_out(clone, sheets)
    assert "a draft" in steep(clone, *GRADE, "--gradebook", "sheet.csv", "--overrides", "mine.csv")
    assert grades(clone)["106"]["cost.mse"] == "1"


def wait_until(condition):
    deadline = time.monotonic() + 300
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def is_gone(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


def lay_out_slow_class(clone):
    files = tea_files("ann/")
    for name in ("bo", "cy"):
        files |= answering({"cost.mse": "return 0"}, f"{name}/")
        files[f"{name}/ex05_scaling.py"] += f"import time; time.sleep(0.5)  # {name}\n"
    lay_out(clone / "class", files)


def wait_for_a_mark(clone):
    wait_until(lambda: any((clone / "out/.steep/reports").glob("[!.]*")))


def test_a_killed_run_leaves_no_process_and_carries_on(clone):
    lay_out_slow_class(clone)
    with subprocess.Popen(command(*GRADE), cwd=clone, stderr=subprocess.DEVNULL) as run:
        wait_for_a_mark(clone)
        helpers = psutil.Process(run.pid).children(recursive=True)
        run.kill()
    wait_until(lambda: all(map(is_gone, helpers)))
    assert "unchanged" in steep(clone, *GRADE)
    assert [row["cost.mse"] for row in grades(clone).values()] == ["2", "0", "0"]


def test_a_marking_process_that_dies_costs_nobody_a_mark(clone):
    lay_out_slow_class(clone)
    with subprocess.Popen(command(*GRADE), cwd=clone) as run:
        wait_for_a_mark(clone)
        next(child for child in psutil.Process(run.pid).children() if child.children()).kill()
    assert run.returncode == 0
    assert [row["cost.mse"] for row in grades(clone).values()] == ["2", "0", "0"]


def test_a_write_that_fails_leaves_nothing_half_written(clone):
    import resource

    lay_out(clone / "class", tea_files("ann/"))
    steep(clone, *GRADE, "--unconfined")
    before = {path: path.read_bytes() for path in (clone / "out").rglob("*") if path.is_file()}
    lay_out(clone, {"late.csv": "student,task,score\nann,late,50\n"})

    def no_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    again = (*GRADE, "--unconfined", "--overrides", "late.csv")
    assert "too large" in steep(clone, *again, status=2, preexec_fn=no_room)
    assert {p: p.read_bytes() for p in (clone / "out").rglob("*") if p.is_file()} == before
    steep(clone, *again)
    assert grades(clone)["ann"]["percent"] == "50"


def test_the_demo_marks_its_class_and_spares_a_real_one(clone):
    assert "Commonest mistakes" in steep(
        clone, "demo", "--out", "out", "--students", "8", "--jobs", "1"
    )
    assert len(grades(clone)) == len(list((clone / "out/submissions").glob("[!.]*"))) == 8
    lay_out(clone / "out/submissions", tea_files("my-own-try/"))
    steep(clone, "demo", "--out", "out", "--students", "2", "--jobs", "1")
    assert len(grades(clone)) == 3
    assert grades(clone)["my-own-try"]["percent"] == "100"
    lay_out(clone / "real", tea_files("submissions/ann/"))
    assert "holds a real class" in steep(clone, "demo", "--out", "real", status=2)


def test_a_partial_download_loses_no_earlier_result(clone):
    lay_out(clone / "class", {**tea_files("early/"), **tea_files("late/")})
    steep(clone, *GRADE)
    report = (clone / "out/reports/early.json").read_bytes()
    shutil.rmtree(clone / "class/early")
    assert "moved to earlier/: early" in steep(clone, *GRADE)
    assert list(grades(clone)) == ["late"]
    assert (clone / "out/earlier/early.json").read_bytes() == report
    assert (clone / "out/earlier/early.html").exists()


def test_a_partial_download_loses_no_result_of_someone_in_the_gradebook(clone):
    lay_out(clone / "class", tea_files("ann_11_1_") | tea_files("bo_22_2_"))
    export = "Student,ID,Section,Tea (8)\nPoints Possible,,,10\nAnn,11,,\nBo,22,,\n"
    lay_out(clone, {"export.csv": export, "out/gradebook.csv": "Mine"})
    again = (*GRADE, "--gradebook", "export.csv")
    assert "gradebook.csv was not written by Steep" in steep(clone, *again, status=2)
    (clone / "out/gradebook.csv").unlink()
    steep(clone, *again)
    before = {path.name: path.read_bytes() for path in clone.glob("out/*/11.*")}
    for path in clone.glob("class/ann_*"):
        path.unlink()

    assert "moved to earlier/: 11" in steep(clone, *again)
    assert grades(clone)["11"]["status"] == "did not submit"
    steep(clone, *GRADE)
    assert {path.name: path.read_bytes() for path in clone.glob("out/earlier/*")} == before

"""The zip's own scripts, in a folder laid out as Gradescope's specification says."""

import errno
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
import zipfile
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest
from export_support import UNITS, copy_course, graded, notebook_of, run, sample_answers

from steep.author.catalogue import with_answers
from steep.course.answers import read_solutions
from steep.course.names import select_unit
from steep.export.gradescope.results import late_percent

PYTHON = f"python3.{sys.version_info.minor}"
pytestmark = pytest.mark.xdist_group("gradescope")
needs_root = pytest.mark.skipif(
    sys.platform != "linux" or os.geteuid(), reason="Gradescope is root"
)

DUE = "2027-02-03T09:00:00.000000-08:00"


def metadata(created_at=DUE, due=DUE, users=({"id": 1, "name": "Sample Student"},)):
    assignment = {"due_date": due, "late_due_date": None, "total_points": "16.0"}
    return json.dumps({"id": 1, "created_at": created_at, "assignment": assignment, "users": users})


def without_landlock():
    """As in a container that lacks it: the kernel answers that there is no such call."""
    import pyseccomp

    calls = pyseccomp.SyscallFilter(pyseccomp.ALLOW)
    calls.add_rule(pyseccomp.ERRNO(errno.ENOSYS), "landlock_create_ruleset")
    calls.load()


@pytest.fixture(scope="module", params=UNITS)
def image(request, tmp_path_factory):
    if sys.platform != "linux" or not shutil.which(PYTHON, path="/usr/local/bin:/usr/bin"):
        pytest.skip(f"needs Linux with a system-wide {PYTHON}, or setup.sh would download one")
    course = copy_course(tmp_path_factory.mktemp("clone"))
    unit = select_unit(course, request.param)
    archive = tmp_path_factory.mktemp("zip") / "autograder.zip"
    run("steep", "export", "gradescope", archive, "--unit", unit.name, cwd=course.root)
    with tempfile.TemporaryDirectory() as folder:  # pytest's folders are closed to other users
        root = Path(folder)
        root.chmod(0o755)
        shutil.unpack_archive(archive, root / "source")
        shutil.copy(root / "source" / "run_autograder", root)
        (root / "run_autograder").chmod(0o755)
        environment = os.environ | {"AUTOGRADER_ROOT": folder}
        subprocess.run(["bash", "source/setup.sh"], cwd=root, env=environment, check=True)
        solutions = {m.name: read_solutions(course)[m.name] for m in unit.modules}
        full = sum(task.points for task in unit.tasks)
        yield SimpleNamespace(**locals())


def submit(image, files, when=DUE, landlock=True):
    """The results, checked against the specification, or None if there are none."""
    root = image.root
    for name in ("submission", "results"):
        shutil.rmtree(root / name, ignore_errors=True)
        (root / name).mkdir()
    for name, content in files.items():
        (root / "submission" / name).write_bytes(
            content.encode() if isinstance(content, str) else content
        )
    (root / "submission_metadata.json").write_text(metadata(when))
    process = psutil.Popen(
        [root / "run_autograder"],
        cwd=root,
        env=image.environment,
        preexec_fn=None if landlock else without_landlock,
    )
    while process.poll() is None:
        with suppress(psutil.Error):
            family = [process, *process.children(recursive=True)]
            # PSS, as a container counts a page that forks share only once.
            assert sum(member.memory_full_info().pss for member in family) < 768 * 10**6
        time.sleep(0.05)
    if process.returncode:
        assert not list((root / "results").iterdir())
        return None
    results = json.loads((root / "results" / "results.json").read_bytes())
    assert isinstance(results["score"], float) and results["output_format"] == "text"
    for test in results["tests"]:
        assert 0 <= test["score"] <= test["max_score"] and isinstance(test["number"], str)
        assert test["status"] == ("passed" if test["score"] == test["max_score"] else "failed")
    return results


def as_files(sources):
    return {f"{name}.py": source for name, source in sources.items()}


def with_first_task(image, body):
    """The solutions, but for the body of the first task."""
    task = image.unit.tasks[0]
    source = f"{image.solutions[task.module]}\n\ndef {task.name}(*given):\n{body}"
    return as_files(image.solutions | {task.module: source})


def test_the_scripts_are_at_the_top_and_can_be_run(image):
    with zipfile.ZipFile(image.archive) as archive:
        for name in ("setup.sh", "run_autograder"):
            assert archive.getinfo(name).external_attr >> 16 & 0o111 == 0o111
            assert archive.read(name).startswith(b"#!") and b"\r" not in archive.read(name)


def test_the_image_knows_time_zones_where_the_system_does_not(image):
    python = image.root / "runtime" / "venv" / "bin" / "python"
    code = "import zoneinfo; zoneinfo.reset_tzpath([]); zoneinfo.ZoneInfo('Europe/London')"
    subprocess.run([python, "-I", "-c", code], check=True)


def test_a_late_notebook_loses_its_share(image):
    files = {"Copy of mine.ipynb": notebook_of("%matplotlib inline", *image.solutions.values())}
    results = submit(image, files, when="2027-02-04T18:00:00.000000+00:00")
    assert sum(test["score"] for test in results["tests"]) == image.full
    assert results["score"] == pytest.approx(0.8 * image.full) and "20%" in results["output"]


def test_a_zip_of_mixed_answers_earns_what_steep_grade_gives(image, tmp_path):
    sources = with_answers(image.solutions, sample_answers(image.course, image.unit, 0))
    path = tmp_path / "class" / "sample" / "work.zip"
    path.parent.mkdir(parents=True)
    with zipfile.ZipFile(path, "w") as archive:
        for name, source in as_files(sources).items():
            archive.writestr(f"my-course/exercises/{name}", source)
    report = graded(image.course, image.unit, tmp_path / "class", tmp_path / "out")["sample"]
    results = submit(image, {"work.zip": path.read_bytes()}, landlock=os.geteuid() != 0)
    assert [(t["name"], t["score"], t["extra_data"]["mistake"]) for t in results["tests"]] == [
        (task["id"], task["score"], task["mistake"]) for task in report["tasks"]
    ]
    assert 0 < results["score"] == report["score"] < image.full


@pytest.mark.parametrize(
    ("files", "cause"),
    [({}, "no answers"), ({"a.ipynb": "{"}, "damaged"), ({"essay.pdf": b"\xff"}, "essay.pdf")],
)
def test_an_upload_with_no_answers_says_why(image, files, cause):
    results = submit(image, files)
    assert results["score"] == 0 and cause in results["output"]


def test_runaway_code_costs_only_its_own_tasks(image):
    tasks = image.unit.tasks[:4]
    bodies = [
        "hoard = []\n    while True: hoard.append(bytearray(10**7))",
        "import os; os._exit(0)",
        "while True: print('x' * 999)",
        "import ctypes; ctypes.string_at(0)",
    ]
    sources = dict(image.solutions)
    for task, body in zip(tasks, bodies, strict=False):
        sources[task.module] += f"\n\ndef {task.name}(*given):\n    {body}\n"
    assert submit(image, as_files(sources))["score"] == image.full - sum(t.points for t in tasks)


@needs_root
def test_without_landlock_the_source_and_results_are_out_of_reach(image):
    root = image.root
    body = f"""\
    import os, steep
    print("root" if os.getuid() == 0 else "unprivileged")
    open("{root}/run_autograder")  # Landlock would refuse this
    for path, mode in [
        ("{root}/source/course/solutions/{image.unit.modules[0].filename}", "r"),
        ("{root}/source/course/.steep/seed", "r"),
        ("{root}/submission_metadata.json", "r"),
        ("{root}/results/results.json", "w"),
        ("{root}/run_autograder", "a"),
        (steep.__file__, "a"),
    ]:
        try:
            open(path, mode)
        except PermissionError:
            print("refused")
"""
    output = submit(image, with_first_task(image, body), landlock=False)["tests"][0]["output"]
    assert "unprivileged" in output and output.count("refused") == 6


@needs_root
def test_without_landlock_a_hidden_input_cannot_be_carried_into_the_output(image):
    shared = image.root / "like-tmp"
    shared.mkdir()
    shared.chmod(0o1777)
    body = f"""\
    import os, zlib
    open(f"{shared}/{{zlib.crc32(repr(given).encode()):08x}}", "w")
    raise ValueError(" ".join(os.listdir("{shared}")) + " seen")
"""
    output = json.dumps(submit(image, with_first_task(image, body), landlock=False))
    left = [path.name for path in shared.iterdir()]
    assert len(left) > 1  # the folder really is a way from one worker to the next
    assert sum(name in output for name in left) == 1  # the first public case alone


def test_a_broken_check_is_a_failed_autograder_and_not_a_zero(image):
    check = image.root / "source" / "course" / "graders" / f"test_{image.unit.modules[0].name}.py"
    sound = check.read_bytes()
    check.write_text("1 / 0")
    try:
        assert submit(image, as_files(image.solutions)) is None
    finally:
        check.write_bytes(sound)


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    return copy_course(tmp_path_factory.mktemp("clone"))


EXTENDED = {"assignment": {"due_date": "2027-02-05T09:00:00.000000-08:00"}}


@pytest.mark.parametrize(
    ("text", "percent"),
    [
        (metadata("2027-02-03T17:00:00.000000+00:00"), 0),
        (metadata("2027-02-03T17:00:01.000000+00:00"), 10),
        (metadata("2028-01-01T00:00:00Z"), 100),
        (metadata("2027-02-05T08:00:00-08:00", users=[EXTENDED]), 0),
        (metadata("2027-02-06T08:00:00-08:00", users=[{}, EXTENDED]), 10),
        (metadata("2027-02-04T12:00:00Z", due=None), 10),  # by the date in course.toml
        (metadata("yesterday"), None),
        ("[]", None),
    ],
)
def test_lateness(course, tmp_path, text, percent):
    (tmp_path / "metadata.json").write_text(text)
    assert late_percent(course, course.units[0], tmp_path / "metadata.json") == percent


def test_a_name_that_is_not_a_zip_is_refused(course):
    words = ["export", "gradescope", "course.toml", "--unit", "tea"]
    assert "Name a zip file" in run("steep", *words, cwd=course.root, status=2)

import json
import os
import stat
import zipfile
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from marking_kit import COURSE, RIGHT, STUBS, TEA, lay_out, tea_files, zipped

from steep.course.stubs import PLACEHOLDER
from steep.errors import SteepError
from steep.marking.intake import walk
from steep.marking.intake.answers import read_answers, read_submission
from steep.marking.intake.layouts import open_download
from steep.marking.scope import refuse_another_units_column, require_its_column, units_handed_in
from steep.marking.text import as_cell, file_stems
from steep.student.submit import write_zip
from steep.student.work import read_work
from support import SWEEP

COST = RIGHT["ex02_cost"]
OTHER = COST.replace("np.mean", "np.sum")
NOTEBOOK = json.dumps({"cells": [{"cell_type": "code", "source": COST}]})
fuzz = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=3000 if SWEEP else 100,
    suppress_health_check=list(HealthCheck),
)


@pytest.fixture(params=["folder", "zip"])
def pack(request, tmp_path):
    def packed(files):
        if request.param == "folder":
            return lay_out(tmp_path / "upload", files)
        return lay_out(tmp_path, {"upload.zip": zipped(files)}) / "upload.zip"

    return packed


def class_in(path):
    with open_download(path, COURSE, path.parent / "out") as download:
        found = {s.student: (s, read_answers(s.entries, COURSE)) for s in download.submissions}
        return found, download.strays


def link(name):
    info = zipfile.ZipInfo(name)
    info.external_attr = stat.S_IFLNK << 16
    return info


@pytest.mark.parametrize(
    "name",
    [
        "ex02_cost.py",
        "my work/week 2/exercises/ex02_cost.py",
        "solutions/ex02_cost.py",
        "ex02_cost (1).py",
        "ex02_cost-2.py",
        "ex02_cost-0b9d1c2e-77aa-4c0e-9d55-3f1e2a6b8c40.py",
        "EX02_Cost.PY",
        "Copy of ex2-cost.py",
        "ex02_cost.py.txt",
        "ex02_cost.py-1.txt",
        "ex02_cost.py (2).txt",
        "cost.py",
    ],
)
def test_an_answer_is_found_under_the_names_that_students_give_it(pack, name):
    answers = read_submission(pack({name: COST}), COURSE)
    assert (answers.sources, answers.problems) == ({"ex02_cost": COST}, [])


def test_only_answers_are_taken(pack):
    decoys = [
        "__MACOSX/exercises/ex02_cost.py",
        "exercises/._ex02_cost.py",
        "exercises/.ipynb_checkpoints/ex02_cost-checkpoint.py",
        ".steep/backups/ex02_cost.py",
        ".venv/lib/ex02_cost.py",
        "env/Lib/ex02_cost.py",
        "env/pyvenv.cfg",
        "graders/hidden/mistakes/ex02_cost.py",
        "test_ex02_cost.py",
        "src/steep/files.py",
        "course.toml",
        "conftest.py",
    ]
    files = dict.fromkeys(decoys, OTHER) | {"exercises/ex02_cost.py": COST}
    answers = read_submission(pack(files), COURSE)
    assert (answers.sources, answers.problems) == ({"ex02_cost": COST}, [])


def test_a_fork_of_the_course_is_not_marked_on_its_solutions(pack):
    files = {"solutions/ex02_cost.py": COST, "exercises/ex02_cost.py": OTHER}
    answers = read_submission(pack(files), COURSE)
    assert answers.sources == {"ex02_cost": OTHER}
    assert "solutions/" in answers.problems[0]


@pytest.mark.parametrize("damaged", ["work.zip", "tea.ipynb"])
def test_a_damaged_file_neither_spoils_answers_nor_turns_stubs_into_a_zero(pack, damaged):
    assert (
        damaged in read_submission(pack({"ex02_cost.py": COST, damaged: "{"}), COURSE).problems[0]
    )
    files = {"ex02_cost.py": STUBS["ex02_cost"], damaged: "{"}
    assert damaged in read_submission(pack(files), COURSE).refused


@pytest.mark.parametrize(
    ("taken", "rival"),
    [
        ("ex02_cost-2.py", "ex02_cost.py"),
        ("ex02_cost (10).py", "ex02_cost (9).py"),
        ("exercises/ex02_cost.py", "exercises/ex02_cost (1).py"),
        ("ex02_cost.py", "old/ex02_cost.py"),
        ("ex02_cost.py", "homework.py"),
    ],
)
def test_rival_files_are_both_named(pack, taken, rival):
    answers = read_submission(pack({taken: COST, rival: OTHER}), COURSE)
    assert answers.sources == {"ex02_cost": COST}
    [problem] = (text.replace("upload.zip/", "") for text in answers.problems)
    assert problem == f"{taken} was marked as ex02_cost.py, but it could also be {rival}."


def test_files_saved_under_each_others_names_are_told_by_their_functions(pack):
    files = {"ex01_line.py": COST, "ex02_cost.py": RIGHT["ex01_line"]}
    answers = read_submission(pack(files), COURSE)
    assert answers.sources == {name: RIGHT[name] for name in ("ex01_line", "ex02_cost")}
    assert len(answers.problems) == 2


def test_a_stub_or_an_identical_copy_is_no_rival(pack):
    stub = STUBS["ex02_cost"] + "# read, not started\n"
    files = {"exercises/ex02_cost.py": stub, "ex02_cost.py": COST, "b/ex02_cost.py": COST}
    answers = read_submission(pack(files), COURSE)
    assert (answers.sources, answers.problems) == ({"ex02_cost": COST}, [])


def test_nothing_is_guessed_or_dropped_silently(pack):
    files = {"homework.py": COST, "helpers.py": "x = 1", "ex01_line.py": COST.encode("utf-16")}
    problems = " ".join(read_submission(pack(files | {"tea.ipynb": "{"}), COURSE).problems)
    for name in (
        "homework.py was marked as ex02",
        "helpers.py",
        "line.py is not text",
        "tea.ipynb",
    ):
        assert name in problems


@pytest.mark.parametrize(
    "name", ["ex02_cost.txt", "ex02_cost", "EX2 cost.docx", "rest.rar", "a.tar.gz", "a.ipynb.json"]
)
def test_work_in_a_file_that_is_not_read_is_named(pack, name):
    files = {"ex01_line.py": RIGHT["ex01_line"], "ex02_cost.py": STUBS["ex02_cost"], name: COST}
    files |= {"ex01_line.pdf": "", "lessons/ex02_cost.html": "", "essay.docx": ""}
    [problem] = read_submission(pack(files), COURSE).problems_in(["ex01_line", "ex02_cost"])
    assert f"{name} is not a .py" in problem


@pytest.mark.parametrize("name", ["mu\u0308llerbo", "शर्मानेहा", "ใจดีสมศักดิ์", "m├╝llerbo"])
def test_a_canvas_name_in_any_script_is_a_student(pack, name):
    found, strays = class_in(pack(tea_files(f"{name}_LATE_22_902_") | tea_files("ann_11_901_")))
    assert (sorted(found), strays) == (["11", "22"], [])


def test_names_in_a_zip_made_by_windows_keep_their_letters(tmp_path):
    content = zipped(tea_files("L#a/") | tea_files("L%a/"), zipfile.ZIP_STORED)
    for sign, name in ((b"L#a/", "Léa/"), (b"L%a/", "Lía/")):
        content = content.replace(sign, name.encode("cp437"))
    assert list(class_in(lay_out(tmp_path, {"a.zip": content}) / "a.zip")[0]) == ["Léa", "Lía"]


def test_a_file_saved_on_windows_is_the_same_answer(pack):
    saved = COST.replace("\n", "\r\n").encode("utf-8-sig")
    assert read_submission(pack({"ex02_cost.py": saved}), COURSE).sources == {"ex02_cost": COST}


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"essay.pdf": "x"}, "No answer file was found among"),
        ({"ex02_cost.py": "#" * (2 << 20)}, "larger than 1 MB"),
        ({"a/" * 30 + "ex02_cost.py": COST}, "nested more than 24"),
        ({"a.zip": zipped({"b.zip": zipped({"c.zip": zipped({"d.zip": ""})})})}, "zips are nested"),
        ({"a.zip": zipped({"ex02_cost.py": COST})[:-30]}, "a.zip cannot be read"),
        ({"a.zip": zipped({"ex02_cost.py": COST}, zipfile.ZIP_BZIP2)}, "unusual way"),
        ({"a.zip": zipped({"../ex02_cost.py": COST})}, "points outside"),
        ({"a.zip": zipped({"..\\ex02_cost.py": COST})}, "points outside"),
        ({"a.zip": zipped({"/ex02_cost.py": COST})}, "points outside"),
        ({"a.zip": zipped({"C:/ex02_cost.py": COST})}, "points outside"),
        ({"a.zip": zipped({link("ex02_cost.py"): "../b/ex02_cost.py"})}, "points outside"),
        ({"a.zip": zipped({str(n): "" for n in range(walk.MAX_FILES + 1)})}, "20,000 files"),
    ],
)
def test_refusals_name_their_cause(pack, files, cause):
    answers = read_submission(pack(files), COURSE)
    assert cause in answers.refused
    assert not answers.sources


@pytest.mark.parametrize("limit", ["MAX_ZIP_BYTES", "MAX_ZIP_INDEX_BYTES"])
def test_a_zip_past_a_size_limit_is_refused_unread(pack, monkeypatch, limit):
    monkeypatch.setattr(walk, limit, 200)
    assert "MB" in read_submission(pack({"a.zip": zipped(tea_files())}), COURSE).refused


@pytest.mark.skipif(os.name == "nt", reason="needs links and pipes")
def test_links_and_pipes_are_never_opened(tmp_path):
    lay_out(tmp_path, {"ann/ex02_cost.py": COST, "bo/ex01_line.py": "", "cy/ex02_cost.py": COST})
    (tmp_path / "bo/ex02_cost.py").symlink_to("../ann/ex02_cost.py")
    os.mkfifo(tmp_path / "cy/ex01_line.py")
    (tmp_path / "ann/.venv").symlink_to(tmp_path / "cy")
    found, _ = class_in(tmp_path)
    assert found["ann"][1].sources == found["cy"][1].sources == {"ex02_cost": COST}
    assert found["bo"][1].refused == "ex02_cost.py points outside the submission."


@pytest.mark.parametrize("wrapper", ["", "submissions/", "Downloads/week 2/"])
@pytest.mark.parametrize(
    ("ann", "bo", "ids"),
    [
        ("ann/exercises/", "bo/", ("ann", "bo")),
        ("leeann_11_901_", "müllerbo_LATE_22_902_", ("11", "22")),
        ("anon_a1B2c_901_", "LATE_anon_zz9Yx_902_", ("a1B2c", "zz9Yx")),
        ("Ann Lee_11_assignsubmission_file/", "Bo Ma_22_assignsubmission_file_/x/", ("11", "22")),
        ("Ann Lee_11_assignsubmission_file_", "Bo Ma_22_assignsubmission_file_", ("11", "22")),
        ("submitted/ann/tea/", "submitted/bo/tea/", ("ann", "bo")),
    ],
)
def test_every_layout_takes_files_zips_and_notebooks(pack, wrapper, ann, bo, ids):
    files = tea_files(ann) | {f"{bo}work.zip": zipped({"tea.ipynb": NOTEBOOK}), "notes.txt": ""}
    files[f"{ann.replace('ann', 'cy').replace('11', '33').replace('a1', 'c3')}ex01_line.py"] = ""
    found, strays = class_in(pack({wrapper + name: text for name, text in files.items()}))
    assert (len(found), strays) == (3, ["notes.txt"])
    assert found[ids[0]][1].sources == {k[:-3]: v for k, v in tea_files().items()}
    assert "np.mean" in found[ids[1]][1].sources["ex02_cost"]
    assert [found[id_][0].flagged_late for id_ in ids] == [False, "LATE" in bo]


def test_a_zip_or_a_notebook_for_each_student(pack):
    dated = {f"{name}_2027_02_tea.zip": zipped(tea_files()) for name in ("ann", "bo")}
    found, strays = class_in(pack(dated | {"cy.ipynb": NOTEBOOK, "ex02_cost.py": COST}))
    assert (sorted(found), strays) == (
        ["ann_2027_02_tea", "bo_2027_02_tea", "cy"],
        ["ex02_cost.py"],
    )


@pytest.mark.parametrize(
    ("prefix", "student"),
    [
        ("ann/", "ann"),
        ("ann/a/b/", "ann"),
        ("submitted/ann/tea/", "ann"),
        ("exercises/", "upload"),
        ("", "upload"),
    ],
)
def test_a_class_of_one(pack, prefix, student):
    assert list(class_in(pack(tea_files(prefix)))[0]) == [student]


def test_students_are_never_merged(pack):
    files = tea_files("stats_2027_1_ann/") | tea_files("stats_2027_2_bo/") | tea_files("exercises/")
    found, strays = class_in(pack(files))
    assert (list(found), strays) == (["stats_2027_1_ann", "stats_2027_2_bo"], ["exercises"])


def test_one_student_with_two_copies_is_not_a_class_of_two(tmp_path):
    found, _ = class_in(lay_out(tmp_path, tea_files("ann/new/") | tea_files("ann/old/")))
    assert list(found) == ["ann"]


def test_loose_files_of_several_students_are_not_merged(pack):
    with pytest.raises(SteepError, match=r"only ann_ex02_cost\.py, bo_ex02_cost\.py"):
        class_in(pack({"ann_ex02_cost.py": COST, "bo_ex02_cost.py": OTHER}))


def test_the_units_are_those_that_the_class_worked_on(tmp_path):
    def workspace(name, *done):
        files = {f"{m}.py": RIGHT[m] if m in done else stub for m, stub in STUBS.items()}
        return read_submission(lay_out(tmp_path / name, files), COURSE)

    def units(answers, must_be_clear=True):
        found, notes = units_handed_in(COURSE, answers, must_be_clear)
        return [unit.name for unit in found], bool(notes)

    tea, keen = workspace("a", "ex02_cost"), workspace("b", "ex02_cost", "ex07_ridge")
    assert units([tea, workspace("c")]) == units([tea] * 9 + [keen]) == (["tea"], False)
    assert units([tea, tea, keen], must_be_clear=False) == (["tea", "regularization"], True)
    with pytest.raises(SteepError, match=r"tea by 3, regularization by 3.*--unit"):
        units([keen] * 3)


def test_units_that_do_not_suit_the_gradebook_are_not_guessed():
    both = COURSE.units[:2]
    for column in ("Homework 1 (8)", "Lab 1: Tea (8)", "Grade"):
        require_its_column(COURSE, TEA, column)
    require_its_column(COURSE, both[1], "Team work (8)")
    for column in ("Lab 2: Regularization (8)", "Too many ingredients (8)"):
        with pytest.raises(SteepError, match=r"handed in tea, but .*--unit"):
            require_its_column(COURSE, TEA, column)

    refuse_another_units_column(COURSE, both, "Tea (8)")
    with pytest.raises(SteepError, match="tea is not being marked"):
        refuse_another_units_column(COURSE, both[1:], "Tea (8)")


PIECES = "/ \\ .. . ex02_cost .py .zip .ipynb _11 _LATE exercises a submitted timestamp.txt \n \x1b"
PIECE = st.sampled_from([*PIECES.split(" "), "_assignsubmission_file"])
NAMES = st.lists(PIECE | st.text(min_size=1, max_size=2), min_size=1, max_size=8).map("".join)
FILES = [COST, NOTEBOOK, "", zipped(tea_files())]
CONTENTS = st.integers(0, len(FILES) - 1).map(lambda at: FILES[at]) | st.binary(max_size=20)


@fuzz
@given(st.dictionaries(NAMES.filter(lambda name: name[0] != "\0"), CONTENTS, max_size=6))
@pytest.mark.filterwarnings("ignore:Duplicate name")
def test_any_names_end_in_a_class_or_a_clear_error(tmp_path, files):
    path = lay_out(tmp_path, {"class.zip": zipped(files)}) / "class.zip"
    with suppress(SteepError):
        for student, (_, answers) in class_in(path)[0].items():
            assert student
            assert not (answers.refused and answers.sources)
            assert not {"\n", "\x1b"} & set(
                student + (answers.refused or "") + "".join(answers.problems)
            )
    assert list(tmp_path.iterdir()) == [path]


@fuzz
@given(st.dictionaries(st.integers(0, 400), st.integers(0, 255), min_size=1, max_size=4))
def test_a_corrupt_zip_is_refused_or_read_truly(tmp_path, damage):
    content = bytearray(zipped({"é/ex02_cost.py": "x = 1\n", "in.zip": zipped({"a": ""})}))
    for at, byte in damage.items():
        content[at % len(content)] = byte
    answers = read_submission(lay_out(tmp_path, {"a.zip": bytes(content)}) / "a.zip", COURSE)
    assert set(answers.sources.values()) <= {"x = 1\n", ""}


@fuzz
@given(st.sets(NAMES | st.sampled_from(["Ann", "ann", "CON", "é" * 200, "=1+1", " @a", "a;=b"])))
def test_any_student_has_a_safe_file_name_and_cell(students):
    stems = file_stems(students)
    assert len({stem.casefold() for stem in stems.values()}) == len(students)
    for student, stem in stems.items():
        assert not set(stem) & set('/\\:*?"<>|\0\n')
        assert stem[0] != "."
        assert stem != "CON"
        assert len(stem.encode()) < 200
        cells = as_cell(student).split(";")
        assert not any(cell.lstrip().startswith(("=", "+", "-", "@")) for cell in cells)


def cost_version(*bodies):
    """The cost module with these bodies, in order, and stubs for the rest."""
    text = STUBS["ex02_cost"]
    for body in bodies:
        text = text.replace(PLACEHOLDER, body.replace(PLACEHOLDER, "\0"), 1)
    return text.replace("\0", PLACEHOLDER)


BODIES = [PLACEHOLDER, "    pass", "    return 1", "    return (", f"    return 2\n{PLACEHOLDER}"]
FILENAMES = ["ex02_cost.py", "tea.ipynb", "tea (1).ipynb", "tea (2).ipynb", "A.IPYNB", "._a.ipynb"]


@fuzz
@given(st.dictionaries(st.sampled_from(FILENAMES), st.lists(st.sampled_from(BODIES), max_size=3)))
def test_check_submit_and_grade_take_the_same_file(tmp_path_factory, bodies):
    files = {"course.toml": "", "backups/ex02_cost.py.2027-02-03.1.txt": COST}
    for name, own in ({"ex02_cost.py": []} | bodies).items():
        # Signed, so that equal answers can still be told apart.
        text = cost_version(*own).replace("def mse(", f"def mse(  # {name}\n")
        cells = json.dumps({"cells": [{"cell_type": "code", "source": text}]})
        files[f"exercises/{name}"] = text if name.endswith(".py") else cells
    root = lay_out(tmp_path_factory.mktemp("workspace"), files)
    checked = read_work(COURSE, root / "exercises").sources["ex02_cost"]
    assert read_submission(root, COURSE).sources["ex02_cost"] == checked
    handed_in = write_zip(replace(COURSE, root=root), [TEA])
    assert read_submission(handed_in, COURSE).sources["ex02_cost"] == checked


def test_a_placeholder_left_below_an_answer_does_not_hide_it(pack):
    further = cost_version(*[f"    return 2\n{PLACEHOLDER}"] * 3)
    files = {"a/ex02_cost.py": cost_version("    return 1", "    pass"), "b/ex02_cost.py": further}
    assert read_submission(pack(files), COURSE).sources == {"ex02_cost": further}

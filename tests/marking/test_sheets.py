"""Gradebooks, overrides, extensions and lateness, with reports made by hand."""

from dataclasses import replace
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from marking_kit import COURSE, FULL_MARKS, TEA

from steep.errors import SteepError
from steep.marking.intake.answers import Answers
from steep.marking.intake.layouts import Submission
from steep.marking.late import LatePolicy
from steep.marking.roster import Student, directory_of
from steep.marking.seed import private_seed
from steep.marking.settle import Work, settle
from steep.marking.sheets.adjustments import Adjustment, Adjustments
from steep.marking.sheets.gradebook import read_gradebook
from steep.marking.sheets.matching import enrol, fill
from steep.marking.times import read_time
from steep.report.record import Report, TaskResult

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Quiz (7),Tea (8),Final Score
,,,,,,Manual Posting,
    Points Possible,,,,,5.00,20.00,(read only)
"Léa, Ann",11,007,alea,A,4.50,{},90.00
"Ma, Bo",22,008,bma,A,,EX,
"Ox, Cy",33,009,cox,A,1.00,3.00,20.00
"Student, Test",44,,abc,A,,,
"""
MOODLE = """\
Identifier,Full name,Email address,Status,Group,Grade,Maximum Grade,Grade can be changed,\
Last modified (submission),Last modified (grade),Feedback comments
Participant 11,Ann Léa,alea@example.org,Submitted,Red,{},20.00,Yes,\
"Wednesday, 3 February 2027, 4:05 PM",-,"Two
lines"
Participant 22,Bo Ma,bma@example.org,Submitted,Red,,20.00,No,-,-,
Participant 33,Cy Ox,cox@example.org,No submission,Blue,3.00,20.00,Yes,-,-,
"""
GERMAN = """\
ID;Vollständiger Name;E-Mail-Adresse;Status;Bewertung;Bestwertung;Zuletzt geändert (Bewertung)
Teilnehmer/in11;Ann Léa;alea@example.org;Abgegeben;{};20,00;-
"""
DUE = datetime(2027, 2, 3, 17, tzinfo=UTC)
PERFECT = Report([TaskResult(t.id, "passed", t.points, t.points, None, "") for t in TEA.tasks])


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8"):
        (tmp_path / "sheet.csv").write_bytes(text.encode(encoding))
        return tmp_path / "sheet.csv"

    return save


def european(text):
    return text.replace(",", ";").replace("; ", ", ").replace(".", ",").replace('"', "")


@pytest.mark.parametrize(
    ("text", "origin", "mark"),
    [
        (CANVAS, "canvas", "6.67"),
        ("\ufeff" + CANVAS.replace("\n", "\r\n"), "canvas", "6.67"),
        ("My class\n\n" + CANVAS + ",,,,,,,\n", "canvas", "6.67"),
        (CANVAS.replace(",11,", ",11.0,"), "canvas", "6.67"),
        (european(CANVAS), "canvas", "6,67"),
        (MOODLE, "moodle", "6.67"),
        (GERMAN, "moodle", "6,67"),
    ],
)
def test_a_gradebook_comes_back_with_only_the_marks_changed(saved, text, origin, mark):
    book = read_gradebook(saved(text.format("")), [TEA], None)
    students = enrol([Submission(id_, "Ann Ma", origin) for id_ in ("11", "22", "99")], book)
    filled = fill(book, students, {"11": 1 / 3, "22": 1.0, "99": 1.0})
    assert book.table.to_text() == text.format(mark)
    assert "99" in filled.unmatched


def test_the_gradebook_shows_who_did_not_submit(saved):
    students = enrol(
        [Submission("11", "leaann", "canvas")], read_gradebook(saved(CANVAS), [TEA], None)
    )
    assert [(s.id, s.name, bool(s.submission)) for s in students] == [
        ("11", "Léa, Ann", True),
        ("22", "Ma, Bo", False),
        ("33", "Ox, Cy", False),
    ]


def rows_of(book, *submissions):
    return [student.rows for student in enrol(submissions, book)[: len(submissions)]]


@pytest.mark.parametrize("folder", ["11", "007", "ALEA", "ann_lea"])
def test_a_folder_matches_by_id_number_login_or_name(saved, folder):
    book = read_gradebook(saved(CANVAS), [TEA], None)
    assert rows_of(book, Submission(folder, folder, "folder")) == [(3,)]


def test_a_doubtful_match_is_no_match(saved):
    book = read_gradebook(saved(CANVAS.replace("Ox, Cy", "Bo, Ma")), [TEA], None)
    assert rows_of(book, Submission("11", "Zed", "moodle")) == [()]
    assert rows_of(book, Submission("bo ma", "", "folder")) == [()]
    assert rows_of(book, Submission("11", "", "canvas"), Submission("alea", "", "folder")) == [
        (),
        (),
    ]


def test_a_moodle_group_fills_its_members_rows_and_not_the_row_with_its_number(saved):
    book = read_gradebook(saved(MOODLE), [TEA], None)
    assert rows_of(book, Submission("33", "Red", "moodle")) == [(1, 2)]


def worksheet(saved, *people, group="Group"):
    header = f"Identifier,Full name,Status,{group},Grade,Maximum Grade\n"
    rows = (f"Participant {n},{person},,20\n" for n, person in enumerate(people, 1))
    return read_gradebook(saved(header + "".join(rows)), [TEA], None)


@pytest.mark.parametrize(
    ("ours", "theirs", "downloaded"),
    [
        ("Lab 1 Team 2", "Lab 2 Team 1", "Lab 1 Team 2"),
        ("R&D", "Blue", "RD"),
        ("Ann's team", "Blue", "Anns team"),
        ("red_team", "Blue", "red team"),
        ("A+", "A-", "A+"),
    ],
)
@pytest.mark.parametrize("column", ["Group", "Gruppe"])
def test_a_group_is_told_from_one_with_a_similar_name(saved, ours, theirs, downloaded, column):
    book = worksheet(saved, f"Ann,,{ours}", f"Bo,,{ours}", f"Cy,,{theirs}", group=column)
    assert rows_of(book, Submission("3", downloaded, "moodle")) == [(1, 2)]


def test_a_groups_number_is_never_taken_for_a_participants(saved):
    book = worksheet(saved, "Ann,,", "Bo,,", group="Ryhmä")
    students = enrol([Submission("1", "Team 1", "moodle")], book)
    assert [(s.id, s.rows) for s in students] == [("1", ()), ("1 in gradebook", (1,)), ("2", (2,))]
    assert directory_of(students).find("Participant 1") == ["1 in gradebook"]


def test_a_participants_name_need_not_be_spelt_as_in_the_worksheet(saved):
    book = worksheet(saved, "O'Hara,,", "Bo Ma,,", "Zoë,,")
    names = {"1": "OHara", "2": "bma Bo Ma", "3": "Zo├½"}
    assert rows_of(book, *(Submission(*one, "moodle") for one in names.items())) == [
        (1,),
        (2,),
        (3,),
    ]


def test_a_blind_worksheet_names_people_by_their_identifiers(saved):
    book = read_gradebook(
        saved("Identifier,Status,Grade,Maximum Grade\nParticipant 7,Submitted,,20\n"), [TEA], None
    )
    [student] = enrol([Submission("7", "Participant", "moodle")], book)
    assert (student.name, student.rows) == ("Participant 7", (1,))


def test_any_member_extends_a_group_but_none_stands_for_it_in_an_override(saved):
    book = worksheet(saved, "Ann,,Red", "Bo,Extension granted,Red")
    students = enrol([Submission("9", "Red", "moodle")], book)
    assert students[0].lms_extension
    read = Adjustments(COURSE, [TEA], directory_of(students))
    read.read_extensions(saved("student,due\nBo,2027-02-03 17:00\n"))
    read.read_overrides(saved("student,task,score\nred,mse,1\n9,late,0\n"))
    assert read.of == {"9": Adjustment({"cost.mse": 1, "late": 0}, due={"tea": DUE})}
    for member in ("Ann", "1", "Participant 2"):
        with pytest.raises(SteepError, match="is in Red, whose members share one mark"):
            read.read_overrides(saved(f"student,task,score\n{member},total,0\n"))


def test_a_folder_that_is_one_students_id_and_anothers_number_is_no_match(saved):
    book = read_gradebook(saved(CANVAS.replace(",007,", ",33,")), [TEA], None)
    assert rows_of(book, Submission("33", "33", "folder")) == [()]


def test_an_ambiguous_column_lists_the_candidates(saved):
    path = saved(CANVAS.replace("Tea (8)", "Tea quiz (8)"))
    with pytest.raises(SteepError, match=r'--column: "Quiz \(7\)", "Tea quiz \(8\)"'):
        read_gradebook(path, [TEA], None)
    for name in ("8", "tea quiz", "Tea quiz (8)"):
        assert read_gradebook(path, [TEA], name).points == 20


@pytest.mark.parametrize(
    ("text", "encoding", "cause"),
    [
        (CANVAS, "cp1252", "CSV UTF-8"),
        (CANVAS, "utf-16", "CSV UTF-8"),
        ("name,mark\n", "utf-8", "no header row"),
        (CANVAS.replace("20.00,(", "0.00,("), "utf-8", "Give it points"),
        (CANVAS.replace("Points Possible", ""), "utf-8", "no Points Possible"),
        (CANVAS.replace('Ann"', "Ann"), "utf-8", "row 4: a double quote"),
        (CANVAS.replace(",22,", ",1.23457E+14,"), "utf-8", "row 5: a spreadsheet has shortened"),
        (MOODLE.replace("Maximum Grade", "Scale"), "utf-8", "on a scale"),
    ],
)
def test_an_unusable_gradebook_names_the_cause(saved, text, encoding, cause):
    with pytest.raises(SteepError, match=cause):
        read_gradebook(saved(text, encoding), [TEA], None)


def adjustments():
    students = [
        Student("11", "Léa, Ann", None),
        Student("22", "Bo", None),
        Student("33", "Bo", None),
    ]
    return Adjustments(COURSE, [TEA], directory_of(students))


@pytest.mark.parametrize(
    "text",
    [
        "student,task,score,comment\n11,cost.mse,1.5,Close\n22,,,\n",
        "student\ttask\tscore\tcomment\n11.0\tcost.mse\t1.5E+00\tClose\n",
        "\ufeffMarks\r\n\r\nComment;Student;Task;Score\r\nClose;Ann Lea;MSE;1,5\r\n;;;\r\n",
        'student, task, score, comment, why\n11, cost.mse, 1.50, "Close", asked\n',
    ],
)
def test_overrides_as_people_save_them(saved, text):
    read = adjustments()
    read.read_overrides(saved(text))
    assert read.of == {"11": Adjustment({"cost.mse": 1.5}, {"cost.mse": "Close"})}


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("111,total,1,", "row 2: nobody in this class is called '111'. Did you mean 11"),
        ("bo,total,1,", "could be 22, 33"),
        ("11,cost.msee,1,", "Did you mean cost.mse"),
        ("11,cost.mse,20,", "from 0 to 2, not '20'"),
        ("11,cost.mse,nan,", "not 'nan'"),
        ("11,cost.mse,1,5,Close", "more cells than the header"),
        ("11;cost.mse;1,5;Close", "is one cell. Put ',' between"),
        ("11\ttotal\t3", "is one cell"),
        ("11 total 3", "is one cell"),
        ('"11,total,3,"', "is one cell"),
        ("11,30", "30 is under task"),
        ("11,total,1,\n11,,2,", "row 3: an earlier row"),
    ],
)
def test_a_doubtful_override_stops_with_its_row(saved, row, cause):
    with pytest.raises(SteepError, match=cause):
        adjustments().read_overrides(saved(f"student,task,score,comment\n{row}\n"))


def test_a_misspelt_heading_is_not_ignored(saved):
    with pytest.raises(SteepError, match="Did you mean score"):
        adjustments().read_overrides(saved("student,task,scores,comment\n11,,1,\n"))


@pytest.mark.parametrize(
    ("sheet", "text", "name"),
    [
        ("overrides", "student,task,mark,comment\n11,total,3,Good\n", "score"),
        ("overrides", "student,exercise,score\n11,cost.mse,1\n", "task"),
        ("extensions", "student,assignment,due\n11,Coffee,2027-02-03\n", "unit"),
    ],
)
def test_a_column_under_another_name_is_not_ignored(saved, sheet, text, name):
    with pytest.raises(SteepError, match=f"would not be read. Call it {name},"):
        getattr(adjustments(), f"read_{sheet}")(saved(text))


def test_rows_and_columns_that_change_nothing_are_welcome(saved):
    read = adjustments()
    read.read_overrides(saved('student,name,score\n11,Ann,3\n"Gone, Zed",Zed,\n'))
    read.read_overrides(saved("student,task,score\n22,fit_lasso,1\n"))
    assert read.of == {"11": Adjustment({"total": 3})}
    assert read.notes == ["sheet.csv, row 2 is unused: lasso.fit_lasso is not in this assignment."]


def test_a_very_long_cell_is_carried_through(saved):
    text = MOODLE.replace("Two", "x" * 200_000)
    assert read_gradebook(saved(text), [TEA], None).table.to_text() == text


def test_extensions(saved):
    read = adjustments()
    read.read_extensions(saved("student,due\n11,2027-02-03 17:00\nzed,2027-02-04\n"))
    assert read.of["11"].due == {"tea": DUE}
    assert "row 3 is unused" in read.notes[0]


@pytest.mark.parametrize(
    "text",
    [
        "2027-02-13 17:00",
        "2027-02-13T22:00:00Z",
        "2027-02-13 22:00:00.000000 UTC",
        "2027-02-13 14:00:00 -0800",
        "2027-02-14 00:00 UTC+2",
        "13/02/2027 17:00",
        "2/13/2027 5:00 PM",
        "13.02.2027 17:00",
        "13. 2. 2027 17:00",
        "2027 02 13 17:00",
        "Feb 13, 2027 5 PM",
        "Saturday, 13 February 2027, 5:00 PM",
    ],
)
def test_a_time_however_it_is_spelt(text):
    assert read_time(text, ZoneInfo("America/New_York")) == datetime(2027, 2, 13, 22, tzinfo=UTC)


def test_a_day_alone_means_its_end():
    assert read_time("03.02.2027", UTC) == datetime(2027, 2, 3, 23, 59, 59, tzinfo=UTC)


@pytest.mark.parametrize(
    "text",
    [
        "03/02/2027",
        "13/02/27",
        "3 Feb",
        "Feb 2027",
        "46420",
        "2027-02-03 17:00 CST",
        "",
        "2",
        "10 02 2027",
        "10 / 02 / 2027",
        "10/02 2027",
    ],
)
def test_a_doubtful_time_is_not_guessed(text):
    with pytest.raises(ValueError, match="Write it like"):
        read_time(text, UTC)


@pytest.mark.parametrize(
    ("time", "lost"),
    [("03 17:15", 0), ("03 17:16", 10), ("04 17:15", 10), ("04 17:16", 20), ("20", 35)],
)
def test_each_day_begun_after_the_grace_is_charged(time, lost):
    assert LatePolicy(10, 35, 15).percent_lost(read_time(f"2027-02-{time}", UTC), DUE) == lost


def settled(origin="folder", stamp=None, marks=PERFECT, late=False, adjustment=None, **student):
    course = replace(COURSE, settings={"late": {"percent_per_day": 10}})
    work = Work(
        Student("ann", "Ann", Submission("ann", "Ann", origin, flagged_late=late), **student),
        Answers(timestamps={"ex02_cost": stamp} if stamp else {}),
        adjustment or Adjustment(),
    )
    result = settle(course, [replace(TEA, due=DUE)], work, marks)
    return result.score and round(result.score / FULL_MARKS, 3), result.late, bool(result.review)


def test_lateness_comes_from_the_best_source_and_is_never_invented():
    two_days, later = "2027-02-05 09:00:00.0 UTC", {"tea": datetime(2027, 2, 5, tzinfo=UTC)}
    assert (
        settled(stamp=two_days) == settled("moodle", submitted=two_days) == (0.8, "2 days", False)
    )
    assert settled(stamp=two_days, adjustment=Adjustment(due=later)) == (0.9, "1 day", False)
    assert settled("moodle", submitted=two_days, lms_extension=True) == (1, "", True)
    assert settled(stamp="soon") == (1, "", True)
    assert settled("canvas", late=True, stamp="2027-01-01") == (1, "LATE", True)
    assert settled("canvas", late=True, adjustment=Adjustment(submitted=later)) == (
        0.8,
        "2 days",
        False,
    )
    assert settled("canvas", late=True, adjustment=Adjustment({"late": 25})) == (
        0.75,
        "LATE",
        False,
    )


def test_a_fault_is_no_zero_and_a_total_settles_it():
    assert settled(marks="boom") == (None, "", True)
    assert settled(marks="boom", adjustment=Adjustment({"total": FULL_MARKS})) == (1, "", False)


def test_the_seed_is_made_once_and_hidden_from_git(tmp_path):
    assert private_seed(tmp_path) == private_seed(tmp_path) != private_seed(tmp_path / ".steep")
    assert (tmp_path / ".steep/.gitignore").read_text() == "*\n"

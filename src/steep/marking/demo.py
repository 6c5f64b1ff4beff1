"""`steep demo`: a made-up class with a few of the usual accidents, marked like a real one."""

import csv
import io
import re
import shutil
from dataclasses import replace
from pathlib import Path

from steep.course import layout
from steep.course.model import Course
from steep.course.names import select_unit
from steep.errors import SteepError
from steep.files import write_whole
from steep.marking.grade import Options, grade
from steep.marking.made_up import MadeUp, made_up_class

_SIGN = ".made-up"
_LOGIN = re.compile(r"[a-z]+-[a-z]+-\d+")
_ACCIDENTS_EVERY = 40


def demo(course: Course, size: int, options: Options) -> None:
    """Fill `options.submissions` with a class, give it a gradebook, and mark it."""
    units = [select_unit(course, name) for name in options.units] or [course.units[0]]
    folder, export = options.submissions, options.out / "canvas-export.csv"
    if (folder / _SIGN).exists():
        for old in folder.iterdir():
            if _LOGIN.fullmatch(old.name):  # anything else is the instructor's own trial
                shutil.rmtree(old)
    elif folder.exists() or export.exists() or (options.out / "grades.csv").exists():
        raise SteepError(f"{options.out} holds a real class. Give the demonstration a new folder.")
    write_whole(folder / _SIGN, "")

    sheet = io.StringIO()
    writer = csv.writer(sheet, lineterminator="\n")
    writer.writerow(["Student", "ID", "SIS Login ID", "Section", "Made-up assignment (1)"])
    writer.writerow(["    Points Possible", "", "", "", "100.00"])
    for student in made_up_class(course, units, size):
        _hand_in(student, folder / student.login)
        writer.writerow([student.name, student.number, student.login, "Made up", ""])
    write_whole(export, sheet.getvalue())
    print(f"Made up {size} students in {folder}.")
    grade(course, replace(options, units=[unit.name for unit in units], gradebook=export))


def _hand_in(student: MadeUp, folder: Path) -> None:
    files = {layout.EXERCISES / f"{name}.py": text for name, text in student.sources.items()}
    first, text = next(iter(files.items()))
    match student.number % _ACCIDENTS_EVERY:
        case 7:
            files[Path(f"{first.stem} (1).py")] = f"{text}# A second copy.\n"
        case 23:
            files = {}
        case 29:
            files = {Path("submission.zip"): "The upload was cut short."}
    folder.mkdir()
    for path, content in files.items():
        write_whole(folder / path, content)

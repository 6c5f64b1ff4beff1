"""`steep submit`: the zip to hand in."""

import io
import zipfile
from collections.abc import Sequence
from pathlib import Path

from steep.course import layout
from steep.course.model import Course, Unit
from steep.errors import SteepError
from steep.files import write_whole
from steep.student.versions import is_started
from steep.student.work import answer_files, read_work, usual_place


def started_units(course: Course, units: Sequence[Unit]) -> list[Unit]:
    folder = usual_place(course)
    work = read_work(course, folder)
    started = [
        unit
        for unit in units
        if any(is_started(work.sources.get(module.name, ""), module) for module in unit.modules)
    ]
    if not started:
        names = ", ".join(unit.name for unit in units)
        cause = f"There is nothing to hand in: no task of {names} is started in {folder}."
        notes = work.notes({module.name for unit in units for module in unit.modules})
        raise SteepError("\n".join([cause, *notes]))
    return started


def write_zip(course: Course, units: Sequence[Unit]) -> Path:
    others = {m.filename for unit in course.units if unit not in units for m in unit.modules}
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for path in answer_files(course, usual_place(course)):
            if path.name.lower() not in others:
                archive.write(path, f"{layout.EXERCISES}/{path.name}")
    path = course.root / f"submission-{'-'.join(unit.name for unit in units)}.zip"
    write_whole(path, content.getvalue())
    return path

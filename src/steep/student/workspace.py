"""`steep init`: laying out a workspace, or bringing one up to date."""

from dataclasses import dataclass, field
from pathlib import Path

import steep
from steep.course import layout
from steep.course.load import load_course
from steep.errors import SteepError
from steep.files import read_text, write_whole
from steep.student.backups import back_up


@dataclass
class Laid:
    written: list[Path] = field(default_factory=list)
    kept: list[Path] = field(default_factory=list)  # exercises that the student has edited
    backups: list[Path] = field(default_factory=list)


def starter_root() -> Path:
    """The course that came with this install: packed in a wheel, or the checkout itself."""
    package = Path(steep.__file__).parent
    return package / "starter" if (package / "starter").is_dir() else package.parent.parent


def init(folder: Path) -> Laid:
    if (folder / layout.SOLUTIONS).is_dir() and (folder / layout.SETTINGS).is_file():
        raise SteepError(f"{folder} is the course's own repository. Choose another folder.")
    if folder.exists() and not folder.is_dir():
        raise SteepError(f"{folder} is a file. Choose another name for the folder.")
    above = folder.resolve().parent
    own_folders = (above / layout.EXERCISES, above / layout.GRADERS, above / layout.DATA)
    if (above / layout.SETTINGS).is_file() and folder.resolve() in own_folders:
        # A second workspace in there would hide the student's work behind new stubs.
        raise SteepError(f'That is part of a workspace. To update it, run: steep init "{above}"')
    course = load_course(starter_root())
    files = layout.workspace_files(course, course.open_units)
    laid = Laid()
    # Exercises go first: they are compared with the stubs that are about to be replaced.
    for path in sorted(files, key=lambda path: path.parent != layout.EXERCISES):
        target = folder / path
        if target.exists():
            if target.read_bytes() == files[path]:
                continue
            if path.parent == layout.EXERCISES:
                stub = folder / layout.RECORDED / f"{path.stem}.stub"
                if not stub.exists() or read_text(stub) != read_text(target):
                    laid.kept.append(path)
                    continue
            elif path.parent != layout.RECORDED:
                laid.backups.append(back_up(folder, target))
        write_whole(target, files[path])
        laid.written.append(path)
    return laid

"""Picking the answer files out of what one student handed in."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path

from steep.course.model import Course, Module, short_name
from steep.errors import SteepError
from steep.files import decode
from steep.marking.intake import recognise
from steep.marking.intake.entries import MB, Entry, Refused, from_disk
from steep.marking.intake.walk import File, Walk
from steep.marking.text import listing, one_line
from steep.notebook.read import MAX_BYTES as MAX_NOTEBOOK_BYTES
from steep.notebook.read import read_notebook
from steep.student.versions import Version, choose, is_started

MAX_CODE_BYTES = 1 * MB
MAX_READ_BYTES = 200 * MB  # all of a submission's code and notebooks together
TIMESTAMP = "timestamp.txt"
_TIMESTAMP_BYTES = 200
_MOST_CAUSES = 10
_NEVER_ANSWERS = {"__init__.py", "conftest.py", "run.py", "setup.py"}


@dataclass
class Answers:
    """What was found, by module name."""

    sources: dict[str, str] = field(default_factory=dict)
    files: dict[str, str] = field(default_factory=dict)  # the path as it was handed in
    timestamps: dict[str, str] = field(default_factory=dict)  # from nbgrader's exchange
    doubts: list[tuple[str | None, str]] = field(default_factory=list)  # module, if any; sentence
    refused: str | None = None

    @property
    def problems(self) -> list[str]:
        return self.problems_in(name for name, _ in self.doubts if name)

    def problems_in(self, modules: Iterable[str]) -> list[str]:
        wanted = {None, *modules}
        return list(dict.fromkeys(one_line(text) for name, text in self.doubts if name in wanted))


def read_submission(path: Path, course: Course) -> Answers:
    """The answers in one student's folder, zip or notebook."""
    entry = from_disk(path.resolve())
    return read_answers([Entry("", entry.children) if entry.children else entry], course)


def read_answers(entries: Sequence[Entry], course: Course) -> Answers:
    """Bad input never raises: it comes back as `refused`. An empty folder is not refused."""
    try:
        with ExitStack() as open_files:
            walk = Walk(open_files)
            files = list(walk.files(entries))
            answers = _pick(files, course)
    except Refused as refusal:
        return Answers(refused=one_line(str(refusal)))
    answers.doubts += [(None, reason) for reason in walk.passed_over]
    started = (is_started(answers.sources.get(m.name, ""), m) for m in course.modules)
    if answers.doubts and not any(started):  # the work may be in what was left: that is no zero
        return Answers(refused=" ".join(["No answer was found.", *answers.problems[:_MOST_CAUSES]]))
    if files and not answers.sources:
        paths = listing([file.path for file in files])
        return Answers(refused=one_line(f"No answer file was found among {paths}."))
    return answers


def _pick(files: list[File], course: Course) -> Answers:
    answers = Answers()
    wanted = [file for file in files if _may_be_answer(file.entry.name)]
    if sum(file.entry.size for file in wanted) > MAX_READ_BYTES:
        raise Refused(f"Its code and notebooks come to more than {MAX_READ_BYTES // MB} MB.")
    by_module = defaultdict(list)
    for file in wanted:
        for candidate in _candidates(file, course, answers):
            by_module[candidate.module.name].append(candidate)
    stamps = {file.folders: file.entry for file in files if _is_timestamp(file)}
    for name, candidates in by_module.items():
        chosen = _choose(candidates, answers)
        answers.sources[name] = chosen.source
        answers.files[name] = one_line(chosen.path)
        if stamp := stamps.get(chosen.folders[:1]) or stamps.get(()):
            answers.timestamps[name] = decode(stamp.read()).strip()
    answers.doubts += _unread(files, course, answers)
    return answers


def _unread(
    files: list[File], course: Course, answers: Answers
) -> Iterator[tuple[str | None, str]]:
    """Files of a kind that is not read, where work seems to be."""
    for file in files:
        name = file.entry.name
        if recognise.may_hide_answers(name):
            yield None, f"Not marked: {file.path} is not a .py, .ipynb or .zip file."
        elif recognise.is_document(name):
            module = recognise.named_module(name, course)
            if module and not is_started(answers.sources.get(module.name, ""), module):
                yield module.name, f"Not marked: {file.path} is not a .py file."


def _may_be_answer(name: str) -> bool:
    if recognise.is_code(name):
        return name not in _NEVER_ANSWERS and not name.startswith("test_")
    return recognise.is_notebook(name)


def _is_timestamp(file: File) -> bool:
    entry = file.entry
    small_file = entry.open is not None and entry.size < _TIMESTAMP_BYTES
    return entry.name == TIMESTAMP and small_file and not file.zipped


def _candidates(file: File, course: Course, answers: Answers) -> Iterator[Version]:
    entry = file.entry
    limit = MAX_NOTEBOOK_BYTES if recognise.is_notebook(entry.name) else MAX_CODE_BYTES
    if entry.size > limit:
        raise Refused(f"{file.path} is larger than {limit // MB} MB.")
    if not entry.open:
        answers.doubts.append((None, f"Not marked: {file.path} is a link, not a file."))
    elif recognise.is_notebook(entry.name):
        content = entry.read()
        try:
            sources = read_notebook(content, course, file.path)
        except SteepError as error:
            answers.doubts.append((None, str(error)))
            return
        if not sources:
            answers.doubts.append((None, f"Not marked: {file.path} matches no exercise."))
        yield from (_version(m, file, sources[m.name]) for m in course.modules if m.name in sources)
    else:
        yield from _code_candidates(file, course, answers)


def _code_candidates(file: File, course: Course, answers: Answers) -> Iterator[Version]:
    source = decode(file.entry.read())
    named = recognise.named_module(file.entry.name, course)
    if "\0" in source:
        answers.doubts.append((None, f"Not marked: {file.path} is not text saved as UTF-8."))
    elif named and recognise.count_defined(source, named):
        yield _version(named, file, source)
    elif modules := recognise.modules_defined(source, course):
        yield from (_version(module, file, source, by_content=True) for module in modules)
    elif named:
        yield _version(named, file, source)
    else:
        answers.doubts.append((None, f"Not marked: {file.path} matches no exercise."))


def _version(module: Module, file: File, source: str, by_content: bool = False) -> Version:
    return Version(module, source, file.folders, file.entry.name, by_content)


def _choose(candidates: list[Version], answers: Answers) -> Version:
    chosen, module = choose(candidates), candidates[0].module
    rivals = [one.path for one in candidates if one.source != chosen.source and one.started]
    whole_unit = recognise.is_notebook(chosen.filename)
    taken = f"{chosen.path} was marked as {module.unit if whole_unit else module.filename}"
    if rivals:
        answers.doubts.append((module.name, f"{taken}, but it could also be {listing(rivals)}."))
    elif chosen.by_content and short_name(module.name) not in chosen.filename.lower():
        answers.doubts.append((module.name, f"{taken}, going by the functions in it."))
    return chosen

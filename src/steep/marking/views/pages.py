"""The feedback pages and the class report. Each is one file, with no script and no request."""

from collections.abc import Mapping, Sequence

import jinja2
from markupsafe import Markup

from steep.course.model import Course, Unit
from steep.marking.result import Result
from steep.marking.tally import Tally
from steep.marking.text import number
from steep.notebook.display import prose
from steep.report.record import STATUS_WORDS


def _with_code(text: str) -> Markup:
    return Markup(prose(text))


_templates = jinja2.Environment(
    loader=jinja2.PackageLoader(__package__),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_templates.filters.update(number=number, with_code=_with_code)
_templates.globals["STATUS_WORDS"] = STATUS_WORDS


def feedback_page(course: Course, units: Sequence[Unit], result: Result) -> str:
    by_id = {task.id: task for task in result.report.tasks}
    template = _templates.get_template("feedback.html")
    return template.render(course=course, units=units, result=result, by_id=by_id)


def class_page(course: Course, tally: Tally, stems: Mapping[str, str]) -> str:
    names = {row.result.student: row.result.name for row in tally.rows}
    template = _templates.get_template("index.html")
    return template.render(course=course, units=tally.units, tally=tally, stems=stems, names=names)

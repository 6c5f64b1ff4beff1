"""Reading a date as a person or an LMS wrote it."""

import re
from datetime import UTC, datetime, timedelta, timezone, tzinfo

from dateutil import parser

# Parsing against two defaults shows which parts the text left out.
_DEFAULTS = (datetime(2000, 1, 1, 0, 0, 0), datetime(2004, 3, 2, 23, 0, 0))
_NUMERIC = re.compile(r"(?<![\d:/.-])(\d\d?)([ ,/.-]+)(\d\d?)[ ,/.-]+(\d{4}|\d\d)(?![\d:])")
_ADVICE = "Write it like 2027-02-03 17:00"


def read_time(text: str, zone: tzinfo) -> datetime:
    """A day alone means the end of that day. Raises ValueError rather than guess."""
    day_first = False
    if numeric := _NUMERIC.search(text):
        first, mark, second, year = numeric.groups()
        day_first = "." in mark or int(first) > 12
        either_way = not day_first and int(second) <= 12 and int(first) != int(second)
        if either_way or len(year) == 2:
            raise ValueError(f"{text!r} could be more than one date. {_ADVICE}.")
    plain = re.sub(r"(UTC|GMT)(?=[+-]\d)", "", text)  # dateutil reads UTC+2 as two hours behind
    try:
        one, other = (
            parser.parse(plain, default=default, dayfirst=day_first, tzinfos=_zone)
            for default in _DEFAULTS
        )
        one.utcoffset()
    except (ValueError, OverflowError) as error:
        raise ValueError(
            f"{text!r} is not a date. {_ADVICE}, or 2027-02-03 17:00 -05:00."
        ) from error
    if one.date() != other.date() or not re.search(r"20\d\d", text) or not 2000 <= one.year < 2100:
        raise ValueError(f"{text!r} needs a day, a month and a four-digit year. {_ADVICE}.")
    if one.hour != other.hour:
        one = one.replace(hour=23, minute=59, second=59)
    return one if one.tzinfo else one.replace(tzinfo=zone)


def _zone(name: str | None, offset: int | None) -> tzinfo | None:
    if offset is not None:
        return timezone(timedelta(seconds=offset)) if offset else UTC
    if name:  # CST and IST each name several zones
        raise ValueError(name)
    return None

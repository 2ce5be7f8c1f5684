"""Weekdays, months and dates in words."""

from datetime import date, datetime

from splendor.text.language import later, tr, trc

_FULL = "January February March April May June July August September October November December".split()  # noqa: SIM905
# By context: many languages inflect a month's name inside a date.
MONTHS = {"month as a heading": _FULL, "month in a date": _FULL, "short month in a date": [name[:3] for name in _FULL]}
_WEEKDAYS = (
    *(later("Monday"), later("Tuesday"), later("Wednesday"), later("Thursday")),
    *(later("Friday"), later("Saturday"), later("Sunday")),
)


def weekday(number: int) -> str:
    return tr(_WEEKDAYS[number])


def month(day: date) -> str:
    return tr("{month} {year}", month=_month("month as a heading", day), year=day.year)


def full_date(day: date) -> str:
    return tr(
        "{weekday} {day} {month}", weekday=weekday(day.weekday()), day=day.day, month=_month("month in a date", day)
    )


def short_date(day: date) -> str:
    return tr("{day} {month} {year}", day=day.day, month=_month("short month in a date", day), year=day.year)


def local_date(moment: datetime) -> str:
    return short_date(moment.astimezone())


def local_date_and_time(moment: datetime) -> str:
    return f"{local_date(moment)}, {moment.astimezone():%H:%M}"


def _month(context: str, day: date) -> str:
    return trc(context, MONTHS[context][day.month - 1])

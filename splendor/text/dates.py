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
    # Translators: Heads a calendar. {month} is a "month as a heading".
    return tr("{month} {year}", month=_month("month as a heading", day), year=day.year)


def full_date(day: date) -> str:
    name = _month("month in a date", day)
    # Translators: Such as "Monday 3 March". {day} is a number, and {month} a "month in a date".
    return tr("{weekday} {day} {month}", weekday=weekday(day.weekday()), day=_number(day), month=name)


def short_date(day: date) -> str:
    # Translators: Such as "3 Mar 2026". {month} is a "short month in a date".
    return tr("{day} {month} {year}", day=_number(day), month=_month("short month in a date", day), year=day.year)


def local_date(moment: datetime) -> str:
    return short_date(moment.astimezone())


def local_date_and_time(moment: datetime) -> str:
    local = moment.astimezone()
    hour, minute = f"{local:%H}", f"{local:%M}"
    # Translators: The hour runs from 00 to 23.
    return trc("a date and a time", "{date}, {hour}:{minute}", date=short_date(local), hour=hour, minute=minute)


def _number(day: date) -> str:
    # Translators: It fills {day} on the 1st, which some languages write as an ordinal: 1er mars, but 2 mars.
    return trc("the first day of a month", "1") if day.day == 1 else str(day.day)


def _month(context: str, day: date) -> str:
    return trc(context, MONTHS[context][day.month - 1])

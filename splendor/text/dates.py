"""Weekdays, months and dates in full."""

from datetime import date, datetime, time

from splendor.text import words
from splendor.text.language import later, tr

_MONTHS = (
    *(later("January"), later("February"), later("March"), later("April"), later("May"), later("June")),
    *(later("July"), later("August"), later("September"), later("October"), later("November"), later("December")),
)
_WEEKDAYS = (
    *(later("Monday"), later("Tuesday"), later("Wednesday"), later("Thursday")),
    *(later("Friday"), later("Saturday"), later("Sunday")),
)


def weekday(number: int) -> str:
    return tr(_WEEKDAYS[number])


def month(day: date) -> str:
    return tr("{month} {year}", month=tr(_MONTHS[day.month - 1]), year=day.year)


def full_date(day: date) -> str:
    return tr("{weekday} {day} {month}", weekday=weekday(day.weekday()), day=day.day, month=tr(_MONTHS[day.month - 1]))


def short_date(day: date) -> str:
    return words.day(datetime.combine(day, time(12)))

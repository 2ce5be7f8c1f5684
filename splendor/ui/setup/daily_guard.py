"""Keeps a code from showing a daily's cards before its first try."""

from functools import partial

from splendor.play.daily import schedule
from splendor.play.daily.progress import DailyProgress
from splendor.play.setup.share_codes import Code
from splendor.storage.library import Library
from splendor.text.dates import short_date
from splendor.text.language import tr
from splendor.ui.shell.navigation import Navigation


def may_see(go: Navigation, library: Library, code: Code) -> bool:
    """Whether whoever is playing may be dealt this code. If not, they are told why."""
    if not (day := schedule.day_dealt_by(code)):
        return True
    if day > schedule.today():
        # Translators: {date} is a short date, such as 3 Mar 2027.
        text = tr("That is the daily deal of {date}. It comes out here on that day.", date=short_date(day))
        go.tell(tr("Not out yet"), text)
        return False
    progress = DailyProgress(library, library.people.current.id)
    if progress[day].game and progress.waiting(day) is None:
        return True
    text = tr("That is the daily deal of {date}. Play your first try from the calendar.", date=short_date(day))
    go.ask(tr("A daily deal"), text, tr("Calendar"), partial(go.feature, "daily", day=day))
    return False

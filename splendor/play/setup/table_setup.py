"""The choices on the New game screen, before anything is dealt."""

from dataclasses import dataclass, replace

from splendor.content.cast import BY_ID, Level, character_for
from splendor.content.experience import first_opponent
from splendor.content.game_kinds import GameKind
from splendor.content.twists import Twist
from splendor.engine.refusals import Impossible
from splendor.engine.rules import USUAL_GOAL
from splendor.play.setup.dealing import new_record
from splendor.play.setup.house_rules import restored, split_goal, stored
from splendor.play.setup.share_codes import Code
from splendor.storage.account.rules import Unrated, why_unrated
from splendor.storage.profiles.people import People
from splendor.storage.saves.game_setup import GameSetup, Origin
from splendor.storage.saves.record import Record, Seat, numbered_seats, with_clock
from splendor.storage.settings import Settings
from splendor.text.house_rules import why_unplayable

USUAL_OPPONENT = character_for(Level.CASUAL)


@dataclass(frozen=True, slots=True)
class TableSetup:
    """`starter` is None for a random one. With a `code` the cards are that code's, whatever else is changed."""

    seats: tuple[Seat, ...]
    starter: int | None = 0
    goal: int = USUAL_GOAL
    allow_hints: bool = True
    allow_undo: bool = True
    code: Code | None = None
    twists: tuple[Twist, ...] = ()  # The house rules, but for the goal.

    @staticmethod
    def last(settings: Settings, known: People) -> "TableSetup":
        """The last table, with whoever is playing now in the first person's place unless they sat there already."""
        you = known.current
        last = settings.seats or (you.seat, Seat.of(first_opponent(you.experience)))
        seats = list(known.with_current_names(last))
        gone = [number for number, seat in enumerate(seats) if seat.profile and not known.by_id(seat.profile)]
        for number in gone:  # A removed person's seat goes to whoever is playing, or else to an AI.
            is_seated = any(seat.profile == you.id for seat in seats)
            seats[number] = Seat.of(USUAL_OPPONENT) if is_seated else you.seat
        persons = [number for number, seat in enumerate(seats) if not seat.level]
        if persons and not any(seat.profile == you.id or seat.name == you.name for seat in seats if not seat.level):
            seats[persons[0]] = replace(you.seat, clock=seats[persons[0]].clock)
        options = settings.starter, settings.goal, settings.allow_hints, settings.allow_undo
        timed = with_clock(seats, settings.clock) if settings.clock else tuple(seats)
        return TableSetup(timed, *options, twists=split_goal(restored(settings.twists) or ())[0])

    def remember(self, settings: Settings) -> None:
        settings.seats, settings.starter, settings.goal = self.seats, self.starter, self.goal
        settings.twists = stored(self.twists)
        settings.allow_hints, settings.allow_undo, settings.clock = self.allow_hints, self.allow_undo, None

    def from_code(self, code: Code, you: Seat) -> "TableSetup":
        """The people who are seated take the code's seats for people, in order."""
        here = [seat for seat in self.seats if not seat.level] or [you]
        spare = (seat for seat in numbered_seats(4) if all(seat.name != other.name for other in here))
        persons = iter((*here, *spare))
        seats = (Seat.of(BY_ID[character]) if character else next(persons) for character in code.characters)
        options = code.goal, code.allow_hints, code.allow_undo
        handicapped = (replace(seat, handicap=step) for seat, step in zip(seats, code.handicaps, strict=True))
        return TableSetup(with_clock(handicapped, code.clock), 0, *options, code, code.twists)

    @property
    def keeps_to_code(self) -> bool:
        return bool(self.code and self.starter is not None and self.deal().setup.code == str(self.code))

    @property
    def why_unplayable(self) -> str:
        """Why these house rules cannot be played at this table, or "". Nothing else can be asked of such a set-up."""
        try:
            self._dealt(0, 0)
        except Impossible as error:
            return why_unplayable(error)
        return ""

    @property
    def why_unrated(self) -> Unrated | None:
        return why_unrated(self._dealt(0, 0))

    def deal(self) -> Record:
        return self._dealt(self.code.deal if self.code else None, self.starter)

    def _dealt(self, deal: int | None, starter: int | None) -> Record:
        origin = Origin(GameKind.CODE, str(self.code)) if self.code else Origin()
        setup = GameSetup(self.allow_hints, self.allow_undo, origin, twists=self.twists)
        return new_record(self.seats, starter, self.goal, setup, deal)

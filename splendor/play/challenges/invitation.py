"""A challenge that has been read and checked, and is ready to be described and played."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from splendor.content.challenges import Challenger
from splendor.content.game_kinds import GameKind
from splendor.play.challenges import codes
from splendor.play.challenges.sending import unplayed
from splendor.play.setup import share_codes
from splendor.play.setup.house_rules import rules_in_force
from splendor.play.setup.share_codes import BadCode, Code
from splendor.play.setup.table_setup import TableSetup
from splendor.storage.challenges import Challenge
from splendor.storage.profiles.person import told_apart
from splendor.storage.saves.game_setup import Origin
from splendor.storage.saves.record import Record, Seat, numbered_seats
from splendor.text.language import listed, tr


@dataclass(frozen=True, slots=True)
class Invitation:
    """`offer` is what is to be played."""

    challenge: Challenge
    offer: Code | Record

    @staticmethod
    def of(challenge: Challenge) -> "Invitation":
        """BadCode says why it cannot be played."""
        offer = challenge.game or share_codes.read(challenge.code)
        if not (offer.human_seats if isinstance(offer, Record) else None in offer.characters):
            raise BadCode(tr("This challenge has no seat for a person."))
        return Invitation(challenge, offer)

    def __str__(self) -> str:
        """Its code, if it has one."""
        return codes.code_of(self.challenge)

    @property
    def is_run(self) -> bool:
        return not isinstance(self.offer, Code | Record)

    def terms(self) -> list[str]:
        """Who is at the table, and by what rules."""
        game = self.game(numbered_seats(1), None)
        names = listed(seat.name if seat.level else tr("a person") for seat in game.seats)
        goal = tr("First to {goal} ends the game", goal=game.game.start.rules.goal)
        return [tr("At the table, in playing order: {players}", players=names), goal, *rules_in_force(game)]

    def game(self, persons: Sequence[Seat], challenger: Challenger | None) -> Record:
        """The `persons` take the seats for people, in order. A known deal earns no rating or stars."""
        if isinstance(self.offer, Code):
            record = TableSetup(tuple(persons)).from_code(self.offer, persons[0]).deal()
        else:
            record = unplayed(self.offer)
            spare = (seat for seat in numbered_seats(4) if all(seat.name != person.name for person in persons))
            sitters = iter((*persons, *spare))
            record.seats = tuple(seat if seat.level else _sat_in(seat, next(sitters)) for seat in record.seats)
            record.setup = replace(record.setup, origin=Origin(GameKind.CODE))
        record.seats, record.setup = told_apart(record.seats), replace(record.setup, challenger=challenger)
        return record


def read_code(text: str) -> Code | Invitation:
    """A deal's code or a challenge's. BadCode says what is wrong."""

    def unpacked(number: int) -> Code | Invitation:
        challenge = codes.challenge_in(number)
        return Invitation.of(challenge) if challenge else share_codes.unpacked(number)

    return share_codes.read_as(unpacked, text)


def _sat_in(seat: Seat, person: Seat) -> Seat:
    return replace(seat, name=person.name, profile=person.profile, emblem=person.emblem)

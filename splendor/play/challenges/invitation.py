"""A challenge that has been read and checked, and is ready to be described and played."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from splendor.content.challenges import Challenger
from splendor.content.game_kinds import GameKind
from splendor.play.challenges import codes
from splendor.play.challenges.sending import unplayed
from splendor.play.expeditions import expedition
from splendor.play.expeditions import words as expedition_words
from splendor.play.expeditions.expedition import Expedition
from splendor.play.setup import share_codes
from splendor.play.setup.house_rules import rules_in_force
from splendor.play.setup.share_codes import EDITIONS, EXPEDITION_EDITION, BadCode, Code
from splendor.play.setup.table_setup import TableSetup
from splendor.storage.challenges import Challenge
from splendor.storage.profiles.person import told_apart
from splendor.storage.saves.game_setup import Origin
from splendor.storage.saves.record import Record, Seat, numbered_seats
from splendor.text.language import listed, tr
from splendor.text.twists import goal_sentence


@dataclass(frozen=True, slots=True)
class Invitation:
    """`offer` is what is to be played."""

    challenge: Challenge
    offer: Code | Record | Expedition

    @staticmethod
    def of(challenge: Challenge) -> "Invitation":
        """BadCode says why it cannot be played."""
        if challenge.code and share_codes.read_as(int, challenge.code) % EDITIONS == EXPEDITION_EDITION:
            return Invitation(challenge, expedition.read_code(challenge.code))
        offer = challenge.game or share_codes.read(challenge.code)
        if not (offer.human_seats if isinstance(offer, Record) else None in offer.characters):
            raise BadCode(tr("This challenge has no seat for a person."))
        return Invitation(challenge, offer)

    def __str__(self) -> str:
        """Its code, if it has one."""
        return codes.code_of(self.challenge)

    @property
    def is_run(self) -> bool:
        return isinstance(self.offer, Expedition)

    def terms(self) -> list[str]:
        """Who is at the table, and by what rules."""
        if isinstance(run := self.offer, Expedition):
            tide = tr("An expedition: {tide}", tide=expedition_words.tide_name(run.tide_number, run.tide))
            return [tide, tr("Kit: {kit}", kit=tr(run.kit.title)), *expedition_words.tide_rules(run.tide)]
        game = self.game(numbered_seats(1), None)
        # Translators: a human seat, in a list of the players' names.
        names = listed(seat.shown_name if seat.level else tr("a person") for seat in game.seats)
        goal = goal_sentence(game.game.start.rules.goal)
        return [tr("At the table, in playing order: {players}", players=names), goal, *rules_in_force(game)]

    def game(self, persons: Sequence[Seat], challenger: Challenger | None) -> Record:
        """The `persons` take the seats for people, in order. A known deal earns no rating or stars."""
        assert not isinstance(self.offer, Expedition)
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


def invitation_in(text: str) -> Invitation | None:
    """The challenge in a typed or pasted code, or None if that is of another kind. BadCode says what is wrong."""
    challenge = share_codes.read_as(codes.challenge_in, text)
    return Invitation.of(challenge) if challenge else None


def read_code(text: str) -> Code | Invitation:
    """A challenge's code or a deal's."""
    return invitation_in(text) or share_codes.read(text)


def _sat_in(seat: Seat, person: Seat) -> Seat:
    return replace(seat, name=person.name, profile=person.profile, emblem=person.emblem)

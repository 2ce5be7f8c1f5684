"""Chooses when the AI characters speak, and what they say. It uses only what everyone can see."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from splendor.content.cast import Character
from splendor.content.remarks import Occasion, lines_of
from splendor.engine.events import CardReserved, NobleVisited
from splendor.engine.pieces import Card
from splendor.engine.player import standing
from splendor.engine.view import View
from splendor.play.match.visible_history import Beat
from splendor.storage.saves.record import Seat
from splendor.text.language import tr

QUIET_ROUNDS = 5  # After any remark.
MOST_IN_PLAY = 3  # Between the greeting and the parting.


@dataclass(frozen=True, slots=True)
class Remark:
    """A character's few words. Only one with a `seat` can speak during play."""

    speaker: Character
    text: str
    seat: int | None = None


class Remarks:
    """One game's remarks. `key` is any text that names the game, so that the choice of lines differs between games.

    The seats are passed each time, since a person may hand theirs over.
    """

    def __init__(self, key: str) -> None:
        self._key = key
        self._said: set[tuple[int, Occasion]] = set()
        self._quiet_until = 0

    def greeting(self, seats: Sequence[Seat]) -> Remark | None:
        speakers = [number for number, seat in enumerate(seats) if seat.opponent]
        return self._say(seats, Random(self._key).choice(speakers), Occasion.GREETING) if speakers else None

    def after(self, seats: Sequence[Seat], beats: Sequence[Beat]) -> Remark | None:
        """After a move. A character speaks at most once of each thing, even if the move is undone and made again."""
        if not beats or beats[-1].after.outcome or len(self._said) >= MOST_IN_PLAY:
            return None
        for beat in beats:
            for cue in _cues(seats, beat):
                if cue not in self._said and beat.after.round >= self._quiet_until:
                    self._said.add(cue)
                    self._quiet_until = beat.after.round + QUIET_ROUNDS
                    return self._say(seats, *cue)
        return None

    def parting(self, seats: Sequence[Seat], view: View, winners: Sequence[int]) -> Remark | None:
        """From the character who did best. A game that was given up gets none."""
        speakers = [number for number, seat in enumerate(seats) if seat.opponent]
        if not (speakers and winners):
            return None
        best = max(speakers, key=lambda number: standing(view.players[number]))
        return self._say(seats, best, Occasion.WIN if best in winners else Occasion.LOSS)

    def _say(self, seats: Sequence[Seat], seat: int, occasion: Occasion) -> Remark | None:
        speaker = seats[seat].opponent
        if speaker is None or not (lines := lines_of(speaker.id, occasion)):
            return None
        return Remark(speaker, tr(Random(f"{self._key} {occasion}").choice(lines)), seat)


def _cues(seats: Sequence[Seat], beat: Beat) -> list[tuple[int, Occasion]]:
    match beat.event:
        case NobleVisited(seat) if seats[seat].opponent and len(beat.after.players[seat].nobles) == 1:
            return [(seat, Occasion.NOBLE)]
        # Blocked: a person reserved, face up, points that it could be seen to afford, whatever its plans were.
        case CardReserved(seat, Card() as card, _, int()) if not seats[seat].opponent:
            players = ((n, player) for n, player in enumerate(beat.after.players) if player.points_from(card))
            return [(n, Occasion.BLOCKED) for n, player in players if seats[n].opponent and not player.short_by(card)]
    return []

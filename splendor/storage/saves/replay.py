"""A history as a save holds it, and the replay that proves it."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from splendor.engine.game import Game, Step
from splendor.engine.refusals import Impossible, Refusal
from splendor.engine.state import State
from splendor.storage.errors import SaveError
from splendor.storage.json_format import Text
from splendor.storage.saves.event_text import spell
from splendor.storage.saves.record import MAX_TITLE, clean_name
from splendor.text.files import FileFault

MAX_MOVES = 5_000


class SavedMove(Struct):
    move: Text
    events: tuple[Text, ...]


def saved_moves(game: Game) -> list[SavedMove]:
    _check_length(len(game.steps))
    return [SavedMove(str(step.move), _events(step)) for step in game.steps]


def replay(start: Callable[[], State], moves: Sequence[SavedMove], cursor: int) -> Game:
    _check_length(len(moves))
    try:
        game = Game(start())
    except Impossible as error:
        raise SaveError(FileFault.BAD_START, why=error) from None
    for number, saved in enumerate(moves, start=1):
        try:
            game.play(saved.move)
        except Refusal as error:
            raise SaveError(FileFault.BAD_MOVE, number=number, move=_shown(saved), why=error) from None
        if _events(game.steps[-1]) != saved.events:
            raise SaveError(FileFault.BAD_EVENTS, number=number, move=_shown(saved))
    if cursor > len(moves):
        raise SaveError(FileFault.BAD_CURSOR, cursor=cursor, moves=len(moves))
    game.cursor = cursor
    return game


def _check_length(moves: int) -> None:
    if moves > MAX_MOVES:
        raise SaveError(FileFault.TOO_MANY_MOVES, moves=moves, limit=MAX_MOVES)


def _events(step: Step) -> tuple[str, ...]:
    return tuple([spell(event) for event in step.events])


def _shown(saved: SavedMove) -> str:
    return clean_name(saved.move, MAX_TITLE)

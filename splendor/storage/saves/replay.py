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
from splendor.text.language import tr
from splendor.text.refusals import why_impossible, why_refused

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
        raise SaveError(
            tr("The save has impossible rules or an impossible start. {why}", why=why_impossible(error))
        ) from None
    for number, saved in enumerate(moves, start=1):
        try:
            game.play(saved.move)
        except Refusal as error:
            raise SaveError(
                tr(
                    "Move {number} of the save, “{move}”, is impossible. {why}",
                    number=number,
                    move=_shown(saved),
                    why=why_refused(error),
                )
            ) from None
        if _events(game.steps[-1]) != saved.events:
            raise SaveError(
                tr(
                    "Move {number} of the save, “{move}”, does not lead to what the save says happened.",
                    number=number,
                    move=_shown(saved),
                )
            )
    if cursor > len(moves):
        raise SaveError(tr("The save stands at move {cursor}, but has {moves} moves.", cursor=cursor, moves=len(moves)))
    game.cursor = cursor
    return game


def _check_length(moves: int) -> None:
    if moves > MAX_MOVES:
        raise SaveError(
            tr(
                "The game is too long: it has {moves:,} moves, and a save holds {limit:,}.",
                moves=moves,
                limit=MAX_MOVES,
            )
        )


def _events(step: Step) -> tuple[str, ...]:
    return tuple([spell(event) for event in step.events])


def _shown(saved: SavedMove) -> str:
    return clean_name(saved.move, MAX_TITLE)

"""`skerryglass analyse`: the best moves in a save or a view."""

import json
import sys
from pathlib import Path

from splendor.ai.bots.protocol import BadView, read_view
from splendor.ai.study.evaluation import RankedMove, evaluate
from splendor.commands import CommandError
from splendor.engine.refusals import Impossible
from splendor.engine.view import View
from splendor.storage import json_format
from splendor.storage.errors import SaveError
from splendor.storage.saves import save_format
from splendor.text.files import FileFault, why_failed


def run(file: str, seconds: float, threads: int, *, as_json: bool) -> None:
    try:
        view = _view_in(_read(file))
    except (SaveError, BadView, Impossible) as error:
        why = why_failed(error) if isinstance(error, Impossible) else error
        raise CommandError(f"{'the input' if file == '-' else file}: {why}") from None
    seat, moves = view.to_move or 0, evaluate(view, seconds, threads).moves
    if as_json:
        print(json.dumps([_entry(move, seat) for move in moves], indent=1))
        return
    print(f"Round {view.round}, seat {seat} to move")
    for move in moves:
        verdict = f"wins in {move.wins_in}" if move.wins_in else f"{move.chances[seat]:.1%}"
        print(f"{verdict:>9}  {'; '.join(str(step.move) for step in move.line)}")


def _read(file: str) -> bytes:
    if file != "-":
        return json_format.read(Path(file))
    if sys.stdin is None:
        raise CommandError("there is no input to read")
    try:
        data = sys.stdin.buffer.read(json_format.MAX_BYTES + 1)
    except OSError as error:
        raise SaveError(FileFault.NOT_READ, why=error) from None
    json_format.check_size(data)
    return data


def _view_in(data: bytes) -> View:
    try:
        record = save_format.decode(data)
    except SaveError as error:
        if error.reason is not FileFault.NOT_A_SAVE:
            raise
        try:
            return read_view(data)
        except BadView as fault:
            raise BadView(f"it is not a saved game, nor a view to analyse: {fault}") from None
    game = record.game
    if record.status.finished:
        raise BadView("the game is over, so there is no move to make")
    return game.view(game.state.seat)


def _entry(move: RankedMove, seat: int) -> dict[str, object]:
    line = [str(step.move) for step in move.line]
    entry = {"move": str(move.move), "win_chance": round(move.chances[seat], 3), "line": line}
    return entry | {"wins_in": move.wins_in} if move.wins_in else entry

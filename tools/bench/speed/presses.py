"""Counts a controller's presses over whole games: `python -m tools.bench.speed.presses`."""

import argparse
import os
import tempfile
from pathlib import Path

from splendor.ai.opponents.levels import choose_move
from splendor.content.cast import Level
from splendor.play.setup.table_setup import TableSetup
from splendor.storage.saves.record import Seat
from splendor.ui.shell.pads import PadButton
from tools.monkey.unpainted import unpainted
from tools.ui_driver import UiDriver
from tools.virtual_pad import VirtualPad


def play(pad: VirtualPad, players: int, *, shoulders: bool) -> int:
    """Play every seat of a new game with Casual's moves. Returns the number of turns."""
    ui, turns = pad.ui, 0
    ui.app.go.table(TableSetup(tuple(Seat(f"Player {seat + 1}") for seat in range(players))).deal())
    ui.step()
    ui.settle()
    match = ui.table.match
    while not match.finished:
        view, played = match.own_view(), match.moves_played
        pad.play(move := choose_move(view, Level.CASUAL, seconds=0.02), shoulders=shoulders)
        assert match.moves_played == played + 1, f"the pad did not play {move}"
        ui.settle()
        turns += match.view.to_move != view.to_move
    ui.app.scenes.home()
    return turns


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3)
    games = parser.parse_args().games
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    with tempfile.TemporaryDirectory() as home:
        pad = VirtualPad(UiDriver(Path(home), (640, 400)))
        pad.press(PadButton.DOWN)
        for shoulders, way in ((True, "With the shoulder buttons"), (False, "By directions alone")):
            pad.presses = 0
            with unpainted(pad.ui.app):
                turns = sum(play(pad, 2 + game % 3, shoulders=shoulders) for game in range(games))
            print(f"| {way} | {pad.presses / turns:.1f} presses a turn, over {turns} turns |", flush=True)
        pad.ui.app.close()


if __name__ == "__main__":
    main()

"""The real window on SDL's dummy drivers. It presses Continue, then plays for the people until it is killed.

On stdout it says how many moves Continue opened, and then each move as the engine takes it, before any saving.
"""

import random
import sys
from pathlib import Path

import pygame

from splendor.engine.game import Game
from splendor.engine.moves import Buy, Move
from splendor.storage.library import Library
from splendor.storage.saves.record import Record
from splendor.ui.shell.app import App
from splendor.ui.shell.dialog import DialogScene
from splendor.ui.table.scene import TableScene

SPEED_UP = 30  # The table's clock runs this much faster, so that few kills are spent on animations.


class ReportingGame(Game):
    def play(self, move: Move | str) -> None:
        super().play(move)
        print(self.steps[-1].move, flush=True)


class ReportingLibrary(Library):
    def open(self, path: Path | str) -> Record:
        record = super().open(path)
        told = ReportingGame(record.game.start)
        told.steps, told.cursor = record.game.steps, record.game.cursor
        record.game = told
        print(told.cursor, flush=True)
        return record


class SelfPlayingApp(App):
    def step(self, seconds: float, events: list[pygame.Event]) -> bool:
        changed = super().step(seconds * SPEED_UP, events)
        table = self.scenes.top
        if isinstance(table, DialogScene):
            table.close()  # It says that the last kill left only the previous autosave.
        elif not isinstance(table, TableScene) or table.match.finished:
            self.go.quit()
        elif table.composer.draft:
            legal = table.composer.draft.view.legal
            table.play(random.choice([move for move in legal if isinstance(move, Buy)] or legal))
        pygame.event.post(pygame.Event(pygame.USEREVENT))  # Keeps the loop awake, as real clicks would.
        return changed


def main() -> None:
    random.seed(sys.argv[1])
    app = SelfPlayingApp(ReportingLibrary())
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0, unicode="\r"))
    app.run()


if __name__ == "__main__":
    main()

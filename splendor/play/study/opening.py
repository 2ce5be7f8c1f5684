"""The ways that a study begins: from a position, from a new deal or from a game."""

from splendor.content.shuffle import lot
from splendor.engine.game import Game
from splendor.engine.game_tree import Node
from splendor.engine.rules import USUAL_GOAL
from splendor.engine.state import State
from splendor.engine.validation import check_start
from splendor.play.setup import share_codes
from splendor.storage.saves.record import Record, Seat, numbered_seats
from splendor.storage.studies.study import Study
from splendor.storage.studies.study_files import StudyFiles


def study_of_position(state: State, seats: tuple[Seat, ...] = (), title: str = "") -> Study:
    """Impossible says why no game could begin there."""
    check_start(state)
    root = Node(state)
    return Study(root, root, seats or numbered_seats(len(state.players)), title)


def study_of_new_deal(players: int) -> Study:
    return study_of_position(share_codes.start_of(share_codes.fresh_deal(), players, USUAL_GOAL))


def study_of_game(game: Game, seats: tuple[Seat, ...], title: str = "") -> Study:
    """The game's moves are copied, and the study stands at its start."""
    study = study_of_position(game.start, seats, title)
    study.root.follow(game.history)
    return study


def study_of_record(record: Record, files: StudyFiles) -> Study:
    """The study of a saved game, standing where the game does. What was added to it before is there again."""
    game, id = record.game, f"game-{lot(record.id):016x}"
    study = files.find(id)
    if study is None or study.root.state != game.start:
        study = study_of_position(game.start, record.seats, record.title)
        study.id = id
    study.node, study.next_cards = study.root.follow(game.history)[-1], ()
    return study

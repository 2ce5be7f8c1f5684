"""The study table, by mouse and keyboard."""

import errno
from dataclasses import replace

import pygame
import pytest

from splendor.content.game_kinds import GameKind
from splendor.content.puzzles import PuzzleKind, puzzles
from splendor.engine.game import Game
from splendor.engine.notation import parse
from splendor.engine.player import Reserved
from splendor.play.puzzles.mode import PuzzleMode
from splendor.play.review.game_review import GameReview
from splendor.play.study.opening import study_of_game, study_of_position
from splendor.storage.account.rules import is_rated
from splendor.storage.saves.game_setup import GameSetup, Origin
from splendor.storage.saves.record import Record
from tests.support.given import CARDS, baseline_game, dealt, given, player, random_game
from tests.support.paths import FORMATS
from tests.support.positions import table
from tests.support.proofreader import look_over
from tests.support.records import make_record
from tests.support.reviews import GAME, record_of
from tests.support.screen import ADA, BEN, PIPPO, is_freshly_painted, make, pictures, scene, text


def study(ui, state=None):
    ui.app.go.study(study_of_position(state or given().state, (ADA, BEN)))
    ui.step(1)
    return ui.app.scenes.top


def move(ui, *moves):
    for each in moves:
        ui.play(parse(each))
        ui.step(10)
        ui.step(10)
    ui.look_away()


def line_to(node):
    return [str(each.step.move) for each in node.path[1:]]


def test_from_the_menu_any_seat_moves_and_the_study_is_there_after_a_restart(launch):
    ui = launch()
    ui.click("study", "new deal 3")
    move(ui, "take ruby ruby", "reserve deck 1", "take diamond emerald onyx")
    ui.press(pygame.K_c)
    ui.type("Too greedy?")
    ui.press(pygame.K_RETURN)
    ui.press(pygame.K_LEFT)
    ui = launch()
    assert not ui.sees("continue")
    ui.click("study")
    assert "3 moves · 1 comment" in text(ui)
    ui.click("open 0")
    assert line_to(ui.app.scenes.top.session.node) == ["take ruby ruby", "reserve deck 1"]
    assert "Too greedy?" in text(ui)
    ui.click("back", "delete 0", "yes")
    assert ui.app.library.studies.summaries() == []


def test_variations_are_stepped_through_promoted_and_deleted(ui):
    session = study(ui).session
    move(ui, "take ruby ruby")
    ui.click("step left")
    move(ui, "reserve 1", "reserve 2")
    ui.click("promote", "step first", "step last")
    assert line_to(session.node) == ["reserve 1", "reserve 2"]
    ui.click("move 1")
    assert line_to(session.node) == ["take ruby ruby"]
    ui.press(pygame.K_DOWN)
    ui.click("delete")
    assert "2 moves will be gone" in text(ui)
    ui.click("yes", "step right")
    assert (line_to(session.node), len(session.study.root.children)) == (["take ruby ruby"], 1)
    assert is_freshly_painted(ui)


def test_pointing_at_a_line_shows_it_and_a_click_plays_it(ui):
    top = study(ui)
    line, before = top.bar.evaluation.moves[1].line, top.session.node
    ui.point("line 1 2")
    ui.step(1)
    supply = {ui.spots[f"pile {gem.word}"].read_label() for gem in line[0].move.gems.kinds()}
    assert "Click to play the line" in text(ui)
    ui.look_away()
    ui.step(1)
    assert supply != {ui.spots[f"pile {gem.word}"].read_label() for gem in line[0].move.gems.kinds()}
    assert top.session.node is before
    ui.click("line 1 2")
    assert line_to(top.session.node) == [str(step.move) for step in line[:3]]


def test_a_late_answer_is_never_shown_for_another_position(ui, workers):
    with workers.holding() as held:
        top = study(ui)
        assert "Thinking…" in text(ui)
        move(ui, "take ruby ruby")
    first, second = held
    first.release()
    ui.step()
    assert (first.cancelled, top.bar.evaluation, ui.sees("line 0 0")) == (True, None, False)
    second.release()
    ui.step()
    assert top.bar.evaluation.moves[0].line[0].view == top.session.view()
    with workers.holding():
        ui.point("line 0 0")
        ui.press(pygame.K_LEFT)
        assert top.bar.evaluation is None or top.bar.evaluation.moves[0].line[0].view == top.session.view()


def test_a_seats_view_hides_a_rivals_blind_card_and_everything_open_shows_the_decks_too(ui):
    state = table(replace(player(), reserved=(Reserved(CARDS[90], 3, blind=True),)), player())
    top, on_top = study(ui, state), f"cards/{state.decks[0][0].id}"
    assert pictures(ui) & {"cards/90", on_top} == {"cards/90"}
    ui.click("view", "viewpoint 1")
    assert not pictures(ui) & {"cards/90", on_top}
    assert top.bar.analysis.question.decks == ()
    ui.click("view", "viewpoint open")
    assert {"cards/90", on_top} <= pictures(ui)
    assert top.bar.analysis.question.decks == state.decks


def test_the_next_card_can_be_chosen_before_a_move_or_changed_after_it(ui):
    session = study(ui).session
    ui.click("next card", "deck 3")
    assert "to win on average" in text(ui)
    ui.click("draw 88")
    move(ui, "reserve 71")
    assert ui.sees("card 88")
    ui.click("next card")
    assert ui.spots["draw 88"].state.chosen
    ui.click("draw 80")
    assert (ui.sees("card 80"), ui.sees("card 88"), len(session.study.root.children)) == (True, False, 2)
    assert "turns up" in text(ui)


@pytest.mark.parametrize("moves", [0, 52])
def test_playing_on_adds_a_variation_counts_nothing_and_comes_back(ui, moves):
    opened = study_of_game(GAME.branch(moves), (ADA, BEN))
    opened.node = left = opened.root.line_end  # After 52 moves, tokens are to be returned.
    ui.app.go.study(opened)
    ui.step(1)
    ui.click("play from here", f"rival {1 - left.state.seat}", "opponent tolm", "start")
    ui.settle()
    make(ui, ui.table.match.own_view().legal[0])
    ui.click("rail hint")
    played = ui.table.match.moves_played
    assert "Tolm" in ui.table.match.names
    ui.click("rail back")
    assert (scene(ui), opened.node, len(left.line_end.path) - len(left.path)) == ("Study", left, played)
    library = ui.app.library
    assert (library.saves(), library.account.results(), len(library.studies.summaries())) == ([], [], 1)


def test_a_move_in_a_review_leaves_the_game_and_the_review_tab_returns_to_it(ui):
    ui.app.go.review(GameReview(record := record_of(ui.app.library.people.current), ui.app.library))
    ui.step(1)
    top, steps = ui.app.scenes.top, list(record.game.steps)
    ui.click("next slip")
    slip = top.guide.index
    assert top.guide.review.entry(slip).is_slip
    ui.click("step first")
    move(ui, "reserve deck 3")
    assert (ui.sees("line 0 0"), ui.sees("graph")) == (True, False)
    ui.click("tab true")
    assert (top.guide.index, ui.sees("graph"), record.game.steps) == (0, True, steps)
    ui.click("step right", "tab false", "delete")
    assert ui.notice == "The moves of the game under review cannot be deleted."


def test_a_rated_game_that_is_still_going_is_studied_only_after_a_warning_and_stays_continue(ui):
    library, game = ui.app.library, dealt()
    game.play("take ruby ruby")
    ui.app.go.table(record := make_record(game, (PIPPO, library.people.current.seat)))
    ui.app.go.main_menu()
    ui.step()
    before = record.file.path.read_bytes()
    ui.click("saved games", "study 0")
    assert "will not move your rating" in text(ui)
    ui.click("cancel")
    assert is_rated(library.live.record_of(record.id))
    ui.click("study 0", "yes")
    assert not is_rated(library.live.record_of(record.id))
    move(ui, "take onyx onyx")
    assert (record.file.path.read_bytes(), library.latest_unfinished().id) == (before, record.id)


@pytest.mark.parametrize(("kind", "cost"), [(GameKind.DAILY, "With help"), (GameKind.EXPEDITION, "becomes practice")])
def test_studying_a_daily_or_an_expedition_that_is_still_going_is_help_in_it(ui, kind, cost):
    library = ui.app.library
    record = Record(dealt(), (library.people.current.seat, PIPPO), GameSetup(origin=Origin(kind, "2027-01-01")))
    library.autosave(record)
    ui.click("saved games", "study 0")
    assert (cost in text(ui), library.account.attempt(record.id).help.any) == (True, False)
    ui.click("yes")
    assert (scene(ui), library.account.attempt(record.id).help.any) == ("Study", True)


def test_a_puzzle_can_be_studied_only_once_it_is_finished(ui):
    puzzle = next(each for each in puzzles() if (each.kind, each.turns) == (PuzzleKind.WIN, 1))
    ui.app.go.push_table(PuzzleMode(puzzle, ui.app.library))
    ui.step(1)
    assert not ui.sees("study")
    ui.click("rail solution")
    ui.until(lambda: ui.sees("study") and not ui.table.table.busy)
    ui.click("study")
    assert "Win in 1" in text(ui)


def test_leaving_a_study_that_could_not_be_saved_asks_first(ui, monkeypatch):
    def fail(_):
        raise OSError(errno.ENOSPC, "full")

    study(ui)
    monkeypatch.setattr("os.fsync", fail)
    move(ui, "take ruby ruby")
    ui.step(1)
    ui.click("ok", "back")
    assert "The study is not saved" in text(ui)
    ui.click("cancel")
    ui.post(pygame.QUIT)
    assert ui.app.go.running


def test_a_dropped_study_opens_and_its_file_is_left_alone(ui, tmp_path):
    (path := tmp_path / "sent.skerry").write_bytes(data := (FORMATS / "study-1.skerry").read_bytes())
    ui.post(pygame.DROPFILE, file=str(path))
    move(ui, "take onyx onyx")
    assert (path.read_bytes(), len(ui.app.library.studies.summaries())) == (data, 1)


def test_it_all_fits_in_another_language(reader, ui):
    ui.click("study")
    look_over(ui)
    game = random_game(2, 4, moves=60)
    ui.app.go.study(study_of_game(game, (ADA, BEN, ADA, BEN), "Ada"))
    ui.step(1)
    ui.click("step last", "line 1 0", "step first", "line 2 3", "line 1 3", "step first", "step right")
    look_over(ui)
    for dialog in ("next card", "view", "play from here", "comment", "rename"):
        ui.click(dialog)
        look_over(ui)
        ui.press(pygame.K_ESCAPE)
    ui.click("view", "viewpoint open", "pause")
    ui.app.go.study(study_of_game(baseline_game(), (ADA, BEN)))
    ui.step(1)
    ui.click("step last", "step left", "step left", "back")
    ui.app.go.study(study_of_position(Game(puzzles()[0].start).state, (ADA, BEN)))
    look_over(ui)
    ui.app.go.studies()
    ui.step(1)
    assert reader.faults == set()

"""The review's summary and sums, Try again, and the exercises."""

import re
from dataclasses import replace

import pygame
import pytest

from splendor.ai.review import grading as reviewing
from splendor.ai.review.error_kinds import ErrorKind
from splendor.content.cast import COURT
from splendor.engine.game import Game
from splendor.engine.notation import parse
from splendor.engine.player import Reserved
from splendor.play.review import exercises, game_review
from splendor.play.review.exercise import Exercise
from splendor.play.review.try_again import TryAgain
from splendor.storage.saves.record import Record
from splendor.text.moves import move_name
from tests.support.given import CARDS, PRICE_OF_72, baseline_game, player, random_game
from tests.support.positions import table
from tests.support.records import make_record
from tests.support.reviews import ERRORS, GAME, record_of
from tests.support.screen import ADA, BEN, PIPPO, is_freshly_painted, lines, make, pictures, scene, text


@pytest.fixture(autouse=True)
def hurried(repeatable, monkeypatch):
    monkeypatch.setattr(reviewing, "FIRST_LOOK", 4)
    monkeypatch.setattr(reviewing, "SECOND_LOOK", 8)


def open_review(ui, record):
    ui.app.go.review(game_review.GameReview(record, ui.app.library))
    return caught_up(ui)


def caught_up(ui):
    review = ui.app.scenes.top.guide
    for _ in range(2):  # A move's reason is asked for once its grade is in.
        review.review.wait()
        ui.step(10)
    return review


def go_to(ui, index):
    ui.app.scenes.top.guide.go_to(index)
    caught_up(ui)
    return text(ui)


def weighed(ui, move=None):
    if move:
        ui.play(parse(move))
    ui.table.mode.wait()
    for _ in range(3):
        ui.step(10)
    return text(ui)


def threat():
    """Ben wins with card 72 unless Ada reserves it. She holds card 90 blind."""
    ada = replace(player("2 ruby", cards=(86, 84, 64)), reserved=(Reserved(CARDS[90], 3, blind=True),))
    game = Game(table(ada, player(PRICE_OF_72, cards=(78, 82, 47))))
    return Exercise(game, (ADA, BEN), ErrorKind.ALLOWED_WIN, parse("reserve 1"), (parse("reserve 72"),), 40, 0)


def test_the_review_opens_with_three_sentences_and_a_lesson_that_leads_to_its_move(ui):
    review = open_review(ui, record_of(ui.app.library.people.named("Ada")))
    shown, found = text(ui), review.review.findings
    assert "Ada won in round 27, scoring 18 to Tolm’s 10. Ada trailed" in shown
    assert found.biggest_swing.sentence in shown
    assert "The lesson for Ada" in shown
    assert not any(name.startswith("card ") for name in ui.spots)
    ui.press(pygame.K_RETURN)
    assert review.index == found.lessons[1].moves[0].index
    ui.click("Summary", "player 0")
    assert "The lesson for Tolm" in text(ui)
    assert is_freshly_painted(ui)
    ui.click("player 1", "Exercises")
    ui.app.scenes.top.reading.wait()
    assert "Missing a win" in text(ui)


def test_before_any_grade_there_are_two_sentences_and_the_whole_graph(ui, monkeypatch):
    monkeypatch.setattr(game_review, "review", lambda *_: iter(()))
    review = open_review(ui, Record(GAME, (PIPPO, ADA)))
    assert len(review.review.chances()) == GAME.cursor
    assert "Ada won in round 27" in text(ui)
    assert "not graded yet" in go_to(ui, 5)


def test_a_missed_win_is_named_unless_a_hint_advised_the_move(ui):
    open_review(ui, Record(GAME, (PIPPO, ADA)))
    assert "Missed a win in 1 turn. The chance stays at 100%, but the quickest sure win is gone" in go_to(ui, 51)
    assert "win missed" in text(ui)
    ui.click("Show best")
    assert f"Best: {move_name(GAME.branch(51).view(1), parse('buy 87'), COURT)}" in text(ui)
    ui.click("Show me")
    assert type(ui.table.mode).__name__ == "ShowMe"
    open_review(ui, make_record(GAME.branch(52), (PIPPO, ADA), hinted={51: GAME.steps[51].move}))
    assert "It follows the hint" in go_to(ui, 51)
    assert not ui.sees("Try again")


def test_a_stand_ins_error_is_not_the_persons(ui):
    record = make_record(
        GAME, (PIPPO, ADA), stood_in={index for index, step in enumerate(GAME.steps) if step.seat == 1}
    )
    found = open_review(ui, record).review.findings
    assert (found.accuracies[1], found.lessons[1], ui.sees("moment 1 0")) == (None, None, False)
    assert "Ada’s stand-in: Take" in go_to(ui, 51)


def test_the_turning_points_keep_clear_of_their_scroll_bar(ui):
    ui.app.settings.text_size = 150
    open_review(ui, Record(random_game(2, 4, moves=40), (PIPPO, BEN, ADA, PIPPO)))
    go_to(ui, 1)
    (bar,) = (spot.rect for name, spot in ui.spots.items() if name.endswith("/bar"))
    edge = (bar.centerx - 4) * ui.app.canvas.zoom
    losses = [rect for line, rect in lines(ui) if line.startswith("−") and rect.x < edge]
    assert losses and max(rect.right for rect in losses) < edge


def test_the_figures_on_the_screen_add_up_for_whoever_is_chosen_among_four(ui):
    review = open_review(ui, Record(random_game(2, 4, moves=24), (PIPPO, BEN, ADA, PIPPO)))
    assert review.seat == 1
    ui.click("player 2")
    reached = None
    for index in range(14, 24):
        shown = go_to(ui, index)
        sums = re.search(r"Afterwards The move The draw Correction (\S+)% (\S+) (\S+) (\S+) (\S+)%", shown)
        start, *parts, end = (int(figure.replace("−", "-")) for figure in sums.groups())
        panels = [int(line.split("%")[0]) for line, _ in lines(ui) if re.fullmatch(r"\d+% to win", line)]
        assert (start + sum(parts), sum(panels), panels[2]) == (end, 100, start)
        assert reached in (None, start)
        reached = end


@pytest.mark.parametrize(("correction", "explained"), [(0.05, False), (0.06, True), (-0.12, True)])
def test_a_correction_of_over_five_points_is_explained(ui, monkeypatch, correction, explained):
    def graded(game, *_):
        for index, chance in enumerate((0.62, 0.62 + correction)):
            move, chances = game.steps[index].move, (chance, 1 - chance)
            yield reviewing.MoveReview(index, index, move, move, chances, chances, chances)

    monkeypatch.setattr(game_review, "review", graded)
    open_review(ui, Record(GAME.branch(2), (ADA, BEN)))
    told = f"Ada’s correction of {round(100 * correction):+}".replace("-", "−")
    assert (told in go_to(ui, 0)) == explained


def test_try_again_shows_ones_blind_card_and_refutes_a_wrong_try_without_playing_it(ui):
    solved = []
    ui.app.go.push_table(TryAgain(threat(), ui.app.go.push_table, on_solved=lambda: solved.append(True)))
    assert "Find how Ada stops a rival’s win" in weighed(ui)
    assert "cards/90" in pictures(ui)
    shown = weighed(ui, "take diamond sapphire emerald")
    assert "Allowed Ben a win in 1 turn" in shown
    assert re.search("Your try .* 0% to win Ben replies Buy ", shown)
    assert ui.table.match.moves_played == 0
    ui.click("Show me")
    ui.press(pygame.K_ESCAPE)
    ui.click("Try another", "rail hint")
    assert "Look for a card to reserve." in weighed(ui)
    assert "That is the best move" in weighed(ui, "reserve 72")
    assert (ui.table.match.moves_played, solved) == (1, [True])
    ui.click("Done")
    assert scene(ui) == "Menu"


def test_h_gives_the_same_hints_in_try_again_as_the_button(ui):
    def after_each_hint(ask):
        ui.app.go.push_table(TryAgain(threat(), ui.app.go.push_table))
        shown = [weighed(ui)]
        assert ui.spots["rail hint"].tip == "Hint (H)"
        for _ in range(2):
            ask()
            ui.look_away()
            shown.append(weighed(ui))
        ask()
        assert ui.notice == "That is every hint. They are shown above."
        ui.press(pygame.K_ESCAPE)
        return shown

    by_key = after_each_hint(lambda: ui.press(pygame.K_h))
    assert len(set(by_key)) == 3
    assert after_each_hint(lambda: ui.click("rail hint")) == by_key


def test_a_wrong_try_does_not_give_the_answer_away(ui):
    game = Game(table(player(PRICE_OF_72, cards=(78, 82, 47)), player()))
    exercise = Exercise(game, (ADA, BEN), ErrorKind.MISSED_WIN, parse("reserve 1"), (parse("buy 72"),), 100, 90)
    ui.app.go.push_table(TryAgain(exercise, ui.app.go.push_table))
    assert "Find the quickest sure win for Ada" in weighed(ui)
    assert "It passes up a card that wins the game" in weighed(ui, "take diamond sapphire emerald")


def test_the_move_played_is_never_accepted_and_the_answer_shown_is_no_solve(ui):
    solved = []
    exercise = Exercise(
        GAME.branch(0), (ADA, BEN), ErrorKind.WRONG_GEMS, parse("take ruby ruby"), (parse("take onyx onyx"),), 52, 41
    )
    ui.app.go.push_table(TryAgain(exercise, ui.app.go.push_table, on_solved=lambda: solved.append(True)))
    weighed(ui)
    assert "That leaves 41% to win, where the best move has 52%" in weighed(ui, "take ruby ruby")
    ui.click("rail answer")
    assert "Best Take 2 onyx 52% to win" in weighed(ui)
    assert "That is the best move" in weighed(ui, "take onyx onyx")
    assert solved == []


def test_a_solved_exercise_leads_to_the_next_and_is_remembered(launch):
    ui = launch()
    exercises.note_errors(ui.app.library, record_of(ui.app.library.people.current), ERRORS)
    ui.app.go.exercises()
    ui.app.scenes.top.reading.wait()
    assert "Your commonest error: 2 of 3 Missing a win" in text(ui)
    ui.press(pygame.K_RETURN)
    weighed(ui)
    weighed(ui, "reserve 64")
    ui.click("Continue")
    assert ui.table.match.own_view() == GAME.branch(51).view(1)
    ui = launch()
    ui.app.go.exercises()
    ui.app.scenes.top.reading.wait()
    assert text(ui).count("Solved") == 1


def test_it_all_fits_in_another_language(reader, ui):
    ui.app.go.exercises()
    ui.app.scenes.top.reading.wait()
    ui.step()
    open_review(ui, record_of(ui.app.library.people.named("Ada")))
    for index in (0, 49, 50, 51, 52, GAME.cursor, None):
        go_to(ui, index)
    ui.click("Exercises")
    ui.app.scenes.top.reading.wait()
    ui.step()
    ui.app.go.push_table(TryAgain(threat(), ui.app.go.push_table))
    weighed(ui)
    weighed(ui, "reserve 1")
    ui.click("rail hint", "rail hint", "rail answer")
    assert reader.faults == set()


def review_of(ui, game, seats=(ADA, PIPPO)):
    record = make_record(game, seats, finished=True)
    ui.app.library.account.end(record)
    ui.app.go.table(record)
    ui.until(lambda: ui.sees("Review"))
    ui.click("Review")
    review = ui.app.scenes.top.guide
    review.review.wait()
    ui.step()
    return review


def test_the_review_steps_both_ways_and_its_graph_can_be_clicked(ui):
    game = baseline_game()
    review = review_of(ui, game)
    ui.click("First move", "step right", "step right", "step left")
    assert ui.app.scenes.top.table.view.supply == game.state_at(1).supply
    assert f"Move 2 of {game.cursor}" in text(ui)
    ui.click("graph")
    assert abs(review.index - game.cursor / 2) <= 3  # The scale takes some of the left.
    ui.press(pygame.K_END)
    assert ui.app.scenes.top.table.view.winners == game.state.outcome.winners
    assert all(ui.app.library.account.results()[0].accuracies)


def test_play_from_here_starts_another_game_and_leaves_the_first_whole(ui):
    game = baseline_game()
    ui.app.library.people.switch(ui.app.library.people.named("Ada"))
    ui.app.library.autosave(make_record(game, (ADA, BEN), finished=True))
    ui.click("Saved games")
    ui.until(lambda: ui.sees("review 0"))
    ui.click("review 0", "First move", "step right", "step right", "step right", "Play from here", "Branch")
    assert "a new game from round 2, with Ben to move" in text(ui)
    ui.click("Yes")
    assert "Practice" in text(ui)
    assert (scene(ui), ui.table.match._game.state) == ("Table", game.state_at(3))
    ui.settle()
    make(ui, parse("reserve deck 3"))
    library = ui.app.library
    assert [library.open(entry.path).game.cursor for entry in library.saves()] == [4, game.cursor]


def test_accuracy_reaches_the_statistics_even_if_the_results_are_left_at_once(ui):
    record = make_record(baseline_game(), (ADA, BEN), finished=True)
    ui.app.library.account.end(record)
    ui.app.go.table(record)
    ui.step()
    analysis = ui.app.scenes.top.review
    ui.click("Main menu")
    analysis.wait()
    ui.step()
    assert all(ui.app.library.account.results()[0].accuracies)


def test_the_graphs_scale_keeps_off_its_edge_with_a_space_before_the_percent_sign(ui):
    ui.app.settings.language = "es"
    open_review(ui, make_record(baseline_game(2, 1), (ADA, BEN)))
    graph, zoom = ui.spots["graph"].rect, ui.app.canvas.zoom
    left = min(rect.left for line, rect in lines(ui) if line == "100\u00a0%" and rect.top > (graph.top - 20) * zoom)
    assert left / zoom >= graph.left + 4

"""The tutorial, hints, the review and the statistics."""

import pygame

from splendor.ai.coach.hints import Hint
from splendor.ai.coach.reasons import MoveReason, ReasonKind
from splendor.engine.notation import parse
from tests.support.given import baseline_game, given, player
from tests.support.records import make_record
from tests.support.screen import ADA, BEN, PIPPO, make, scene, sit, text
from tests.support.tutorial import await_lesson, follow_the_tutorial


def review_of(ui, game, seats=(ADA, PIPPO)):
    record = make_record(game, seats, finished=True)
    ui.app.library.counting.count(record)
    ui.app.go.table(record)
    ui.until(lambda: ui.sees("Review"))
    ui.click("Review")
    review = ui.app.scenes.top
    review.review.wait()
    ui.step()
    return review


def test_the_first_launch_offers_the_tutorial_once(launch):
    launch().click("No thanks")
    assert not launch().sees("Teach me")


def test_following_the_pointer_finishes_the_tutorial_and_leads_to_the_voyage(ui):
    follow_the_tutorial(ui)
    ui.click("Voyage")
    assert type(ui.app.scenes.scenes[1]).__name__ == "VoyageScene"
    assert ui.app.library.saves() == []


def test_the_tutorial_survives_wrong_clicks_and_can_be_left(ui):
    ui.click("Tutorial")
    await_lesson(ui)
    ui.click("pile ruby")
    assert "click Next" in ui.notice
    ui.click("Next", "Next")
    for wrong in ("take ruby ruby", "reserve 25", "reserve deck 1"):
        ui.play(parse(wrong))
        assert ui.notice.startswith("Not that one")
    assert ui.table.match.moves_played == 0
    ui.play(ui.table.mode.moves[0])
    assert ui.table.match.moves_played == 1
    ui.click("rail leave")
    assert scene(ui) == "Menu"


def test_every_page_of_the_rules_opens_and_rare_cases_are_set_apart(ui):
    ui.click("Rules")
    pages = set()
    for name in [name for name in ui.spots if name.startswith("page ")]:
        ui.click(name)
        pages.add(text(ui))
    assert len(pages) > 4
    assert any("Good to know" in page for page in pages)
    ui.press(pygame.K_ESCAPE)
    ui.click("About")
    assert "Night Court" in text(ui)


def test_a_hint_finds_the_win_and_can_be_played_and_the_win_counts_as_assisted(ui):
    match = sit(ui, given(player(), player(holds="1 sapphire, 3 emerald", cards=(76, 78, 82)), seat=1))
    ui.click("rail hint")
    ui.until(lambda: ui.sees("hint 0"))
    assert "Best 100% to win" in text(ui)
    ui.click("hint 0", "Buy")
    ui.settle()
    assert (match.winners, match.help.assisted) == ((1,), {1})
    assert "assisted" in text(ui)


def test_the_review_steps_both_ways_and_its_graph_can_be_clicked(ui):
    game = baseline_game()
    review = review_of(ui, game)
    ui.click("First move", "step right", "step right", "step left")
    assert review.table.view.supply == game.state_at(1).supply
    assert f"Move 2 of {game.cursor}" in text(ui)
    ui.click("graph")
    assert abs(review.index - game.cursor / 2) <= 3  # The scale takes some of the left.
    ui.press(pygame.K_END)
    assert review.table.view.winners == game.state.outcome.winners
    assert all(ui.app.library.results.all()[0].accuracies)


def test_play_from_here_starts_another_game_and_leaves_the_first_whole(ui):
    game = baseline_game()
    ui.app.library.autosave(make_record(game, (ADA, BEN), finished=True))
    ui.click("Saved games")
    ui.until(lambda: ui.sees("review 0"))
    ui.click("review 0", "First move", "step right", "step right", "step right", "Play from here")
    assert "a new game from round 2, with Ben to move" in text(ui)
    ui.click("Yes")
    assert "branch" in text(ui)
    assert (scene(ui), ui.table.match._game.state) == ("Table", game.state_at(3))
    ui.settle()
    make(ui, parse("reserve deck 3"))
    library = ui.app.library
    assert [library.open(entry.path).game.cursor for entry in library.saves()] == [4, game.cursor]


def test_a_rematch_has_the_same_deal_or_a_new_one(ui):
    game = baseline_game()
    for button, same in (("Same deal", True), ("Rematch", False)):
        sit(ui, game)
        ui.click(button)
        match = ui.table.match
        assert (match._game.start == game.start, match.moves_played, set(match.seats)) == (same, 0, {ADA, BEN})


def test_the_statistics_count_wins_and_suggest_the_next_level(ui):
    game = baseline_game()
    me = ui.app.library.people.current.seat
    seats = (me, PIPPO) if game.state.outcome.winners == (0,) else (PIPPO, me)
    for _ in range(3):
        ui.app.library.counting.count(make_record(game, seats, finished=True))
    ui.click("Statistics")
    ui.until(lambda: ui.sees("Challenge"))
    assert "3 Games 3 Won" in text(ui)
    ui.click("Challenge", "Start the game")
    assert ui.table.match.seats[1].level == "casual"


def test_following_a_hint_plays_that_very_move(ui, monkeypatch):
    match = sit(ui, given(player(owns="4 diamond, 4 sapphire, 2 emerald, 2 ruby")))
    for move in map(parse, ("reserve 2", "noble 2")):
        monkeypatch.setattr(
            "splendor.play.coach.hints.suggest",
            lambda *_, move=move, **__: [Hint(move, 0.5, MoveReason(ReasonKind.FORCED))],
        )
        ui.click("rail hint")
        ui.until(lambda: ui.sees("hint 0"))
        ui.click("hint 0")
        ui.press(pygame.K_RETURN)
        ui.settle()
        assert match._game.history[-1].move == move


def test_accuracy_reaches_the_statistics_even_if_the_results_are_left_at_once(ui):
    record = make_record(baseline_game(), (ADA, BEN), finished=True)
    ui.app.library.counting.count(record)
    ui.app.go.table(record)
    ui.step()
    analysis = ui.app.scenes.top.review
    ui.click("Main menu")
    analysis.wait()
    ui.step()
    assert all(ui.app.library.results.all()[0].accuracies)

"""The tutorial, hints, the review and the statistics."""

import pygame

from splendor.ai.coach.hints import Hint
from splendor.ai.coach.motive import Motive, Why
from splendor.engine.notation import parse
from splendor.storage.saves.record import Record
from splendor.text.language import tr
from tests.support.given import given, player
from tests.support.screen import ADA, BEN, PIPPO, make, pictures, played, scene, sit, text


def await_lesson(hand):
    hand.until(lambda: hand.table.mode.note(not hand.table.table.busy).current)
    hand.step()


def click_the_pointer(hand):
    hand.step(0.2)
    zoom, (x, y) = hand.app.canvas.zoom, hand.table.guide.pointing_at.center
    hand.post(pygame.MOUSEMOTION, pos=(x * zoom, y * zoom), rel=(0, 0), buttons=(0, 0, 0))
    hand.step(0.2)
    x, y = hand.table.guide.pointing_at.center  # Pointing at a card brings out its buttons.
    hand.click_at((x * zoom, y * zoom))


def review_of(hand, game, seats=(ADA, PIPPO)):
    record = Record(game, seats, finished=True)
    hand.app.library.statistics.record(record)
    hand.app.go.table(record)
    hand.until(lambda: hand.sees("Review"))
    hand.click("Review")
    review = hand.app.scenes.top
    review.review.wait()
    hand.step()
    return review


def test_the_first_launch_offers_the_tutorial_once(launch):
    launch().click("No thanks")
    assert not launch().sees("Teach me")


def follow_the_tutorial(hand):
    hand.click("Teach me")
    tutorial = hand.table.mode
    for number, lesson in enumerate(tutorial.lessons[:-1]):
        await_lesson(hand)
        assert (tutorial.lesson, tr(lesson.title) in text(hand)) == (lesson, True)
        if not lesson.task:
            assert "ornaments/pointer" not in pictures(hand)  # It means only "click here".
            hand.click("Next")
        for _ in range(4):
            if tutorial.number == number:
                click_the_pointer(hand)
    await_lesson(hand)
    assert tutorial.match.winners == (0,)


def test_following_the_pointer_finishes_the_tutorial_and_leads_to_the_voyage(hand):
    follow_the_tutorial(hand)
    hand.click("Voyage")
    assert type(hand.app.scenes.scenes[1]).__name__ == "VoyageScene"
    assert hand.app.library.entries() == []


def test_the_tutorial_survives_wrong_clicks_and_can_be_left(hand):
    hand.click("Tutorial")
    await_lesson(hand)
    hand.click("pile ruby")
    assert "click Next" in hand.notice
    hand.click("Next", "Next")
    for wrong in ("take ruby ruby", "reserve 25", "reserve deck 1"):
        hand.play(parse(wrong))
        assert hand.notice.startswith("Not that one")
    assert hand.table.match.moves_played == 0
    hand.play(hand.table.mode.moves[0])
    assert hand.table.match.moves_played == 1
    hand.click("rail leave")
    assert scene(hand) == "Menu"


def test_every_page_of_the_rules_opens_and_rare_cases_are_set_apart(hand):
    hand.click("Rules")
    pages = set()
    for name in [name for name in hand.spots if name.startswith("page ")]:
        hand.click(name)
        pages.add(text(hand))
    assert len(pages) > 4
    assert any("Good to know" in page for page in pages)
    hand.press(pygame.K_ESCAPE)
    hand.click("About")
    assert "Night Court" in text(hand)


def test_a_hint_finds_the_win_and_can_be_played_and_the_win_counts_as_assisted(hand):
    match = sit(hand, given(player(), player(holds="5 ruby", cards=(76, 78, 82)), seat=1))
    hand.click("rail hint")
    hand.until(lambda: hand.sees("hint 0"))
    assert "Best 100% to win" in text(hand)
    hand.click("hint 0", "Buy")
    hand.settle()
    assert (match.winners, match.assisted) == ((1,), {1})
    assert "assisted" in text(hand)


def test_the_review_steps_both_ways_and_its_graph_can_be_clicked(hand):
    game = played()
    review = review_of(hand, game)
    hand.click("First move", "step right", "step right", "step left")
    assert review.table.view.supply == game.state_at(1).supply
    assert f"Move 2 of {game.cursor}" in text(hand)
    hand.click("graph")
    assert abs(review.index - game.cursor / 2) <= 3  # The scale takes some of the left.
    hand.press(pygame.K_END)
    assert review.table.view.winners == game.state.outcome.winners
    assert all(hand.app.library.statistics.results()[0].accuracies)


def test_play_from_here_starts_another_game_and_leaves_the_first_whole(hand):
    game = played()
    hand.app.library.autosave(Record(game, (ADA, BEN), finished=True))
    hand.click("Saved games")
    hand.until(lambda: hand.sees("review 0"))
    hand.click("review 0", "First move", "step right", "step right", "step right", "Play from here")
    assert "a new game from round 2, with Ben to move" in text(hand)
    hand.click("Yes")
    assert "branch" in text(hand)
    assert (scene(hand), hand.table.match._game.state) == ("Table", game.state_at(3))
    hand.settle()
    make(hand, parse("reserve deck 3"))
    library = hand.app.library
    assert [library.open(entry.path).game.cursor for entry in library.entries()] == [4, game.cursor]


def test_a_rematch_has_the_same_deal_or_a_new_one(hand):
    game = played()
    for button, same in (("Same deal", True), ("Rematch", False)):
        sit(hand, game)
        hand.click(button)
        match = hand.table.match
        assert (match._game.start == game.start, match.moves_played, set(match.seats)) == (same, 0, {ADA, BEN})


def test_the_statistics_count_wins_and_suggest_the_next_level(hand):
    game = played()
    me = hand.app.library.people.current.seat
    seats = (me, PIPPO) if game.state.outcome.winners == (0,) else (PIPPO, me)
    for _ in range(3):
        hand.app.library.statistics.record(Record(game, seats, finished=True))
    hand.click("Statistics")
    hand.until(lambda: hand.sees("Challenge"))
    assert "3 Games 3 Won" in text(hand)
    hand.click("Challenge", "Start the game")
    assert hand.table.match.seats[1].level == "casual"


def test_following_a_hint_plays_that_very_move(hand, monkeypatch):
    match = sit(hand, given(player(owns="4 diamond, 4 sapphire, 4 onyx")))
    for move in map(parse, ("reserve 2", "noble 2")):
        monkeypatch.setattr(
            "splendor.play.coach.hints.suggest", lambda *_, move=move, **__: [Hint(move, 0.5, Motive(Why.FORCED))]
        )
        hand.click("rail hint")
        hand.until(lambda: hand.sees("hint 0"))
        hand.click("hint 0")
        hand.press(pygame.K_RETURN)
        hand.settle()
        assert match._game.history[-1].move == move


def test_accuracy_reaches_the_statistics_even_if_the_results_are_left_at_once(hand):
    record = Record(played(), (ADA, BEN), finished=True)
    hand.app.library.statistics.record(record)
    hand.app.go.table(record)
    hand.step()
    analysis = hand.app.scenes.top.review
    hand.click("Main menu")
    analysis.wait()
    hand.step()
    assert all(hand.app.library.statistics.results()[0].accuracies)

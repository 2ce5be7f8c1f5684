"""The results, and what they add to the statistics."""

from itertools import combinations

import pygame
import pytest

from splendor.engine.events import NobleVisited
from splendor.play.match.score_history import score_history
from splendor.ui.audio.mood import Mood
from splendor.ui.gfx import compositor
from splendor.ui.results.win_animation import skyline
from tests.support.given import CARDS, baseline_game, given, player
from tests.support.records import make_record
from tests.support.screen import ADA, BEN, PIPPO, is_freshly_painted, pictures, scene, sit, text


def finish(ui, game, *seats):
    """Stop at the first frame of the results."""
    ui.app.go.table(make_record(game, seats or (ADA, BEN), finished=True))
    ui.until(lambda: scene(ui) == "Results", seconds=0.02)
    return ui.app.scenes.top


def cards_on_show(ui):
    return {int(name.removeprefix("cards/")) for name in pictures(ui) if name.startswith("cards/")}


def test_the_statistics_show_a_shared_win_as_shared(ui):
    game = given(player(cards=(78, 82, 74)), player(cards=(86, 90, 74)), seat=1)
    game.play("take diamond sapphire ruby")
    assert game.state.outcome.winners == (0, 1)
    ui.app.library.account.end(make_record(game, (ADA, PIPPO), finished=True))
    ui.click("Statistics")
    ui.until(lambda: ui.sees("person 0"))
    assert "1 Games 0 Won 1 Shared wins" in text(ui)


@pytest.mark.parametrize("players", [2, 4])
def test_the_course_of_a_game_runs_from_nothing_to_the_final_scores_with_every_noble(players):
    game = baseline_game(players, seed=3)
    course, end = score_history(game), game.state
    assert list(course.points) == list(range(end.round + 1))
    assert course.points[0] == (0,) * players
    assert course.points[end.round] == tuple(each.points for each in end.players)
    visits = {NobleVisited(seat, noble) for seat, each in enumerate(end.players) for noble in each.nobles}
    assert {visit for _, visit in course.visits} == visits != set()
    assert all(course.points[at][visit.seat] - course.points[at - 1][visit.seat] >= 3 for at, visit in course.visits)


@pytest.mark.parametrize("count", [0, 1, 5, 18, 90])
def test_any_number_of_windows_fit_the_horizon_without_overlap(count):
    places = [rect for _, rect in skyline(list(CARDS.values())[:count])]
    assert len(places) == count
    assert all(rect.w > 0 and -960 < rect.left < rect.right < 960 for rect in places)
    assert not any(one.colliderect(other) for one, other in combinations(places, 2))


def test_a_win_lights_just_the_winners_cards_and_no_frame_of_it_repaints_most_of_the_window(ui, monkeypatch):
    game = baseline_game()
    results = finish(ui, game)
    results.review.wait()
    assert cards_on_show(ui) == set()
    merge, shares = compositor._merged, []

    def measured(changes):
        patches = merge(changes)
        shares.append(sum(patch.w * patch.h for patch in patches) / (1280 * 720))
        return patches

    monkeypatch.setattr(compositor, "_merged", measured)
    for _ in range(320):
        ui.step()
    assert max(shares) < 0.6
    assert cards_on_show(ui) == {card.id for card in game.state.players[game.state.outcome.winners[0]].cards}
    assert "Points by round" in text(ui)
    assert is_freshly_painted(ui)
    assert not ui.step()


@pytest.mark.parametrize("way", ["click", "key", "reduced motion"])
def test_the_celebration_can_be_skipped(ui, way):
    ui.app.settings.reduced_motion = way == "reduced motion"
    finish(ui, baseline_game())
    ui.step(1)
    assert ("Points by round" in text(ui)) == (way == "reduced motion")
    if way == "click":
        ui.click_at((640, 300))
    elif way == "key":
        ui.press(pygame.K_SPACE)
    assert (scene(ui), "Points by round" in text(ui)) == ("Results", True)


def test_the_music_is_glad_only_when_a_person_has_won(ui):
    assert ui.app.scenes.top.mood is Mood.MENU
    game = baseline_game()
    winner_first = (ADA, PIPPO) if game.state.outcome.winners == (0,) else (PIPPO, ADA)
    assert finish(ui, game, *winner_first).mood is Mood.WIN
    assert finish(ui, game, *reversed(winner_first)).mood is Mood.LOSS


def test_a_game_given_up_before_its_first_move_has_results_and_no_dawn(ui):
    sit(ui, baseline_game(moves=0))
    ui.click("rail menu", "Give up", "Yes")
    ui.until(lambda: scene(ui) == "Results")
    assert "Points by round" in text(ui)
    assert "table/dawn" not in pictures(ui)
    assert ui.app.scenes.top.mood is Mood.LOSS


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
        ui.app.library.account.end(make_record(game, seats, finished=True))
    ui.click("Statistics")
    ui.until(lambda: ui.sees("Challenge"))
    assert "3 Games 3 Won" in text(ui)
    ui.click("Challenge", "Start the game")
    assert ui.table.match.seats[1].level == "casual"

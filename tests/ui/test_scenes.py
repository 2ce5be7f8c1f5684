"""Set-up, the settings, the statistics and the results, by posted events."""

from itertools import combinations

import pygame
import pytest

from splendor.engine.events import NobleVisited
from splendor.play.match.score_history import course_of
from splendor.storage.saves.record import Record
from splendor.text import words
from splendor.text.language import tr
from splendor.ui.audio.mood import Mood
from splendor.ui.gfx import compositor
from splendor.ui.results.win_animation import skyline
from tests.support.given import CARDS, given, player
from tests.support.screen import ADA, BEN, PIPPO, is_freshly_painted, pictures, played, scene, sit, text


def finish(hand, game, *seats):
    """Stop at the first frame of the results."""
    hand.app.go.table(Record(game, seats or (ADA, BEN), finished=True))
    hand.until(lambda: scene(hand) == "Results", seconds=0.02)
    return hand.app.scenes.top


def cards_on_show(hand):
    return {int(name.removeprefix("cards/")) for name in pictures(hand) if name.startswith("cards/")}


def type_on(hand, typed):
    for letter in typed:
        if letter == " ":
            hand.press(pygame.K_SPACE)
        hand.type(letter)


@pytest.mark.parametrize("seat", range(3))
@pytest.mark.parametrize(
    ("key", "mod"), [(pygame.K_TAB, 0), (pygame.K_TAB, pygame.KMOD_LSHIFT), (pygame.K_UP, 0), (pygame.K_DOWN, 0)]
)
def test_typing_on_after_leaving_a_name_removes_nobody_and_changes_no_seat(hand, seat, key, mod):
    hand.click("New game", "add 2", f"name {seat}")
    chairs = hand.app.scenes.top.chairs
    before = [chair.opponent for chair in chairs]
    type_on(hand, "Ada")
    hand.press(key, mod)
    type_on(hand, "Mary Ann")
    assert (scene(hand), [chair.opponent for chair in chairs], chairs[seat].seat.name) == ("Setup", before, "Ada")


def test_tab_goes_from_one_name_to_the_next(hand):
    hand.click("New game", "seat 1 person", "name 0")
    type_on(hand, "Ada")
    hand.press(pygame.K_TAB)
    type_on(hand, "Mary Ann")
    hand.click("Start the game")
    assert hand.table.match.names == ["Ada", "Mary Ann"]


def test_the_music_has_a_switch_and_a_volume_of_its_own_which_are_remembered(launch):
    hand = launch()
    effects = hand.app.settings.muted, hand.app.settings.volume
    hand.click("Settings", "music false")
    hand.click_at(hand.pixel("music volume", across=0.99))
    hand.click("Done")
    settings = launch().app.settings
    assert (settings.music, settings.music_volume, (settings.muted, settings.volume)) == (False, 1, effects)


def test_the_statistics_show_a_shared_win_as_shared(hand):
    game = given(player(cards=(78, 82, 74)), player(cards=(86, 90, 74)), seat=1)
    game.play("take diamond sapphire ruby")
    assert game.state.outcome.winners == (0, 1)
    hand.app.library.statistics.record(Record(game, (ADA, PIPPO), finished=True))
    hand.click("Statistics")
    hand.until(lambda: hand.sees("person 0"))
    assert "1 Games 0 Won 1 Shared wins" in text(hand)


@pytest.mark.parametrize("players", [2, 4])
def test_the_course_of_a_game_runs_from_nothing_to_the_final_scores_with_every_noble(players):
    game = played(players, seed=3)
    course, end = course_of(game), game.state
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


def test_a_win_lights_just_the_winners_cards_and_no_frame_of_it_repaints_most_of_the_window(hand, monkeypatch):
    game = played()
    results = finish(hand, game)
    results.review.wait()
    assert cards_on_show(hand) == set()
    merge, shares = compositor._merged, []

    def measured(changes):
        patches = merge(changes)
        shares.append(sum(patch.w * patch.h for patch in patches) / (1280 * 720))
        return patches

    monkeypatch.setattr(compositor, "_merged", measured)
    for _ in range(320):
        hand.step()
    assert max(shares) < 0.6
    assert cards_on_show(hand) == {card.id for card in game.state.players[game.state.outcome.winners[0]].cards}
    assert "Points by round" in text(hand)
    assert is_freshly_painted(hand)
    assert not hand.step()


@pytest.mark.parametrize("way", ["click", "key", "reduced motion"])
def test_the_celebration_can_be_skipped(hand, way):
    hand.app.settings.reduced_motion = way == "reduced motion"
    finish(hand, played())
    hand.step(1)
    assert ("Points by round" in text(hand)) == (way == "reduced motion")
    if way == "click":
        hand.click_at((640, 300))
    elif way == "key":
        hand.press(pygame.K_SPACE)
    assert (scene(hand), "Points by round" in text(hand)) == ("Results", True)


def test_the_music_is_glad_only_when_a_person_has_won(hand):
    assert hand.app.scenes.top.mood is Mood.MENU
    game = played()
    winner_first = (ADA, PIPPO) if game.state.outcome.winners == (0,) else (PIPPO, ADA)
    assert finish(hand, game, *winner_first).mood is Mood.WIN
    assert finish(hand, game, *reversed(winner_first)).mood is Mood.LOSS


def test_a_game_given_up_before_its_first_move_has_results_and_no_dawn(hand):
    sit(hand, played(moves=0))
    hand.click("rail menu", "Give up", "Yes")
    hand.until(lambda: scene(hand) == "Results")
    assert "Points by round" in text(hand)
    assert "table/dawn" not in pictures(hand)
    assert hand.app.scenes.top.mood is Mood.LOSS


def test_the_rules_and_about_keep_to_our_own_world(hand):
    hand.click("About")
    read = [text(hand)]
    hand.click("Close", "Rules")
    for page in [name for name in hand.spots if name.startswith("page ")]:
        hand.click(page)
        read.append(text(hand))
    assert not [word for word in ("splendor", "merchant", "publish") if word in " ".join(read).lower()]
    assert "One gold pays for any one gem" in " ".join(read)


def test_each_added_opponent_is_a_new_face(hand):
    hand.click("New game", "add 2", "add 3", "Start the game")
    assert hand.table.match.names == ["Player 1", "Burr", "Tolm", "Sefa"]


def test_a_double_click_removes_one_seat(hand):
    hand.click("New game", "add 2", "add 3")
    pixel = hand.point("remove 1")
    hand.click_at(pixel)
    hand.click_at(pixel, after=0.1)
    assert len(hand.app.scenes.top.chairs) == 3


def test_a_right_to_left_name_does_not_pull_what_follows_it():
    assert tr("{names}, round {round}", names=words.listed(["שרה", "דן", "Ada"]), round=3) == (
        "שרה\u200e, דן\u200e and Ada, round 3"
    )

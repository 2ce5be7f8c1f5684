"""The arithmetic of the benchmark that rates the characters."""

import json
from random import Random

import pytest

from splendor.content.cast import CAST_FILE, CHARACTERS, Habit
from tests.support.given import given, player
from tools.bench.opponents import elo, game_cache
from tools.bench.opponents.game_cache import GameCache, GameResult
from tools.bench.opponents.habit_stats import Tally, habit_stats_of, tally_of
from tools.bench.opponents.recognition import recognition_rate
from tools.bench.opponents.round_robin import with_ratings


def match(first, second, wins, games):
    return [GameResult((first, second), (n < wins, n >= wins), (), n // 2, 25) for n in range(games)]


def test_ten_wins_to_one_are_400_points_and_an_unbeaten_player_stays_finite():
    ratings = elo.fit(match("b", "a", 1000, 1100) + match("b", "c", 100, 200) + match("d", "c", 4, 4), "a", 800)
    assert [ratings[name][0] for name in "abc"] == pytest.approx([800, 1200, 1200], abs=2)
    assert 1400 < ratings["d"][0] < 2200
    assert ratings["d"][1] > ratings["c"][1]


@pytest.mark.parametrize(("gap", "least", "most"), [(0, 0.4, 0.6), (3, 0.98, 1)])
def test_the_classifier_tells_only_players_who_differ(gap, least, most):
    rng = Random(1)

    def traits(pairs):
        return {habit: rng.gauss(pairs * (habit is Habit.PAIRS), 1) for habit in Habit}

    games = [GameResult(("a", "b"), (1, 0), (traits(gap), traits(0)), deal, 25) for deal in range(300)]
    assert least <= recognition_rate("a", "b", games) <= most


def test_a_seats_moves_are_counted():
    game = given(player(), player("4 onyx, 3 gold", owns="1 diamond"))
    for move in ("take ruby ruby", "take diamond sapphire ruby", "reserve 72", "reserve deck 1", "return onyx"):
        game.play(move)
    first, second = habit_stats_of(game, 0), habit_stats_of(game, 1)
    assert (first[Habit.PAIRS], first[Habit.BLOCKING], first[Habit.BLIND], first[Habit.FULL_PURSE]) == (1, 1, 0, 1)
    assert (second[Habit.PAIRS], second[Habit.BLOCKING], second[Habit.BLIND], second[Habit.GOLD]) == (0, 0, 1, 3)
    assert (tally_of(game, 0), tally_of(game, 1)) == (Tally(0, 0, 0.5), Tally(1, 0, 0.5))


def test_ratings_are_written_into_the_cast_with_the_nearest_level():
    ratings = {each.id: 800 + 200 * list(type(each.level)).index(each.level) for each in CHARACTERS} | {"molla": 1384}
    cast = json.loads(with_ratings(CAST_FILE.read_text("utf-8"), ratings))
    assert [each["rating"] for each in cast["opponents"]] == [800, 1000, 1200, 1400, 1600]
    assert next((each["rating"], each["level"]) for each in cast["court"] if each["id"] == "molla") == (1380, "expert")


def test_a_game_in_the_cache_is_not_played_twice_and_its_figures_follow_the_player(tmp_path, monkeypatch):
    played = GameCache(1, tmp_path).game(("tolm", "random"), 1)
    assert played.traits[0][Habit.BLIND] == 0 < played.traits[1][Habit.BLIND] + played.traits[1][Habit.GOLD]
    monkeypatch.setattr(game_cache, "play_game", None)
    assert GameCache(1, tmp_path).game(("tolm", "random"), 1) == played

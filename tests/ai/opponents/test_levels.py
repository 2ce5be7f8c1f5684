import threading
from dataclasses import replace
from random import Random
from statistics import fmean

import pytest

from splendor.ai.analysis import Analysis
from splendor.ai.bots.arena import entrant, play_game
from splendor.ai.opponents import baseline, levels
from splendor.ai.opponents.levels import choose_move
from splendor.ai.stop import Stop
from splendor.content.cast import OPPONENTS, Level
from splendor.engine.legal import legal_moves
from splendor.engine.moves import Buy, Pass, Reserve, Return, Take
from splendor.engine.state import Phase
from tests.support.given import CARDS, PRICE_OF_72, dealt, player, tokens
from tests.support.positions import (
    ELEVEN_POINTS,
    TWELVE_POINTS,
    lost_last_turn,
    played,
    reshuffled,
    sample_views,
    sensible_game,
    states_of,
    table,
    varied_games,
    varied_states,
    view_of,
)
from tools.bench.opponents.habit_stats import tally_of

FIXED = [level for level in Level if level is not Level.MASTER]


def stopped():
    stop = Stop()
    stop.set()
    return stop


def quickly(view, level, seed=0):
    """Master with no time at all, so that no test depends on the clock."""
    return choose_move(view, level, seed=seed, stop=stopped() if level is Level.MASTER else None)


def test_every_level_has_a_character_that_fits_the_set_up_screen():
    assert [opponent.level for opponent in OPPONENTS] == list(Level)
    assert all(0 < len(opponent.description) <= 65 for opponent in OPPONENTS)


@pytest.mark.parametrize("level", Level)
def test_every_level_plays_a_legal_move_in_every_phase(level):
    assert {view.phase for view in sample_views()} == {Phase.ACTION, Phase.NOBLE, Phase.RETURN}
    for view in sample_views():
        assert quickly(view, level) in view.legal


@pytest.mark.parametrize("level", Level)
def test_a_seat_that_is_not_to_move_is_refused(level):
    with pytest.raises(ValueError, match="not this seat's turn"):
        choose_move(dealt().view(1), level)


def test_reshuffling_the_unseen_cards_never_changes_a_seeded_move():
    secretive = [s for s in varied_states() if any(h.blind for h in s.players[s.seat - 1].reserved)]
    for seed, state in enumerate(secretive[:: len(secretive) // 20]):
        other = reshuffled(state, state.seat, Random(seed))
        assert other != state
        for level in FIXED:
            assert choose_move(view_of(state), level, seed=seed) == choose_move(view_of(other), level, seed=seed)
        searches = [Analysis(view_of(each), seed, nodes=300) for each in (state, other)]  # Master's, by nodes.
        for search in searches:
            search.deepen(300)
        assert searches[0].lines() == searches[1].lines()


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_every_level_takes_a_sure_win(level, seats):
    state = table(player(f"{PRICE_OF_72}, 2 ruby", cards=ELEVEN_POINTS), *[player()] * (seats - 1))
    assert quickly(view_of(state), level) == Buy(72)


def test_reaching_fifteen_is_not_a_sure_win_while_a_rival_can_still_pass_it():
    me = player(PRICE_OF_72, cards=ELEVEN_POINTS)
    assert Analysis(view_of(table(me, player(cards=TWELVE_POINTS))), 0, 0).winning
    rival = player("4 ruby, 1 gold", cards=TWELVE_POINTS, hand=(88,))
    assert not Analysis(view_of(table(me, rival)), 0, 0).winning
    # The same card, still in the deck, could be the refill.
    assert not Analysis(view_of(table(me, replace(rival, reserved=()))), 0, 0).winning


@pytest.mark.parametrize("level", [Level.EXPERT, Level.MASTER])
@pytest.mark.parametrize(("seats", "threat"), [(2, 1), (3, 1), (3, 2), (4, 3)])
def test_expert_and_master_block_a_win_in_one(level, seats, threat):
    players = [player("2 ruby")] + [player()] * (seats - 1)
    players[threat] = player(PRICE_OF_72, cards=ELEVEN_POINTS)
    assert quickly(view_of(table(*players)), level) == Reserve(72)


@pytest.mark.parametrize("level", Level)
def test_a_beaten_ai_takes_its_points(level):
    assert quickly(view_of(lost_last_turn()), level).card == 58


def test_a_forced_move_needs_no_search(monkeypatch):
    monkeypatch.setattr(levels, "Analysis", None)
    state = next(state for state in varied_states() if legal_moves(state) == (Pass(),))
    assert choose_move(view_of(state), Level.MASTER, seconds=3600) == Pass()


def test_a_stop_from_another_thread_ends_the_search_with_a_legal_move(monkeypatch):
    view, stop, slices = dealt(4, 1).view(0), Stop(), []
    searching, is_set = threading.Event(), stop.is_set
    monkeypatch.setattr(stop, "is_set", lambda: searching.set() or slices.append(is_set()) or slices[-1])
    moves = []
    thinker = threading.Thread(target=lambda: moves.append(choose_move(view, Level.MASTER, seconds=3600, stop=stop)))
    thinker.start()
    searching.wait()
    stop.set()
    thinker.join()
    assert slices.count(True) == 1  # It went no further once it had seen the flag.
    assert moves[0] in view.legal


def test_the_tree_never_outgrows_its_room():
    analysis = Analysis(dealt(3, 1).view(0), seed=0, nodes=50)
    analysis.deepen(1000)
    assert analysis.search.nodes == 51


@pytest.mark.parametrize("level", ["novice", "casual", "skilled"])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_weak_levels_finish_their_games_without_stalling(level, players):
    game = sensible_game(level, players)
    assert game.state.round < 45
    assert max(seat.points for seat in game.state.players) >= 15
    for index, step in enumerate(game.history[:-1]):
        follow_up = game.history[index + 1].move
        if isinstance(step.move, Take) and follow_up == Return(step.move.gems):
            assert not any(isinstance(move, Buy) for move in legal_moves(game.state_at(index)))


@pytest.mark.parametrize(("level", "cards", "reserves"), [("casual", 12.5, 0.09), ("skilled", 12, 0.13)])
def test_the_middle_levels_build_wide_chase_nobles_and_seldom_reserve(level, cards, reserves):
    tallies = [tally_of(sensible_game(level, 2, 2 * deal), seat) for deal in range(12) for seat in (0, 1)]
    assert cards < fmean(each.cards for each in tallies) < 16
    assert fmean(each.nobles for each in tallies) > 0.75
    assert 0 < fmean(each.reserve_share for each in tallies) < reserves


@pytest.mark.parametrize("level", [Level.NOVICE, Level.CASUAL, Level.SKILLED])
def test_weak_levels_keep_the_gems_that_their_plan_needs(level):
    market = ((4, 6, 25, 29), (43, 44, 57, 67), (76, 80, 83, 86))  # Nothing here wants a ruby.
    state = table(player("4 sapphire, 3 diamond, 2 emerald, 3 ruby"), market=market, phase=Phase.RETURN)
    for seed in range(5):
        assert choose_move(view_of(state), level, seed=seed) == Return(tokens("2 ruby"))


@pytest.mark.parametrize(("name", "least"), [("baseline", 19), ("novice", 18)])
def test_the_weakest_players_beat_random_moves(name, least):
    assert sum(play_game([entrant(name), entrant("random")], number, seed=1).shares[0] for number in range(20)) >= least


def test_chasing_valuable_cards_does_not_beat_a_search():
    def chaser(view, seed):
        ratings = baseline.rate_moves(view, greed=5)
        return max(ratings, key=ratings.get)

    assert sum(play_game([entrant("expert"), chaser], number, seed=1).shares[0] for number in range(6)) >= 5


def test_the_baseline_buys_points_when_it_can():
    state = table(player(PRICE_OF_72))
    assert baseline.choose_move(view_of(state), Random(0)) == Buy(72)
    assert played(state, Buy(72)).players[0].points == CARDS[72].points


def test_every_legal_move_has_a_line_in_the_search():
    for state in states_of(sensible_game("skilled", 3))[::4]:
        assert set(Analysis(view_of(state), 0, nodes=0).by_move()) == set(legal_moves(state))


def test_a_good_day_or_an_off_day_lasts_a_whole_game():
    days = []
    for game in varied_games():
        views = [view_of(state) for state in states_of(game) if state.seat == 0]
        (day,) = {levels._has_good_day(view) for view in views}
        days.append(day)
    assert set(days) == {True, False}

"""The ten of the Night Court as opponents."""

from dataclasses import replace
from random import Random

import msgspec
import pytest

from splendor.ai.analysis import Analysis
from splendor.ai.opponents.habits import liking_for
from splendor.ai.opponents.levels import choose_move
from splendor.ai.opponents.styles import TOLERANCE, log_odds
from splendor.content.cast import CHARACTERS, COURT, OPPONENTS, Habit
from splendor.engine.moves import Buy, Take
from splendor.engine.notation import parse
from splendor.engine.state import Phase
from tests.support.given import PRICE_OF_72, player
from tests.support.positions import (
    ELEVEN_POINTS,
    TWELVE_POINTS,
    lost_last_turn,
    reshuffled,
    sample_views,
    states_of,
    table,
    twisted_games,
    varied_states,
    view_of,
)


def hurried(animal):
    style = msgspec.structs.replace(animal.style, simulations=min(animal.style.simulations, 8))
    return msgspec.structs.replace(animal, style=style)


TEN = [hurried(animal) for animal in COURT.values()]
each_of_the_ten = pytest.mark.parametrize("animal", TEN, ids=lambda animal: animal.id)


def test_the_ten_have_a_habit_each_and_the_level_of_the_nearest_of_the_five():
    assert {animal.style.habit for animal in TEN} == set(Habit) - {Habit.ENGINE}  # That is the middle levels'.
    assert (len(CHARACTERS), OPPONENTS[0].rating) == (15, 800)
    for animal in TEN:
        gaps = {rung.level: abs(rung.rating - animal.rating) for rung in OPPONENTS}
        assert gaps[animal.level] <= min(gaps.values()) + 20  # Ratings are rounded.
        assert len(animal.description) <= 65


@pytest.mark.parametrize("rung", OPPONENTS[:3], ids=lambda rung: rung.id)
def test_one_of_the_five_plays_as_its_level_does(rung):
    for view in sample_views()[::12]:
        assert choose_move(view, rung, seed=1) == choose_move(view, rung.level, seed=1)


def test_they_play_legally_in_every_phase_on_any_deck_goal_twist_and_table():
    views = sample_views() + [view_of(state) for game in twisted_games() for state in states_of(game)[::25]]
    for number, view in enumerate(views):
        assert choose_move(view, TEN[number % 10], seed=number) in view.legal


@each_of_the_ten
def test_a_habit_copes_with_no_nobles_no_gold_and_empty_rows(animal):
    state = table(player("2 ruby", owns="1 onyx"), nobles=(), market=((1, None, None, None), *[(None,) * 4] * 2))
    view = view_of(replace(state, decks=((), (), ()), supply=state.supply.beyond(player("5 gold").tokens)))
    assert all(-1 <= liking_for(animal.style.habit, view)(move) <= 1 for move in view.legal)
    assert choose_move(view, animal, seed=0) in view.legal


@each_of_the_ten
def test_a_move_depends_only_on_the_seed_and_on_what_the_seat_can_see(animal):
    secretive = [state for state in varied_states() if any(h.blind for h in state.players[state.seat - 1].reserved)]
    for seed, state in enumerate(Random(animal.id).sample(secretive, 4)):
        other = reshuffled(state, state.seat, Random(seed))
        assert choose_move(view_of(state), animal, seed=seed) == choose_move(view_of(other), animal, seed=seed)


@each_of_the_ten
def test_no_habit_stands_in_the_way_of_a_win_or_of_a_beaten_seats_points(animal):
    assert choose_move(view_of(table(player(PRICE_OF_72, cards=ELEVEN_POINTS))), animal, seed=0) == Buy(72)
    assert choose_move(view_of(lost_last_turn()), animal, seed=0).card == 58


@each_of_the_ten
def test_however_strong_the_habit_it_only_picks_among_reasonable_moves(animal):
    style = msgspec.structs.replace(animal.style, pull=100, whim=100, simulations=0, naive=False)
    for view in Random(animal.id).sample([view for view in sample_views() if view.phase is Phase.ACTION], 8):
        analysis = Analysis(view, 0, 0)
        lines = analysis.by_move()
        useful = [line for move, line in lines.items() if not isinstance(move, Take) or view.mover.tokens.total < 10]
        chosen = lines[choose_move(view, msgspec.structs.replace(animal, style=style), seed=0)]
        if useful and not (view.last_round or analysis.is_beaten()):
            assert log_odds(chosen.win_chance) >= log_odds(useful[0].win_chance) - TOLERANCE


@each_of_the_ten
def test_no_habit_leads_to_swapping_tokens_instead_of_playing(animal):
    style = msgspec.structs.replace(animal.style, pull=100, simulations=0)
    full = [state for state in varied_states() if state.phase is Phase.ACTION and state.mover.tokens.total == 10]
    for view in map(view_of, Random(animal.id).sample(full, 8)):
        move = choose_move(view, msgspec.structs.replace(animal, style=style), seed=0)
        assert not isinstance(move, Take) or move == Analysis(view, 0, 0).best_move()


# Cards 1 to 4 give diamonds, and 9 a sapphire. 41 and 71 are in the middle and top rows.
@pytest.mark.parametrize(
    ("habit", "me", "rival", "liked", "not_liked"),
    [
        (Habit.BLIND, player(), player(), "reserve deck 2", "reserve 41"),
        (Habit.BLOCKING, player(), player(PRICE_OF_72), "reserve 72", "reserve 71"),
        (Habit.ENGINE, player("1 diamond, 4 onyx, 5 gold"), player(), "buy 1", "buy 72"),
        (Habit.FULL_PURSE, player("4 ruby, 2 gold"), player(), "take diamond sapphire onyx", "reserve 1"),
        (Habit.GOLD, player(PRICE_OF_72), player(), "reserve 41", "buy 72"),
        (Habit.LAST_GEMS, player(), player("3 ruby"), "take diamond emerald ruby", "take diamond emerald onyx"),
        (Habit.ONE_COLOUR, player("5 gold", cards=(10,)), player(), "buy 9", "buy 1"),
        (Habit.PAIRS, player(), player(), "take ruby ruby", "take diamond emerald ruby"),
        (Habit.SMALL_CARDS, player("1 diamond, 4 onyx, 5 gold"), player(), "buy 1", "buy 72"),
        (Habit.TOP_ROW, player("1 diamond, 4 onyx, 5 gold"), player(), "buy 72", "buy 1"),
    ],
)
def test_what_each_habit_likes(habit, me, rival, liked, not_liked):
    liking = liking_for(habit, view_of(table(me, rival, market=((1, 2, 3, 9), (41, 42, 43, 44), (71, 72, 73, 74)))))
    assert liking(parse(liked)) > 0 >= liking(parse(not_liked))


def test_a_courtier_likes_the_colours_that_the_nearest_noble_still_asks_for():
    view = view_of(table(player("5 gold"), market=((1, 9, 17, 25), (41, 42, 43, 44), (71, 72, 73, 74)), nobles=(1,)))
    liking = liking_for(Habit.NOBLES, view)
    asked = {card.id: bool(view.nobles[0].demand[card.bonus]) for card in view.market[0]}
    assert {card: liking(Buy(card)) > 0 for card in asked} == asked
    assert set(asked.values()) == {True, False}


def test_an_engine_builder_likes_a_step_towards_a_noble_most_and_a_reserve_least():
    view = view_of(table(player("5 gold"), market=((1, 9, 17, 25), (41, 42, 43, 44), (71, 72, 73, 74)), nobles=(1,)))
    liking = liking_for(Habit.ENGINE, view)
    asked, others = (
        [liking(Buy(card.id)) for card in view.market[0] if bool(view.nobles[0].demand[card.bonus]) == is_asked]
        for is_asked in (True, False)
    )
    assert min(asked) > max(others) > liking(Buy(41)) == 0 > liking(parse("reserve 41"))
    assert liking(parse("reserve deck 1")) == liking(parse("reserve 41"))


def test_an_engine_builder_turns_to_points_near_the_goal():
    def liking(cards):
        return liking_for(Habit.ENGINE, view_of(table(player("5 gold", cards=cards), nobles=())))(Buy(1))

    assert liking(()) > liking(ELEVEN_POINTS) > liking(TWELVE_POINTS) == 0

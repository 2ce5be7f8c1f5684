"""The best moves of a view, their lines, and what each draw is worth."""

import random
from dataclasses import replace

import pytest

import splendor
from splendor.ai.stop import Stop
from splendor.ai.study import draws, evaluation
from splendor.ai.study.evaluation import MoveSearch, deepening
from splendor.content.charms import CHARMS
from splendor.content.puzzles import PuzzleKind, puzzles
from splendor.engine.game import Game
from splendor.engine.game_tree import with_on_top
from splendor.engine.notation import parse
from splendor.engine.player import Reserved
from splendor.engine.view import View
from tests.support.given import CARDS, PRICE_OF_72, played_at_random, player, random_game
from tests.support.positions import table


@pytest.fixture(autouse=True)
def hurried(monkeypatch):
    monkeypatch.setattr(evaluation, "ROUNDS", ((40, 50_000, 0),))
    monkeypatch.setattr(draws, "PASSES", (20,))


def answer(view, decks=()):
    return list(deepening(view, decks, Stop()))[-1]


def reshuffled(state, seat, rng):
    """With everything that the seat cannot see dealt again."""
    held = [each.card for at, p in enumerate(state.players) if at != seat for each in p.reserved if each.blind]
    piles = [[*deck, *(card for card in held if card.level == level)] for level, deck in enumerate(state.decks, 1)]
    for pile in piles:
        rng.shuffle(pile)
    for at, each in enumerate(state.players):
        hand = [replace(h, card=piles[h.level - 1].pop()) if h.blind and at != seat else h for h in each.reserved]
        state = state.with_player(at, replace(each, reserved=tuple(hand)))
    return replace(state, decks=tuple(map(tuple, piles)))


def with_unusual_rules(seed):
    charms = random.Random(seed).sample(sorted(CHARMS), 4)
    twists = [
        {"kind": "token limit", "tokens": 6 + seed % 7},
        {"kind": "hand limit", "cards": seed % 5},
        {"kind": "charms", "who": 0, "charms": charms},
    ]
    return played_at_random(
        splendor.Game.new(2 + seed % 3, seed, "skerry", twists=twists), random.Random(seed), 9 + 4 * seed
    )


GAMES = [(random_game, seed) for seed in range(8)] + [(None, seed) for seed in range(8)]


@pytest.mark.parametrize(("usual", "seed"), GAMES)
def test_every_line_can_be_played_whatever_the_seat_cannot_see_and_is_the_same_for_it(usual, seed):
    state = (random_game(seed, moves=10 + 7 * seed) if usual else with_unusual_rules(seed)).state
    seat = seed % len(state.players)
    found, other = answer(View.of(state, seat)), reshuffled(state, seat, random.Random(seed))
    assert answer(View.of(other, seat)) == found
    chances = [round(each.chances[state.seat], 3) for each in found.moves]
    assert chances == sorted(chances, reverse=True)
    for ranked in found.moves:
        assert ranked.line[0].move == ranked.move
        assert sum(ranked.chances) == pytest.approx(1, abs=0.01)
        for start in (state, other):
            game = Game(start, mid_turn=True)
            for step in ranked.line:
                game.play(step.move)


@pytest.mark.parametrize("turns", [1, 2, 3])
def test_a_puzzles_win_comes_first_and_its_line_wins(turns):
    for puzzle in [each for each in puzzles() if (each.kind, each.turns) == (PuzzleKind.WIN, turns)][:3]:
        game, seat = Game(puzzle.start), puzzle.start.seat
        best, *others = answer(game.view(seat)).moves
        assert (best.wins_in, best.chances[seat]) == (turns, 1)
        assert all(each.wins_in is None or each.wins_in > turns for each in others)
        for step in best.line:
            game.play(step.move)
        assert game.state.outcome.winners == (seat,)


def test_a_blind_card_is_offered_only_where_the_view_shows_it():
    mover = replace(player(PRICE_OF_72, cards=(78, 82, 47)), reserved=(Reserved(CARDS[72], 3, blind=True),))
    state = table(mover, player(), market=((1, 2, 3, 4), (41, 42, 43, 44), (71, 75, 73, 74)))
    assert answer(View.of(state, 0)).moves[0].move == parse("buy 72")
    assert parse("buy 72") not in [each.move for each in MoveSearch(View.of(state, 1)).ranked()]


def about_to_win_with_72():
    market = (1, 2, 3, 4), (41, 42, 43, 44), (71, 75, 73, 74)
    return table(player(), player(PRICE_OF_72, cards=(78, 82, 47)), market=market)


def test_the_draw_that_lets_a_rival_win_is_among_the_worst():
    (values,) = draws.draw_values(View.of(about_to_win_with_72(), 0), 3, parse("reserve 71"), Stop())
    assert len(values.by_card) == 20 - 4 - 2
    assert values.by_card[CARDS[72]][1] == 1


def test_with_the_decks_known_a_line_goes_on_with_the_card_that_comes():
    state = with_on_top(about_to_win_with_72(), [CARDS[72]])
    search = MoveSearch(View.of(state, 0), state.decks)
    line = evaluation.line_after(search.view, state.decks, parse("reserve 71"), None, 0)
    assert [str(step.move) for step in line] == ["reserve 71", "buy 72"]
    assert "buy 72" not in [str(s.move) for s in evaluation.line_after(search.view, (), parse("reserve 71"), None, 0)]

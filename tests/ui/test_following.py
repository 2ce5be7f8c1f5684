"""What the table shows as the game goes on, and that it is right whenever the motion is cut short."""

import itertools

import pygame
import pytest

from splendor.engine.notation import parse
from splendor.storage.saves.record import Seat
from tests.support.given import given, ids, player
from tests.support.screen import (
    ADA,
    BEN,
    BIANCA,
    MATTEO,
    PIPPO,
    is_freshly_painted,
    lines,
    make,
    pictures,
    played,
    scene,
    sit,
    text,
)

FOURTEEN = (74, 78, 72)


def test_the_log_names_the_last_three_movers_newest_first(hand):
    sit(hand, played(4, moves=0), ADA, PIPPO, BIANCA, MATTEO)
    make(hand, parse("take ruby ruby"))
    log = [line for line, rect in lines(hand) if rect.right < 180]
    movers = ["Matteo", "Bianca", "Pippo", "Ada"]
    assert [line for line in log if line in movers] == movers


def test_the_log_counts_rounds_in_order_and_scrolls_to_the_first(hand):
    sit(hand, played(moves=30))
    rounds = [entry.text for entry in hand.table.table.logbook.entries if entry.seat is None]
    assert rounds == [f"Round {number}" for number in range(1, len(rounds) + 1)]
    assert len(rounds) > 10
    assert "Round 1" not in dict(lines(hand))
    hand.point("log 1")
    hand.post(pygame.MOUSEWHEEL, x=0, y=-500)
    hand.step(1)
    assert "Round 1" in dict(lines(hand))


def test_a_bought_card_reaches_its_buyer_before_its_replacement_appears(hand):
    sit(hand, given(player(holds="3 sapphire")))
    hand.play(parse("buy 2"))
    seen = []
    while hand.table.table.busy:
        view = hand.table.table.view
        seen.append((view.players[0].tokens.total, ids(view.market[0])[1], ids(view.players[0].cards)))
        hand.step(0.03)
        assert is_freshly_painted(hand)
    stages = [stage for stage, _ in itertools.groupby(seen)]
    assert (stages[0][1:], stages[-1][2]) == ((2, ()), (2,))
    assert (0, None, ()) in stages
    assert all(cards for _, slot, cards in stages if slot == 5)
    assert {"cards/2", "cards/5"} <= pictures(hand)


@pytest.mark.parametrize("interruption", ["click", "undo", "resize", "load"])
def test_the_table_is_right_after_an_interruption_in_mid_flight(hand, interruption):
    other = hand.app.library.save_named(sit(hand, played(moves=9, seed=2))._record, "other")
    sit(hand, given(player(holds="3 sapphire")))
    hand.play(parse("buy 2"))
    hand.step(0.5)
    assert hand.table.table.busy
    if interruption == "click":
        hand.click_at((640, 400))
    elif interruption == "undo":
        hand.click("rail undo")
    elif interruption == "load":
        hand.post(pygame.DROPFILE, file=str(other))
    else:
        hand.resize((1400, 1050))
        hand.settle()
    table = hand.table
    assert not table.table.busy
    assert table.table.view == table.match.view
    assert table.match.moves_played == {"undo": 0, "load": 9}.get(interruption, 1)
    assert is_freshly_painted(hand)


def test_anyones_cards_and_nobles_enlarge_under_the_pointer(hand):
    sit(hand, given(player(), player(cards=(50, 60), hand=(80,), nobles=(9,))))
    hand.point("cards 1")
    assert "Ben: 2 cards" in text(hand)
    hand.point("nobles 1")
    assert "Molla" in text(hand)
    hand.point("held 1 0")
    assert "cards/80" in pictures(hand)


def test_the_final_round_is_announced_with_who_still_has_a_turn(hand):
    sit(hand, given(player(holds="5 ruby", cards=FOURTEEN), player(), player()), ADA, BEN, Seat("Cleo"))
    hand.play(parse("buy 43"))
    hand.until(lambda: "Ben and Cleo" in text(hand), seconds=0.1, most_frames=60)
    hand.settle()
    assert "Final round 2 turns left to play" in text(hand)
    assert "Ben, your turn, the last one" in text(hand)
    assert "Cleo One turn left" in text(hand)


@pytest.mark.parametrize(
    ("extra", "verdict"),
    [((), "A shared victory Ada and Ben are tied on 15"), ((9,), "Ada wins Tied on 15 points, but with fewer cards")],
)
def test_the_results_explain_a_tie(hand, extra, verdict):
    sit(hand, given(player(cards=(74, 78, 82)), player(cards=(86, 90, 78, *extra)), seat=1))
    make(hand, parse("take ruby ruby"))
    assert verdict in text(hand)
    hand.click("See the table")
    assert scene(hand) == "Table"
    hand.click("Results")
    assert {"review", "rematch", "same deal", "main menu"} <= set(hand.spots)


@pytest.mark.parametrize("size", [(1280, 720), (1280, 960), (1440, 900), (1720, 720)])
def test_crowded_panels_keep_their_words_apart_and_inside_the_window(hand, size):
    crowded = [
        player("2 ruby, 3 gold, 5 onyx", cards=range(5 + seat, 30 + seat), hand=(80, 81, 82), nobles=(6, 7, 8))
        for seat in range(4)
    ]
    hand.resize(size)
    sit(hand, given(*crowded, nobles=(1, 2)), *(Seat(letter * 24) for letter in "WMЖ小"))
    hand.step(5)
    # A line's surface has blank room above and below its letters.
    drawn = [(line, rect.scale_by(0.96, 0.5)) for line, rect in lines(hand)]
    assert all(hand.app.window.screen.get_rect().contains(rect) for _, rect in drawn)
    assert [(a, b) for (a, here), (b, there) in itertools.combinations(drawn, 2) if here.colliderect(there)] == []


def test_a_table_left_alone_comes_to_rest(hand):
    sit(hand, played(moves=40))
    hand.look_away()
    assert sum(hand.step(0.1) for _ in range(40)) > 0
    assert not any(hand.step(0.1) for _ in range(10))


def test_with_reduced_motion_nothing_flies(hand):
    hand.click("Settings", "reduced motion true", "Done")
    sit(hand, given(player(holds="3 sapphire")))
    hand.play(parse("buy 2"))
    hand.look_away()
    changes = []
    while hand.table.table.busy:
        changes.append(hand.step(0.02))
    assert 0 < sum(changes) < len(changes) / 5


def test_dialogs_piled_over_a_table_are_not_made_anew_each_frame(hand):
    sit(hand, played(4, moves=80), ADA, BEN, PIPPO, BIANCA)
    hand.app.canvas._cache._budget = 1
    hand.click("rail menu", "Settings")
    hand.step(5)
    hand.step(5)
    assert not hand.step()
    assert is_freshly_painted(hand)

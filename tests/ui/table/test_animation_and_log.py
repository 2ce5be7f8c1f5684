"""What the table shows as the game goes on, and that it is right whenever the motion is cut short."""

import itertools

import pygame
import pytest

from splendor.engine.notation import parse
from splendor.storage.saves.record import Seat
from tests.support.given import baseline_game, given, ids, player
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
    scene,
    sit,
    text,
)

FOURTEEN = (74, 78, 72)


def test_the_log_names_the_last_three_movers_newest_first(ui):
    sit(ui, baseline_game(4, moves=0), ADA, PIPPO, BIANCA, MATTEO)
    make(ui, parse("take ruby ruby"))
    log = [line for line, rect in lines(ui) if rect.right < 180]
    movers = ["Matteo", "Bianca", "Pippo", "Ada"]
    assert [line for line in log if line in movers] == movers


def test_the_log_counts_rounds_in_order_and_scrolls_to_the_first(ui):
    sit(ui, baseline_game(moves=30))
    rounds = [entry.text for entry in ui.table.table.logbook.entries if entry.seat is None]
    assert rounds == [f"Round {number}" for number in range(1, len(rounds) + 1)]
    assert len(rounds) > 10
    assert "Round 1" not in dict(lines(ui))
    ui.point("log 1")
    ui.post(pygame.MOUSEWHEEL, x=0, y=-500)
    ui.step(1)
    assert "Round 1" in dict(lines(ui))


def test_a_bought_card_reaches_its_buyer_before_its_replacement_appears(ui):
    sit(ui, given(player(holds="1 diamond, 2 sapphire, 1 ruby")))
    ui.play(parse("buy 2"))
    seen = []
    while ui.table.table.busy:
        view = ui.table.table.view
        seen.append((view.players[0].tokens.total, ids(view.market[0])[1], ids(view.players[0].cards)))
        ui.step(0.03)
        assert is_freshly_painted(ui)
    stages = [stage for stage, _ in itertools.groupby(seen)]
    assert (stages[0][1:], stages[-1][2]) == ((2, ()), (2,))
    assert (0, None, ()) in stages
    assert all(cards for _, slot, cards in stages if slot == 5)
    assert {"cards/2", "cards/5"} <= pictures(ui)


@pytest.mark.parametrize("interruption", ["click", "undo", "resize", "load"])
def test_the_table_is_right_after_an_interruption_in_mid_flight(ui, interruption):
    other = ui.app.library.save_named(sit(ui, baseline_game(moves=9, seed=2))._record, "other")
    sit(ui, given(player(holds="1 diamond, 2 sapphire, 1 ruby")))
    ui.play(parse("buy 2"))
    ui.step(0.5)
    assert ui.table.table.busy
    if interruption == "click":
        ui.click_at((640, 400))
    elif interruption == "undo":
        ui.click("rail undo")
    elif interruption == "load":
        ui.post(pygame.DROPFILE, file=str(other))
    else:
        ui.resize((1400, 1050))
        ui.settle()
    table = ui.table
    assert not table.table.busy
    assert table.table.view == table.match.view
    assert table.match.moves_played == {"undo": 0, "load": 9}.get(interruption, 1)
    assert is_freshly_painted(ui)


def test_anyones_cards_and_nobles_enlarge_under_the_pointer(ui):
    sit(ui, given(player(), player(cards=(50, 60), hand=(80,), nobles=(9,))))
    ui.point("cards 1")
    assert "Ben: 2 cards" in text(ui)
    ui.point("nobles 1")
    assert "Molla" in text(ui)
    ui.point("held 1 0")
    assert "cards/80" in pictures(ui)


def test_the_final_round_is_announced_with_who_still_has_a_turn(ui):
    sit(ui, given(player(holds="2 sapphire, 4 emerald", cards=FOURTEEN), player(), player()), ADA, BEN, Seat("Cleo"))
    ui.play(parse("buy 43"))
    ui.until(lambda: "Ben and Cleo" in text(ui), seconds=0.1, most_frames=60)
    ui.settle()
    assert "Final round 2 turns left to play" in text(ui)
    assert "Ben, your turn, the last one" in text(ui)
    assert "Cleo One turn left" in text(ui)


@pytest.mark.parametrize(
    ("extra", "verdict"),
    [((), "A shared victory Ada and Ben are tied on 15"), ((9,), "Ada wins Tied on 15 points, but with fewer cards")],
)
def test_the_results_explain_a_tie(ui, extra, verdict):
    sit(ui, given(player(cards=(74, 78, 82)), player(cards=(86, 90, 78, *extra)), seat=1))
    make(ui, parse("take ruby ruby"))
    assert verdict in text(ui)
    ui.click("See the table")
    assert scene(ui) == "Table"
    ui.click("Results")
    assert {"review", "rematch", "same deal", "main menu"} <= set(ui.spots)


@pytest.mark.parametrize("size", [(1280, 720), (1280, 960), (1440, 900), (1720, 720)])
def test_crowded_panels_keep_their_words_apart_and_inside_the_window(ui, size):
    crowded = [
        player("2 ruby, 3 gold, 5 onyx", cards=range(5 + seat, 30 + seat), hand=(80, 81, 82), nobles=(6, 7, 8))
        for seat in range(4)
    ]
    ui.resize(size)
    sit(ui, given(*crowded, nobles=(1, 2)), *(Seat(letter * 24) for letter in "WMЖ小"))
    ui.step(5)
    # A line's surface has blank room above and below its letters.
    drawn = [(line, rect.scale_by(0.96, 0.5)) for line, rect in lines(ui)]
    assert all(ui.app.window.screen.get_rect().contains(rect) for _, rect in drawn)
    assert [(a, b) for (a, here), (b, there) in itertools.combinations(drawn, 2) if here.colliderect(there)] == []


def test_a_table_left_alone_comes_to_rest(ui):
    sit(ui, baseline_game(moves=40))
    ui.look_away()
    assert sum(ui.step(0.1) for _ in range(40)) > 0
    assert not any(ui.step(0.1) for _ in range(10))


def test_with_reduced_motion_nothing_flies(ui):
    ui.click("Settings", "reduced motion true", "Done")
    sit(ui, given(player(holds="1 diamond, 2 sapphire, 1 ruby")))
    ui.play(parse("buy 2"))
    ui.look_away()
    changes = []
    while ui.table.table.busy:
        changes.append(ui.step(0.02))
    assert 0 < sum(changes) < len(changes) / 5


def test_dialogs_piled_over_a_table_are_not_made_anew_each_frame(ui):
    sit(ui, baseline_game(4, moves=80), ADA, BEN, PIPPO, BIANCA)
    ui.app.canvas._cache._budget = 1
    ui.click("rail menu", "Settings")
    ui.step(5)
    ui.step(5)
    assert not ui.step()
    assert is_freshly_painted(ui)

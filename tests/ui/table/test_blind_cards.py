import pytest

from splendor.engine.notation import parse
from splendor.ui.gfx.assets import Pictures
from tests.support.given import dealt, given, player
from tests.support.screen import ADA, PIPPO, make, pictures, sit, text

BLIND = "cards/75"  # The top of the third deck in a `given` game.


@pytest.fixture
def fetched(monkeypatch):
    """Every picture that was asked for, however briefly."""
    names, get = set(), Pictures.get
    monkeypatch.setattr(Pictures, "get", lambda pictures, name, least: names.add(name) or get(pictures, name, least))
    return names


def test_a_player_among_ais_reads_their_blind_card_after_undo_and_load(launch):
    ui = launch()
    match = sit(ui, dealt(), ADA, PIPPO)
    make(ui, parse("reserve deck 3"))
    (card,) = match.view.players[0].hand
    assert f"cards/{card.id}" in pictures(ui)
    ui.click("rail undo", "yes")
    ui.settle()
    assert f"cards/{card.id}" not in pictures(ui)
    make(ui, parse("reserve deck 3"))
    ui = launch()
    ui.click("Continue")
    assert f"cards/{card.id}" in pictures(ui)


def test_a_rivals_blind_card_is_in_no_animation_log_tip_or_hint(ui, fetched):
    match = sit(ui, given(), ADA, PIPPO)
    match.ai._opponent = lambda *_: parse("reserve deck 3")
    ui.play(parse("take ruby ruby"))
    ui.until(lambda: ui.table.composer.draft, seconds=0.1)
    ui.click("rail hint", "yes", "rail hint")
    for name in list(ui.spots):
        ui.look_away()
        ui.point(name)
    assert match._game.state.players[1].hand[0].id == 75
    assert "reserved blind" in text(ui)
    assert BLIND not in fetched
    assert "cards/74" in fetched


def test_between_people_a_blind_card_shows_only_under_its_owners_pointer_on_their_turn(ui, fetched):
    sit(ui, given())
    ui.play(parse("reserve deck 3"))
    ui.until(lambda: ui.table.composer.draft, seconds=0.1)
    assert "Ben, your turn" in text(ui)
    ui.click("held 0 0")
    assert "Only Ben" not in text(ui)
    make(ui, parse("take ruby ruby"))
    assert BLIND not in fetched
    ui.point("held 0 0")
    assert BLIND in pictures(ui)
    ui.look_away()
    assert BLIND not in pictures(ui)


def test_choosing_a_blind_card_at_a_shared_screen_does_not_tell_its_cost(ui):
    sit(ui, given(player(holds="1 ruby")))
    make(ui, parse("reserve deck 3"), parse("take onyx onyx"))
    ui.click("held 0 0")
    ui.look_away()
    assert "You lack some of its cost" in text(ui)
    assert "diamond" not in text(ui)


def test_a_blind_cards_payment_leaves_the_bar_with_the_pointer(ui):
    sit(ui, given(player(holds="2 emerald, 2 ruby")))
    make(ui, parse("reserve deck 1"), parse("take onyx onyx"))
    ui.click("held 0 0")
    assert ui.sees("chip emerald")
    ui.look_away()
    assert (ui.sees("Buy"), ui.sees("chip emerald")) == (True, False)


def test_a_pointer_left_on_the_next_players_blind_card_does_not_open_it(ui, fetched):
    sit(ui, given())
    make(ui, parse("reserve deck 3"))
    ui.play(parse("take ruby ruby"))
    ui.point("held 0 0")
    ui.settle()
    assert ui.table.match.person_to_move == 0
    assert BLIND not in fetched

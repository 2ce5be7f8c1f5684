import pytest

from splendor import Game
from splendor.engine.notation import parse
from splendor.ui.gfx.assets import Pictures
from tests.support.given import given, player
from tests.support.screen import ADA, PIPPO, make, pictures, sit, text

BLIND = "cards/75"  # The top of the third deck in a `given` game.


@pytest.fixture
def fetched(monkeypatch):
    """Every picture that was asked for, however briefly."""
    names, get = set(), Pictures.get
    monkeypatch.setattr(Pictures, "get", lambda pictures, name, least: names.add(name) or get(pictures, name, least))
    return names


def test_a_player_among_ais_reads_their_blind_card_after_undo_and_load(launch):
    hand = launch()
    match = sit(hand, Game.new(), ADA, PIPPO)
    make(hand, parse("reserve deck 3"))
    (card,) = match.view.players[0].hand
    assert f"cards/{card.id}" in pictures(hand)
    hand.click("rail undo")
    hand.settle()
    assert f"cards/{card.id}" not in pictures(hand)
    make(hand, parse("reserve deck 3"))
    hand = launch()
    hand.click("Continue")
    assert f"cards/{card.id}" in pictures(hand)


def test_a_rivals_blind_card_is_in_no_animation_log_tip_or_hint(hand, fetched):
    match = sit(hand, given(), ADA, PIPPO)
    match._opponent = lambda *_: parse("reserve deck 3")
    hand.play(parse("take ruby ruby"))
    hand.until(lambda: hand.table.composer.draft, seconds=0.1)
    hand.click("rail hint", "rail hint")
    for name in list(hand.spots):
        hand.look_away()
        hand.point(name)
    assert match._game.state.players[1].hand[0].id == 75
    assert "reserved blind" in text(hand)
    assert BLIND not in fetched
    assert "cards/74" in fetched


def test_between_people_a_blind_card_shows_only_under_its_owners_pointer_on_their_turn(hand, fetched):
    sit(hand, given())
    hand.play(parse("reserve deck 3"))
    hand.until(lambda: hand.table.composer.draft, seconds=0.1)
    assert "Ben, your turn" in text(hand)
    hand.click("held 0 0")
    assert "Only Ben" not in text(hand)
    make(hand, parse("take ruby ruby"))
    assert BLIND not in fetched
    hand.point("held 0 0")
    assert BLIND in pictures(hand)
    hand.look_away()
    assert BLIND not in pictures(hand)


def test_choosing_a_blind_card_at_a_shared_screen_does_not_tell_its_cost(hand):
    sit(hand, given(player(holds="1 ruby")))
    make(hand, parse("reserve deck 3"), parse("take onyx onyx"))
    hand.click("held 0 0")
    hand.look_away()
    assert "You lack some of its cost" in text(hand)
    assert "emerald" not in text(hand)


def test_a_blind_cards_payment_leaves_the_bar_with_the_pointer(hand):
    sit(hand, given(player(holds="1 sapphire, 2 emerald, 1 ruby")))
    make(hand, parse("reserve deck 1"), parse("take onyx onyx"))
    hand.click("held 0 0")
    assert hand.sees("chip emerald")
    hand.look_away()
    assert (hand.sees("Buy"), hand.sees("chip emerald")) == (True, False)


def test_a_pointer_left_on_the_next_players_blind_card_does_not_open_it(hand, fetched):
    sit(hand, given())
    make(hand, parse("reserve deck 3"))
    hand.play(parse("take ruby ruby"))
    hand.point("held 0 0")
    hand.settle()
    assert hand.table.match.person_to_move == 0
    assert BLIND not in fetched

"""Moves as people type them."""

import pytest

from splendor.content.noble_identities import court_for
from splendor.engine.notation import parse
from splendor.play.match.draft import Draft
from splendor.play.match.typed_move import NotAMove, read_move
from splendor.text import language, pieces
from tests.support.given import given, player
from tools import translations


def read(text, game=None):
    view = (game or given(player(hand=(70,)))).view(0)
    return read_move(text, Draft(view), court_for((), view.nobles))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("take ruby onyx emerald", "take emerald ruby onyx"),
        ("  Take Ruby, Onyx and Emerald. ", "take emerald ruby onyx"),
        ("d s e", "take diamond sapphire emerald"),
        ("ruby ruby", "take ruby ruby"),
        ("two rubies", "take ruby ruby"),
        ("t 2r", "take ruby ruby"),
        ("take ２ sapphires", "take sapphire sapphire"),
        ("buy 1 2", "buy 2"),
        ("b level 1, column 2", "buy 2"),
        ("buy 1-2 keep ruby", "buy 2 keep ruby"),
        ("buy reserved 1", "buy 70"),
        ("buy hand", "buy 70"),
        ("r 1 3", "reserve 3"),
        ("reserve deck 3", "reserve deck 3"),
        ("reserve level 2 blind", "reserve deck 2"),
        ("return 2 gold", "return gold gold"),
        ("noble vess", "noble 1"),
        ("pass", "pass"),
    ],
)
def test_a_move_is_read_however_it_is_put(typed, meant):
    assert read(typed) == parse(meant)


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("", "Type a move"),
        ("take", "Name the gems"),
        ("take ruby 2", "Name the gems"),
        ("take 0 ruby", "one number"),
        ("take 999999999 ruby", "one number"),
        ("take pearl", "pearl"),
        ("buy 17", "level and column"),
        ("buy 4 1", "1, 2 or 3"),
        ("buy 1 5", "no card in column 5"),
        ("buy 1 0", "no card in column 0"),
        ("buy 1 diamond", "several"),
        ("buy 1 onyx", "no card with that bonus"),
        ("buy reserved 2", "no reserved card 2"),
        ("reserve deck", "1, 2 or 3"),
        ("noble", "Name one of the nobles"),
    ],
)
def test_what_is_not_one_move_is_told_why(typed, why):
    with pytest.raises(NotAMove, match=why):
        read(typed)


def test_gems_alone_are_given_back_when_that_is_what_is_asked():
    game = given(player("4 diamond, 4 sapphire, 2 ruby"))
    game.play("take emerald ruby onyx")
    assert read("2 diamonds ruby", game) == parse("return diamond diamond ruby")


def test_gems_go_by_their_names_on_screen_with_or_without_accents(tmp_path):
    catalogue = translations.Catalog(locale="fr", fuzzy=False)
    catalogue.add("emerald", "émeraude")
    catalogue.add("take", "prendre", context="typed in a move")
    translations.install(catalogue, "fr", tmp_path)
    language.use(["fr"], tmp_path)
    try:
        assert pieces.gem_name(2) == "émeraude"
        assert read("Prendre 2 ÉMERAUDE") == read("take emeraude emerald") == parse("take emerald emerald")
    finally:
        language.use([])

"""What the table tells a player at a glance, and that each action stays where it was."""

from dataclasses import replace

import pytest
from pygame import FRect

from splendor.content.cast import COURT
from splendor.engine.notation import parse
from splendor.engine.pieces import Card, Gem, Noble
from splendor.engine.player import Reserved
from splendor.engine.state import Phase
from splendor.play.match.affordability import Affordability, Prospect, prospect
from splendor.play.match.draft import Draft
from splendor.text.language import tr
from splendor.ui.gfx.canvas import Canvas
from splendor.ui.sprites.card import CardSprite
from splendor.ui.sprites.faces import CARD_SIZE, NOBLE_SIZE, CardFace, NobleFace
from splendor.ui.table.animation.lights import Filling, Flare
from splendor.ui.table.layout import table_layout
from splendor.ui.table.panels import gold_text
from tests.support.given import CARDS, given, player, tokens
from tests.support.screen import ADA, BEN, is_freshly_painted, lines, make, pictures, sit, text
from tools import translations

# Card 1 costs 2 emeralds, 1 ruby and 1 onyx, card 3 costs 1 sapphire and 3 rubies, and card 71 costs eleven gems.
ELEVEN = "5 sapphire, 2 emerald, 3 ruby, 1 onyx"


def drafted(game, *gems):
    draft = Draft(game.view(0), shared=True)
    draft.gems = list(gems)
    return draft


@pytest.mark.parametrize(
    ("holds", "picked", "expected"),
    [
        ("3 ruby, 1 sapphire", [Gem.RUBY], Prospect(Affordability.NOW)),
        ("3 ruby", [], Prospect(Affordability.ONE_SHORT, (Gem.SAPPHIRE,))),
        ("2 ruby, 1 gold", [], Prospect(Affordability.ONE_SHORT, (Gem.SAPPHIRE, Gem.RUBY))),
        ("2 ruby", [], None),
        ("2 ruby", [Gem.RUBY], Prospect(Affordability.THEN_ONE_SHORT, (Gem.SAPPHIRE,))),
        ("2 ruby", [Gem.RUBY, Gem.SAPPHIRE], Prospect(Affordability.NEXT_TURN)),
        ("1 ruby, 1 gold", [Gem.RUBY, Gem.RUBY], Prospect(Affordability.NEXT_TURN)),
    ],
)
def test_picked_gems_bring_a_card_nearer(holds, picked, expected):
    assert prospect(drafted(given(player(holds=holds)), *picked), CARDS[3]) == expected


def test_a_card_that_needs_more_than_ten_tokens_is_never_promised():
    holds, picked = "3 emerald, 3 ruby, 2 onyx", (Gem.EMERALD, Gem.RUBY, Gem.ONYX)
    assert prospect(drafted(given(player(holds)), *picked), CARDS[71]) is None
    assert prospect(drafted(given(player(holds, owns="1 ruby")), *picked), CARDS[71]).reach is Affordability.NEXT_TURN


def test_the_reason_for_a_refused_buy_does_not_cover_reserve(ui):
    sit(ui, given())
    for card in [name for name in ui.spots if name.startswith("card ")][:4]:
        ui.point(card)
        ui.point(f"{card}/buy")
        ui.step(1)
        buy, reserve = ui.spots[f"{card}/buy"], ui.spots[f"{card}/reserve"]
        tip = [rect for line, rect in lines(ui) if len(line) > 12 and line in buy.tip]
        assert tip
        assert reserve.rect.collidelist(tip) < 0


def test_the_cards_follow_each_gem_that_is_picked_or_put_back(ui):
    sit(ui, given(player(holds="2 ruby")))
    ui.click("pile ruby")
    assert ("Then need 1" in text(ui), "In reach" in text(ui)) == (True, False)
    ui.click("pile sapphire")
    assert text(ui).count("In reach next turn") == 1
    assert is_freshly_painted(ui)
    ui.click("Cancel")
    assert "reach" not in text(ui)


def test_the_cards_show_what_a_returned_gem_would_cost(ui):
    sit(ui, given(player(holds=ELEVEN), phase=Phase.RETURN))
    assert (text(ui).count("In reach"), text(ui).count("Out of reach")) == (2, 0)
    ui.click("chip onyx")
    assert (text(ui).count("In reach"), text(ui).count("Out of reach")) == (1, 1)
    ui.click("Reset", "chip sapphire")
    assert (text(ui).count("In reach"), text(ui).count("Out of reach")) == (2, 0)


@pytest.mark.parametrize("blind", [False, True])
def test_a_reserved_card_is_previewed_unless_it_is_a_secret(ui, blind):
    sit(ui, given(replace(player(holds="1 emerald, 1 onyx"), reserved=(Reserved(CARDS[11], 1, blind),))))
    ui.click("pile onyx", "pile onyx")
    assert ("In reach" in text(ui)) is not blind


def test_each_action_keeps_its_place_in_the_bar(ui):
    sit(ui, given(player(holds="1 diamond, 2 sapphire, 2 ruby, 1 onyx", hand=(9,))))
    places = {}
    for piece in ("pile ruby", "card 2", "card 43", "deck 1", "held 0 0"):
        ui.look_away()
        ui.click(piece)
        for name in filter(ui.sees, ("Cancel", "Reserve", "Buy", "Confirm")):
            places.setdefault(name, set()).add(ui.pixel(name))
    assert [len(places[name]) for name in ("Cancel", "Reserve", "Buy", "Confirm")] == [1, 1, 1, 1]
    assert len(places["Cancel"] | places["Reserve"] | places["Buy"]) == 3


def test_buy_is_never_where_reserve_is_on_a_card(ui):
    sit(ui, given(player(holds="1 diamond, 2 sapphire, 1 ruby", hand=(9,))))
    heights = set()
    for piece, whole in (("card 2", "card 2"), ("card 71", "card 71"), ("held 0 0", "held 0 0/enlarged")):
        ui.look_away()
        ui.point(piece)
        ui.step(0.2)
        heights.add(round(ui.spots[whole].rect.bottom - ui.spots[f"{piece}/buy"].rect.bottom))
    assert len(heights) == 1


def test_no_gem_moves_when_gold_is_paid_for_it(ui):
    sit(ui, given(player(holds="2 emerald, 1 ruby, 1 onyx, 2 gold")))
    ui.click("card 1")
    ruby = ui.pixel("chip ruby")
    ui.click("chip onyx")
    assert ui.pixel("chip ruby") == ruby
    assert "You pay 1 gold, and keep: 1 onyx." in text(ui)


@pytest.mark.parametrize(
    ("holds", "card", "told"),
    [
        ("1 sapphire, 1 ruby", 3, "You lack: 2 rubies."),
        ("1 sapphire, 1 gold", 3, "Even after your 1 gold, you lack: 2 rubies."),
        ("1 gold", 3, "You lack 3 of these, even after your 1 gold: 1 sapphire and 3 rubies."),
    ],
)
def test_what_is_lacking_is_counted_after_the_gold(holds, card, told):
    assert gold_text.of_lacking(player(holds=holds), CARDS[card]) == told


@pytest.mark.parametrize(
    ("buyer", "told"),
    [
        (player(owns="1 sapphire, 3 ruby", holds="1 gold"), "Free: your bonuses cover it."),
        (player(holds="1 sapphire, 3 ruby"), "You pay these gems."),
        (
            player(holds="1 sapphire, 3 ruby, 1 gold"),
            "You keep your gold. Click a gem to keep it and pay 1 gold instead.",
        ),
        (player(holds="1 sapphire, 2 ruby, 1 gold"), "You pay 1 gold for the gem you lack."),
        (player(holds="4 gold"), "You pay 4 gold for the gems you lack."),
    ],
)
def test_the_bar_says_what_becomes_of_the_gold_in_a_purchase(buyer, told):
    draft = drafted(given(buyer))
    draft.choose(card=CARDS[3])
    assert gold_text.of_paying(draft, CARDS[3]) == told


@pytest.mark.parametrize(
    ("holds", "supply", "told", "logged"),
    [
        ("", "1 gold", "Reserving gains you 1 gold.", "Reserved, and gained 1 gold"),
        ("", "4 ruby", "No gold is left, so reserving gains you none.", "Reserved, and gained no gold"),
        ("5 ruby, 5 onyx", "1 gold", "Then 1 token must go back.", "Reserved, and gained 1 gold"),
    ],
)
def test_reserving_says_what_gold_is_gained(ui, holds, supply, told, logged):
    sit(ui, given(player(holds=holds), supply=supply))
    ui.click("deck 1")
    assert told in text(ui)
    make(ui, parse("reserve 2"))
    assert ui.table.table.logbook.entries[0].detail == logged


def numbers_drawn(ui, monkeypatch, draw):
    """The place and size of each line of text."""
    drawn = []
    monkeypatch.setattr(Canvas, "text", lambda _, line, at, style, *more: drawn.append((line, at, style.size)))
    draw(ui.app.canvas)
    return drawn


def test_with_four_players_a_reserved_cards_costs_are_nearly_as_large_as_in_the_market(ui, monkeypatch):
    slot = table_layout((1920, 1080), 4).panels[0].hand[0]
    costs = numbers_drawn(ui, monkeypatch, CardSprite(CARDS[7], 1, slot).draw_strip)
    assert len(costs) == 4
    assert min(size for _, _, size in costs) >= 26


@pytest.mark.parametrize("size", [CARD_SIZE, NOBLE_SIZE])
def test_a_face_has_room_for_five_colours(ui, monkeypatch, size):
    five = tokens("1 diamond, 2 sapphire, 3 emerald, 4 ruby, 5 onyx")
    face = CardFace(Card(1, 1, Gem.RUBY, 9, five)) if size == CARD_SIZE else NobleFace(Noble(1, 9, five), COURT[1])
    rect = FRect((0, 0), size)
    drawn = numbers_drawn(ui, monkeypatch, lambda canvas: face.draw(canvas, rect))
    boxes = [FRect(x - size / 4, y - size / 3, size / 2, size / 1.5) for _, (x, y), size in drawn]
    assert [line for line, _, _ in drawn] == list("912345")
    assert all(rect.contains(box) and len(box.collidelistall(boxes)) == 1 for box in boxes)


def buy_a_point(ui):
    sit(ui, given(player(owns="3 sapphire, 4 emerald")))
    ui.play(parse("buy 43"))
    timeline = ui.table.table.timeline
    ui.until(lambda: timeline.lights, seconds=0.1)
    return timeline


def test_a_bought_window_flares_and_the_ring_fills_and_then_all_is_still(ui):
    timeline = buy_a_point(ui)
    (flare, _), (filling, _) = timeline.lights
    assert (type(flare), filling) == (Flare, Filling(0, 0, 2, 15))
    assert [filling.unlit(progress) for progress in (0, 0.5, 0.99)] == [2, 1, 0]
    ui.step()
    assert "ornaments/sparkle" in pictures(ui)
    ui.settle()
    assert "ornaments/sparkle" not in pictures(ui)


def test_a_click_skips_the_light(ui):
    timeline = buy_a_point(ui)
    ui.click_at((640, 300))
    assert timeline.lights == []


def test_reduced_motion_shows_no_light(ui):
    ui.app.settings.reduced_motion = True
    buy_a_point(ui)
    assert not {"ornaments/sparkle", "ornaments/flare"} & pictures(ui)


def test_the_logbook_shows_an_undo_that_could_have_shown_a_blind_card(ui):
    sit(ui, given(), ADA, BEN)
    make(ui, *map(parse, ("reserve deck 1", "take ruby ruby", "take onyx onyx")))
    assert "taken back" not in text(ui)
    ui.click("rail undo")
    assert "Ada turn taken back" in text(ui)


@pytest.mark.parametrize("code", translations.languages())
def test_a_tag_says_that_a_card_is_in_reach_within_the_cards_width(ui, code):
    ui.app.settings.language = code
    sit(ui, given(player(holds="2 ruby")))
    ui.click("pile ruby", "pile sapphire")
    ui.step(0.2)
    (tag,) = (rect for line, rect in lines(ui) if line in (tr("In reach"), tr("In reach next turn")))
    assert tag.w <= (ui.spots["card 3"].rect.w + 10) * ui.app.canvas.zoom


def test_the_count_of_cards_lies_inside_the_place_that_a_lesson_rings(ui):
    sit(ui, given())
    place, zoom = ui.spots["cards 0"].rect, ui.app.canvas.zoom
    (figure,) = (
        rect
        for line, rect in lines(ui)
        if line == "0" and place.collidepoint(rect.centerx / zoom, rect.bottom / zoom - 8)
    )
    assert figure.centery / zoom - place.top >= 14

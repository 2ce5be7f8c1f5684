"""House rules through codes, rematches and the choices that New game offers."""

from random import Random

import pytest

from splendor import Game, save
from splendor.content import twists as kinds
from splendor.content.house_rules import KINDS, twisted_start
from splendor.content.rule_choices import CARD_CHOICES, GAME_CHOICES, NAMED_SETS, SUPPLY_AND_NOBLE_CHOICES
from splendor.play.match.rematch import rematch
from splendor.play.setup import share_codes
from splendor.play.setup.house_rules import kept_sets, rules_in_force
from splendor.play.setup.share_codes import BadCode, Code
from splendor.play.setup.table_setup import TableSetup
from splendor.storage.saves.record import Seat
from splendor.storage.settings import Settings
from tests.support.house_rules import random_twists
from tests.support.paths import DATA

CHOICES = (*GAME_CHOICES, *SUPPLY_AND_NOBLE_CHOICES, *CARD_CHOICES)
ADA, BEN = Seat("Ada"), Seat("Ben")


def test_new_game_offers_every_twist_that_suits_it_and_each_can_be_played_alone():
    assert {choice.example.kind for choice in CHOICES} == set(KINDS) - {"half played", "charms"}
    for twist in (twist for choice in CHOICES for twist in choice.settings if twist):
        twisted_start([twist], 2, "")


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_named_set_suits_every_table(players):
    assert len({twisted_start(twists, players, "") for twists in NAMED_SETS.values()}) == len(NAMED_SETS)


def test_any_playable_mix_has_a_code_that_deals_the_same_game():
    rng, dealt = Random(1), 0
    for _ in range(150):
        seats = (Seat("Ada", handicap=rng.choice((0, 0, 1, 5))), BEN, Seat("Cleo"), Seat("Dev"))[: rng.randint(2, 4)]
        plan = TableSetup(seats, goal=rng.randint(10, 21), twists=random_twists(rng, 9))
        if not plan.why_unplayable:
            record, dealt = plan.deal(), dealt + 1
            again = TableSetup(seats).from_code(share_codes.read(record.setup.code), ADA).deal()
            assert (again.game.start, again.setup.twists) == (record.game.start, plan.twists)
    assert dealt > 40


def test_a_code_with_house_rules_keeps_its_meaning():
    twists = kinds.TokenLimit(8), kinds.ScarceColour("ruby", 2), kinds.ShortDeck((20, 14, 10)), kinds.DealtCharms()
    code = Code(1234567, (None, "burr"), 12, True, False, None, (0, 0), twists)
    start = share_codes.start_of(code.deal, 2, 12, twists)
    assert str(code) == "000K-V3V7-80A5-G1PF-RE43-JNRW"
    assert [charm.id for (charm,) in start.rules.charms] == ["starfish", "whale-fluke"]


def test_a_code_for_an_unplayable_mix_is_refused():
    twists = kinds.NoGold(), kinds.StartingGold(kinds.Who.ALL, 1)
    with pytest.raises(BadCode, match="mistyped"):
        share_codes.read(str(Code(1, (None, None), 15, True, True, None, (0, 0), twists)))


def test_a_seats_head_start_is_refused_beside_a_twist_that_takes_what_it_needs():
    why = TableSetup((Seat("Ada", handicap=1), BEN), twists=(kinds.NoGold(),)).why_unplayable
    assert "Gold in play and Head starts" in why
    assert not TableSetup((Seat("Ada", handicap=2), BEN), twists=(kinds.NoGold(),)).why_unplayable


def test_rules_that_no_twists_explain_are_shown_and_last_through_a_rematch(library):
    record = library.open(DATA / "round-limit.skerry")
    again = rematch(record, same_deal=False)
    assert (again.game.start.rules, again.game.start.round, again.setup.code) == (record.game.start.rules, 1, "")
    limit, tokens = rules_in_force(again)
    assert "after round 18" in limit and "2 rub" in tokens


def test_the_apis_twists_are_shown_in_the_window_and_last_through_a_rematch(library, tmp_path):
    save(
        Game.new(twists=[{"kind": "short deck", "cards": [12, 10, 6]}, {"kind": "goal", "points": 11}]), tmp_path / "g"
    )
    again = rematch(library.open(tmp_path / "g"), same_deal=False)
    assert (list(map(len, again.game.start.decks)), again.game.start.rules.goal) == ([8, 6, 2], 11)
    assert rules_in_force(again) == ["The decks are short (cards in each: 12, 10 and 6)"]


def test_a_set_from_a_later_release_is_left_alone():
    settings = Settings(
        rule_sets={
            "Later": ({"kind": "fog"},),
            "Island’s": ({"kind": "starting gold", "who": "you", "gold": 1},),
            "Ours": ({"kind": "no gold"},),
        }
    )
    assert kept_sets(settings) == {"Ours": (kinds.NoGold(),)}

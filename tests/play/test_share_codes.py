"""Codes and our shuffle. The values pinned here are promises: never change one to make a test pass."""

import hashlib
import itertools
import os
import random
import subprocess
import sys
from dataclasses import replace

import pytest

from splendor import Game
from splendor.content.cast import BY_ID, CHARACTERS
from splendor.content.table_options import CLOCKS, HEAD_STARTS, TimeControl
from splendor.play.match.rematch import rematch
from splendor.play.setup import share_codes
from splendor.play.setup.dealing import new_record
from splendor.play.setup.share_codes import BadCode, Code, read
from splendor.play.setup.table_setup import TableSetup
from splendor.storage.account.rules import Unrated, is_rated
from splendor.storage.saves.game_setup import GameSetup
from splendor.storage.saves.record import Seat, with_clock
from tests.support.given import ids

SHORT, LONG = "00DV-H3H0-WNX3", "0H13-PMEM-HNWR-RKSQ"
PLAIN = Code(1234567, (None, "burr"), 15, True, True, None, (0, 0))
ELABORATE = Code(7654321, ("vessik", None, "molla", None), 21, False, True, TimeControl(300, 15), (0, 3, 0, 5))
ADA = Seat("Ada")


def any_plan(rng):
    chosen = rng.choices((*map(Seat.of, CHARACTERS), *[ADA] * 8), k=rng.randint(2, 4))
    seats = tuple(replace(seat, handicap=rng.randrange(len(HEAD_STARTS))) for seat in chosen)
    starter = rng.choice((None, *range(len(seats))))
    seats = with_clock(seats, rng.choice(CLOCKS))
    return TableSetup(seats, starter, rng.randint(10, 21), rng.random() < 0.5, rng.random() < 0.5)


def test_codes_keep_their_meaning():
    assert (read(SHORT), read(LONG)) == (PLAIN, ELABORATE)
    assert (str(PLAIN), str(ELABORATE)) == (SHORT, LONG)


def test_a_code_keeps_its_deal():
    start = share_codes.start_of(PLAIN.deal, 2, 15)
    assert [ids(row) for row in start.market] == [(33, 6, 4, 35), (54, 49, 57, 70), (82, 81, 86, 75)]
    assert ids(start.nobles) == (9, 6, 8)
    order = repr([list(ids(deck)) for deck in start.decks])
    assert hashlib.sha256(order.encode()).hexdigest()[:16] == "d72d30e8737945a4"


def test_the_deal_is_the_same_under_another_hash_seed():
    script = "from splendor.play.setup import share_codes; print(share_codes.start_of(1234567, 4, 15))"
    said = subprocess.check_output([sys.executable, "-c", script], text=True, env=os.environ | {"PYTHONHASHSEED": "77"})
    assert said.strip() == str(share_codes.start_of(1234567, 4, 15))


def test_the_apis_seeds_keep_the_deals_that_they_gave():
    assert ids(Game.new(2, seed=7).state.market[0]) == (21, 10, 26, 4)


def test_the_shuffle_favours_no_card():
    firsts = [share_codes.start_of(deal, 2, 15).market[2][0].id for deal in range(600)]
    chi_squared = sum((firsts.count(card) - 30) ** 2 / 30 for card in range(71, 91))
    assert chi_squared < 43.8  # One fair sample in a thousand is worse.


def test_a_friend_gets_the_same_deal_and_every_option():
    rng = random.Random(1)
    for _ in range(100):
        mine = any_plan(rng).deal()
        plan = TableSetup((Seat("Ben"), Seat.of(BY_ID["tolm"]))).from_code(read(mine.setup.code), Seat("Ben"))
        theirs = plan.deal()
        assert (theirs.game.start, theirs.setup.code, [seat.clock for seat in theirs.seats]) == (
            mine.game.start,
            mine.setup.code,
            [seat.clock for seat in mine.seats],
        )
        assert (theirs.setup.allow_hints, theirs.setup.allow_undo) == (mine.setup.allow_hints, mine.setup.allow_undo)
        assert [(s.character, s.handicap) for s in theirs.seats] == [(s.character, s.handicap) for s in mine.seats]
        assert plan.keeps_to_code and not is_rated(theirs)


def test_a_game_from_a_code_is_a_known_deal_even_with_other_options():
    plan = replace(TableSetup((ADA, ADA)).from_code(PLAIN, ADA), allow_undo=False)
    assert (plan.why_unrated, plan.keeps_to_code) == (Unrated.KNOWN_DEAL, False)
    assert plan.deal().game.start == share_codes.start_of(PLAIN.deal, 2, 15)


def test_every_table_without_a_clock_or_head_start_has_the_short_form():
    assert len(str(Code(share_codes.DEALS - 1, ("vessik",) * 4, 21, True, True, None, (0,) * 4))) == len(SHORT)


def test_a_rematch_has_a_code_of_its_own_unless_the_deal_is_the_same():
    first = TableSetup((ADA, Seat.of(BY_ID["burr"]))).deal()
    second = rematch(first, same_deal=False)
    assert read(second.setup.code).characters == ("burr", None)
    assert share_codes.start_of(read(second.setup.code).deal, 2, 15) == second.game.start
    assert rematch(first, same_deal=True).setup.code == first.setup.code


def test_a_table_that_no_code_can_hold_is_still_dealt():
    assert new_record(with_clock((ADA, ADA), TimeControl(7, 7)), 0, 15, GameSetup()).setup.code == ""


@pytest.mark.parametrize(
    "typed",
    [
        "0h13-pmem-hnwr-rksq",
        "0H13PMEMHNWRRKSQ",
        "  0 H13 PMEM\tHNWR   RKSQ\r\n",
        "OHI3-PMEM-HNWR-RKSQ",
        "ohl3-pmem-hnwr-rksq",
        "0Hİ3-PMEM-HNWR-RKSQ",
        "0H13–PMEM—HNWR\u2011RKSQ",
        "0H13\u00a0−\u00a0PMEM-\nHNWR-RKSQ",
        "\ufeff\u202a0H13-\u200bPMEM-\u00adHNWR-RKSQ\u202c\u200e",
        "０Ｈ１３－ＰＭＥＭ－ＨＮＷＲ－ＲＫＳＱ",
        "“0H13-PMEM-HNWR-RKSQ”.",
        "> **`0H13\\-PMEM\\-HNWR\\-RKSQ`**",
        "[21:04] Zoë: beat this one, _0H13–PMEM–HNWR–RKSQ_! 😀",
        "A good-luck-game for you: 0H13-PMEM-HNWR-RKSQ",
    ],
)
def test_a_code_works_as_people_type_and_paste_it(typed):
    assert read(typed) == ELABORATE


def test_a_label_is_not_taken_for_part_of_a_short_code_and_a_times_sign_is_an_x():
    assert read("Code: 00DV-H3H0-WN×3") == PLAIN


@pytest.mark.parametrize("code", [SHORT, LONG])
def test_any_one_wrong_character_and_any_swap_is_refused(code):
    places = [place for place, symbol in enumerate(code) if symbol != "-"]
    wrong = {code[:at] + other + code[at + 1 :] for at in places for other in (*share_codes._SYMBOLS, *"U -.?é", "")}
    wrong |= {code[:at] + other + code[at:] for at in range(len(code) + 1) for other in "0Z"}
    wrong |= {
        code[:a] + code[b] + code[a + 1 : b] + code[a] + code[b + 1 :] for a, b in itertools.combinations(places, 2)
    }
    for typed in wrong - {code}:
        with pytest.raises(BadCode):
            read(typed)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        (" - ", "Type or paste"),
        ("00DV-H3H0-WNX", "this has 11"),
        ("00DV-H3H0-WNX4", "a character is wrong"),
        ("00DU-H3H0-WNX3", "Character 4 is “U”"),
        ("Try 00DV-H3H0-WNX4 today", "a character is wrong"),
        ("0" * 12, "a character is wrong"),
        ("7" * 10_000_000, "too long"),
    ],
    ids=range(7),
)
def test_a_refusal_names_its_cause(typed, reason):
    with pytest.raises(BadCode, match=reason):
        read(typed)


def test_a_code_with_options_that_this_release_lacks_says_so():
    with pytest.raises(BadCode, match="newer version"):
        read(str(replace(PLAIN, handicaps=(7, 0))))


@pytest.mark.parametrize(
    "line",
    ["Try {}\u2014it is hard", "Try this\u2014{}", "{}\u2014very hard", "{}-it is hard", "コードは{}です", "代码{}。"],
)
@pytest.mark.parametrize("hyphen", ["-", "\u2011"])
def test_a_code_is_found_in_a_sentence_that_puts_no_space_round_it(line, hyphen):
    assert str(read(line.format("006S-DSSH-2NNS".replace("-", hyphen)))) == "006S-DSSH-2NNS"
    with pytest.raises(BadCode, match="fails its check"):
        read(line.format("006S-DSSH-2NNT".replace("-", hyphen)))


@pytest.mark.parametrize("hyphen", ["ー", "ｰ", "－", " - ", "-\r\n", "-\n> ", "\u3000-\u3000"])
@pytest.mark.parametrize("message", ["{}", "Try this one: “{}”. Good luck!", "コードは「{}」です。"])
def test_a_code_is_read_through_mail_and_input_methods(hyphen, message):
    wide = "".join(letter if letter == "-" else chr(ord(letter) + 0xFEE0) for letter in str(PLAIN).lower())
    for code in (str(PLAIN), wide):
        assert share_codes.read(message.format(code.replace("-", hyphen))) == PLAIN

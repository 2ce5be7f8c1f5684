"""The editor's shorthand, the position that a sketch makes, and a position as a line of text."""

import base64
import random
import textwrap
import zlib
from dataclasses import replace

import pytest

from splendor.content import twists
from splendor.content.decks import deck_named, new_game
from splendor.content.house_rules import twisted_start
from splendor.engine.game import Game
from splendor.engine.pieces import Gem, Tokens
from splendor.engine.state import Phase
from splendor.engine.validation import check_start
from splendor.play.editor import position_line
from splendor.play.editor.editor import Editor
from splendor.play.editor.places import Place, PlaceKind, all_places
from splendor.play.editor.reading import Reading
from splendor.play.editor.shorthand import read_card, read_charms
from splendor.play.editor.sketching import sketch_of
from splendor.storage.library import Library
from splendor.storage.sketch import SKETCHES, Sketch
from splendor.text.editor import BadEntry, EntryFault
from tests.support.paths import FORMATS
from tests.support.positions_entered import played, what_shows

FIRST = Place(PlaceKind.MARKET, 1, 0)


def read(entries, **fields):
    return Reading(Sketch("key", entries=entries, **fields))


@pytest.mark.parametrize(
    "text",
    [
        "r 2 3d 1s",
        "R2 3D1S",
        " r 2 ddds ",
        "ruby, 2 points: 3 diamonds + 1 sapphire",
        "red 2 3 white blue",
        "ｒ　２　３ｄ　１ｓ",
        "r 3d 1s 2pts",
    ],
)
def test_a_card_reads_alike_however_it_is_typed(text):
    assert str(read_card(text)) == "r 2 3d 1s"


@pytest.mark.parametrize(
    ("entries", "fault"),
    [
        ({"market 1 0": "r 2 3x"}, EntryFault.UNKNOWN_WORD),
        ({"market 1 0": "r 3b"}, EntryFault.UNCLEAR_WORD),
        ({"market 1 0": "r 3g"}, EntryFault.GOLD),
        ({"market 1 0": "r 10d"}, EntryFault.TOO_LARGE),
        ({"market 1 0": "r d3 s2"}, EntryFault.NO_COLOUR_AFTER),
        ({"market 1 0": "r 2 d 3s"}, EntryFault.POINTS_OR_COUNT),
        ({"market 1 0": "3d"}, EntryFault.NO_BONUS),
        ({"market 1 0": "r 1"}, EntryFault.NO_COST),
        ({"market 1 0": "L2 r 3d"}, EntryFault.WRONG_LEVEL),
        ({"market 1 0": "d 2e 1r 1o", "hand 1 0": "d 2e 1r 1o"}, EntryFault.CARD_TWICE),
        ({"noble 0 0": "4d 4s", "noble 0 1": "4s 4d"}, EntryFault.NOBLE_TWICE),
        ({"hand 0 0": "r 9d"}, EntryFault.NO_LEVEL),
        ({f"hand 0 {slot}": "L1 ?" for slot in range(4)}, EntryFault.HAND_LIMIT),
        ({"tokens 0 0": "3r", "tokens 1 0": "2r"}, EntryFault.TOO_FEW_TOKENS),
        ({"tokens 0 0": "4d 4s 3g"}, EntryFault.TOKEN_LIMIT),
        ({"tokens 0 0": "-2r"}, EntryFault.UNKNOWN_WORD),
        ({"bonuses 0 0": "19r"}, EntryFault.TOO_MANY_BONUSES),
        ({"points 0 0": "1"}, EntryFault.POINTS_OUT_OF_REACH),
        ({"bonuses 0 0": "5r 5d", "points 0 0": "15"}, EntryFault.ALREADY_WON),
        ({"round 0 0": "0"}, EntryFault.NOT_A_NUMBER),
        ({"charms 0 0": "zzz"}, EntryFault.UNKNOWN_CHARM),
    ],
)
def test_what_cannot_be_is_named_at_its_place(entries, fault):
    problems = read(entries).problems
    assert {str(place): problem.fault for place, problem in problems.items()} == {list(entries)[-1]: fault}


def test_the_limits_themselves_are_allowed_and_the_supply_has_the_rest():
    entries = {"tokens 0 0": "4d 4s 2g", "bonuses 0 0": "5r 5d", "points 0 0": "15", "tokens 1 0": "3g"}
    reading = read(entries, to_move=1)
    assert (reading.problems, reading.state.supply) == ({}, Tokens((0, 0, 4, 4, 4, 0)))


def test_house_rules_decide_what_can_be():
    entries = {"tokens 0 0": "4d 4s 4e", "round 0 0": "11"}
    reading = read(entries, twists=(twists.RoundLimit(10), twists.TokenLimit(12)))
    assert [problem.fault for problem in reading.problems.values()] == [EntryFault.PAST_LAST_ROUND]


@pytest.mark.parametrize("deck", ["skerry", "legacy"])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_real_table_entered_by_what_shows_is_that_table_on_its_own_deck(deck, players):
    state = played(new_game(players, players, deck), 16 * players)
    sketch = sketch_of(state, "key")
    reading = read(sketch.entries, players=players, to_move=state.seat)
    assert (reading.obstacle, reading.state.rules) == (None, state.rules)
    assert what_shows(reading.state) == what_shows(state)


def test_any_numbers_make_a_card_or_a_noble_and_the_game_plays_on():
    entries = {"market 1 0": "r 9 9d 9s 9e 9r 9o", "market 3 0": "o 0d", "noble 0 0": "7 1d"}
    state = read(entries | {"bonuses 0 0": "d", "points 0 0": "9"}).state
    card, noble = state.market[0][0], state.nobles[0]
    assert (card.bonus, card.points, card.cost.total, noble.points, state.players[0].points) == (Gem.RUBY, 9, 45, 7, 9)
    assert (len(state.rules.deck.cards), position_line.read(position_line.write(state))) == (90, state)
    assert played(Game(state), 1) != state


def test_a_dash_empties_the_deck_and_a_blank_slot_stands_in_the_way():
    assert read({"market 1 0": "-"}).state.decks[0] == ()
    assert read({}).obstacle[1].fault is EntryFault.MISSING


def test_no_text_makes_an_impossible_position_or_an_error():
    rng, words = random.Random(1), [*"dserog0123459?- ,", "L1", "L3", "18", "²", "٣", "9" * 90, "r 1 4d", "{x}"]
    for _ in range(150):
        places = rng.sample(all_places(4), 25)
        entries = {str(place): "".join(rng.choices(words, k=rng.randrange(4))) for place in places}
        reading = read(entries, players=rng.choice((2, 4)), to_move=rng.randrange(4))
        check_start(reading.state)
        assert all(map(str, reading.problems.values()))


def test_changing_a_loaded_position_changes_nothing_else(tmp_path):
    rules = [twists.DealtCharms(), twists.Price(1, 1), twists.ShortDeck((28, 20, 12)), twists.Piles(6), twists.Goal(18)]
    state, editor = played(Game(twisted_start(rules, 3, "a")), 30), Editor(Library(tmp_path).sketches)
    editor.load(state)
    assert editor.reading.state == state
    editor.select(Place(PlaceKind.ROUND))
    editor.type("40")
    assert editor.reading.state == replace(state, round=40)


def test_cards_are_found_in_both_decks_but_not_twice(tmp_path):
    editor = Editor(Library(tmp_path).sketches)
    editor.select(FIRST)
    editor.type("r 1")
    found = editor.found()
    assert [(card.bonus, card.points) for card in found] == [(Gem.RUBY, 1)] * 2
    assert (found[0] in deck_named("skerry").cards, found[1] in deck_named("legacy").cards) == (True, True)
    editor.choose(found[0])
    for text in ("r 1", "r 1 4"):
        editor.type(text)
        assert editor.found() == found[1:]


def test_a_line_is_read_as_people_paste_it():
    state = played(new_game(2, 1), 20)
    line = position_line.write(state)
    wrapped = "\r\n> ".join(textwrap.wrap(line, 70, break_on_hyphens=False))
    assert "\n" not in line
    assert state.phase is Phase.ACTION
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in line)
    pasted = [line, f"Try “{line}”, won’t you?", wrapped, f"これ「{wide}」です。", line[0].upper() + line[1:]]
    pasted += [line.replace("-", dash) for dash in ("ー", "–", "-\n> ", "-\u200b")]
    assert [position_line.read(text) for text in pasted] == [state] * len(pasted)


def test_a_bad_line_says_why():
    state = new_game(2, 1).state
    line, bomb = position_line.write(state), base64.b64encode(zlib.compress(b" " * 10**7)).decode()
    for text, fault in (
        ("hello", EntryFault.NOT_A_POSITION),
        (line[:-9], EntryFault.DAMAGED_LINE),
        (line[:60] + line[61:], EntryFault.DAMAGED_LINE),
        (f"{position_line.LABEL}1:{bomb}", EntryFault.DAMAGED_LINE),
        (line.replace("-1:", "-2:"), EntryFault.NEWER_LINE),
        (line.lower(), EntryFault.RECASED_LINE),
        (line.upper(), EntryFault.RECASED_LINE),
        (line * 1000, EntryFault.LONG_LINE),
        (position_line.write(replace(state, supply=Tokens())), EntryFault.IMPOSSIBLE),
    ):
        with pytest.raises(BadEntry) as caught:
            position_line.read(text)
        assert caught.value.fault is fault


def test_the_samples_of_both_formats_still_open():
    reading = Reading(SKETCHES.decode((FORMATS / "editor-1.json").read_bytes()).sketches[-1])
    assert reading.state == position_line.read((FORMATS / "position-1.txt").read_text())


@pytest.mark.parametrize("comma", ",，、")
def test_charms_are_parted_by_the_comma_of_any_keyboard(comma):
    assert read_charms(f"prism{comma}icicle") == ["prism", "icicle"]

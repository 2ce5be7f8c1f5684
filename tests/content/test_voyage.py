"""The islands as shipped: their routes, twists, feats, words and recorded games, and a damaged file."""

import json
import re
from dataclasses import replace
from typing import get_args

import msgspec
import pytest

from splendor.content import twists, voyage
from splendor.content.decks import OUR_DECK, deck_named
from splendor.content.feats import Feat, Measure, tally_of
from splendor.content.loader import BadContent
from splendor.content.voyage import Island
from splendor.engine.outcome import Ending
from splendor.engine.pieces import COLOURS, Gem, Tokens
from splendor.text import voyage as voyage_text
from splendor.text.files import why_bad_content
from tests.support.voyage import ISLANDS, VOYAGE, games_of
from tools.voyage import star_games

DECK = deck_named(OUR_DECK)


def island(*bends, rivals=("tolm",), seat=0, feats=None):
    plain = msgspec.to_builtins(ISLANDS["landing"]) | {"twists": bends, "rivals": rivals, "seat": seat}
    return msgspec.convert(plain | ({"feats": feats} if feats else {}), Island)


def start(kind, rivals=("tolm",), seat=0, **details):
    return island({"kind": kind, **details}, rivals=rivals, seat=seat).new_game("a key").start


def half_played(*players, round=1):
    market = (3, 4, 5, 8), (41, 42, 43, 44), (87, 88, 89, 90)
    holdings = [{"tokens": Tokens(tokens).as_dict(), "cards": cards} for tokens, cards in players]
    return {"kind": "half played", "round": round, "market": market, "nobles": (), "players": holdings}


def cards_in(state):
    return [card for pile in (*state.market, *state.decks) for card in pile if card]


def test_there_are_thirty_different_problems_in_five_reaches_with_every_kind_of_twist():
    assert (len(VOYAGE.reaches), len(ISLANDS)) == (5, 30)
    for feature in ("title", "picture", "twists"):
        assert len({repr(getattr(each, feature)) for each in ISLANDS.values()}) == 30
    kinds = {type(twist) for each in ISLANDS.values() for twist in each.twists}
    newer = {twists.TokenLimit, twists.HandLimit, twists.GivenCharms, twists.DealtCharms}
    assert kinds >= set(get_args(twists.Twist)) - newer
    assert len(kinds) >= 10


@pytest.mark.parametrize("too_hard", ISLANDS)
def test_one_hard_island_blocks_no_other(too_hard):
    won = set()
    while more := VOYAGE.opened_by(won) - won - {too_hard}:
        won |= more
    assert won == set(ISLANDS) - {too_hard}


def test_only_two_islands_are_open_at_first():
    assert VOYAGE.opened_by(()) == {"landing", "stack"}


@pytest.mark.parametrize("id", ISLANDS)
def test_every_star_has_a_recorded_game_that_earns_it(id):
    each = ISLANDS[id]
    assert set().union(*(each.stars_for(game, each.seat) for game in games_of(id))) == {1, 2, 3}
    assert [star_games.shorthand(game) for game in games_of(id)] == [moves for _, moves in star_games.read()[id]]


@pytest.mark.parametrize("id", ISLANDS)
def test_each_try_is_dealt_afresh_unless_the_position_is_the_point(id):
    first, second = (ISLANDS[id].new_game(key).start for key in "ab")
    is_set = any(isinstance(twist, twists.HalfPlayed) for twist in ISLANDS[id].twists)
    assert first.decks != second.decks
    assert (replace(first, decks=()) == replace(second, decks=())) == is_set
    assert not is_set or (first.seat, len(cards_in(first))) == (
        ISLANDS[id].seat,
        90 - sum(len(each.cards) + len(each.hand) for each in first.players),
    )


def test_twists_of_the_supply():
    assert start("piles", gems=3).supply.counts == (3, 3, 3, 3, 3, 5)
    assert start("scarce colour", colour="ruby", gems=2).supply.counts == (4, 4, 4, 2, 4, 5)
    assert start("no gold", rivals=("tolm", "burr")).supply.counts == (5, 5, 5, 5, 5, 0)
    state = start("starting gold", who="rivals", gold=2, rivals=("tolm", "burr"), seat=1)
    assert ([each.tokens[Gem.GOLD] for each in state.players], state.supply[Gem.GOLD]) == ([2, 0, 2], 1)


def test_twists_of_the_nobles():
    assert [noble.points for noble in start("noble worth", points=6).nobles] == [6, 6, 6]
    assert [len(start("noble count", nobles=count).nobles) for count in (0, 1, 5)] == [0, 1, 5]
    assert start("easy nobles").rules.deck.noble(1).demand.counts == (3, 1, 1, 0, 0, 0)


def test_twists_of_the_cards():
    assert [len(deck) + 4 for deck in start("short deck", cards=(12, 10, 4)).decks] == [12, 10, 4]
    assert {card.level for card in cards_in(start("missing level", level=3))} == {1, 2}
    state = start("missing colour", colour="onyx")
    assert {card.bonus for card in cards_in(state)} == set(COLOURS) - {Gem.ONYX}
    assert [noble.demand[Gem.ONYX] for noble in state.nobles] == [0, 0, 0]
    for card in cards_in(start("rich level", level=1)):
        assert card.points - DECK.card(card.id).points == (card.level == 1)
    for card in cards_in(start("rich colour", colour="ruby")):
        assert card.points - DECK.card(card.id).points == (card.bonus is Gem.RUBY)
    cheaper = start("price", level=3, change=-2).rules.deck
    assert (cheaper.card(72).cost.counts, cheaper.card(70)) == ((1, 0, 0, 0, 5, 0), DECK.card(70))


def test_head_starts_go_to_the_seats_named():
    assert [len(each.cards) for each in start("head start", who="you", cards=2, seat=1).players] == [0, 2]
    state = start("head start", who="all", cards=3, level=3, reserved=True)
    assert [[card.level for card in each.hand] for each in state.players] == [[3, 3, 3]] * 2


@pytest.mark.parametrize("seat", range(4))
@pytest.mark.parametrize("limit", [None, 20])
def test_a_win_in_the_last_allowed_round_counts_from_any_seat(seat, limit):
    feats = [{"kind": "rounds", "count": 20}, {"kind": "rounds", "count": 19}]
    # Card 8 is worth a point, which takes the lead at the limit, or else reaches the goal.
    buyer = (0, 4, 0, 0, 1, 0), () if limit else (74, 78, 80)
    position = half_played(*(buyer if each == seat else ((0,) * 6, ()) for each in range(4)), round=20)
    bends = [position, {"kind": "round limit", "rounds": limit}] if limit else [position]
    table = island(*bends, rivals=("tolm", "burr", "sefa"), seat=seat, feats=feats)
    game = table.new_game("")
    game.play("buy 8")
    while not game.state.outcome:
        assert table.stars_for(game, seat) == set()
        game.play(game.legal_moves()[0])
    assert game.state.outcome.ending is (Ending.ROUND_LIMIT if limit else Ending.GOAL)
    assert [table.stars_for(game, each) for each in range(4)] == [
        {1, 2} if each == seat else set() for each in range(4)
    ]


def test_what_is_counted_for_the_feats():
    game = island(half_played(((3, 0, 3, 0, 3, 1), (25, 26, 27, 9, 71)), ((0,) * 6, (74,)))).new_game("")
    for move in ("buy 3", None, "reserve 5", "return onyx", None, "buy 5", None, "buy 4"):
        game.play(move or game.legal_moves()[0])
    tally = tally_of(game, 0)
    assert tally == {
        **dict.fromkeys(Measure, 0),
        **{Measure.ROUNDS: 4, Measure.CARDS: 8, Measure.POINTS: 3, Measure.RIVAL_POINTS: 5, Measure.MARGIN: -2},
        **{Measure.NO_RESERVE: 1, Measure.NO_RETURN: 1, Measure.NO_GOLD: 2, Measure.FROM_HAND: 1},
        **{Measure.NO_GREAT_CARD: 1, Measure.GREAT_CARDS: 1, Measure.ONE_COLOUR: 4, Measure.FREE_CARDS: 1},
    }
    assert [Feat(Measure.CARDS, count).holds(tally) for count in (7, 8)] == [False, True]
    assert [Feat(Measure.POINTS, count).holds(tally) for count in (3, 4)] == [True, False]
    feats = Feat(Measure.NO_RESERVE), Feat(Measure.NO_NOBLE), Feat(Measure.POINTS, 4)
    assert [feat.is_lost(tally) for feat in feats] == [True, False, False]


@pytest.mark.parametrize("id", ISLANDS)
def test_every_twist_and_feat_has_a_sentence_of_its_own(id):
    each = ISLANDS[id]
    has_goal = any(isinstance(twist, twists.Goal) for twist in each.twists)
    said = voyage_text.conditions(each)
    assert len(set(said)) == len(each.twists) + 2 - has_goal
    assert f"First to {each.new_game('').start.rules.goal} ends the game" in said
    assert len(set(voyage_text.stars(each))) == 3


def changed(**changes):
    data = json.loads(voyage.FILE.read_bytes())
    data["reaches"][0]["islands"][1].update(changes)
    return json.dumps(data).encode()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (None, "does not exist"),
        (b"", "cut short"),
        (voyage.FILE.read_bytes()[:900], "cut short"),
        (b"\xff\xfa{}", "decode"),
        (b"[" * 100_000, "damaged"),
        (changed(twists=[{"kind": "fog"}]), r"'fog'.*islands\[1\].twists\[0\]"),
        (changed(twists=[{"kind": "goal", "points": 40}]), r"<= 21.*islands\[1\].twists\[0\]"),
        (changed(twists=[{"kind": "starting gold", "who": "all", "gold": 3}]), "“stack”.\n.*gives more than"),
        (
            changed(twists=[{"kind": "missing level", "level": 1}, {"kind": "head start", "who": "you", "cards": 1}]),
            "at odds",
        ),
        (changed(twists=[{"kind": "half played", "round": 3, "market": [], "nobles": [], "players": []}]), "0 players"),
        (changed(rivals=["nobody"]), "called “nobody”"),
        (changed(seat=2), "no seat 2"),
        (changed(id="landing"), "two islands have this id"),
        (changed(after=["mill"]), "“mill”, which is no earlier island"),
        (changed(feats=[{"kind": "rounds"}, {"kind": "no gold"}]), "“rounds” needs a count"),
        (changed(title="{name}"), r"islands\[1\].title"),
        (changed(twist=[]), "unknown field `twist`"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_file_gets_a_message_that_names_the_cause(tmp_path, data, cause):
    if data is not None:
        (tmp_path / "voyage.json").write_bytes(data)
    with pytest.raises(BadContent) as refused:
        voyage.read(tmp_path / "voyage.json")
    assert re.search(cause, why_bad_content(refused.value))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_the_file_reads_the_same_as_an_editor_on_windows_saves_it(tmp_path, encoding):
    (tmp_path / "voyage.json").write_text(voyage.FILE.read_text("utf-8"), encoding, newline="\r\n")
    assert voyage.read(tmp_path / "voyage.json") == VOYAGE

"""What moves a rating, and that no way out of a game dodges a loss."""

import os
import random
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from msgspec import structs

from splendor.content import cast
from splendor.content.game_kinds import GameKind
from splendor.play.match.match import Match
from splendor.play.profiles.ratings import rating_change
from splendor.play.setup.dealing import fair_match
from splendor.storage.account.rules import is_rated, is_slipping
from splendor.storage.errors import SaveError
from splendor.storage.library import Library
from splendor.storage.profiles.rating import LOWEST, START, Rated, Rival, rated_as, rating_after
from splendor.storage.saves.game_setup import Origin
from splendor.storage.saves.record import Record, Seat
from tests.support.given import given, player
from tests.support.records import with_details
from tests.support.results import BURR, rated_game, rating_of, scores, whole_game
from tests.support.saves import failing
from tools.bench.balance import rating_placement

DAY = datetime(2027, 1, 1, tzinfo=UTC)


def play_out(match):
    for step in whole_game().steps[match.moves_played :]:
        match.play(step.move)


def after(*games):
    """Each game is a list of (rating, score)."""
    rated = (Rated(DAY + timedelta(n), tuple(Rival("burr", *each) for each in game)) for n, game in enumerate(games))
    return rating_after((str(number), game) for number, game in enumerate(rated))


def test_the_formula_is_pinned_since_every_past_rating_depends_on_it():
    rating = after([(1000, 1)], [(1300, 0)], [(1100, 0.5), (900, 1), (1500, 0)])
    assert [(step.value, step.doubt) for step in rating.steps] == [(1316, 315), (1127, 256), (1139, 203)]


def test_winning_never_lowers_a_rating_and_losing_never_raises_it():
    rng = random.Random(1)
    games = [[(rng.randint(0, 4000), score)] * rng.randint(1, 3) for score in rng.choices((0, 1), k=400)]
    for step in after(*games).steps:
        assert (step.value - step.before) * (step.rated.rivals[0].score - 0.5) >= 0
    assert after(*[[(0, 0)]] * 200).value == LOWEST


def test_doubt_is_shown_only_while_a_rating_is_young():
    even = [[(START, 0.5)]]
    assert (after().text, after(*even * 3).text, after(*even * 20).text) == ("Not rated yet", "1100 ± 200", "1100")


@pytest.mark.parametrize("players", [2, 4])
def test_fifteen_games_place_a_player_within_one_level_nine_times_in_ten(players):
    rng = random.Random(1)
    strengths = [rng.uniform(cast.OPPONENTS[0].rating, cast.OPPONENTS[-1].rating) for _ in range(60)]
    placed = [
        (strength, rating_placement.place(rating_placement.drawn(strength), rng, players).value)
        for strength in strengths
    ]
    assert (
        sum(abs(rating_placement.level_of(true) - rating_placement.level_of(found)) <= 1 for true, found in placed)
        >= 54
    )


def test_a_fair_match_is_rated_and_near_the_rating(library):
    rating = after(*[[(cast.BY_ID["isk"].rating, 0.5)]] * 30)
    record = fair_match(library.people.current, rating, library)
    [rival] = [seat.opponent for seat in record.seats if seat.opponent]
    assert is_rated(record)
    assert abs(rival.rating - rating.value) == min(abs(each.rating - rating.value) for each in cast.CHARACTERS)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_win_at_any_table_is_rated_and_its_change_is_shown(library, players):
    record = rated_game(library, wins=True, players=players)
    for _ in range(2):
        Match(record, library)
    library.account.note_accuracies(record, [80] * players)
    change = rating_change(library, record)
    assert (scores(library), change.before, change.value > START) == ([[1] * (players - 1)], START, True)


def test_a_rival_is_passed_by_points_and_then_by_fewer_cards():
    game = given(player(cards=(1, 2)), player(cards=(3,)), player(cards=(4, 5)), player(cards=(6, 7, 9)))
    assert {each.points for each in game.state.players} == {0}
    record = Record(game, (Seat("Ada"), *[Seat.of(BURR)] * 3))
    assert [rival.score for rival in rated_as(record, DAY).rivals] == [0, 0.5, 1]


@pytest.mark.parametrize(
    "details",
    [
        {"assisted": {0, 1}},
        {"took_back": True},
        {"branched": True},
        {"origin": Origin(GameKind.CODE)},
        {"origin": Origin(GameKind.ISLAND, "any")},
        {"origin": Origin(first_try=False)},
    ],
    ids=str,
)
def test_other_games_move_no_rating(library, details):
    record = rated_game(library, wins=True, **details)
    Match(record, library)
    assert (scores(library), rating_change(library, record)) == ([], None)


def test_measuring_the_characters_again_rewrites_nobodys_past(library, monkeypatch):
    record = rated_game(library)
    library.account.end(record)
    before = rating_of(library)
    monkeypatch.setitem(cast.BY_ID, "burr", structs.replace(BURR, rating=2500))
    library.account.end(record)
    assert rating_of(Library(library.path)) == before


def test_giving_up_is_one_loss_whatever_comes_of_an_earlier_save(library):
    record = rated_game(library, 30, wins=True)
    saved = library.save_named(record, "Before")
    Match(record, library).give_up()
    again = Match(library.open(saved), library)
    assert not again.help.rated
    play_out(again)
    assert scores(library) == [[0]]


def test_deleting_a_rated_game_is_one_loss(library):
    record = rated_game(library, 30, wins=True)
    library.autosave(record)
    library.save_named(record, "Copy")
    named, autosave = library.saves()
    library.delete(named)
    assert (autosave.rated, scores(library)) == (True, [])
    library.delete(autosave)
    assert (scores(library), library.saves()) == ([[0]], [])


def test_a_rated_game_is_kept_if_its_loss_cannot_be_written(library, monkeypatch):
    library.autosave(rated_game(library, 30))
    monkeypatch.setattr(os, "fsync", failing())
    with pytest.raises(SaveError, match="kept"):
        library.delete(library.saves()[0])
    assert len(library.saves()) == 1


def test_leaving_costs_nothing_and_another_rated_game_must_wait(library):
    left = rated_game(library, 30)
    library.autosave(left)
    library.autosave(rated_game(library, 4, took_back=True))
    new, ben = rated_game(library, 0), library.people.add("Ben")
    assert (Library(library.path).live.blocking(new).id, scores(library)) == (left.id, [])
    for free_to_begin in (
        library.open(left.file.path),
        with_details(new, origin=Origin(GameKind.CODE)),
        with_details(new, origin=Origin(GameKind.DAILY, "2027-01-01")),
        replace(new, seats=(ben.seat, Seat.of(BURR))),
    ):
        assert library.live.blocking(free_to_begin) is None
    library.live.give_up(library.live.blocking(new))
    assert (library.live.blocking(new), scores(library)) == (None, [[0]])


def test_a_game_left_in_its_first_round_must_be_settled_too(library):
    library.autosave(left := rated_game(library, 0))
    assert library.live.blocking(rated_game(library, 0)).id == left.id


@pytest.mark.parametrize(
    "take_help", [lambda match: match.help.note(), lambda match: match.history.undo()], ids=["hint", "undo"]
)
@pytest.mark.parametrize(("moves", "counted"), [(10, []), (-3, [[0]])], ids=["early", "losing"])
def test_help_unrates_a_game_but_dodges_no_loss(library, take_help, moves, counted):
    record = rated_game(library, moves)
    while record.game.state.seat not in record.human_seats:
        record.game.undo()
    match = Match(record, library)
    assert ("counts as a loss" in match.help.warning) == bool(counted)
    take_help(match)
    assert (match.help.rated, scores(library), library.live.rated()) == (False, counted, [])
    play_out(match)
    [result] = library.account.results()
    assert (scores(library), result.given_up) == (counted, False)


@pytest.mark.parametrize(("own", "rival", "slipping"), [(0, 7, False), (0, 8, True), (8, 8, True), (9, 8, False)])
def test_a_game_is_slipping_once_a_rival_is_past_half_way_and_not_behind(own, rival, slipping):
    deck = given().state.rules.deck
    unused = sorted(deck.cards, key=lambda card: -card.points)

    def worth(points):
        cards = []
        for card in list(unused):
            if 0 < card.points <= points - sum(deck.card(each).points for each in cards):
                cards.append(unused.pop(unused.index(card)).id)
        return player(cards=tuple(cards))

    assert is_slipping(Record(given(worth(own), worth(rival)), (Seat("Ada"), Seat.of(BURR)))) == slipping


def test_undoing_a_finished_game_changes_nothing(library):
    match = Match(rated_game(library, -1), library)
    play_out(match)
    before = rating_of(library)
    match.history.undo()
    match.give_up()
    assert (rating_of(library), scores(library)) == (before, [[0]])

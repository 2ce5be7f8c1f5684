"""Head starts, the clock, stand-ins and the tally, away from the window."""

import random
from dataclasses import replace

import pytest

from splendor import SaveError
from splendor.ai.opponents import baseline
from splendor.content.cast import BY_ID
from splendor.content.decks import new_game
from splendor.content.game_kinds import GameKind
from splendor.content.table_options import HEAD_STARTS, TimeControl, with_handicaps
from splendor.engine.game import Game
from splendor.engine.notation import parse
from splendor.engine.pieces import Gem
from splendor.play.match.match import Match
from splendor.play.setup.dealing import new_record
from splendor.storage.account.rules import Unrated, why_unrated
from splendor.storage.library import Library
from splendor.storage.saves import save_format
from splendor.storage.saves.game_setup import Evening, GameSetup, Origin
from splendor.storage.saves.record import Record, Seat
from splendor.text.table_options import time_left
from tests.support.given import dealt, given, player
from tests.support.paths import FORMATS
from tests.support.records import hints, make_record, stand_in_moves
from tests.support.saves import SAMPLE_2, edited, table

ADA, BEN, CAT, SEFA = Seat("Ada"), Seat("Ben"), Seat("Cat"), Seat.of(BY_ID["sefa"])
MINUTE = TimeControl(60, 5)
SAMPLE_3 = (FORMATS / "save-3.skerry").read_bytes()


def seated(*seats, game=None, asked=None, **details):
    def opponent(view, character, _):
        if asked is not None:
            asked.append(character.id)
        return baseline.choose_move(view, random.Random(1))

    return Match(make_record(game or dealt(len(seats), 1), seats, **details), None, opponent)


def move(match, text=None):
    match.play(parse(text) if text else baseline.choose_move(match.own_view(), random.Random(1)))
    let_ais_play(match)


def let_ais_play(match):
    while match.person_to_move is None and not match.finished:
        match.ai.wait()
        match.play(match.ai.think())


def reloaded(match):
    return Match(save_format.decode(save_format.encode(match._record)), None)


def test_the_steps_keep_the_meanings_that_saves_and_codes_rely_on():
    assert [(start.gold, start.cards) for start in HEAD_STARTS] == [(0, 0), (2, 0), (0, 1), (0, 2), (0, 3), (0, 5)]


@pytest.mark.parametrize("seed", range(40))
def test_any_head_starts_make_a_possible_game_with_the_same_market_and_no_points(seed):
    rng = random.Random(seed)
    steps = [(1, 5)[seed]] * 4 if seed < 2 else rng.choices(range(len(HEAD_STARTS)), k=rng.randint(2, 4))
    deal = dealt(len(steps), seed).start
    start = Game(with_handicaps(deal, steps)).start
    assert (start.market, start.nobles, start.decks[1:]) == (deal.market, deal.nobles, deal.decks[1:])
    for owner, step in zip(start.players, steps, strict=True):
        given_ = HEAD_STARTS[step]
        assert (owner.points, owner.tokens[Gem.GOLD], len(owner.cards)) == (0, given_.gold, given_.cards)
    assert max(start.players[0].bonuses.counts) <= 1


def test_no_head_start_changes_nothing():
    deal = dealt(3, 1).start
    assert with_handicaps(deal, [0, 0, 0]) == deal


@pytest.mark.parametrize("same_deal", [False, True])
def test_after_a_reload_or_a_rematch_each_seat_keeps_its_character_and_handicap(same_deal):
    seats = (replace(ADA, handicap=3, clock=MINUTE), Seat.of(BY_ID["rauk"]), replace(BEN, handicap=1))
    match = reloaded(Match(new_record(seats, 1, 15, GameSetup(allow_undo=False)), None))
    again = match.rematch(same_deal=same_deal)
    owned = {
        seat: (len(owner.cards), owner.tokens.total)
        for seat, owner in zip(again.seats, again.game.start.players, strict=True)
    }
    assert owned == {seats[0]: (2, 0), seats[1]: (0, 0), seats[2]: (0, 2)}
    assert not again.setup.allow_undo


def test_a_turn_costs_its_time_and_earns_one_increment_however_many_decisions_it_has():
    match = seated(ADA, SEFA, game=given(player(holds="3 ruby, 3 onyx, 3 diamond")), clock=MINUTE)
    match.clock.charge(7000)
    move(match, "take sapphire sapphire")
    match.clock.charge(1000)
    assert match.clock.left(0) == 52_000
    move(match, "return ruby")
    assert (match.clock.left(0), match.clock.left(1)) == (57_000, None)


def test_undo_redo_and_reload_restore_every_clock():
    match = seated(ADA, BEN, clock=MINUTE)
    for spent in (9000, 20_000, 3000):
        match.clock.charge(spent)
        move(match)
    match.clock.charge(1500)

    def clocks(match):
        return match.clock.left(0), match.clock.left(1)

    assert clocks(match) == clocks(reloaded(match)) == (58_000, 43_500)
    match.history.undo()
    match.history.undo()
    assert clocks(match) == clocks(reloaded(match)) == (56_000, 60_000)
    match.history.redo()
    assert clocks(match) == (56_000, 45_000)
    match.history.undo()
    move(match)
    assert clocks(match) == (56_000, 65_000)


def test_when_time_runs_out_novice_plays_that_whole_turn_and_no_more():
    asked = []
    match = seated(ADA, BEN, game=given(player(holds="3 ruby, 3 onyx, 3 diamond")), asked=asked, clock=MINUTE)
    move(match, "take sapphire sapphire")
    match.clock.charge(59_999)
    assert match.person_to_move == 0
    match.clock.charge(5000)
    assert match.person_to_move is None
    let_ais_play(match)
    assert (asked, stand_in_moves(match._record.game), match.clock.left(0), match.help.assisted) == (
        ["tolm"],
        {1},
        5000,
        set(),
    )
    match.history.undo()
    assert (match.person_to_move, match.moves_played, match.clock.left(0)) == (0, 1, 60_000)


def test_running_out_of_time_is_no_way_out_of_a_rated_game():
    match = seated(ADA, SEFA, clock=MINUTE)
    match.clock.charge(60_000)
    assert reloaded(match).person_to_move is None
    let_ais_play(match)
    assert (match.moves_played, match.help.why_unrated) == (2, None)


def test_time_is_shown_rounded_up():
    assert [time_left(left) for left in (0, 1, 59_001, 600_000)] == ["0:00", "0:01", "1:00", "10:00"]


def test_a_stand_in_plays_until_the_seat_is_taken_back_and_that_counts_as_help():
    asked = []
    match = seated(ADA, BEN, asked=asked, clock=MINUTE)
    match.stand_ins.hand_over(1, BY_ID["isk"])
    assert (reloaded(match).stand_ins.away(1).id, match.help.assisted) == ("isk", set())
    move(match)
    assert (asked, match.help.assisted, match._record.help.replaced, match.clock.left(1)) == (["isk"], {1}, {1}, 60_000)
    match.history.undo()
    assert match.moves_played == 0
    match.stand_ins.hand_over(1, None)
    move(match)
    assert (match.person_to_move, match.viewer, stand_in_moves(match._record.game)) == (1, None, set())


def test_taking_a_seat_back_drops_the_stand_ins_answer():
    match = seated(ADA, BEN)
    match.stand_ins.hand_over(0, BY_ID["isk"])
    match.ai.wait()
    match.stand_ins.hand_over(0, None)
    assert (match.ai.think(), match.person_to_move) == (None, 0)


def test_the_last_person_cannot_leave():
    match = seated(ADA, BEN, SEFA)
    for seat in (2, 0, 1):
        match.stand_ins.hand_over(seat, BY_ID["tolm"])
    assert list(match._record.away) == [0]


def test_the_tally_follows_each_player_through_rematches_and_reloads():
    match = seated(ADA, BEN, game=table(None).game, evening=Evening(2, (2, 0)))
    assert (match.winners, match.tally) == ((1,), Evening(3, (2, 1)))
    match = reloaded(Match(match.rematch(same_deal=False), None))
    assert dict(zip(match.names, match.tally.wins, strict=True)) == {"Ada": 2, "Ben": 1}
    match.give_up()
    assert match.rematch(same_deal=True).setup.evening == Evening(3, (1, 2))


@pytest.mark.parametrize(("moves", "wins"), [(4, (0, 1)), (200, (0, 0))])
def test_a_win_joins_the_tally_unless_a_stand_in_made_most_of_it(moves, wins):
    match = seated(ADA, BEN, game=table(None).game, replaced={1}, stood_in=set(range(moves)))
    assert match.tally == Evening(1, wins)


def test_whoever_is_away_is_still_away_in_the_rematch():
    again = seated(ADA, BEN, CAT, away={0: "burr"}).rematch(same_deal=False)
    assert {again.seats[seat].name: stand_in for seat, stand_in in again.away.items()} == {"Ada": "burr"}


@pytest.mark.parametrize(
    ("why", "details"),
    [
        (None, {}),
        (None, {"origin": Origin(GameKind.DAILY, "2026-12-26"), "clock": MINUTE}),
        (Unrated.COMPANY, {"seats": (ADA, BEN)}),
        (Unrated.KIND, {"origin": Origin(GameKind.ISLAND, "first")}),
        (Unrated.PRACTICE, {"branched": True}),
        (Unrated.GOAL, {"game": dealt(2, 1, goal=10)}),
        (Unrated.HANDICAP, {"seats": (ADA, replace(SEFA, handicap=1))}),
        (Unrated.RULES, {"game": new_game(2, 1, "legacy")}),
        (Unrated.KNOWN_DEAL, {"origin": Origin(GameKind.CODE)}),
        (Unrated.KNOWN_DEAL, {"origin": Origin(GameKind.DAILY, "2026-12-26", first_try=False)}),
        (Unrated.HELP, {"assisted": {0}}),
    ],
)
def test_why_a_game_is_not_rated(why, details):
    assert why_unrated(make_record(**{"game": dealt(), "seats": (ADA, SEFA)} | details)) is why


def test_an_undo_unrates_a_game_only_once_the_move_has_been_answered(tmp_path):
    match = Match(Record(dealt(), (ADA, SEFA)), Library(tmp_path))
    match.play(parse("take ruby ruby"))
    assert not match.history.undo_unrates
    match.history.undo()
    match.play(parse("take ruby ruby"))
    match.play(parse("take onyx onyx"))
    assert (match.help.rated, match.history.undo_unrates) == (True, True)
    match.history.undo()
    assert reloaded(match).help.why_unrated is Unrated.UNDO


def test_nothing_is_at_stake_in_a_game_whose_ending_has_been_undone(tmp_path):
    game = dealt()
    while game.legal_moves():
        game.play(baseline.choose_move(game.view(game.state.seat), random.Random(game.cursor)))
    match = Match(Record(game, (ADA, SEFA)), Library(tmp_path))
    match.history.undo()
    assert (match.finished, match.help.why_unrated, match.help.warning) == (False, None, "")


def test_hints_are_remembered_until_another_line_is_played():
    match, hint = seated(ADA, BEN), parse("take diamond ruby onyx")
    for _ in range(3):
        match.help.note_hint(hint)
        move(match)
    match.history.undo()
    match.history.undo()
    assert hints(reloaded(match)._record.game) == dict.fromkeys(range(3), hint)
    move(match, "reserve deck 1")
    assert list(hints(match._record.game)) == [0, 1]


def test_a_hint_for_a_move_not_yet_made_outlasts_an_undo_but_not_another_line():
    match, hint = seated(ADA, BEN), parse("take diamond ruby onyx")
    move(match)
    match.help.note_hint(hint)
    match.history.undo()
    assert hints(reloaded(match)._game) == {1: hint}
    move(match, "reserve deck 1")
    assert hints(match._game) == {}


def test_a_branch_carries_the_notes_of_its_own_steps_only():
    game = save_format.decode(SAMPLE_3).game
    assert (hints(game.branch(5)), stand_in_moves(game.branch(5))) == (hints(game), {4})
    assert (hints(game.branch(3)), stand_in_moves(game.branch(3))) == ({}, set())


def test_a_version_3_save_opens_with_all_it_holds():
    record = save_format.decode(SAMPLE_3)
    assert record.seats[0] == Seat("Zoë", profile="a1b2", emblem="star", handicap=3, clock=TimeControl(300, 15))
    assert (record.setup.origin, record.setup.code) == (Origin(GameKind.DAILY, "2026-12-26", False), "ABCD-EFGH")
    assert (record.seats[1].clock, record.setup.evening, record.help.took_back) == (
        TimeControl(300, 15),
        Evening(3, (2, 0, 1)),
        True,
    )
    assert (record.away, record.help.replaced, stand_in_moves(record.game)) == ({1: "sefa"}, {1}, {4})
    assert hints(record.game) == {3: parse("take diamond emerald ruby")}
    spent = {index: step.notes.milliseconds for index, step in enumerate(record.game.steps) if step.notes.milliseconds}
    assert (spent, record.elapsed) == ({0: 4200, 1: 900, 3: 12_000}, 2500)
    again = save_format.decode(save_format.encode(record))
    assert replace(again, game=record.game) == record
    assert [step.notes for step in again.game.steps] == [step.notes for step in record.game.steps]


def test_an_older_save_is_a_free_game_with_no_options():
    record = save_format.decode(SAMPLE_2)
    assert (record.setup.origin, record.seats[0].clock, record.setup.code, record.setup.evening) == (
        Origin(),
        None,
        "",
        Evening(),
    )


@pytest.mark.parametrize(
    ("where", "value", "cause"),
    [
        (["seats", 0, "handicap"], 6, "handicap"),
        (["seats", 0, "profile"], "../up", "profile"),
        (["origin", "kind"], "regatta", "origin.kind"),
        (["clock", "bank"], 0, "clock.bank"),
        (["pondered"], -1, "pondered"),
        (["evening", "wins"], [1], "tally"),
        (["away"], {"7": "sefa"}, "seat 7"),
        (["away"], {"2": "sefa"}, "a person who leaves"),
        (["away"], {"0": "sefa", "1": "sefa"}, "one who stays"),
        (["margins", 0, "at"], 6, "note on move 7"),
        (["margins", 0, "hinted"], "dance", "hint .* move 1"),
    ],
)
def test_an_impossible_option_in_a_save_is_named(where, value, cause):
    with pytest.raises(SaveError, match=cause):
        save_format.decode(edited(SAMPLE_3, where, value))

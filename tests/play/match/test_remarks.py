"""Stand-ins for seated nobles, and what the characters say."""

from itertools import combinations, pairwise
from random import Random

import pytest

from splendor.content.cast import BY_ID, CHARACTERS, COURT
from splendor.content.noble_identities import court_for
from splendor.content.remarks import Occasion, lines_of
from splendor.play.match import visible_history
from splendor.play.match.remarks import MOST_IN_PLAY, QUIET_ROUNDS, Remarks
from splendor.storage.saves.record import Seat
from tests.support.given import NOBLES, PRICE_OF_72, given, player
from tests.support.positions import varied_games

ADA, RAUK, TOLM = Seat("Ada"), Seat.of(BY_ID["rauk"]), Seat.of(BY_ID["tolm"])


def test_whoever_sits_at_the_table_no_noble_is_one_of_them_and_no_two_are_alike():
    rng = Random(1)
    for sitters in combinations(COURT.values(), 4):
        dealt = rng.sample(sorted(NOBLES), 5)
        court = court_for(sitters, [NOBLES[number] for number in dealt])
        assert len({*sitters, *(court[number] for number in dealt)}) == 9
        assert all(court[number] == COURT[number] for number in dealt if COURT[number] not in sitters)


def test_everyone_has_short_lines_of_its_own_for_every_occasion():
    lines = [lines_of(each.id, occasion) for each in CHARACTERS for occasion in Occasion]
    every = [line for some in lines for line in some]
    assert min(map(len, lines)) >= 2
    assert len(set(every)) == len(every)
    assert max(map(len, every)) <= 56
    assert not [line for line in every for each in CHARACTERS if each.name in line]


def heard(game, move, seats=(ADA, RAUK), voices=None):
    game.play(move)
    return (voices or Remarks("game")).after(seats, visible_history.beats(game, game.cursor - 1, 0))


def test_one_character_greets_and_people_alone_hear_nothing():
    greetings = {Remarks(str(key)).greeting((ADA, RAUK, TOLM)) for key in range(30)}
    assert {(each.seat, each.speaker.id) for each in greetings} == {(1, "rauk"), (2, "tolm")}
    assert all(each.text in lines_of(each.speaker.id, Occasion.GREETING) for each in greetings)
    assert Remarks("game").greeting((ADA, ADA)) is None


def test_a_block_is_remarked_on_once_even_after_an_undo():
    game, voices = given(player(), player(PRICE_OF_72)), Remarks("game")
    assert heard(game, "reserve 72", voices=voices).text in lines_of("rauk", Occasion.BLOCKED)
    game.undo()
    assert heard(game, "reserve 72", voices=voices) is None


@pytest.mark.parametrize("move", ["reserve 71", "reserve deck 1", "reserve deck 2", "reserve deck 3", "take ruby ruby"])
def test_nothing_is_said_of_a_card_out_of_reach_or_of_a_blind_one_whatever_it_is(move):
    rival = player(PRICE_OF_72) if move == "reserve 71" else player("9 gold", owns="4 ruby, 4 onyx, 4 diamond")
    assert heard(given(player(), rival), move) is None


def test_in_whole_games_remarks_are_rare_and_true():
    spoken = []
    for game in varied_games()[12:24]:
        voices, rounds = Remarks("game"), []
        seats = (ADA, RAUK, TOLM, RAUK)[: game.players]
        for index in range(game.cursor):
            beats = visible_history.beats(game, index, 0)
            if remark := voices.after(seats, beats):
                rounds.append(game.state_at(index).round)
                won = (
                    game.state_at(index + 1).players[remark.seat].nobles
                    != game.state_at(index).players[remark.seat].nobles
                )
                spoken.append(occasion := Occasion.NOBLE if won else Occasion.BLOCKED)
                assert remark.text in lines_of(seats[remark.seat].character, occasion)
        assert len(rounds) <= MOST_IN_PLAY
        assert all(later - earlier >= QUIET_ROUNDS for earlier, later in pairwise(rounds))
        if winners := game.view(0).winners:
            parting = voices.parting(seats, game.view(0), winners)
            assert parting.text in lines_of(parting.speaker.id, Occasion.LOSS if winners == (0,) else Occasion.WIN)
    assert Occasion.NOBLE in spoken


def test_nobody_crows_over_a_game_given_up():
    assert Remarks("game").parting((ADA, RAUK), given().view(0), ()) is None

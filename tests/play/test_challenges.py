"""Challenges as codes and files, and how two results compare."""

import json
from dataclasses import replace

import pytest

from splendor.content.challenges import Challenger, Score
from splendor.content.table_options import CLOCKS
from splendor.content.voyage import the_voyage
from splendor.play.challenges import codes
from splendor.play.challenges.invitation import Invitation, read_code
from splendor.play.challenges.sending import challenge_before
from splendor.play.setup import share_codes
from splendor.play.setup.share_codes import BadCode
from splendor.play.setup.table_setup import TableSetup
from splendor.play.voyage.progress import new_island_game
from splendor.storage import challenges
from splendor.storage.challenges import Challenge
from splendor.storage.errors import SaveError
from splendor.storage.file_kinds import FileKind, kind_of
from splendor.storage.saves.record import Seat
from splendor.text.challenges import comparison, title
from tests.support.paths import FORMATS

DEAL, WIN = "00DV-H3H0-WNX3", Score(True, 16, 24)
ADA, BEN = Seat("Ada", profile="a-secret-id"), Seat("Ben", profile="ben")


@pytest.mark.parametrize("name", ["", "Ada", "{name} %s", "小林さくら", "نور"])
@pytest.mark.parametrize("score", [None, WIN, Score(False, 0, 100, 3, assisted=True)])
def test_a_code_carries_the_name_and_the_result(name, score):
    challenge = Challenge(Challenger(name, score), DEAL)
    assert read_code(f"try {codes.code_of(challenge).lower()}.").challenge == challenge
    assert name in title(challenge.challenger)


def test_a_challenges_code_keeps_its_meaning_and_a_plain_one_is_still_plain():
    assert codes.code_of(Challenge(Challenger("Ada", WIN), DEAL)) == "0002-K56N-65BY-28RM-91CR-D87B"
    assert read_code(DEAL) == share_codes.read(DEAL)


def test_every_wrong_character_and_missing_group_is_refused():
    code = codes.code_of(Challenge(Challenger("Ada Lovelace", WIN), DEAL))
    wrong = {code[:at] + other + code[at + 1 :] for at in range(len(code)) if code[at] != "-" for other in "0AZ"}
    for typed in (wrong - {code}) | {code[:-5], code[5:]}:
        with pytest.raises(BadCode):
            read_code(typed)


def test_what_a_code_cannot_hold_goes_in_a_file(tmp_path):
    challenge = Challenge(Challenger("語" * 24, WIN), DEAL)
    assert codes.code_of(challenge) == ""
    file = challenges.write(challenge, tmp_path)
    assert (kind_of(file), challenges.read(file)) == (FileKind.CHALLENGE, challenge)


def test_a_game_that_its_code_does_not_describe_goes_as_a_file():
    record = TableSetup((ADA, BEN)).deal()
    assert challenge_before(record).code == record.setup.code
    assert challenge_before(replace(record, setup=replace(record.setup, code=DEAL))).game
    timed = TableSetup((replace(ADA, clock=CLOCKS[1]), BEN)).deal()
    assert [seat.clock for seat in Invitation.of(challenge_before(timed)).game([BEN], None).seats] == [CLOCKS[1], None]


@pytest.mark.parametrize("id", the_voyage().islands)
def test_every_island_arrives_as_it_was_dealt(id, tmp_path):
    sent = new_island_game(the_voyage().islands[id], ADA)
    file = challenges.write(challenge_before(sent), tmp_path)
    game = Invitation.of(challenges.read(file)).game([BEN], None)
    assert (game.game.start, game.seats) == (sent.game.start, tuple(s if s.level else BEN for s in sent.seats))
    assert b"a-secret-id" not in file.read_bytes() and file.stat().st_size < 12_000


def test_the_sample_file_opens():
    challenge = challenges.read(FORMATS / "challenge-1.skerry")
    assert challenge.challenger == Challenger("Ada", WIN)
    assert "You begin with 2 gold" in Invitation.of(challenge).terms()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda data: data.update(version=2), "newer version"),
        (lambda data: data.pop("game"), "either a `code` or a `game`"),
        (lambda data: data["score"].update(points=-1), "score.points"),
        (lambda data: data.update(sender="x" * 201), "sender"),
        (lambda data: data["game"]["rules"].update(goal=40), "from 10 to 21"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause(change, cause, tmp_path):
    change(data := json.loads((FORMATS / "challenge-1.skerry").read_bytes()))
    (tmp_path / "bad").write_text(json.dumps(data))
    with pytest.raises(SaveError, match=cause):
        challenges.read(tmp_path / "bad")


def test_a_name_loses_its_control_characters(tmp_path):
    file = challenges.write(Challenge(Challenger("A\u202ed\na"), DEAL), tmp_path)
    assert challenges.read(file).challenger.name == "Ad a"


@pytest.mark.parametrize(
    ("yours", "theirs", "run", "headline"),
    [
        (WIN, WIN, False, "You are level with Ada"),
        (Score(True, 15, 23), WIN, False, "You did better than Ada"),
        (Score(True, 17, 24), WIN, False, "You did better than Ada"),
        (Score(False, 18, 20), WIN, False, "Ada did better"),
        (Score(False, 12, 30), Score(False, 11, 20), False, "You did better than Ada"),
        (Score(True, 7, 150, losses=0), Score(True, 7, 140, losses=1), True, "You did better than Ada"),
        (replace(WIN, won=False), None, False, "A challenge from Ada"),
    ],
)
def test_two_results_are_compared(yours, theirs, run, headline):
    assert comparison(Challenger("Ada", theirs), yours, run=run)[0] == headline

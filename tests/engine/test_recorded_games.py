import pytest

from tests.support.given import RECORDED, recorded


def test_all_the_games_are_there():
    assert len(RECORDED) == 36


@pytest.mark.parametrize("record", RECORDED, ids=range(len(RECORDED)))
def test_a_recorded_game_replays_with_the_same_choices_and_ending(record):
    game = recorded(record, moves=0)
    for move, count in zip(record["moves"], record["legal_counts"], strict=True):
        legal = [str(move) for move in game.legal_moves()]
        assert len(legal) == len(set(legal)) == count
        assert move in legal
        game.play(move)
    assert game.view(0).as_dict() == record["final"] | {"deck": "legacy", "goal": 15}

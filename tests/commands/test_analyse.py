"""`skerryglass analyse`."""

import io
import json

import pytest

from splendor import Game, cli, save
from splendor.content.puzzles import PuzzleKind, puzzles
from tests.support.given import baseline_game


@pytest.fixture
def analyse(capsys, monkeypatch):
    def run(file, *options, stdin=b""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        try:
            status = cli.main(["analyse", str(file), "--seconds", "0.02", *options])
        except SystemExit as refusal:
            status = refusal.code
        return status, *capsys.readouterr()

    return run


def test_a_save_is_analysed_at_its_cursor_even_if_its_end_was_undone(analyse, tmp_path):
    game = baseline_game()
    game.cursor = 11
    save(game, tmp_path / "game.skerry")
    status, out, _ = analyse(tmp_path / "game.skerry", "--json", "--threads", "2")
    moves = json.loads(out)
    assert (status, len(moves)) == (0, 5)
    assert all(set(each) == {"move", "win_chance", "line"} and each["line"][0] == each["move"] for each in moves)
    assert {each["move"] for each in moves} <= set(map(str, game.legal_moves()))
    assert analyse(tmp_path / "game.skerry")[1].startswith(f"Round {game.state.round}, seat {game.state.seat} to move")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_view_on_stdin_gives_its_proved_win_first(analyse, encoding):
    puzzle = next(each for each in puzzles() if (each.kind, each.turns) == (PuzzleKind.WIN, 2))
    view = json.dumps(Game(puzzle.start).view(puzzle.start.seat).as_dict(), indent=2).encode(encoding)
    best = json.loads(analyse("-", "--json", stdin=view)[1])[0]
    assert (best["move"], best["wins_in"], best["win_chance"]) == (str(puzzle.first), 2, 1)


def test_a_view_with_house_rules_is_played_by_them(analyse):
    game = Game.new(2, 7, "skerry", twists=[{"kind": "hand limit", "cards": 0}, {"kind": "token limit", "tokens": 6}])
    for each in json.loads(analyse("-", "--json", stdin=json.dumps(game.view(0).as_dict()).encode())[1]):
        played = game.branch(0)
        for move in each["line"]:
            played.play(move)
        assert played.cursor > 3


def test_a_finished_game_or_a_bad_file_ends_with_status_1_and_the_cause(analyse, tmp_path):
    game = baseline_game()
    save(game, path := tmp_path / "over.skerry")
    inputs = {
        "the game is over": path.read_bytes(),
        "cut short": path.read_bytes()[:500],
        "empty": b"",
        "it is not JSON": b"take ruby ruby",
        "it is not a view": b'{"seat": 0}',
        "not this seat’s turn": json.dumps(game.branch(0).view(1).as_dict()).encode(),
        "too large": b" " * 4_000_001,
    }
    for cause, data in inputs.items():
        status, out, told = analyse("-", "--json", stdin=data)
        assert (status, out, cause in told) == (1, "", True), told
    assert "does not exist" in analyse(tmp_path / "missing")[2]
    assert analyse(path, "--threads", "0")[0] == 2

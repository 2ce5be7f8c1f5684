import io
import json
import subprocess
import sys
from pathlib import Path

import pytest

from splendor import Game, cli, save
from splendor.ai.bots.arena import REFERENCE_PLAYERS
from tests.support.given import random_game


def run(capsys, *arguments):
    try:
        status = cli.main([str(argument) for argument in arguments])
    except SystemExit as refusal:
        status = refusal.code
    return status, *capsys.readouterr()


def test_the_arena_plays_any_deck_to_any_goal_and_refuses_others(capsys, monkeypatch):
    match = ("arena", "baseline", "random", "--games", 1)
    assert "no deck 'pearl'" in run(capsys, *match, "--deck", "pearl")[2]
    assert "from 10 to 21, not 9" in run(capsys, *match, "--goal", 9)[2]
    seen = set()
    monkeypatch.setitem(
        REFERENCE_PLAYERS, "random", lambda view, _: seen.add((view.rules.deck.name, view.rules.goal)) or view.legal[-1]
    )
    assert run(capsys, *match)[0] == run(capsys, *match, "--deck", "skerry", "--goal", 10)[0] == 0
    assert seen == {("legacy", 15), ("skerry", 10)}


@pytest.mark.parametrize(("arguments", "path"), [([], None), (["my game.splendor"], Path("my game.splendor"))])
def test_with_no_command_the_window_opens(monkeypatch, arguments, path):
    opened = []
    monkeypatch.setattr("splendor.ui.shell.launch.main", lambda file: opened.append(file) or 7)
    assert (cli.main(arguments), opened) == (7, [path])


def test_a_bot_answers_each_view_at_once_from_any_game_and_exits_at_the_end_without_pygame():
    program = "import sys; from splendor.cli import main; sys.exit(main() or 'pygame' in sys.modules)"
    command = [sys.executable, "-c", program, "bot", "--level", "master", "--seconds", "0.01"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as bot:
        for seed in range(3):
            game = random_game(seed, moves=30 - 10 * seed)
            view = game.view(game.state.seat).as_dict()
            print(json.dumps(view), file=bot.stdin, flush=True)
            assert bot.stdout.readline().rstrip("\n") in view["legal"]
    assert bot.returncode == 0


def test_a_bot_names_the_line_that_it_cannot_read(capsys, monkeypatch):
    lines = json.dumps(Game.new(2, 1).view(0).as_dict()).encode() + b"\n\xff{"
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(lines)))
    status, out, err = run(capsys, "bot", "--level", "Novice")
    assert (status, out.count("\n"), err) == (1, 1, "skerryglass bot: line 2 of the input: it is not JSON\n")


def test_review_prints_a_table_or_json(capsys, tmp_path):
    game = random_game(0, moves=6)
    save(game, tmp_path / "game.splendor")
    status, out, _ = run(capsys, "review", tmp_path / "game.splendor", "--json")
    entries = json.loads(out)
    assert status == 0
    assert [(entry["seat"], entry["played"]) for entry in entries] == [(s.seat, str(s.move)) for s in game.history]
    assert all({"best", "win_chance", "loss", "grade"} <= entry.keys() for entry in entries)
    _, out, _ = run(capsys, "review", tmp_path / "game.splendor")
    assert all(entry["played"] in out for entry in entries)
    assert "Seat 1: accuracy" in out


def test_arena_shows_progress_and_each_score_with_its_interval(capsys):
    status, out, err = run(capsys, "arena", "skilled", "random", "--games", 2, "--seed", 1)
    assert (status, "2/2" in err) == (0, True)
    assert out.splitlines() == [
        "Seed 1",
        "A skilled  100.0%  (95% interval 34.2% to 100.0%)  2 of 2 games",
        "B random     0.0%  (95% interval 0.0% to 65.8%)  0 of 2 games",
    ]


def test_arena_reports_a_forfeit(capsys):
    status, out, err = run(capsys, "arena", "novice", f'cmd:"{sys.executable}" -c pass', "--games", 1)
    assert status == 0
    assert "forfeits: it exited with status 0" in err
    assert "1 forfeited" in out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("bot", "--level"),
        ("bot --level wizard", "choose from"),
        ("bot --level master --seconds nan", "is not a time"),
        ("bot --level master --seconds 0", "is not a time"),
        ("review no-such-file", "no-such-file"),
        ("review .", "folder"),
        ("arena novice --games 2", "two to four"),
        ("arena novice novice novice novice novice --games 2", "two to four"),
        ("arena novice wizard --games 2", "“wizard” is not one of novice"),
        ("arena novice novice --games 0", "not a number of games"),
        ("arena novice cmd: --games 2", "needs a command"),
        ('arena novice cmd:"oops --games 2', "cannot read the command"),
        ("arena novice cmd:no-such-program --games 2", "no program"),
        ("one two", "unrecognized"),
    ],
)
def test_bad_input_gets_a_message(capsys, arguments, message):
    status, out, err = run(capsys, *arguments.split())
    assert status in (1, 2)
    assert (out, message in err) == ("", True)

"""The shipped puzzles: what the command promises of them, their themes, the daily order, and a damaged file."""

import json
import random
import shutil
import subprocess
import sys
from collections import Counter
from datetime import date, timedelta
from hashlib import sha256

import msgspec
import pytest

from splendor import cli
from splendor.ai.bots.protocol import read_view
from splendor.ai.puzzles.solution_line import solution_line
from splendor.ai.review.grades import least_error
from splendor.content import puzzles as content
from splendor.content.puzzles import FILE, PuzzleKind, PuzzleTheme, daily_puzzle, packed, puzzles
from splendor.engine.game import Game
from splendor.engine.notation import parse
from splendor.engine.validation import check_start
from tools.puzzles import __main__ as tool
from tools.puzzles.choosing import MOST_IN_COMMON, market_of
from tools.puzzles.finding import action_of, puzzle_at
from tools.puzzles.judging import WORSE, action_in, answers, has_obvious_buy, searched
from tools.puzzles.plain_solver import is_proved
from tools.puzzles.themes import themes_of

UNCOMPILED = """
import sys
from splendor.ai.solver import COMPILED, Solver, View
from splendor.content.puzzles import puzzle_by_id
for start in (puzzle_by_id(id).start for id in sys.argv[1:]):
    win = Solver(View.of(start, start.seat)).quickest()
    print(COMPILED, win.turns, win.moves[0])
"""


def proved():
    return [puzzle for puzzle in puzzles() if not puzzle.kind.is_judged]


def judged():
    return [puzzle for puzzle in puzzles() if puzzle.kind.is_judged]


def quickest(kind, turns):
    """The eight with fewest tokens in play: plain minimax is slow at the many ways of giving some back."""
    alike = (puzzle for puzzle in puzzles() if (puzzle.kind, puzzle.turns) == (kind, turns))
    last_word = [puzzle for puzzle in alike if turns < 3 or puzzle.start.seat == 1]
    return sorted(last_word, key=lambda puzzle: -puzzle.start.supply.total)[:8]


def test_the_command_lists_every_puzzle_as_a_whole_view(capsys):
    assert cli.main(["puzzles", "--json"]) == 0
    listed = json.loads(capsys.readouterr().out)
    tasks = Counter((entry["kind"], entry["turns"]) for entry in listed)
    assert len({entry["id"] for entry in listed}) == len(listed) >= 500
    assert (
        tasks["win", 2] + tasks["win", 3] >= 250
        and min(tasks.values()) >= 50
        and len(tasks) == 7
        and tasks["opening", 1] + tasks["middle", 1] >= 300
    )
    for entry in listed:
        view = entry["view"]
        assert (view["deck"], view["phase"]) == ("skerry", "action")
        if entry["kind"] in ("win", "defend"):
            assert (view["decks"], len(view["players"]), "accepted" in entry) == ([0, 0, 0], 2, False)
        else:
            assert any(view["decks"]) and entry["accepted"][0][0] == entry["first"]
        assert view["seat"] == view["to_move"] and entry["first"] in view["legal"]
        assert not any(held["blind"] for seat in view["players"] for held in seat["reserved"])
    assert read_view(json.dumps(listed[0]["view"])).as_dict() == listed[0]["view"]
    assert cli.main(["puzzles"]) == 0 and len(capsys.readouterr().out.splitlines()) == len(listed)


def test_every_position_is_possible_and_no_two_are_alike():
    for puzzle in puzzles():
        check_start(puzzle.start)
    markets = list(map(market_of, puzzles()))
    assert max(len(one & other) for at, one in enumerate(markets) for other in markets[:at]) <= MOST_IN_COMMON


@pytest.mark.parametrize(
    ("kind", "turns", "count"),
    [
        (PuzzleKind.WIN, 1, 6),
        (PuzzleKind.WIN, 2, 4),
        (PuzzleKind.WIN, 3, 1),
        (PuzzleKind.DEFEND, 1, 3),
        (PuzzleKind.DEFEND, 2, 1),
    ],
)
def test_plain_minimax_on_the_engine_proves_a_sample_again(kind, turns, count):
    assert all(map(is_proved, random.Random(1).sample(quickest(kind, turns), count)))


def test_plain_minimax_refuses_a_wrong_answer_or_too_long_a_task():
    one, other = quickest(PuzzleKind.WIN, 1)[:2]
    reserve = f"reserve {one.start.market[0][0].id}"
    assert not is_proved(msgspec.structs.replace(one, first=reserve))
    assert not is_proved(
        msgspec.structs.replace(other, kind=PuzzleKind.DEFEND, first=f"reserve {other.start.market[0][0].id}")
    )


def test_the_miner_finds_each_puzzle_in_its_position_with_the_same_themes():
    one_of_each = [next(puzzle for puzzle in proved() if theme in puzzle.themes) for theme in PuzzleTheme]
    for puzzle in one_of_each + random.Random(1).sample(proved(), 10):
        assert packed(puzzle.start) == puzzle.position
        assert (puzzle_at(puzzle.start).id, themes_of(puzzle)) == (puzzle.id, puzzle.themes)


def test_judged_puzzles_are_for_every_table_and_their_answer_is_clear_and_never_the_obvious_buy():
    assert min(Counter(len(puzzle.start.players) for puzzle in judged())[players] for players in (2, 3, 4)) >= 60
    for puzzle in judged():
        judgement, view = puzzle.judgement, Game(puzzle.start).view(puzzle.start.seat)
        firsts = {action_of(parse(turn[0])) for turn in judgement.accepted}
        assert not has_obvious_buy(view, firsts) and parse(judgement.runner_up) in set(view.legal) - firsts
        assert judgement.chance - judgement.runner_up_chance >= 4


def test_every_accepted_turn_is_whole_and_legal_and_so_is_every_line():
    for puzzle in judged():
        start = puzzle.start
        for turn in puzzle.judgement.accepted:
            game = Game(start)
            for move in turn:
                assert game.state.seat == start.seat
                game.play(move)
            assert game.state.seat != start.seat
    for puzzle in judged()[::10]:
        assert tuple(map(str, solution_line(puzzle)[0].moves)) == puzzle.judgement.accepted[0]
        assert themes_of(puzzle) == puzzle.themes


def test_an_action_is_an_answer_only_if_every_other_is_as_good_or_clearly_worse():
    view = Game(judged()[0].start).view(judged()[0].start.seat)
    unit = least_error(len(view.players))
    best, second, third = list({action_in(view, number): number for number in searched(view, 0, 0)}.values())[:3]
    for loss, count in ((0.45, 2), (0.55, 0), (0.95, 0), (1.05, 1)):
        assert len(answers(view, {best: 0.5, second: 0.5 - loss * unit, third: 0.1}, WORSE)) == count


def test_a_changed_list_of_accepted_turns_is_another_puzzle():
    puzzle = judged()[0]
    wider = msgspec.structs.replace(puzzle.judgement, accepted=(*puzzle.judgement.accepted, ("pass",)))
    assert puzzle.digest == puzzle.id != msgspec.structs.replace(puzzle, judgement=wider).digest


def test_no_theme_leads_more_than_three_fifths_of_the_wins_in_one():
    short = [puzzle for puzzle in puzzles() if (puzzle.kind, puzzle.turns) == (PuzzleKind.WIN, 1)]
    assert max(Counter(puzzle.themes[0] for puzzle in short).values()) <= 0.6 * len(short)
    assert all(map(is_proved, short[-3:]))


def test_without_a_compiler_the_solver_finds_the_same_answers(tmp_path):
    ignored = shutil.ignore_patterns("*.so", "*.pyd", "ui", "networks")
    shutil.copytree(FILE.parents[1], tmp_path / "splendor", ignore=ignored)
    asked = [quickest(PuzzleKind.WIN, turns)[0] for turns in (1, 2)]
    answers = subprocess.check_output([sys.executable, "-c", UNCOMPILED, *(each.id for each in asked)], cwd=tmp_path)
    assert answers.decode().splitlines() == [f"False {each.turns} {each.first}" for each in asked]


def test_mining_resumes_after_a_kill_in_the_middle_of_a_line(tmp_path):
    whole, cut = tmp_path / "whole", tmp_path / "cut"
    tool.mine(whole, 3)
    cut.write_bytes(whole.read_bytes()[:-2])
    tool.mine(cut, 3)
    assert cut.read_bytes() == whole.read_bytes() and len(tool.mined(cut)) == 3


def test_no_release_drops_a_puzzle_or_changes_the_puzzle_of_any_date():
    def digest(ids):
        return sha256(" ".join(ids).encode()).hexdigest()[:12]

    assert digest(puzzle.id for puzzle in puzzles()[:800]) == "80bce1db28a4"
    days = [daily_puzzle(date(2027, 1, 1) + timedelta(days)).id for days in range(1000)]
    assert digest(days) == "10c5cd6529c2" and len(set(days[:366])) == 366


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[: len(text) // 2], "damaged or cut short"),
        (lambda text: b"", "damaged or cut short"),
        (lambda text: b"\xff\xfe\xfd" + text, "damaged or cut short"),
        (lambda text: b"[" * 100_000, "damaged or cut short"),
        (lambda text: text.replace(b'"defend",2', b'"defend",9', 1), "$.puzzles[0][2]"),
        (lambda text: text.replace(b'"defend",2', b'"defend",1', 1), "has been altered"),
        (lambda text: text.replace(b'{"daily":["', b'{"daily":["x', 1), "no such puzzle"),
        (None, "could not be read.\nThe file or its folder does not exist"),
    ],
)
def test_a_damaged_file_is_refused_with_its_cause(tmp_path, monkeypatch, capsys, spoil, cause):
    monkeypatch.setattr(content, "FILE", tmp_path / "puzzles.json")
    if spoil:
        content.FILE.write_bytes(spoil(FILE.read_bytes()))
    assert cli.main(["puzzles", "--json"]) == 1
    said = capsys.readouterr()
    assert cause in said.err and not said.out


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_an_editor_has_saved_again_reads_the_same(tmp_path, encoding):
    (tmp_path / "copy").write_text(FILE.read_text("utf-8"), encoding, newline="\r\n")
    assert content.read(tmp_path / "copy") == content.read(FILE)

import json
import re
import shutil
import subprocess
import sys
import zlib
from pathlib import Path

import numpy as np
import pytest

import splendor
from splendor.ai import kernel
from splendor.ai.kernel import layout, sizes, vectors
from splendor.ai.kernel.features import Features
from splendor.ai.kernel.network import Network
from splendor.ai.kernel_bridge import position_of
from splendor.ai.opponents.levels import is_compiled
from splendor.ai.weights import NETWORKS, aligned, network_path, read_weights, shipped_weights, write_weights
from tests.support.given import RECORDED, dealt, recorded
from tests.support.positions import charmed_game, sample_views, states_of, twisted_games, varied_states, view_of
from tools.train.model import Model

KERNEL = Path(kernel.__file__).parent
CONSTANTS = {name: value for name, value in vars(sizes).items() if name.isupper()}


def test_the_constants_are_the_same_in_python_cython_and_c():
    declared = re.findall(r"(\w+) = (\d+)", (KERNEL / "sizes.pxd").read_text("utf-8"))
    assert {name: int(value) for name, value in declared} == CONSTANTS
    in_c = {
        name: int(value) for name, value in re.findall(r"V_(\w+) = (\d+)", (KERNEL / "vectors.h").read_text("utf-8"))
    }
    assert 1 << in_c.pop("SHIFT") == sizes.SCALE
    assert in_c.items() <= CONSTANTS.items()


@pytest.mark.parametrize("allow_avx2", [True, False])
def test_the_c_loops_agree_to_the_bit_with_their_python_twin(allow_avx2):
    networks = {}
    for view in sample_views():
        players = len(view.players)
        weights, position = shipped_weights(players), position_of(view)
        compiled = networks.setdefault((view.rules, players), Network(weights, position.book, allow_avx2))
        compiled.evaluate(position)
        sums, head = [[0] * sizes.WIDTH for _ in range(players)], weights[layout.ROWS * sizes.WIDTH :]
        for seat in range(players):
            vectors.swap_rows(False, weights, sums[seat], [0] * sizes.FEATURES, compiled.features.rows[seat])
        assert compiled.scores[:players] == [vectors.run_head(False, head, sums, players, s) for s in range(players)]


def test_a_position_has_the_same_facts_whatever_was_read_before_it():
    seasoned = {}
    for state in varied_states()[::3]:
        position = position_of(view_of(state))
        used, fresh = (
            seasoned.setdefault((state.rules, position.players), Features(position.book)),
            Features(position.book),
        )
        used.read(position)
        fresh.read(position)
        assert used.rows[: position.players] == fresh.rows[: position.players]


def facts_of(states):
    rows = []
    for state in states:
        position = position_of(view_of(state))
        features = Features(position.book)
        features.read(position)
        rows += features.rows[: position.players]
    return np.array(rows)


def test_each_fact_keeps_to_the_rows_of_its_kind():
    # The kinds, numbered as in the layout. A face-down card is told in the place of a card's worth.
    kinds = np.repeat(range(1, 26), [16] * 5 + [0] + [5] * 6 + [1, 1, 1, 4] + [1] * 7 + [0, 0])
    rare = np.repeat([28, 27, 0, 24, 25, 26, 0, 29, 0], [1, 1, 2, 16, 5, 6, 5, 24, 8])
    games = [*twisted_games(), *map(charmed_game, range(4))]
    facts = facts_of(varied_states()[::4] + [state for game in games for state in states_of(game)])
    found = np.searchsorted(np.cumsum(layout.SIZES), facts, side="right")
    found[found == 6] = 5
    assert facts.min() == 0
    assert ((found == np.concatenate([kinds, rare])) | (facts == 0)).all()


def test_the_features_are_those_that_their_name_stands_for():
    """If this fails the shipped weights are stale: give the features a new name, and train again."""
    facts = facts_of(states_of(recorded(RECORDED[0])) + states_of(recorded(RECORDED[-1])))
    assert (layout.FEATURE_SET, zlib.crc32(facts.astype("<i2").tobytes())) == ("by-description-2", 3223093500)


def test_the_rounded_network_gives_the_chances_of_the_one_trained():
    model = Model(3, np.random.default_rng(1))
    model.output.weights *= 5
    weights = aligned(model.rounded())
    for view in [view for view in sample_views() if len(view.players) == 3][:8]:
        rounded = Network(weights, position_of(view).book)
        rounded.evaluate(position_of(view))
        order = [(view.to_move + place) % 3 for place in range(3)]
        facts = np.array([[rounded.features.rows[seat] for seat in order]], np.int16)
        assert [rounded.chances[seat] for seat in order] == pytest.approx(model.forward(facts)[2][0], abs=0.005)


def test_the_networks_are_small_and_survive_their_file_format(tmp_path):
    assert sum(path.stat().st_size for path in NETWORKS.iterdir()) < 12_000_000
    write_weights(tmp_path / "copy.bin", 2, shipped_weights(2).tobytes())
    assert read_weights(tmp_path / "copy.bin", 2) == shipped_weights(2)


def test_a_damaged_or_mismatched_network_is_refused(tmp_path):
    whole = network_path(2).read_bytes()
    for data in (b"", whole[:-999], whole[:48] + bytes(99), network_path(3).read_bytes()):
        (tmp_path / "bad.bin").write_bytes(data)
        with pytest.raises(ValueError, match=r"bad\.bin is"):
            read_weights(tmp_path / "bad.bin", 2)
    with pytest.raises(ValueError, match="not the weights"):
        Network(shipped_weights(2)[1:], position_of(dealt(4).view(0)).book)


def test_weights_for_other_features_are_refused_by_name(tmp_path):
    stale = network_path(2).read_bytes().replace(layout.FEATURE_SET.encode(), b"x" * len(layout.FEATURE_SET), 1)
    (tmp_path / "stale.bin").write_bytes(stale)
    with pytest.raises(ValueError, match=f"trained for the features 'x+', and these are '{layout.FEATURE_SET}'"):
        read_weights(tmp_path / "stale.bin", 2)


UNCOMPILED = """
import json, sys
from splendor.ai.analysis import Analysis
from splendor.content.cast import Level
from splendor.ai.opponents.levels import choose_move, is_compiled
from splendor.ai.bots.protocol import read_view
view = read_view(sys.stdin.readline())
analysis = Analysis(view, seed=3, nodes=4)
analysis.search.run(4, -1)
moves = [str(choose_move(view, level, seconds=0.01)) for level in (Level.CASUAL, Level.MASTER)]
print(json.dumps([is_compiled(), moves, {line.number: line.win_chance for line in analysis.lines()}]))
"""


@pytest.mark.skipif(not is_compiled(), reason="there is no compiled kernel to compare with")
def test_without_a_compiler_the_same_source_thinks_the_same_and_says_that_it_is_slow(tmp_path):
    source = Path(splendor.__file__).parent
    shutil.copytree(source, tmp_path / "splendor", ignore=shutil.ignore_patterns("*.so", "*.pyd", "ui", "__pycache__"))
    view = dealt(2, 5).view(0)

    def run(folder, *arguments):
        line = json.dumps(view.as_dict())
        options = {"cwd": folder, "input": line, "text": True, "capture_output": True, "check": True}
        return subprocess.run([sys.executable, *arguments], **options)

    slow, fast = (json.loads(run(folder, "-c", UNCOMPILED).stdout) for folder in (tmp_path, source.parent))
    assert (slow[0], fast[0]) == (False, True)
    assert set(slow[1]) <= set(map(str, view.legal))
    assert slow[2] == pytest.approx(fast[2], abs=1e-5)
    assert "running slowly" in run(tmp_path, "-m", "splendor", "bot", "--level", "novice").stderr

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import splendor
from splendor.ai import kernel
from splendor.ai.kernel import sizes, vectors
from splendor.ai.kernel.features import Features
from splendor.ai.kernel.network import Network
from splendor.ai.levels import is_compiled
from splendor.ai.translate import position_of
from splendor.ai.weights import NETWORKS, aligned, network_path, read_weights, shipped_weights, write_weights
from tests.ai.positions import sample_views, varied_states, view_of
from tools.train.model import Model

KERNEL = Path(kernel.__file__).parent
CONSTANTS = {name: value for name, value in vars(sizes).items() if name.isupper()}


def network(players, **options):
    return Network(shipped_weights(players), players, **options)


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
    networks = {players: network(players, allow_avx2=allow_avx2) for players in (2, 3, 4)}
    for view in sample_views():
        players = len(view.players)
        weights, compiled = shipped_weights(players), networks[players]
        compiled.evaluate(position_of(view))
        sums, scores = [[0] * sizes.WIDTH for _ in range(players)], [0] * sizes.SEATS
        for seat in range(players):
            vectors.swap_rows(False, weights, sums[seat], [0] * sizes.FEATURES, compiled.features.rows[seat])
        vectors.run_head(False, weights[sizes.ROWS * sizes.WIDTH :], sums, players, view.to_move, scores)
        assert list(compiled.scores) == scores


def test_a_position_has_the_same_facts_whatever_was_read_before_it():
    used = Features()
    for state in varied_states()[::3]:
        position, fresh = position_of(view_of(state)), Features()
        used.read(position)
        fresh.read(position)
        assert used.rows[: position.players] == fresh.rows[: position.players]


def test_each_kind_of_fact_keeps_to_its_own_rows():
    first_facts = [0, 16, 32, 48, 64, 69, 74, 79, *range(84, 94)]
    features, rows = Features(), []
    for state in varied_states()[::2]:
        features.read(position_of(view_of(state)))
        rows += features.rows[: len(state.players)]
    kinds = np.split(np.array(rows), first_facts[1:], axis=1)[:-1]
    edges = [edge for kind in kinds for edge in (kind.min(), kind.max())]
    assert edges[0] >= 0 and edges[-1] < sizes.ROWS
    assert all(last < first for last, first in zip(edges[1::2], edges[2::2], strict=False))


def test_the_rounded_network_gives_the_chances_of_the_one_trained():
    model = Model(3, np.random.default_rng(1))
    model.output.weights *= 5
    rounded = Network(aligned(model.rounded()), 3)
    for view in [view for view in sample_views() if len(view.players) == 3][:8]:
        rounded.evaluate(position_of(view))
        order = [(view.to_move + place) % 3 for place in range(3)]
        facts = np.array([[rounded.features.rows[seat] for seat in order]], np.int16)
        assert [rounded.chances[seat] for seat in order] == pytest.approx(model.forward(facts)[2][0], abs=0.005)


def test_the_networks_are_small_and_survive_their_file_format(tmp_path):
    assert sum(path.stat().st_size for path in NETWORKS.iterdir()) < 15_000_000
    write_weights(tmp_path / "copy.bin", 2, shipped_weights(2).tobytes())
    assert read_weights(tmp_path / "copy.bin", 2) == shipped_weights(2)


def test_a_damaged_or_mismatched_network_is_refused(tmp_path):
    whole = network_path(2).read_bytes()
    for data in (b"", whole[:-999], whole[:16] + bytes(99), network_path(3).read_bytes()):
        (tmp_path / "bad.bin").write_bytes(data)
        with pytest.raises(ValueError, match=r"bad\.bin is"):
            read_weights(tmp_path / "bad.bin", 2)
    with pytest.raises(ValueError, match="not the weights"):
        Network(shipped_weights(2), 4)


UNCOMPILED = """
import json, sys
from splendor.ai.analysis import Analysis
from splendor.ai.levels import Level, choose_move, is_compiled
from splendor.ai.protocol import read_view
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
    view = splendor.Game.new(2, seed=5).view(0)

    def run(folder, *arguments):
        line = json.dumps(view.as_dict())
        options = {"cwd": folder, "input": line, "text": True, "capture_output": True, "check": True}
        return subprocess.run([sys.executable, *arguments], **options)

    slow, fast = (json.loads(run(folder, "-c", UNCOMPILED).stdout) for folder in (tmp_path, source.parent))
    assert (slow[0], fast[0]) == (False, True)
    assert set(slow[1]) <= set(map(str, view.legal))
    assert slow[2] == pytest.approx(fast[2], abs=1e-5)
    assert "running slowly" in run(tmp_path, "-m", "splendor", "bot", "--level", "novice").stderr

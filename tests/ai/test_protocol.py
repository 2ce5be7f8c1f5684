import contextlib
import io
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from splendor import Game
from splendor.ai.analysis import Analysis
from splendor.ai.levels import Level, choose_move
from splendor.ai.protocol import LONGEST_LINE, BadView, _state, read_view, serve
from splendor.engine.view import View
from tests.ai.positions import sample_views

FUZZ = settings(max_examples=300, deadline=None, derandomize=True, database=None)
NUMBERS = st.integers(-1, 7) | st.integers(0, 95) | st.integers()
JSON = st.recursive(
    st.none() | st.booleans() | NUMBERS | st.floats() | st.text(max_size=8) | st.sampled_from(["noble", "return"]),
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=6,
)


def opening(**changes):
    return json.dumps(Game.new(2, 1).view(0).as_dict() | changes)


def answered_or_refused(line):
    with contextlib.suppress(BadView):
        view = read_view(line)
        assert choose_move(view, Level.SKILLED, seed=0) in view.legal
        analysis = Analysis(view, 0, nodes=30)
        analysis.deepen(30)
        assert set(analysis.by_move()) == set(view.legal)


def places(data):
    """Every (container, key) in a JSON document, but for the moves."""
    for key in range(len(data)) if isinstance(data, list) else data:
        yield data, key
        if isinstance(data[key], list | dict) and key != "legal":
            yield from places(data[key])


def test_every_view_is_read_back_from_its_json():
    for view in sample_views():
        assert read_view(json.dumps(view.as_dict())) == view


def test_unknown_keys_blank_lines_and_windows_line_ends_are_ignored():
    moves = io.StringIO()
    serve(io.BytesIO(f"\r\n{opening(comment=[1])}\r\n\n{opening()}".encode()), moves, lambda view: view.legal[0])
    assert moves.getvalue() == "take diamond sapphire emerald\n" * 2


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("take ruby ruby", "not JSON"),
        ("[" * 100_000, "not JSON"),
        ("9" * 5000, "not JSON"),
        ("[]", "JSON object"),
        ("{}", "“phase” is missing"),
        (" " * LONGEST_LINE + "{}", "too long"),
        (opening(phase="over"), "game is over"),
        (opening(seat=1), "not this seat’s turn"),
        (opening(legal=[]), "“legal”"),
        (opening(round=True), "“round”"),
        (opening(nobles=[1, 1, 2]), "two places"),
        (opening(market=[[1, 2, 3, 4]] * 3), "“market”"),
        (opening(supply=dict.fromkeys(["diamond", "sapphire", "emerald", "ruby", "onyx", "gold"], 7)), "more tokens"),
        (opening(phase="return"), "no tokens to return"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_line_is_refused_with_its_cause(line, message):
    with pytest.raises(BadView, match=message):
        read_view(line)


@FUZZ
@given(st.binary() | JSON.map(json.dumps))
def test_any_input_at_all_is_refused_cleanly(line):
    with pytest.raises(BadView):
        read_view(line)


@FUZZ
@given(st.data())
def test_a_view_with_any_part_changed_is_answered_or_refused_cleanly(data):
    document = data.draw(st.sampled_from(range(len(sample_views()))).map(lambda n: sample_views()[n].as_dict()))
    for _ in range(data.draw(st.integers(1, 3))):
        options = list(places(document))
        container, key = options[data.draw(st.integers(0, len(options) - 1))]
        if data.draw(st.integers(0, 9)):
            container[key] = data.draw(st.integers(0, 7) | NUMBERS | JSON)
        else:
            del container[key]
    answered_or_refused(json.dumps(document))
    # Again with `legal` put right, so that strange positions get as far as the kernel.
    with contextlib.suppress(BadView):
        state = _state(document)
        document["legal"] = [str(move) for move in View.of(state, state.seat).legal]
        answered_or_refused(json.dumps(document))

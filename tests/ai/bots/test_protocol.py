import contextlib
import io
import json
from dataclasses import replace

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from splendor import Game
from splendor.ai.analysis import Analysis
from splendor.ai.bots.protocol import LONGEST_LINE, BadView, ViewData, read_view, serve
from splendor.ai.opponents.levels import choose_move
from splendor.content.cast import Level
from splendor.engine.refusals import Impossible
from splendor.engine.view import View
from splendor.text.refusals import why_impossible
from tests.support.given import dealt
from tests.support.positions import sample_views

FUZZ = settings(max_examples=300, deadline=None, derandomize=True, database=None)
NUMBERS = st.integers(-1, 7) | st.integers(0, 95) | st.integers()
JSON = st.recursive(
    st.none() | st.booleans() | NUMBERS | st.floats() | st.text(max_size=8) | st.sampled_from(["noble", "return"]),
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=6,
)


def opening(**changes):
    return json.dumps(dealt().view(0).as_dict() | changes)


def holding(seat, reserved):
    players = json.loads(opening())["players"]
    players[seat]["reserved"] = [reserved]
    return opening(players=players)


def answered_or_refused(line):
    with contextlib.suppress(BadView, Impossible):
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


def test_a_view_without_a_deck_or_goal_is_legacy_and_fifteen():
    view = Game.new(2, 1).view(0)
    assert read_view(json.dumps({k: v for k, v in view.as_dict().items() if k not in ("deck", "goal")})) == view


def test_unknown_keys_blank_lines_and_windows_line_ends_are_ignored():
    moves = io.StringIO()
    serve(
        io.BytesIO(f"\r\n{opening(comment=[1])}\r\n\n{opening()}".encode()),
        moves,
        lambda view: view.legal[0],
        why_impossible,
    )
    assert moves.getvalue() == "take diamond sapphire emerald\n" * 2


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("take ruby ruby", "not JSON"),
        ("[" * 100_000, "not JSON"),
        ("9" * 5000, "not JSON"),
        ("[]", "Expected `object`"),
        ("{}", "missing required field `market`"),
        (" " * LONGEST_LINE + "{}", "too long"),
        (opening(phase="over"), "game is over"),
        (opening(seat=1), "not this seat’s turn"),
        (opening(legal=[]), "“legal”"),
        (opening(round=True), r"\$.round"),
        (opening(nobles=[1, 1, 2]), "Noble 1 is there twice"),
        (opening(market=[[1, 2, 3, 4]] * 3), "no level 2 card 1"),
        (opening(deck="custom"), "it has no “rules”"),
        (opening(goal=22), "from 10 to 21"),
        (
            opening(supply=dict.fromkeys(["diamond", "sapphire", "emerald", "ruby", "onyx", "gold"], 10)),
            "from 0 to 9 tokens",
        ),
        (holding(0, {"card": None, "level": 1, "blind": True}), "Seat 0 has a reserved card with no number"),
        (holding(1, {"card": None, "level": 1, "blind": False}), "Seat 1 has a reserved card with no number"),
        (holding(1, {"card": None, "blind": True}), "Seat 1 has a reserved card with no number"),
        (opening(phase="return"), "no tokens to return"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_line_is_refused_with_its_cause(line, message):
    with pytest.raises(BadView, match=message):
        serve(io.BytesIO(line.encode()), io.StringIO(), None, why_impossible)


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
    with contextlib.suppress(BadView, Impossible, msgspec.ValidationError, IndexError):
        told = msgspec.convert(document, ViewData)
        state = told.to_state()
        state = replace(state, decks=tuple((None,) * size for size in told.decks))
        document["legal"] = [str(move) for move in View.of(state, state.seat).legal]
    answered_or_refused(json.dumps(document))

"""Text takes its size from the scale in ui/theme/type_scale.py, so that one place decides how large it is."""

import ast
from pathlib import Path

import pytest

from splendor import ui
from splendor.ui import theme
from splendor.ui.theme.type_scale import TextStyle

UI = Path(ui.__file__).parent


def sets_a_size(call):
    """Whether the call gives text a size that is a plain number, in place or by way of a constant's name."""
    name = getattr(call.func, "attr", getattr(call.func, "id", ""))
    sizes = [*call.args[:1]] if name == "at" else [each.value for each in call.keywords if each.arg == "size"]
    fixed = any(isinstance(size, ast.Constant) or getattr(size, "id", "").isupper() for size in sizes)
    return name in {"Type", "TextStyle"} or (name in {"at", "_replace"} and fixed)


def sizes_in(source):
    return [node.lineno for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call) and sets_a_size(node)]


@pytest.mark.parametrize("source", ["BODY.at(23)", "BODY.at(_SIZE)", "BODY._replace(size=23)", "Type(face, 23, ink)"])
def test_a_size_off_the_scale_is_noticed(source):
    assert sizes_in(source)


def test_no_scene_or_widget_has_a_type_size_of_its_own():
    allowed = {UI / "gfx/lettering.py", UI / "theme/__init__.py", UI / "theme/type_scale.py"}
    files = set(UI.rglob("*.py")) - allowed
    assert [f"{path}:{line}" for path in files for line in sizes_in(path.read_text(encoding="utf-8"))] == []


def test_a_style_stays_on_the_scale_whatever_its_colour():
    assert isinstance(theme.BODY.ink(theme.INK).small.ink(theme.MIST), TextStyle)
    assert theme.BODY.ink(theme.INK).small == theme.BODY.small.ink(theme.INK)

"""Imports run one way: each layer uses only those before it in LAYERS."""

import ast
import subprocess
import sys

import pytest

from tests.support.paths import ROOT

PACKAGE = ROOT / "splendor"
LAYERS = ("engine", "content", "ai", "text", "storage", "play", "ui")
FORBIDDEN = {
    layer: (*(f"splendor.{above}" for above in LAYERS[index + 1 :]), "splendor.api", "splendor.commands", "pygame")
    for index, layer in enumerate(LAYERS[:-1])
}
PURE = {"__future__", "collections", "copy", "dataclasses", "enum", "functools", "itertools", "random", "typing"}
PURE |= {"operator"}


def imports(folder):
    """Every name that the Python files under this folder import."""
    paths = list(folder.rglob("*.py"))
    assert paths, f"{folder} holds no source."
    for path in paths:
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from (f"{node.module}.{alias.name}" for alias in node.names)


@pytest.mark.parametrize("layer", FORBIDDEN)
def test_a_layer_uses_only_those_below_it(layer):
    assert [name for name in imports(PACKAGE / layer) if name.startswith(FORBIDDEN[layer])] == []


def test_no_scene_is_given_the_whole_app():
    folders = {path.parent for path in PACKAGE.glob("ui/*/__init__.py")} - {PACKAGE / "ui/shell"}
    used = {name for folder in folders for name in imports(folder)}
    assert used
    assert [name for name in used if name.startswith(("splendor.ui.shell.app", "splendor.ui.shell.routes"))] == []


def test_tests_share_code_only_through_the_support_folder():
    ours = [name for name in imports(ROOT / "tests") if name.startswith("tests.")]
    assert [name for name in ours if not name.startswith("tests.support.")] == []


def test_the_engine_has_no_files_clock_or_outside_library():
    assert {name.split(".")[0] for name in imports(PACKAGE / "engine")} <= PURE | {"splendor"}


def test_the_public_api_does_not_import_pygame():
    code = "import sys; from splendor import *; print('pygame' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True, cwd=PACKAGE.parent).strip() == "False"

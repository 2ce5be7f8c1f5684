"""What ships is complete. `.ci/run` builds and starts the real wheel and executable."""

import re
import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[1]
CONFIGURATION = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))


def test_a_wheel_takes_every_asset_and_network():
    patterns = CONFIGURATION["tool"]["setuptools"]["package-data"]["*"]
    files = [path for folder in ("assets", "splendor/ai/networks") for path in (ROOT / folder).rglob("[!.]*.*")]
    assert files
    assert [path for path in files if not any(map(path.match, patterns))] == []


def test_every_dependency_has_its_licence_in_the_executables():
    contents = (ROOT / "build/spec/THIRD-PARTY-LICENCES.txt").read_text("utf-8")
    names = [re.match(r"[\w-]+", need)[0] for need in CONFIGURATION["project"]["dependencies"]]
    assert [name for name in names if f"\n- {name}" not in contents] == []

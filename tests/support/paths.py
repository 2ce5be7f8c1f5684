"""Where the repository and the tests' sample files are."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DATA = ROOT / "tests/data"
FORMATS = DATA / "formats"

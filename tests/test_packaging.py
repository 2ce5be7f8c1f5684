"""What ships is complete. `.ci/run` builds and starts the real wheel and executable."""

import re
import tomllib
from pathlib import Path

from tools.release.contents import ROOT, shipped, unlisted

CONFIGURATION = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))


def test_a_wheel_takes_every_picture_sound_table_and_network():
    patterns = CONFIGURATION["tool"]["setuptools"]["package-data"]["*"]
    assert {"splendor/content/cast.json", "splendor/assets/images/icon.png"} < shipped()
    assert [file for file in shipped() if not any(map(Path(file).match, patterns))] == []


def test_the_command_is_skerryglass():
    assert CONFIGURATION["project"]["scripts"] == {"skerryglass": "splendor.__main__:main"}


def test_a_library_package_or_font_that_the_notices_lack_is_found():
    listed = ["libSDL2_mixer-2-481b7319.0.so.0.900.0", "libwebp-7.dll", "pygame/.dylibs/libz.1.3.1.zlib-ng.dylib"]
    ours = ["splendor/assets/fonts/Any.ttf", "pygame/base.cpython-311-x86_64-linux-gnu.so", "libpython3.11.so.1.0"]
    files = [*listed, *ours, "pygame/freesansbold.ttf", "libreadline.so.8", "libcrypto-3-x64.dll"]
    found = unlisted(files, ["json.decoder", "bidi.algorithm", "splendor.cli", "numpy.linalg"])
    assert found == {"freesansbold.ttf", "readline", "crypto-3-x64", "numpy"}


def test_every_dependency_has_its_licence_in_the_executables():
    contents = (ROOT / "build/spec/THIRD-PARTY-LICENCES.txt").read_text("utf-8")
    names = [re.match(r"[\w-]+", need)[0] for need in CONFIGURATION["project"]["dependencies"]]
    assert [name for name in names if f"\n- {name}" not in contents] == []

"""`uv run pyinstaller build/spec/splendor.spec` makes dist/Splendor, dist/Splendor.exe or dist/Splendor.app."""

import sys
import tomllib
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis

SPEC_FOLDER = Path(SPECPATH).resolve()  # noqa: F821 (PyInstaller defines it)
ROOT = SPEC_FOLDER.parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
NAME = "Splendor"
NOTE = "An unofficial fan project. Splendor is a trademark of its owners."

# A single file unpacks itself at every start, so whatever is left out makes the start quicker.
UNUSED_MODULES = [
    *("Cython", "cython", "setuptools", "pkg_resources", "numpy", "tkinter", "unittest", "pydoc", "IPython"),
    *("ssl", "_ssl", "_hashlib", "sqlite3", "bz2", "_bz2", "lzma", "_lzma", "_zstd", "_decimal", "_uuid"),
    *("readline", "curses", "pygame.pypm", "pygame.midi", "pygame.camera", "pygame.docs", "pygame.examples"),
]
# Every Linux desktop has these, and older copies of them can stop its graphics driver from loading.
SYSTEM_LIBRARIES = ("libstdc++.so", "libgcc_s.so")
# Part of Windows since version 10.
SYSTEM_LIBRARIES += ("api-ms-win-", "ucrtbase.dll")


def kernel_modules():
    """Compiled modules import each other where PyInstaller cannot see it."""
    kernel = ROOT / "splendor/ai/kernel"
    if not any(path.name.endswith(EXTENSION_SUFFIXES[0]) for path in kernel.iterdir()):
        sys.exit("The AI is not compiled. Install a C compiler, then run: uv sync --reinstall-package splendor")
    return [f"splendor.ai.kernel.{path.stem}" for path in kernel.glob("*.pxd") if path.stem not in ("sizes", "vectors")]


def data_files(folder, *patterns):
    found = (path for pattern in patterns for path in (ROOT / folder).rglob(pattern))
    return [(str(path), path.parent.relative_to(ROOT).as_posix()) for path in found]


def windows_details():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, PROJECT["version"].split(".")), 0)
    texts = {
        "ProductName": NAME,
        "FileDescription": NAME,
        "InternalName": NAME,
        "OriginalFilename": f"{NAME}.exe",
        "ProductVersion": PROJECT["version"],
        "FileVersion": PROJECT["version"],
        "Comments": PROJECT["description"],
        "LegalTrademarks": NOTE,
    }
    english, unicode = 0x0409, 1200
    table = info.StringTable(f"{english:04X}{unicode:04X}", [info.StringStruct(*text) for text in texts.items()])
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[info.StringFileInfo([table]), info.VarFileInfo([info.VarStruct("Translation", [english, unicode])])],
    )


def single_file(program, files, **details):
    return EXE(*program, *files, name=NAME, console=False, upx=False, **details)


def mac_app(program, files):
    """A folder to the system and one icon to the player, so nothing needs unpacking at the start."""
    from PyInstaller.building.osx import BUNDLE

    launcher = EXE(*program, exclude_binaries=True, name=NAME, console=False, upx=False)
    return BUNDLE(
        COLLECT(launcher, *files, name=NAME, upx=False),
        name=f"{NAME}.app",
        icon=str(ROOT / "assets/images/icon.icns"),
        bundle_identifier="org.unofficial-splendor.game",
        version=PROJECT["version"],
        info_plist={
            "NSHighResolutionCapable": True,
            "NSHumanReadableCopyright": NOTE,
            "LSApplicationCategoryType": "public.app-category.board-games",
        },
    )


found = Analysis(
    [str(ROOT / "splendor/__main__.py")],
    pathex=[str(ROOT)],
    datas=[
        (str(ROOT / "assets"), "splendor/assets"),
        (str(ROOT / "splendor/ai/networks"), "splendor/ai/networks"),
        *data_files("splendor/content", "*.json", "*.csv"),
        *data_files("splendor/text", "*.mo"),
        (str(SPEC_FOLDER / "THIRD-PARTY-LICENCES.txt"), "splendor/assets"),
    ],
    hiddenimports=kernel_modules(),
    excludes=UNUSED_MODULES,
)
program = (PYZ(found.pure), found.scripts)
files = ([entry for entry in found.binaries if not Path(entry[0]).name.startswith(SYSTEM_LIBRARIES)], found.datas)

if sys.platform == "darwin":
    mac_app(program, files)
elif sys.platform == "win32":
    single_file(program, files, icon=str(ROOT / "assets/images/icon.ico"), version=windows_details())
else:
    single_file(program, files)

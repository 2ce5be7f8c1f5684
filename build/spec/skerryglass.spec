"""`uv run pyinstaller build/spec/skerryglass.spec` makes dist/Skerryglass, Skerryglass.exe or Skerryglass.app."""

import subprocess
import sys
import tomllib
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis

SPEC_FOLDER = Path(SPECPATH).resolve()  # noqa: F821 (PyInstaller defines it)
ROOT = SPEC_FOLDER.parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
NAME = "Skerryglass"
CONSOLE_NAME = "skerryglass-cli"
IDENTIFIER = "org.skerryglass"
# routes.py imports some of these by name, where PyInstaller cannot see it.
SCENES = [f"splendor.ui.{path.parent.name}.scene" for path in ROOT.glob("splendor/ui/*/scene.py")]

# A single file unpacks itself at every start, so whatever is left out makes the start quicker.
UNUSED_MODULES = [
    *("Cython", "cython", "setuptools", "pkg_resources", "numpy", "tkinter", "unittest", "pydoc", "IPython"),
    *("ssl", "_ssl", "_hashlib", "sqlite3", "bz2", "_bz2", "lzma", "_lzma", "_zstd", "_decimal", "_uuid"),
    *("readline", "curses", "asyncio", "multiprocessing", "xml", "pyexpat", "yaml", "tomli_w", "pandas", "matplotlib"),
    *("pygame.pypm", "pygame.midi", "pygame.camera", "pygame.docs", "pygame.examples", "pygame.gfxdraw"),
]
# pygame's default font is never used, and is under the GPL.
UNUSED_FILES = ("freesansbold.ttf",)
UNUSED_FILES += ("icon.icns", "icon.ico")  # The build puts these where the system looks for them.
# On Windows SDL loads these only to open such a file, and decodes Ogg Vorbis without them.
UNUSED_FILES += tuple(
    f"{name}.dll"
    for name in (
        "libjpeg-62",
        "libtiff-6",
        "libogg-0",
        "libopus-0",
        "libopusfile-0",
        "libwavpack-1",
        "libxmp",
        "portmidi",
    )
)
# Pictures, music and networks hardly shrink, and unpacking them would only delay the menu.
COMPRESSED = {"BINARY": True, "EXTENSION": True, "PYMODULE": True, "PYSOURCE": True, "DATA": False}
# Every Linux desktop has these, and older copies of them can stop its graphics driver from loading.
SYSTEM_LIBRARIES = ("libstdc++.so", "libgcc_s.so")
# Part of Windows since version 10.
SYSTEM_LIBRARIES += ("api-ms-win-", "ucrtbase.dll", "bcryptprimitives.dll")


def kernel_modules():
    """Compiled modules import each other where PyInstaller cannot see it."""
    kernel = ROOT / "splendor/ai/kernel"
    if not any(path.name.endswith(EXTENSION_SUFFIXES[0]) for path in kernel.iterdir()):
        sys.exit("The AI is not compiled. Install a C compiler, then run: uv sync --reinstall-package splendor")
    built = kernel.rglob(f"*{EXTENSION_SUFFIXES[0]}")
    return [".".join(path.relative_to(ROOT).parts).removesuffix(EXTENSION_SUFFIXES[0]) for path in built]


def data_files(folder, *patterns):
    found = (path for pattern in patterns for path in (ROOT / folder).rglob(pattern))
    return [(str(path), path.parent.relative_to(ROOT).as_posix()) for path in found]


def windows_details(name):
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, PROJECT["version"].split(".")), 0)
    texts = {
        "ProductName": NAME,
        "FileDescription": NAME,
        "InternalName": name,
        "OriginalFilename": f"{name}.exe",
        "ProductVersion": PROJECT["version"],
        "FileVersion": PROJECT["version"],
        "Comments": PROJECT["description"],
    }
    english, unicode = 0x0409, 1200
    table = info.StringTable(f"{english:04X}{unicode:04X}", [info.StringStruct(*text) for text in texts.items()])
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        kids=[info.StringFileInfo([table]), info.VarFileInfo([info.VarStruct("Translation", [english, unicode])])],
    )


def without_debugging(entry):
    """Some Pythons are mostly debugging tables. Nothing else is stripped: that can break a library from a wheel."""
    name, source, kind = entry
    is_pythons = sys.platform == "linux" and kind != "SYMLINK" and ("libpython" in name or "lib-dynload" in name)
    if not (is_pythons and b".debug_info" in Path(source).read_bytes()):
        return entry
    smaller = Path(workpath, Path(name).name)  # noqa: F821 (PyInstaller defines it)
    subprocess.run(["strip", "--strip-debug", "-o", smaller, source], check=True)
    return name, str(smaller), kind


def gathered(script, datas=(), scenes=(), excludes=()):
    """The program and its files."""
    found = Analysis(
        [str(script)],
        pathex=[str(ROOT)],
        datas=[
            *data_files("splendor", "*.bin", "*.json", "*.csv", "*.po"),
            (str(SPEC_FOLDER / "THIRD-PARTY-LICENCES.txt"), "splendor/assets"),
            *datas,
        ],
        hiddenimports=[*kernel_modules(), *scenes],
        excludes=[*UNUSED_MODULES, *excludes],
    )
    unwanted = SYSTEM_LIBRARIES + UNUSED_FILES
    files = [entry for entry in (*found.binaries, *found.datas) if not Path(entry[0]).name.startswith(unwanted)]
    return (PYZ(found.pure), found.scripts), list(map(without_debugging, files))


def single_file(program, files, name=NAME, console=False):
    on_windows = sys.platform == "win32"
    details = {"icon": str(ROOT / "assets/images/icon.ico"), "version": windows_details(name)} if on_windows else {}
    # Catalogues shrink to a quarter, and only an entry's kind decides whether it is compressed.
    files = [(path, source, "BINARY" if path.endswith(".po") else kind) for path, source, kind in files]
    return EXE(*program, files, name=name, console=console, upx=False, cdict=COMPRESSED, **details)


def mac_app(program, files):
    """A folder to the system and one icon to the player, so nothing needs unpacking at the start."""
    from PyInstaller.building.osx import BUNDLE

    launcher = EXE(*program, exclude_binaries=True, name=NAME, console=False, upx=False)
    save, described = f"{IDENTIFIER}.save", f"{NAME} saved game"
    return BUNDLE(
        COLLECT(launcher, files, name=NAME, upx=False),
        name=f"{NAME}.app",
        icon=str(ROOT / "assets/images/icon.icns"),
        bundle_identifier=f"{IDENTIFIER}.game",
        version=PROJECT["version"],
        info_plist={
            "NSHighResolutionCapable": True,
            "LSApplicationCategoryType": "public.app-category.board-games",
            # SDL hands a double-clicked save to the game as a dropped file.
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": described,
                    "CFBundleTypeRole": "Viewer",
                    "LSHandlerRank": "Owner",
                    "LSItemContentTypes": [save],
                }
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": save,
                    "UTTypeDescription": described,
                    "UTTypeConformsTo": ["public.json"],
                    "UTTypeTagSpecification": {"public.filename-extension": ["skerry", "splendor"]},
                }
            ],
        },
    )


game = gathered(ROOT / "splendor/__main__.py", datas=[(str(ROOT / "assets"), "splendor/assets")], scenes=SCENES)
if sys.platform == "darwin":
    mac_app(*game)
else:
    single_file(*game)
if sys.platform == "win32":
    single_file(*gathered(SPEC_FOLDER / "console.py", excludes=["splendor.ui", "pygame"]), CONSOLE_NAME, console=True)

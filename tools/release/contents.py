"""See that an executable holds all that the game ships, and nothing that the licence notices leave out."""

import re
import sys
from collections.abc import Iterable
from pathlib import Path, PurePosixPath

from PyInstaller.archive.readers import CArchiveReader

ROOT = Path(__file__).parents[2]
LICENCES = ROOT / "build/spec/THIRD-PARTY-LICENCES.txt"
_LIBRARY = re.compile(r"(lib)?(?P<name>[^.]+?)(-[\da-f.-]+)?(\.[\w.-]+)?\.(dll|dylib|so[.\d]*)$", re.IGNORECASE)
_SOURCE = (".py", ".pyc", ".pxd", ".h", ".so", ".pyd", ".typed", ".po")
_FOR_THE_BUILD = (".ico", ".icns")  # The system's icons. The game itself never opens them.


def shipped(*, with_window: bool = True) -> set[str]:
    """Every file that the game needs besides its code, by its path in a wheel or an executable."""
    found = {path.relative_to(ROOT).as_posix() for path in _files(ROOT / "splendor") if path.suffix not in _SOURCE}
    opened = (path for path in _files(ROOT / "assets") if path.suffix not in _FOR_THE_BUILD)
    assets = {f"splendor/{path.relative_to(ROOT).as_posix()}" for path in opened}
    return found | assets if with_window else found


def unlisted(files: Iterable[str], modules: Iterable[str]) -> set[str]:
    """The libraries, packages and fonts that no line of the notices' list names in square brackets."""
    listed = set(" ".join(re.findall(r"^- .*\[(.*)\]$", LICENCES.read_text("utf-8"), re.MULTILINE)).lower().split())
    parts = {module.partition(".")[0] for module in modules} - sys.stdlib_module_names - {"splendor"}
    for path in (PurePosixPath(file) for file in files if not file.startswith("splendor/")):
        is_extension = ".cpython-" in path.name  # It belongs to Python or to a package, which is listed itself.
        if (library := _LIBRARY.match(path.name)) and not is_extension:
            parts.add(library["name"])
        elif path.suffix in (".ttf", ".otf"):
            parts.add(path.name)
    return {part for part in parts if part.lower() not in listed and not part.startswith("_sysconfigdata")}


def faults(program: Path, *, with_window: bool = True) -> list[str]:
    is_app = program.suffix == ".app"
    archive = CArchiveReader(str(program / "Contents/MacOS" / program.stem if is_app else program))
    files = {name.replace("\\", "/") for name in archive.toc}
    if is_app:
        for folder in (program / "Contents/Resources", program / "Contents/Frameworks"):
            files |= {path.relative_to(folder).as_posix() for path in _files(folder)}
    modules = archive.open_embedded_archive(next(name for name in archive.toc if name.endswith(".pyz"))).toc
    return [
        *(f"{program.name} lacks {file}" for file in sorted(shipped(with_window=with_window) - files)),
        *(f"{program.name} holds {part}, which {LICENCES.name} lacks" for part in sorted(unlisted(files, modules))),
    ]


def _files(folder: Path) -> list[Path]:
    return [path for path in folder.rglob("[!.]*") if path.is_file()]

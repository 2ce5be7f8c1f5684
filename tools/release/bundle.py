"""Turn what is in dist/ into downloads in dist/release/: uv run python -m tools.release.bundle"""

import platform
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

from tools.release.contents import LICENCES, ROOT, faults

DIST, SPEC = ROOT / "dist", ROOT / "build/spec"
RELEASE = DIST / "release"
CONSOLE = "skerryglass-cli.exe"
MOST_BYTES = 70_000_000


def for_windows(program: Path) -> Path:
    return Path(shutil.copy(program, RELEASE))


def for_macos(app: Path) -> Path:
    archive = RELEASE / f"Skerryglass-macos-{platform.machine()}.zip"
    # An ordinary zip would lose the links and permissions inside the app.
    subprocess.run(["ditto", "-c", "-k", "--keepParent", app, archive], check=True)
    return archive


def for_linux(program: Path) -> Path:
    """An archive, because a bare download loses its permission to run."""
    archive = RELEASE / f"Skerryglass-linux-{platform.machine()}.tar.gz"
    with tarfile.open(archive, "w:gz", compresslevel=1) as tar:
        for path in (program, SPEC / "Skerryglass.desktop", SPEC / "install.sh", LICENCES):
            tar.add(path, f"Skerryglass/{path.name}")
        tar.add(ROOT / "assets/images/icon.png", "Skerryglass/skerryglass.png")
    return archive


def main() -> None:
    RELEASE.mkdir(parents=True, exist_ok=True)
    built = [name for name in _WRAPPERS if _is_built(DIST / name)]
    if not built:
        sys.exit("Nothing is built yet. See docs/contributor/building.md.")
    if found := [fault for name in built for fault in faults(DIST / name, with_window=name != CONSOLE)]:
        sys.exit("\n".join(found))
    downloads = [_WRAPPERS[name](DIST / name) for name in built]
    shutil.copy(LICENCES, RELEASE)
    for download in downloads:
        print(f"{download.relative_to(ROOT)}: {download.stat().st_size / 1e6:.1f} MB")
        if download.stat().st_size >= MOST_BYTES:
            sys.exit(f"That is over the limit of {MOST_BYTES / 1e6:.0f} MB.")


def _is_built(path: Path) -> bool:
    # On macOS PyInstaller leaves a folder named Skerryglass beside the app.
    return path.is_dir() if path.suffix == ".app" else path.is_file()


_WRAPPERS = {
    "Skerryglass.exe": for_windows,
    CONSOLE: for_windows,
    "Skerryglass.app": for_macos,
    "Skerryglass": for_linux,
}

if __name__ == "__main__":
    main()

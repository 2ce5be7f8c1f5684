"""Turn what is in dist/ into downloads in dist/release/: uv run python -m tools.release.bundle"""

import platform
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

ROOT = Path(__file__).parents[2]
DIST, SPEC = ROOT / "dist", ROOT / "build/spec"
RELEASE = DIST / "release"
LICENCES = SPEC / "THIRD-PARTY-LICENCES.txt"
MOST_BYTES = 70_000_000


def for_windows(program: Path) -> Path:
    return Path(shutil.copy(program, RELEASE))


def for_macos(app: Path) -> Path:
    archive = RELEASE / f"Splendor-macos-{platform.machine()}.zip"
    # An ordinary zip would lose the links and permissions inside the app.
    subprocess.run(["ditto", "-c", "-k", "--keepParent", app, archive], check=True)
    return archive


def for_linux(program: Path) -> Path:
    """An archive, because a bare download loses its permission to run."""
    archive = RELEASE / f"Splendor-linux-{platform.machine()}.tar.gz"
    with tarfile.open(archive, "w:gz", compresslevel=1) as tar:
        for path in (program, SPEC / "splendor.desktop", SPEC / "install.sh", LICENCES):
            tar.add(path, f"Splendor/{path.name}")
        tar.add(ROOT / "assets/images/icon.png", "Splendor/splendor.png")
    return archive


def main() -> None:
    RELEASE.mkdir(parents=True, exist_ok=True)
    downloads = [wrap(DIST / name) for name, wrap in _WRAPPERS.items() if _is_built(DIST / name)]
    if not downloads:
        sys.exit("Nothing is built yet. See docs/building.md.")
    shutil.copy(LICENCES, RELEASE)
    for download in downloads:
        print(f"{download.relative_to(ROOT)}: {download.stat().st_size / 1e6:.1f} MB")
        if download.stat().st_size >= MOST_BYTES:
            sys.exit(f"That is over the limit of {MOST_BYTES / 1e6:.0f} MB.")


def _is_built(path: Path) -> bool:
    # On macOS PyInstaller leaves a folder named Splendor beside the app.
    return path.is_dir() if path.suffix == ".app" else path.is_file()


_WRAPPERS = {"Splendor.exe": for_windows, "Splendor.app": for_macos, "Splendor": for_linux}

if __name__ == "__main__":
    main()

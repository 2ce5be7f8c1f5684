"""Build dist/Skerryglass.exe and skerryglass-cli.exe on x86-64 Linux: uv run python -m tools.release.windows

It needs Wine, mingw-w64 and micromamba. The kernel is cross-compiled, then the ordinary spec runs in a Windows
Python under Wine. All scratch stays in .build/windows, and is reused by the next build.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

from setup import flags, kernel

SCRATCH = Path(".build/windows").absolute()
PYTHON = SCRATCH / "python"
SOURCE = SCRATCH / "source"
VERSION = "3.11"
TAG = VERSION.replace(".", "")
COMPILER = "x86_64-w64-mingw32-gcc"
NEEDED = {"wine": "wine and wine64", COMPILER: "gcc-mingw-w64-x86-64-win32", "micromamba": "micromamba", "uv": "uv"}


def run(*command: str | os.PathLike[str]) -> None:
    subprocess.run(command, check=True)


def wine_environment() -> dict[str, str]:
    return os.environ | {
        "WINEPREFIX": str(SCRATCH / "prefix"),
        "WINEARCH": "win64",
        "WINEDEBUG": "-all",
        # No offers to install Mono or Gecko, and no entries in this user's menu.
        "WINEDLLOVERRIDES": "mscoree=;mshtml=;winemenubuilder.exe=",
        # Without Library/bin PyInstaller leaves out libraries that Python needs.
        "WINEPATH": f"Z:{PYTHON};Z:{PYTHON / 'Library/bin'}".replace("/", "\\"),
        "PYTHONUTF8": "1",
    }


def wine(*command: str | Path, folder: Path = SOURCE) -> str:
    environment = wine_environment()
    # Through pipes, because Python under Wine dies if its streams are files.
    done = subprocess.run(
        ["wine", *command], input=b"", stdout=subprocess.PIPE, stderr=subprocess.STDOUT, env=environment, cwd=folder
    )
    output = done.stdout.decode(errors="replace")
    print(output, end="", flush=True)
    if done.returncode:
        sys.exit(f"That failed under Wine, with exit code {done.returncode}.")
    return output


def copy_source() -> None:
    """A copy, so that nothing compiled for Windows lands in the checkout."""
    shutil.rmtree(SOURCE, ignore_errors=True)
    for folder in ("splendor", "assets", "build/spec", "tests", "tools"):
        shutil.copytree(folder, SOURCE / folder, ignore=shutil.ignore_patterns("__pycache__", "*.so"))
    shutil.copy("pyproject.toml", SOURCE)


def install_python() -> None:
    if not (PYTHON / "python.exe").exists():
        channel = ("--override-channels", "-c", "conda-forge")
        run("micromamba", "create", "-qy", "-p", PYTHON, "--platform", "win-64", *channel, f"python={VERSION}")
    # Leftovers in the Linux layout. To Wine, lib and Lib are the same name.
    for folder in ("lib", "bin"):
        shutil.rmtree(PYTHON / folder, ignore_errors=True)
    project = tomllib.loads(Path("pyproject.toml").read_text("utf-8"))
    tools = [
        need for need in project["dependency-groups"]["dev"] if need.startswith(("pyinstaller", "pytest", "hypothesis"))
    ]
    platform = ("--python-platform", "x86_64-pc-windows-msvc", "--python-version", VERSION, "--only-binary", ":all:")
    packages = PYTHON / "Lib/site-packages"
    run("uv", "pip", "install", "-q", *platform, "--target", packages, *project["project"]["dependencies"], *tools)


def compile_kernel() -> None:
    # GCC does not align the Windows stack for AVX, so aligned moves to it would crash.
    linking = ("-Wa,-muse-unaligned-vector-move", "-shared", "-s", "-static-libgcc", "-DMS_WIN64", "-DNDEBUG")
    for module in kernel():
        print(f"Compiling {module.name}", flush=True)
        includes = [f"-I{folder}" for folder in (PYTHON / "include", *module.include_dirs)]
        target = SOURCE / f"{module.name.replace('.', '/')}.cp{TAG}-win_amd64.pyd"
        options = (*flags(module, msvc=False), *linking, *includes)
        run(COMPILER, *options, *module.sources, f"-L{PYTHON / 'libs'}", f"-lpython{TAG}", "-o", target)


def complete_wine() -> None:
    """accesskit takes random numbers from a library of Windows 10 that Wine 8 lacks. This one passes the call on."""
    wine("winecfg", "-v", "win10")  # Wine pretends to be Windows 7, which Python refuses.
    library, exports = SCRATCH / "prefix/drive_c/windows/system32/bcryptprimitives.dll", SCRATCH / "random.def"
    if not library.exists():
        exports.write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n", "ascii")
        run(COMPILER, "-shared", exports, "-o", library)


def package() -> None:
    log = wine(PYTHON / "python.exe", "-m", "PyInstaller", "-y", "--log-level", "WARN", "build/spec/skerryglass.spec")
    if "Library not found" in log:
        sys.exit("A library was left out, so the program would not start on Windows.")
    Path("dist").mkdir(exist_ok=True)
    for program in SOURCE.glob("dist/*.exe"):
        built = Path(shutil.copy(program, "dist"))
        print(f"{built}: {built.stat().st_size / 1e6:.1f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--test", nargs="+", metavar="TESTS", help="first run these under Wine, such as tests/storage")
    tests = parser.parse_args().test
    if missing := [package for program, package in NEEDED.items() if not shutil.which(program)]:
        sys.exit(f"Please install: {', '.join(missing)}. See docs/contributor/building.md.")
    copy_source()
    install_python()
    compile_kernel()
    complete_wine()
    if tests:
        wine(PYTHON / "python.exe", "-m", "pytest", "-q", *tests)
    package()


if __name__ == "__main__":
    main()

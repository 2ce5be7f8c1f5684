"""Compiles the trainer's two hot modules in place, for this machine's processor."""

import contextlib
import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Distribution, Extension

from setup import DIRECTIVES, KERNEL

ROOT = Path(__file__).resolve().parents[2]
FLAGS = ["/O2"] if sys.platform == "win32" else ["-O3", "-g0", "-march=native", "-fno-wrapv", "-fno-math-errno"]


def compile_trainer() -> None:
    sources = [
        Extension(
            f"tools.train.{name}", [f"tools/train/{name}.py"], include_dirs=[str(KERNEL)], extra_compile_args=FLAGS
        )
        for name in ("selfplay", "sparse")
    ]
    with contextlib.chdir(ROOT):
        modules = cythonize(sources, build_dir=".build/c", compiler_directives=DIRECTIVES, quiet=True)  # type: ignore[no-untyped-call]
        options = {"build": {"build_base": ".build/train"}, "build_ext": {"inplace": True}}
        Distribution({"ext_modules": modules, "packages": [], "options": options}).run_command("build_ext")

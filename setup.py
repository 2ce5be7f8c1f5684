"""Compiles the AI's kernel. Everything else about the project is in pyproject.toml."""

import sys
import sysconfig
from copy import copy
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, find_namespace_packages, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

KERNEL = Path("splendor/ai/kernel")
# These stand in for sizes.pxd and the C headers when nothing is compiled.
TWINS = {"lock", "sizes", "vectors"}
MODULES = sorted(path.stem for path in KERNEL.glob("*.pxd") if path.stem not in TWINS)
WIDE_MODULES = ("features", "prospects", "rare_facts")  # See the kernel's __init__.py.
DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,  # The annotations are for mypy; the C types are in the .pxd files.
    "infer_types": True,
    "boundscheck": False,
    "wraparound": False,
    "initializedcheck": False,
    "cdivision": True,
    "auto_pickle": False,
}
# No fused multiply-add, so that a seeded search plays alike on every processor. And a loop over 16 lanes must not
# be unrolled before GCC has had the chance to vectorise it.
GCC_FLAGS = ["-O3", "-g0", "-fno-wrapv", "-ffp-contract=off", "--param=max-completely-peel-times=8"]


def flags(extension: Extension, *, msvc: bool) -> list[str]:
    usual, wide = (["/O2"], "/arch:AVX2") if msvc else (GCC_FLAGS, "-mavx2")
    return [*usual, wide] if ".wide." in extension.name else usual


class BuildKernel(build_ext):
    """Builds the whole kernel or none of it: a compiled module cannot call an uncompiled one."""

    def build_extensions(self) -> None:
        for extension in self.extensions:
            extension.extra_compile_args = flags(extension, msvc=self.compiler.compiler_type == "msvc")
        super().build_extensions()

    def run(self) -> None:
        try:
            super().run()
        except (BaseError, CCompilerError, OSError) as error:
            for extension in self.extensions:
                extension.optional = True
            for built in Path(self.build_lib, KERNEL).rglob("*"):
                if built.suffix in (".so", ".pyd"):
                    built.unlink()
            print(f"warning: the AI was not compiled and will run slowly ({error})", file=sys.stderr)


def kernel() -> list[Extension]:
    sources = [
        Extension(
            f"splendor.ai.kernel.{name}",
            [(KERNEL / f"{name}.py").as_posix()],
            include_dirs=[KERNEL.as_posix()],
            depends=[header.as_posix() for header in KERNEL.glob("*.h")],
        )
        for name in MODULES
    ]
    extensions: list[Extension] = cythonize(sources, build_dir=".build/c", compiler_directives=DIRECTIVES)  # type: ignore[no-untyped-call]
    if sysconfig.get_platform().endswith(("x86_64", "amd64")):
        extensions += [widened(module) for module in extensions if module.name.endswith(WIDE_MODULES)]
    return extensions


def widened(module: Extension) -> Extension:
    twin = copy(module)
    twin.name = module.name.replace(".kernel.", ".kernel.wide.")
    return twin


if __name__ == "__main__":
    setup(
        packages=[
            *find_namespace_packages(include=["splendor*"], exclude=["*.__pycache__"]),
            "splendor.assets",
            *(f"splendor.assets.{name}" for name in find_namespace_packages("assets")),
        ],
        ext_modules=kernel(),
        cmdclass={"build_ext": BuildKernel},
        options={"build": {"build_base": ".build"}},
    )

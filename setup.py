"""Compiles the AI's kernel. Everything else about the project is in pyproject.toml."""

import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, find_namespace_packages, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError

KERNEL = Path("splendor/ai/kernel")
# These two stand in for sizes.pxd and vectors.h when nothing is compiled.
TWINS = {"sizes", "vectors"}
MODULES = sorted(path.stem for path in KERNEL.glob("*.pxd") if path.stem not in TWINS)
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


class BuildKernel(build_ext):
    """Builds the whole kernel or none of it: a compiled module cannot call an uncompiled one."""

    def build_extensions(self) -> None:
        for extension in self.extensions:
            extension.extra_compile_args = ["/O2"] if self.compiler.compiler_type == "msvc" else GCC_FLAGS
        super().build_extensions()

    def run(self) -> None:
        try:
            super().run()
        except (BaseError, CCompilerError, OSError) as error:
            for extension in self.extensions:
                extension.optional = True
            for built in Path(self.build_lib, KERNEL).glob("*"):
                if built.suffix in (".so", ".pyd"):
                    built.unlink()
            print(f"warning: the AI was not compiled and will run slowly ({error})", file=sys.stderr)


def kernel() -> list[Extension]:
    sources = [
        Extension(
            f"splendor.ai.kernel.{name}",
            [(KERNEL / f"{name}.py").as_posix()],
            include_dirs=[KERNEL.as_posix()],
            depends=[(KERNEL / "vectors.h").as_posix()],
        )
        for name in MODULES
    ]
    extensions: list[Extension] = cythonize(sources, build_dir=".build/c", compiler_directives=DIRECTIVES)  # type: ignore[no-untyped-call]
    return extensions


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

"""The hot path: plain Python that Cython compiles, and that also runs as it is where there is no compiler.

Each module's C types are in the .pxd file beside it. Compiled, a module takes its neighbours' constants and
functions from those files; uncompiled, it imports them under `if not cython.compiled`. The same test guards the
lists that stand in for C arrays, which need no making and start at zero.

The modules that loop over cards are compiled a second time, for AVX2, into the folder `wide`. They work in whole
numbers, so both builds give the same answers.
"""

from pathlib import Path

from splendor.ai.kernel import processor

COMPILED = not processor.__file__.endswith((".py", ".pyc"))

if processor.has_wide_vectors():
    __path__.insert(0, str(Path(__file__).with_name("wide")))

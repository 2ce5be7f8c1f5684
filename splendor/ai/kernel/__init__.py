"""The hot path: plain Python that Cython compiles, and that also runs as it is where there is no compiler.

Each module's C types are in the .pxd file beside it. Compiled, a module takes its neighbours' constants and
functions from those files; uncompiled, it imports them under `if not cython.compiled`. The same test guards the
lists that stand in for C arrays, which need no making and start at zero.
"""

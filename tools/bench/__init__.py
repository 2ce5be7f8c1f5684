"""Benchmarks, in a folder for each subject. Each is run with `python -m`, as its docstring shows."""

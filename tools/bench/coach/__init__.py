"""Whether what the coach says is true: python -m tools.bench.coach"""

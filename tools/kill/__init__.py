"""Kill the game in mid-play, over and over, and check what Continue opens: uv run python -m tools.kill"""

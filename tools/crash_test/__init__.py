"""Kill the game over and over, and check what Continue opens or what progress is kept: uv run python -m tools.crash_test"""

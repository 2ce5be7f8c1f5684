"""The parts of alpha_zero_bot.py. The peer has a package named splendor too, so none of them may import ours."""

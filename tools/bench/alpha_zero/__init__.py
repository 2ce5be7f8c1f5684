"""alpha-zero-general ("the peer") as a bot. It has a package named splendor too, so nothing here may import ours."""

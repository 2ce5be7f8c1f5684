"""What every way to play has in common. Each `Mode` lives in its feature’s folder."""

"""The ways to play. Each is a `Mode`, and one table scene runs them all."""

"""The voyage: playing an island, and each person’s stars."""

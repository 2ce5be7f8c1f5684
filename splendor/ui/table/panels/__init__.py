"""The table's furniture: players' panels, the prompt bar, the log and the side rails."""

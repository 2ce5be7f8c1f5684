"""What stands round the pieces: players’ panels, the prompt, the log and the rails."""

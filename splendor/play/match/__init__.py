"""One game in progress: turns, undo, the clock, saving, and what each seat may see."""

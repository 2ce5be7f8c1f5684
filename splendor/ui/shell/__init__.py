"""What every scene runs in: the window, the loop, input and moving between scenes."""

"""What the coach shows on more than one screen."""

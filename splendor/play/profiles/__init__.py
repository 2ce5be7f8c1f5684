"""What a person has to show: ratings and achievements."""

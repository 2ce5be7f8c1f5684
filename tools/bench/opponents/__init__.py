"""The strength, ratings and habits of the levels and characters, from games among them."""

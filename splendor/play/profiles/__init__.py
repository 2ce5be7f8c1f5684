"""A person's rating and achievements, as the screens need them."""

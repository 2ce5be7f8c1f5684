"""The menu's picture: a harbour at dusk, seen from a jeweller's loggia."""

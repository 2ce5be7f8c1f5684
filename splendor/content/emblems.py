"""The pictures that a person can choose for their profile. None shows one of the opponents."""

LANTERN_EMBLEMS = tuple(f"emblem-{number}" for number in range(4))
# Cut from the picture of the card with that number. Files keep the names, so they never change.
# fmt: off
CARD_EMBLEMS = {
    "seahorse": 14, "cat": 30, "snail": 21, "wren": 5, "campfire": 34,
    "whale": 78, "firebird": 85, "lily": 19, "narwhal": 71, "mushrooms": 39,
    "planet": 77, "sea-star": 29, "dragonfly": 20, "compass": 73, "moon-tree": 70,
    "scallop": 12, "sloop": 61, "serpent": 80, "fishes": 6, "eclipse": 90,
}
# fmt: on
EMBLEMS = (*LANTERN_EMBLEMS, *CARD_EMBLEMS)

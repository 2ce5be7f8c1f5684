"""The pictures that a person can go by. None is one of the cast, so nobody is ever taken for an opponent."""

LANTERNS = tuple(f"emblem-{number}" for number in range(4))
# Each is the middle of a card's window. Files keep the names, so they never change.
# fmt: off
WINDOWS = {
    "seahorse": 14, "cat": 30, "snail": 21, "wren": 5, "campfire": 34,
    "whale": 78, "firebird": 85, "lily": 19, "narwhal": 71, "mushrooms": 39,
    "planet": 77, "sea-star": 29, "dragonfly": 20, "compass": 73, "moon-tree": 70,
    "scallop": 12, "sloop": 61, "serpent": 80, "fishes": 6, "eclipse": 90,
}
# fmt: on
EMBLEMS = (*LANTERNS, *WINDOWS)

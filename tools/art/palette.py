"""The colours that the pieces share."""

from tools.art.colour import Ramp

BLACK = "#000000"
WHITE = "#ffffff"
IVORY = "#fffaec"
INK = "#171c2a"
GILT = "#d9b668"
PALE_GILT = "#f6dd96"
BRONZE = "#2a1a06"
GILT_METAL = ("#fbeeb9", "#d3a851", "#8d6425", "#ecd08a", "#b3863a", "#74501c")
POLISHED_GOLD = Ramp("#3a2206 #7c5214 #b8862c #e2b650 #fbe49a")
SEATS = ("#842a54", "#1f6480", "#7c5c24", "#57428f")

STONES = ("diamond", "sapphire", "emerald", "ruby", "onyx")
GEMS = (*STONES, "gold")

FACETS = {
    "diamond": Ramp("#56688a #9db0cb #d3deec #f4f8fd #ffffff"),
    "sapphire": Ramp("#061650 #103ca8 #2470e6 #78bcff #e6f6ff"),
    "emerald": Ramp("#02301c #06693a #12a55e #68e6a2 #e6fff0"),
    "ruby": Ramp("#3e030f #900a24 #dc1c3a #ff7880 #ffe8e0"),
    "onyx": Ramp("#030305 #111016 #2c2a35 #7a778a #f0eef8"),
    "gold": Ramp("#5a3608 #a8701a #e2ad38 #fadf84 #fffbe0"),
}
ENAMEL = dict(zip(GEMS, ("#e9e6df", "#1d54b8", "#117c4a", "#b31b31", "#26232b", "#dba935"), strict=True))
# From top to bottom of a card's band, or of a noble's demand.
BANDS = {
    "diamond": ("#fbf8f0", "#cfd3dc"),
    "sapphire": ("#1c4fb0", "#0c2868"),
    "emerald": ("#13774a", "#074028"),
    "ruby": ("#a8192e", "#5e0a1a"),
    "onyx": ("#34303b", "#141218"),
}
ONYX_HALO = "#d8d0e0"


def lettering_on(gem: str) -> str:
    """The colour of a number that stands on this gem's colour."""
    return INK if gem == "diamond" else IVORY

"""The pieces, by their names under assets/images."""

from functools import partial

from tools.art.files import Pictures
from tools.art.pieces import app_icon, gems, icons, ornaments, seats, tokens
from tools.art.pieces.stones import STONES

_ORNAMENTS = (
    ornaments.logo,
    ornaments.rule,
    ornaments.tick,
    ornaments.arrow,
    ornaments.pointer,
    ornaments.first,
    ornaments.winner,
    ornaments.sparkle,
    ornaments.flare,
)

PICTURES: Pictures = {
    **{f"gems/{stone.word}": partial(gems.gem, stone) for stone in STONES},
    **{f"pips/{stone.word}": partial(gems.pip, stone) for stone in STONES},
    **{f"tokens/{stone.word}": partial(tokens.token, stone, on_top=True) for stone in STONES},
    **{f"tokens/{stone.word}-under": partial(tokens.token, stone, on_top=False) for stone in STONES},
    **{f"ornaments/{draw.__name__}": draw for draw in _ORNAMENTS},
    **{f"ornaments/emblem-{seat}": partial(seats.emblem, seat) for seat in range(len(seats.SEATS))},
    **{f"ornaments/band-{seat}": partial(seats.band, seat) for seat in range(len(seats.SEATS))},
    **{f"icons/{name}": partial(icons.icon_picture, icon) for name, icon in icons.ICONS.items()},
    "icon.png": partial(app_icon.icon, 256),
    "icon-plain.png": partial(app_icon.plain_icon, 96),
    "icon.ico": app_icon.windows_icon,
    "icon.icns": app_icon.mac_icon,
}

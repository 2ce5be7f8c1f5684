"""Every picture, by its name under assets/images."""

from tools.art.cards.pictures import PICTURES as CARDS
from tools.art.cast.pictures import PICTURES as PORTRAITS
from tools.art.charms.pictures import PICTURES as CHARMS
from tools.art.expeditions import PICTURES as EXPEDITIONS
from tools.art.files import Pictures
from tools.art.pieces.pictures import PICTURES as PIECES
from tools.art.table.pictures import PICTURES as TABLE
from tools.art.ui_glass import PICTURES as GLAZING
from tools.art.voyage.pictures import PICTURES as VOYAGE

PICTURES: Pictures = {
    **PIECES,
    **PORTRAITS,
    **GLAZING,
    **TABLE,
    **CARDS,
    **CHARMS,
    **VOYAGE,
    **EXPEDITIONS,
}

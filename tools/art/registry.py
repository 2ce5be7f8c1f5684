"""Every picture, by its name under assets/images."""

from tools.art.files import Pictures
from tools.art.glazing import PICTURES as GLAZING
from tools.art.pieces.pictures import PICTURES as PIECES

PICTURES: Pictures = {
    **PIECES,
    **GLAZING,
}

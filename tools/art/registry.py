"""Every picture, by its name under assets/images."""

from tools.art.files import Pictures

PICTURES: Pictures = {}
